import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MODEL_SOLUTION } from '../support/maze';
import { ROOT, scratchFolder } from '../support/cli';
import { startServer, stop } from '../ui/support/processes';

test.skipIf(process.platform === 'win32')(
  'installed from its tarball, betalab draws, checks and serves',
  async () => {
    const folder = scratchFolder();
    const run = (command, ...args) =>
      execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe', timeout: 50_000 });

    // Packed from a copy without scripts, since `prepare` would rebuild under the other tests.
    cpSync(join(ROOT, 'out'), join(folder, 'package/out'), { recursive: true });
    const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    writeFileSync(join(folder, 'package/package.json'), JSON.stringify({ ...manifest, scripts: {} }));
    const tarball = run('npm', 'pack', './package', '--silent').trim();
    run('npm', 'install', '--global', '--prefix', folder, '--offline', '--legacy-peer-deps', `./${tarball}`);
    const betalab = join(folder, 'bin/betalab');

    run(betalab, 'new', 'work');
    writeFileSync(join(folder, 'work/perfect_maze.asm'), MODEL_SOLUTION);
    expect(JSON.parse(run(betalab, 'run', 'work/main.asm', '--json', '--png', 'maze.png')).stop).toBe('halt');
    expect(readFileSync(join(folder, 'maze.png'), 'latin1')).toMatch(/^.PNG/);
    expect(JSON.parse(run(betalab, 'check', 'work', '--runs', '8', '--json')).passed).toBe(true);

    const { url, child } = await startServer(betalab, ['work'], { cwd: folder, data: join(folder, 'data') });
    onTestFinished(() => stop(child));
    const links = [...(await (await fetch(url)).text()).matchAll(/(?:src|href)="(\.\/.*?)"/g)];
    expect(links.length).toBeGreaterThan(1);
    for (const [, link] of links) expect((await fetch(new URL(link, url))).status).toBe(200);
  },
);
