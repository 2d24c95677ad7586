import { interpret } from '../interpreter';
import type { Machine } from '../machine';
import { Watch } from '../observer';

export type Translation = 'never' | 'when-hot' | 'at-once';

export class Translator {
  constructor(
    private readonly machine: Machine,
    readonly translation: Translation,
  ) {}

  run(budget: number): void {
    interpret(this.machine, budget, Watch.Fetch);
  }

  distrust: () => void = () => {};
  beforeWrite: (wordIndex: number, value: number) => void = () => {};
}
