// The language of steps, as the tests of a small assignment speak it.
import { expect, test } from 'vitest';
import { assignmentOf, HEAD, mistakesOf, outcomeOf } from '../assignment/support';

const WORK = `
.options tty
.macro DOUBLE(Ra) ADD(Ra, Ra, Ra)
minus: PUSH(R1) LD(SP, -8, R0) LD(SP, -12, R1) SUB(R0, R1, R0) POP(R1) RTN()
square: LD(SP, -4, R0) MUL(R0, R0, R0) RTN()
down: LD(SP, -4, R0) BEQ(R0, back) SUBC(R0, 1, R0) PUSH(LP) PUSH(R0) CALL(down, 1) POP(LP)
back: RTN()
poke: PUSH(R1) LD(SP, -8, R0) LD(SP, -12, R1) ST(R1, 0, R0) POP(R1) RTN()
jumps: BR(poke)
count: ADDC(R25, 1, R25) RTN()
rude: CMOVE(1, R3) RTN()
hazard: LD(n, R0) ADD(R0, R0, R0) RTN()
spin: BR(spin)
echo: RDCHAR() WRCHAR() BR(echo)
n: LONG(9)
first: LONG(10) LONG(second)
second: LONG(20) LONG(0)
`;
const MAIN = '.include beta.uasm\nBR(echo)\n.include work.asm\n';
const SHADES = '{ id: shades, kind: bitmap, at: n, width: 2, height: 2, bitsPerPixel: 8, firstRow: bottom }';
const DECLARATIONS = `globals: { R25: FP }\nexempt: [rude]\nrecords: { node: [value, next] }\n`;

/** The first step is on line 11. */
const filesOf = (steps: string) => ({
  'assignment.yaml': `${HEAD}${DECLARATIONS}tests:\n  - name: One\n    steps: |\n${steps.replace(/^|; /g, (sign) => `${sign && '\n'}      `)}\nviews: [${SHADES}]\n`,
  'main.asm': MAIN,
  'private/work.asm': WORK,
});
const verdictOf = (steps: string) => outcomeOf(assignmentOf(filesOf(steps)), { 'work.asm': WORK }).verdict;

test.each([
  'let x = call minus(7, 2); check x is 5 and R0 == 5',
  'check [n] == 9; let n = 2; check n * 3 + 1 == 7 # a name hides a symbol',
  'array a = 0, 2 times 7, range(1, 2), "ab"; check words(a, 7) is 0, 7, 7, 1, 2, 97, 98; check bytes(a + 4, 2) is 7, 0',
  'array a = 0 times 1; array b =; check a != b and length(words(a, 0)) is 0',
  'let l = 3, 1, 2; check sorted(l) is 1, 2, 3 and reversed(l)[0] == 2 and slice(l, 1, 5) is 1, 2',
  'let l = 3, 1, 3; check sum(l) == 7 && least(l) == 1 && greatest(l) == 3 && count(l, 3) == 2 && index(l, 4) == -1',
  'let l = list(); add 1, 2, 3, 2 to l; remove 2 from l; remove index 0 from l; check l is 3, 2',
  'let l = list(); check length(l) == 0 || l[0] > 0; check (length(l) > 0 ? l[0] : -1) == -1',
  'let l = shuffled(range(1, 20)); check sorted(l) is range(1, 20) and l does not contain 1, 2, 3, 4, 5, 6; check l contains pick(l)',
  'let l = 200 times random(-1, 1); check least(l) == -1 && greatest(l) == 1',
  'check walk(first, node.next) is first, second and field(walk(first, node.next), node.value) is 10, 20 and sizeof(node) == 8',
  'let s = 0; for i from 1 to 4; if i == 1; let s = s + 1; else if i == 2:; let s = s + 10; else; let s = s + 100; end; end; check s is 211',
  'let s = 1; while s < 100; let s = 2 * s; end; repeat 2 times; let s = s + 1; end; check s is 130',
  'let x = 5; define twice(x); let y = 2 * x; end; do twice(4); check x == 5 and y == 8',
  'set FP = 4; call count(); call rude(); check FP is 5',
  'set R2 = 21; execute DOUBLE(R2); check R2 is 42',
  'array a = 1, 2; set words(a, 2) = 3, 4; keep words(a, 1); call poke(a + 4, 9); release a; call poke(a, 8); check words(a, 2) is 8, 9',
  'array a = 1, 2; keep words(a, 2); set [a] = 3; fill words(a + 4, 1) with 4; call square(2); check words(a, 2) is 3, 4',
  'must recurse in down; must stay within depth 4; call down(3); check depth() is 4 and calls(down) is 4',
  'must not recurse; must not call square; must not use MUL; call down(0); drop the rules; call down(2); call square(1)',
  'must write words(n, 1) only through poke; call poke(n, 1); call jumps(n, 2)',
  'must finish within 4 instructions; call square(3); check instructions() <= reference(instructions())',
  'type "a, b # c\\n"; run to a wait for a key; check the output is "a, b # c\\n" and the output ends with "c\\n"',
  'type "abab" every 2 instructions; run to output "ab", 2 times; check the output starts with "aba"; compare the output',
  'type "hi"; call square(2); run to output "h"; check output() is "h"; run for 1,000 instructions; check output() is "hi"',
  'check log2(1024) is 10 and log2(1023) is 9 and log2(0) is 0 and words(n, 1) is not 9, 9',
  'repeat 300 times; array a = 0, 0; must not write words(a, 1); call poke(a + 4, 1); end; drop the rules; call poke(a, 1)',
  'pipeline bypass; call hazard(); check stalls() is 2 and annulled() is 2 and cycles() is instructions() + 4',
  'pipeline stall; call hazard(); check stalls() >= 3; compare cycles()',
])('%s', (steps) => {
  expect(verdictOf(steps).findings).toEqual([]);
});

test.each([
  [
    'let x = call minus(7, 2); check x is 9',
    'wrong-result',
    /^x is 5, and should be 9\. .*makes the value 5/,
  ],
  ['call square(2); check R0 > 5, or say "Too small."', 'wrong-result', /^Too small\./],
  [
    'array a = 1, 2; call square(1); check words(a, 2) is 1, 2, 3',
    'wrong-result',
    /has 2 words, and should have 3/,
  ],
  ['array a = 1; call poke(a + 4, 0)', 'stray-write', /a\[1\]/],
  ['call square(0); check R0 is not 0', 'wrong-result', /not true here that R0 is not 0/],
  ['must finish within 100 instructions; call spin()', 'too-slow', /may take 100 instructions/],
  ['must recurse; call down(0)', 'not-recursive', /must be recursive/],
  ['must not recurse; call down(1)', 'forbidden-call', /already running/],
  ['must stay within depth 3; call down(3)', 'too-deep', /4 deep/],
  ['must not use DIV, MUL; call square(3)', 'forbidden-instruction', /DIV or MUL/],
  ['must not write words(n, 1); call poke(n, 9)', 'forbidden-write', /may not be written/],
  ['keep words(n, 1); call poke(n, 0)', 'overwritten', /This store writes 0/],
  ['call poke(second + 4, first); check length(walk(first, 4)) > 0', 'broken-list', /never ends/],
  ['call poke(second + 4, 3); check length(walk(first, 4)) > 0', 'broken-list', /no address/],
  [
    'call poke(first + 4, 0); check walk(first, 4) is first, second',
    'wrong-result',
    /has 1 record, and should have 2: the link of the record at 0x\w+ is 0, and should be 0x\w+\. This store writes 0 there/,
  ],
  ['call square(1); check walk(FP, node.next) is 0', 'wrong-result', /has 0 words, and should have 1/],
  [
    'call poke(second, 7); check field(walk(first, 4), node.value) is 10, 21',
    'wrong-result',
    /^The value field of the node at 0x\w+ is 7, and should be 21\. This store writes 7 there\.$/,
  ],
  [
    'call poke(second + 4, 0); set [second + 4] = 3; check length(walk(first, 4)) > 0',
    'broken-list',
    /writes 0 to .*, but the test has since put 3/,
  ],
  [
    'call poke(n, 0x500); check words(n, 1) is 0x709',
    'wrong-result',
    /^In shades, 2 pixels are wrong: \(0, 0\) is 0, and should be 9\. This store sets \(0, 0\) to 0/,
  ],
  ['type "a"; run to output "b"', 'not-reached', /waits for a key.* printed "a"/],
])('%s fails', (steps, code, message) => {
  expect(verdictOf(steps).findings[0]).toMatchObject({
    code,
    message: expect.stringMatching(message),
    file: 'work.asm',
  });
});

test.each([
  ['let x = 1; chek x', 12, /"chek x" is not a step\. Write "check CLAIM"/],
  ['check 1 +', 11, /Can't read "1 \+"\. Use numbers/],
  ['check lenght(l) == 1', 11, /Did you mean length\?/],
  ['let x = square(2)', 11, /let x = call square/],
  ['check words(1) is 2', 11, /Write words\(ADDRESS, COUNT\)/],
  ['let r1 = 2', 11, /r1 is a register/],
  ['let new = 2', 11, /reserved word/],
  ['call square', 11, /with \(\) even if/],
  ['if 1; call square(1)', 11, /never closed/],
  ['call square(1); end', 12, /no block/],
  ['repeat 2 times; else; end', 12, /belongs to no "if"/],
  ['call down(1); must recurse', 12, /Move it above the call/],
  ['array a = 1000000000 times 0', 11, /from 0 to 65,536/],
  ['repeat 1000000000 times; end', 11, /at most 100,000/],
  ['check process.exit(1)', 11, /no function process\.exit/],
  ['check (() => 1)()', 11, /no function/],
  ['back to spin', 11, /not a step/],
])('%s is a mistake in the file', (steps, line, told) => {
  const [mistake, ...others] = mistakesOf(filesOf(steps));
  expect([mistake.split(':', 2), others]).toEqual([['assignment.yaml', String(line)], []]);
  expect(mistake).toMatch(told);
});

test.each([
  ['let total = 1; check totl == 1', 12, /no register or symbol named totl\. Did you mean total\?/],
  ['call sqare(1)', 11, /Did you mean square\?/],
  ['let n = 70000; array a = n times 0', 12, /65,536/],
  ['array a = 20000 times 0', 11, /arrayWords/],
  ['while 1; while 1; end; end', 12, /100,000/],
  ['repeat 100000 times; repeat 100000 times; end; end', 12, /too long/],
  ['define f; do f; end; do f', 12, /100 deep/],
  ['check words(n, 1) == 9', 11, /Compare lists with "is"/],
  ['let k = 1; execute CMOVE(k, R1)', 12, /does not assemble/],
  ['fill words(0, 1) with 0', 11, /overwrite the program's code/],
  ['call square(1); check stalls() == 0', 12, /pipeline bypass/],
])('%s is told on its line when the reference is checked', (steps, line, told) => {
  expect(verdictOf(steps).findings).toMatchObject([
    { code: 'assignment', file: 'assignment.yaml', line, message: expect.stringMatching(told) },
  ]);
});
