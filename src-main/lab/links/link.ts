// A moment of a run, as the fragment of an address. A browser sends no fragment to any server.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { str as checksumOf } from 'crc-32';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import { grouped } from '../../base/grouped';
import { inflateInto } from '../../base/inflate';
import { isRefusal, Refusal } from '../../base/refusal';
import { wordSchema as word } from '../../protocol/debug';
import { LINK_PREFIX } from '../../protocol/links';

const VERSION = 1;
/** Well within what browsers take as an address. */
const MOST_CHARACTERS = 200_000;
const MOST_UNPACKED_BYTES = 4 * 2 ** 20;

const step = z.int().min(0).max(1e12);

const timedInput = z.discriminatedUnion('kind', [
  z.object({ step, kind: z.literal('register'), register: z.int().min(0).max(31), value: word }),
  z.object({ step, kind: z.literal('word'), byteAddress: word, value: word }),
  z.object({ step, kind: z.literal('jump'), pc: word }),
  z.object({ step, kind: z.literal('keys'), text: z.string() }),
  z.object({ step, kind: z.literal('click'), x: word, y: word }),
]);

const sharedMoment = z.object({
  title: z.string().max(300),
  mainFile: z.string(),
  files: z.record(z.string(), z.string()),
  /** The project's breakpoints, watchpoints and views. */
  settings: z.record(z.string(), z.unknown()),
  seed: word,
  inputs: z
    .array(timedInput)
    .refine((inputs) => inputs.every((input, at) => input.step >= (inputs[at - 1]?.step ?? 0))),
  step,
  /** The assignment's test that was being debugged, and the step at which it ends. */
  test: z.string().optional(),
  endStep: step.optional(),
});

export type SharedMoment = z.infer<typeof sharedMoment>;

const sealOf = (packed: string): string => (checksumOf(packed) >>> 0).toString(36);

export function fragmentOf(moment: SharedMoment): string {
  const bytes = strToU8(JSON.stringify(moment));
  const packed =
    bytes.length > MOST_UNPACKED_BYTES ? undefined : toBase64url(deflateSync(bytes, { level: 9 }));
  if (!packed || packed.length > MOST_CHARACTERS) {
    throw new Refusal(
      `This program is too large for a link, which holds ${grouped(MOST_CHARACTERS)} characters. Send its files instead.`,
    );
  }
  return `${LINK_PREFIX}${VERSION}.${sealOf(packed)}.${packed}`;
}

/** Takes a whole address or its fragment, also if a mail program has wrapped it. */
export function momentIn(link: string): SharedMoment {
  const start = link.indexOf(LINK_PREFIX);
  if (start < 0) throw new Refusal(`That is no link to a moment: it has no ${LINK_PREFIX} in it.`);
  const fragment = link.slice(start + LINK_PREFIX.length).replace(/\s/g, '');
  const [, version, seal, packed = ''] = /^(\d+)\.(\w*)\.?([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION)
    throw new Refusal('That link was made by a newer Beta Lab. Update yours to open it.');
  if (packed.length > MOST_CHARACTERS) throw tooLarge();
  const moment = seal === sealOf(packed) ? sharedMoment.safeParse(unpack(packed)).data : undefined;
  if (!moment || !Object.hasOwn(moment.files, moment.mainFile))
    throw new Refusal('That link is damaged or cut short, so nothing was opened. Ask for the whole of it.');
  return moment;
}

function tooLarge(): Refusal {
  return new Refusal('That link holds more than Beta Lab puts into one, so nothing was opened.');
}

/** Undefined if it holds no JSON. */
function unpack(packed: string): unknown {
  const unpacked = new Uint8Array(MOST_UNPACKED_BYTES);
  try {
    const length = inflateInto(unpacked, fromBase64url(packed));
    if (length === undefined) throw tooLarge();
    return JSON.parse(strFromU8(unpacked.subarray(0, length)));
  } catch (error) {
    if (isRefusal(error)) throw error;
    return undefined;
  }
}
