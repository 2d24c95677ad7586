import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';

const builder = createRequire(join(ROOT, 'package.json'))('app-builder-lib/out/util/config/config');

test("the installers' settings are valid, need no administrator, and keep the sandbox", async () => {
  const settings = await builder.getConfig(ROOT, null, null);
  await builder.validateConfiguration(settings, { isEnabled: false });
  expect(settings).toMatchObject({
    nsis: { perMachine: false },
    mac: { target: [{ arch: ['arm64', 'x64'] }] },
    appImage: { executableArgs: [] },
    electronFuses: { grantFileProtocolExtraPrivileges: false },
  });
});
