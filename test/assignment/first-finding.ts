import { expect } from 'vitest';

/** That a public test fails, and its first finding says this on a line of the student's with that text. */
export function expectFirstFinding({ passed, findings }, files, message: RegExp, lineText: string) {
  const [first] = findings;
  expect([passed, first.hidden]).toEqual([false, undefined]);
  expect(`${first.message} ${first.remedy ?? ''}`).toMatch(message);
  expect(files[first.file].split('\n')[first.line - 1]).toContain(lineText);
}
