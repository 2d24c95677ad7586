import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

// The order of the folders is held by .dependency-cruiser.mjs.
export default defineConfig(
  globalIgnores(['out', 'dist']),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // The type checker knows the browser's globals.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src-main/**', 'src-renderer/**'],
    ignores: ['**/*.{json,css,html}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src-main/**/*.ts'],
    ignores: ['src-main/platform/node/**', 'src-main/hosts/{browser,cli,electron}/**'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'require'] },
  },
);
