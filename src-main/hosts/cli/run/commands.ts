import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { REPLACEMENTS } from '../../../beta/timing/cache';
import type { CacheSettings } from '../../../beta/timing/cache';
import { seedArgument, simulatorOption, wholeNumber } from '../arguments';
import type { RunOptions } from './run';

const CACHE_SPEC = `WORDS,LINES,WAYS,${REPLACEMENTS.join('|')},through|back`;

function cacheArgument(text: string): CacheSettings {
  const [words, lines, ways, policy, writing, ...rest] = text
    .toLowerCase()
    .split(',')
    .map((part) => part.trim());
  const replacement = REPLACEMENTS.find((name) => name === policy);
  if (!replacement || !['through', 'back'].includes(writing) || rest.length > 0) {
    throw new InvalidArgumentError(`Give ${CACHE_SPEC}, such as 4,16,2,lru,back.`);
  }
  return {
    wordsPerLine: Number(words),
    lines: Number(lines),
    ways: Number(ways === 'all' ? lines : ways),
    replacement,
    writeBack: writing === 'back',
  };
}

export function addRunCommands(program: Command): void {
  program
    .command('run')
    .description('run a program as BSim would, passing over breakpoints')
    .argument('<path>', 'a source file, or its folder')
    .option('--seed <n>', 'the seed of RANDOM (default: a new one)', seedArgument)
    .option(
      '--max-steps <n>',
      'stop after this many instructions (default: 2 billion; 50 million with a cache)',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option('--input <text>', 'the keys to type, in place of standard input')
    .addOption(simulatorOption())
    .option('--checks', 'report what the run-time checks find, as warnings')
    .option('--cache <spec>', `count the hits of a cache: ${CACHE_SPEC}`, cacheArgument)
    .addOption(
      new Option('--pipeline <hazards>', 'count the cycles of the five-stage pipeline').choices([
        'bypass',
        'stall',
      ]),
    )
    .option('--profile', 'show the cost of each procedure and line')
    .addOption(
      new Option('--profile-by <cost>', 'what the profile counts').choices([
        'instructions',
        'stalls',
        'misses',
      ]),
    )
    .option('--memory <out>', 'write all of memory at the stop')
    .option('--png <out>', 'write the memory view at the stop')
    .option('-q, --quiet', "print the program's own output alone, without the summary")
    .option('--json', 'print the result as JSON')
    .action(async (file: string, options: RunOptions) => (await import('./run')).run(file, options));
}
