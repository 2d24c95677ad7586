import { diff } from '@codemirror/merge';

/** A stretch of a value as it is shown. */
export interface ValuePiece {
  text: string;
  differs: boolean;
}

const LIST_SEPARATOR = /(, )/;
const NUMBER = /^-?\w+$/;

/** Cuts what was expected and what came into pieces. Lists are compared item by item, and texts as an editor would. */
export function differencesOf(expected: string, actual: string): [ValuePiece[], ValuePiece[]] {
  const [wanted, got] = [expected.split(LIST_SEPARATOR), actual.split(LIST_SEPARATOR)];
  if (wanted.length === got.length && (wanted.length > 1 || NUMBER.test(expected))) {
    const pieces = (items: string[]): ValuePiece[] =>
      items.map((text, index) => ({ text, differs: wanted[index] !== got[index] }));
    return [pieces(wanted), pieces(got)];
  }
  const changes = diff(expected, actual, { scanLimit: 500 });
  return [
    cutAt(
      expected,
      changes.flatMap(({ fromA, toA }) => [fromA, toA]),
    ),
    cutAt(
      actual,
      changes.flatMap(({ fromB, toB }) => [fromB, toB]),
    ),
  ];
}

/** `bounds` are where differences start and end, in turn. */
function cutAt(text: string, bounds: number[]): ValuePiece[] {
  return [0, ...bounds]
    .map((start, index) => ({ text: text.slice(start, bounds[index]), differs: index % 2 === 1 }))
    .filter((piece) => piece.text !== '');
}
