// From a keystroke to the verdict, in a student's folder of each shipped assignment that has tests.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_NAMES, shippedAssignment } from '../../src-main/coursework/shipped';
import { median, percentile } from './measure';
import type { BenchContext } from './measure';
import { verdictDelays } from './typing';

export async function run(context: BenchContext) {
  for (const name of SHIPPED_NAMES) {
    const assignment = shippedAssignment(name);
    if (assignment.judge) continue;
    const { main, given, skeletons, handIn } = assignment;
    const privately = (file: string) => join(context.root, 'assets/assignments', name, 'private', file);
    const right = Object.fromEntries(
      Object.keys(skeletons).map((file) => [file, readFileSync(privately(file), 'utf8')]),
    );
    const endless = Object.fromEntries(
      Object.entries(right).map(([file, text]) => [file, text.replaceAll('RTN()', 'BR(.)')]),
    );
    for (const [kind, files] of Object.entries({
      right,
      unfinished: skeletons,
      'never returning': endless,
    })) {
      const project = { title: name, mainFile: main, files: { ...given, ...files }, assignment };
      // Each round is other code, so that nothing carries over.
      const waits = await verdictDelays(
        context,
        project,
        handIn[0],
        (round) => `${files[handIn[0]]}\nLONG(${round})`,
      );
      const note = `at most ${Math.round(percentile(waits, 100))}`;
      context.report({
        name: `${name}, ${kind}: from a keystroke to the verdict`,
        value: median(waits),
        unit: 'ms',
        note,
      });
    }
  }
}
