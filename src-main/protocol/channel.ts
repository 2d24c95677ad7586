import { decode, encode } from '@msgpack/msgpack';
import type { ChannelOptions } from 'birpc';

/** A pipe of whole messages: Electron's IPC or a WebSocket. */
export interface Channel {
  send(message: Uint8Array): void;
  onMessage(listener: (message: Uint8Array) => void): void;
}

/** A refusal is a message for the user; a rejected promise is a bug of ours. */
export type Reply = { value: unknown } | { refusal: string };

export interface MainEndpoint {
  request(service: string, name: string, input: unknown): Promise<Reply>;
}

export interface RendererEndpoint {
  notify(event: string, payload: unknown): void;
}

/** Both hosts use one encoding, so that a payload that works in one works in the other. */
export function rpcOptions(channel: Channel): ChannelOptions & { timeout: number } {
  return {
    post: (message: Uint8Array) => channel.send(message),
    on: (listener) => channel.onMessage(listener),
    serialize: (data: unknown) => encode(data, { ignoreUndefined: true }),
    deserialize: (message: Uint8Array) => decode(message),
    // A dialog or a class's grading takes as long as it takes.
    timeout: -1,
  };
}
