import { createBirpc } from 'birpc';
import { z } from 'zod';
import { isRefusal } from '../base/refusal';
import type { Calls } from '../protocol/call';
import { rpcOptions } from '../protocol/channel';
import type { Channel, MainEndpoint, RendererEndpoint, Reply } from '../protocol/channel';
import { contract } from '../protocol/contract';
import type { Emit, Services } from '../protocol/contract';

type Handlers = Record<string, Record<string, (input: unknown) => unknown>>;

export interface Connection {
  emit: Emit;
  close(): void;
}

/** Answers one renderer. Every request passes here, and only those in the contract get further. */
export function serveRenderer(channel: Channel, services: Services): Connection {
  const rpc = createBirpc<RendererEndpoint, MainEndpoint>(
    { request: (service, name, input) => dispatch(services as unknown as Handlers, service, name, input) },
    { ...rpcOptions(channel), eventNames: ['notify'] },
  );
  return { emit: (event, payload) => void rpc.notify(event, payload), close: () => rpc.$close() };
}

async function dispatch(handlers: Handlers, service: string, name: string, input: unknown): Promise<Reply> {
  const groups: Record<string, Calls> = contract;
  if (!Object.hasOwn(groups, service) || !Object.hasOwn(groups[service], name)) {
    return { refusal: `There is no request named ${service}.${name}.` };
  }
  const parsed = groups[service][name].input.safeParse(input ?? undefined);
  if (!parsed.success) return { refusal: `Invalid ${service}.${name}: ${z.prettifyError(parsed.error)}` };
  try {
    return { value: await handlers[service][name](parsed.data) };
  } catch (error) {
    if (isRefusal(error)) return { refusal: error.message };
    console.error(error);
    return { refusal: `Beta Lab hit an internal error in ${service}.${name}: ${String(error)}` };
  }
}
