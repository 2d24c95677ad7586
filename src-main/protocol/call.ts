import { z } from 'zod';

// The window loads these schemas too, and its policy forbids the generated code that zod would try.
z.config({ jitless: true });

/**
 * One request that the renderer may make. Main validates `input` before any service sees it.
 * Inputs and outputs are plain JSON values and `Uint8Array`s; `undefined` travels only as an absent field.
 */
export interface CallDeclaration<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  /** Carries the type alone. */
  output?: Output;
}

/** Declares a call: `call(z.object({ step: z.int() })).returns<Frame>()`. Without `returns`, it answers nothing. */
export function call<Input extends z.ZodType>(
  input: Input,
): CallDeclaration<Input, unknown> & { returns<Output>(): CallDeclaration<Input, Output> } {
  return { input, returns: () => ({ input }) };
}

export type Calls = Record<string, CallDeclaration>;

type OutputOf<C> = C extends CallDeclaration<z.ZodType, infer Output> ? Output : never;

/** What main implements for a group of calls. */
export type Service<Group extends Calls> = {
  [Name in keyof Group]: (
    input: z.output<Group[Name]['input']>,
  ) => OutputOf<Group[Name]> | Promise<OutputOf<Group[Name]>>;
};

/** What the renderer sees of a group of calls. */
export type Client<Group extends Calls> = {
  [Name in keyof Group]: (input: z.input<Group[Name]['input']>) => Promise<OutputOf<Group[Name]>>;
};
