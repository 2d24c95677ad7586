import { computed, type ComputedRef } from 'vue';
import { mazeBytes } from '../../../src-main/maze/decode';
import { diagnose, type Damage, type Diagnosis } from '../../../src-main/maze/diagnosis';
import type { Door } from '../../../src-main/maze/doors';
import { pathBetween } from '../../../src-main/maze/graph';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';

/** What is wrong with the maze, leaving out what a run in progress may yet put right. */
export interface Faults {
  cycles: number[][];
  cutOffCells: number[];
  damage: Damage[];
  halfOpenDoors: Door[];
}

export interface MazeState {
  diagnosis: ComputedRef<Diagnosis | null>;
  faults: ComputedRef<Faults | null>;
  /** Between the two chosen cells; undefined if no way joins them. */
  route: ComputedRef<number[] | undefined>;
}

export function useMazeState(): MazeState {
  const machine = useMachineStore();
  const selection = useSelectionStore();

  /** The same array for as long as the maze stays the same, so that nothing is judged twice. */
  const bytes = computed<Uint8Array | null>((before) => {
    const now = machine.maze && mazeBytes(machine.frame.memory[0], machine.maze.mazeAddress);
    return before && now?.every((byte, offset) => byte === before[offset]) ? before : now;
  });
  const diagnosis = computed(() => bytes.value && diagnose(bytes.value));

  /** No call is left to open more doors. A run often rests at a breakpoint just before its HALT. */
  const isFinished = computed(
    () =>
      machine.status === 'halted' ||
      (!machine.isMoving && machine.frame.step > 0 && machine.frame.stack.frames.length === 0),
  );

  const faults = computed(() => {
    if (!diagnosis.value) return null;
    const { cycles, regions, damage, halfOpenDoors, openDoors } = diagnosis.value;
    return {
      cycles,
      damage,
      cutOffCells: isFinished.value && openDoors.length > 0 ? regions.slice(1).flat() : [],
      halfOpenDoors: isFinished.value ? halfOpenDoors : [],
    };
  });

  const route = computed(() =>
    diagnosis.value && selection.pathEnds
      ? pathBetween(diagnosis.value.openDoors, ...selection.pathEnds)
      : undefined,
  );

  return { diagnosis, faults, route };
}
