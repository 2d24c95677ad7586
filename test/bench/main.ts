// `npm run bench [-- SUITE…]` runs the `*.bench.ts` files beside this one, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { BenchContext, Row } from './measure';

const modules = import.meta.glob<{ run(context: BenchContext): Promise<void> }>('./*.bench.ts');
const suites = new Map(Object.entries(modules).map(([path, load]) => [basename(path, '.bench.ts'), load]));

function report({ name, value, unit, note = '' }: Row) {
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  console.log(`  ${name.padEnd(66)} ${figure.padStart(9)} ${unit}  ${note}`.trimEnd());
}

async function runHere(name: string) {
  const root = process.cwd();
  const scratch = mkdtempSync(join(tmpdir(), 'betalab-bench-'));
  try {
    const suite = await suites.get(name)!();
    await suite.run({ root, betalab: join(root, 'out/main/betalab.js'), scratch, report });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const names = process.argv.slice(2);
if (names[0] === '--here') {
  void runHere(names[1]);
} else if (names.some((name) => !suites.has(name))) {
  console.error(`The suites are: ${[...suites.keys()].join(', ')}`);
  process.exitCode = 2;
} else {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  for (const name of names.length > 0 ? names : suites.keys()) {
    console.log(`\n${name}`);
    const { status } = spawnSync(process.execPath, ['--expose-gc', process.argv[1], '--here', name], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
