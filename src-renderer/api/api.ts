import { createBirpc } from 'birpc';
import { getCurrentScope, onScopeDispose } from 'vue';
import { rpcOptions } from '../../src-main/protocol/channel';
import type { MainEndpoint, RendererEndpoint, Reply } from '../../src-main/protocol/channel';
import type { Api, LabEvents } from '../../src-main/protocol/contract';
import { channel } from './connection';

/** Main declined a request. The message is for the user, and shows as a notice if nobody catches it. */
export class Refused extends Error {}

/** For a `catch` that shows a refusal itself. Any other error is thrown again. */
export function refusalIn(error: unknown): string {
  if (error instanceof Refused) return error.message;
  throw error;
}

const events = new EventTarget();
const rpc = createBirpc<MainEndpoint, RendererEndpoint>(
  { notify: (event, detail) => void events.dispatchEvent(new CustomEvent(event, { detail })) },
  rpcOptions(channel),
);

/** The value of a reply. Throws a refusal. */
export async function valueOf<Value>(replying: Promise<Reply>): Promise<Value> {
  const reply = await replying;
  if ('refusal' in reply) throw new Refused(reply.refusal);
  return reply.value as Value;
}

function lookUp(find: (name: string) => unknown): unknown {
  return new Proxy({}, { get: (_, name: string) => find(name) });
}

/** Main's services, as in `api.debug.run({ kind: 'end' })`. Requests arrive in the order they were made. */
export const api = lookUp((service) =>
  lookUp((name) => (input: unknown) => valueOf(rpc.request(service, name, input))),
) as Api;

/** Listens until the calling component or store ends, or the returned function is called. */
export function onEvent<Name extends keyof LabEvents>(
  name: Name,
  listener: (payload: LabEvents[Name]) => void,
): () => void {
  const relay = (event: Event): void => listener((event as CustomEvent<LabEvents[Name]>).detail);
  const stop = (): void => events.removeEventListener(name, relay);
  events.addEventListener(name, relay);
  if (getCurrentScope()) onScopeDispose(stop);
  return stop;
}
