appId: org.betalab.app
productName: Beta Lab
directories:
  output: dist
  buildResources: assets/icons
# Everything is bundled, so the app has no node_modules.
files:
  - out/{main,preload,renderer}/**
  - '!node_modules/**'
npmRebuild: false
publish: null
electronLanguages: [en-US]
electronFuses:
  runAsNode: false
  enableCookieEncryption: false # There are no cookies, and it would ask for the keychain.
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
fileAssociations:
  - { ext: asm, name: Beta assembly, description: Beta assembly, mimeType: text/x-beta-asm, role: Editor }
  - { ext: uasm, name: Beta macros, description: Beta assembly, mimeType: text/x-beta-uasm, role: Editor }
win:
  target: nsis
nsis:
  # For one user, so that it needs no administrator. The file associations go into that user's registry.
  oneClick: true
  perMachine: false
mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  category: public.app-category.education
linux:
  target: AppImage
  category: Education
  executableName: beta-lab
  icon: assets/icons/icon.png
appImage:
  executableArgs: [] # The default is --no-sandbox.
