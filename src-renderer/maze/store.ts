import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { cellPathOf } from '../../src-main/maze/cell-path';
import { locateMaze } from '../../src-main/maze/layout';
import { mazeBytes } from '../../src-main/maze/decode';
import { diagnose, type Damage } from '../../src-main/maze/diagnosis';
import type { Door, NoDoor } from '../../src-main/maze/doors';
import { pathBetween } from '../../src-main/maze/graph';
import { useMachineStore } from '../stores/machine';
import { stableComputed } from '../stores/stable';

export type CellPair = [number, number];

/** What is wrong with the maze, leaving out what a run in progress may yet put right. */
export interface Faults {
  cycles: number[][];
  cutOffCells: number[];
  damage: Damage[];
  halfOpenDoors: Door[];
}

/** The open program's maze, and what the user has chosen in it. */
export const useMazeStore = defineStore('maze', () => {
  const machine = useMachineStore();
  /** Null for a program that is no maze. */
  const location = computed(() =>
    locateMaze(new Map(machine.program?.labels.map(({ name, byteAddress }) => [name, byteAddress]))),
  );
  /** The cells whose door the mask calculator explains and the memory view previews. Or an outer wall. */
  const door = shallowRef<CellPair | NoDoor | null>(null);
  /** The cells between which the memory view draws the path. */
  const pathEnds = shallowRef<CellPair | null>(null);
  /** What a click in the memory view does. */
  const tool = shallowRef<'inspect' | 'door' | 'path'>('inspect');

  const cellPath = stableComputed(() => cellPathOf(machine.frame.stack));

  /** Stable, so that an unchanged maze is not diagnosed again. */
  const bytes = stableComputed(
    () => location.value && mazeBytes(machine.frame.memory[0], location.value.mazeAddress),
  );
  const diagnosis = computed(() => bytes.value && diagnose(bytes.value));

  /** No call is left to open more doors. A run often rests at a breakpoint just before its HALT. */
  const isFinished = computed(
    () =>
      machine.status === 'halted' ||
      (!machine.isMoving && machine.frame.step > 0 && machine.frame.stack.frames.length === 0),
  );

  const faults = computed<Faults | null>(() => {
    if (!diagnosis.value) return null;
    const { cycles, regions, damage, halfOpenDoors, openDoors } = diagnosis.value;
    return {
      cycles,
      damage,
      cutOffCells: isFinished.value && openDoors.length > 0 ? regions.slice(1).flat() : [],
      halfOpenDoors: isFinished.value ? halfOpenDoors : [],
    };
  });

  /** Between the two chosen cells; undefined if no way joins them. */
  const route = computed(() =>
    diagnosis.value && pathEnds.value ? pathBetween(diagnosis.value.openDoors, ...pathEnds.value) : undefined,
  );

  return { location, door, pathEnds, tool, cellPath, diagnosis, faults, route };
});
