<script setup lang="ts">
import { onActivated, onDeactivated, ref, shallowRef, watch } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import { DOORS, type Door } from '../../../src-main/maze/doors';
import { judgeMask, type MaskJudgement } from '../../../src-main/maze/mask-practice';
import { closedWordOf } from '../../../src-main/maze/word-bits';
import { useSelectionStore, type Spotlight } from '../../stores/selection';
import MaskSum from './MaskSum.vue';
import { useMazeStore } from '../store';

const anyDoor = (): Door => DOORS[Math.floor(Math.random() * DOORS.length)];

const maze = useMazeStore();
const selection = useSelectionStore();
const door = shallowRef(anyDoor());
const answer = ref('');
const judgement = shallowRef<MaskJudgement>();
const isRevealed = ref(false);
/** Only the first try at a question counts. */
const score = ref({ right: 0, asked: 0 });
let isCounted = false;
let spotlight: Spotlight | undefined;

function judge(): void {
  judgement.value = judgeMask(...door.value.cells, answer.value);
  if (isCounted || judgement.value.mask === undefined) return;
  isCounted = true;
  score.value.asked++;
  if (judgement.value.correct && !isRevealed.value) score.value.right++;
}

function reveal(): void {
  isRevealed.value = true;
  answer.value = hex(door.value.mask);
  judge();
}

function showCells(): void {
  maze.door = null;
  selection.spotlight = spotlight = { elements: door.value.cells };
}

function next(): void {
  door.value = anyDoor();
  answer.value = '';
  judgement.value = undefined;
  isRevealed.value = isCounted = false;
  showCells();
}

watch(answer, (text) => text.trim() || (judgement.value = undefined));
onActivated(showCells);
onDeactivated(() => {
  if (selection.spotlight === spotlight) selection.spotlight = {};
});
</script>

<template>
  <form @submit.prevent="judge">
    <p>
      Which mask opens the door between cells <strong>{{ door.cells[0] }}</strong> and
      <strong>{{ door.cells[1] }}</strong>?
    </p>
    <div class="row">
      <input v-model="answer" class="mono" aria-label="Your mask" placeholder="0x…" spellcheck="false" />
      <button class="primary">Check</button>
      <button type="button" @click="reveal">Show me</button>
      <button type="button" @click="next">Another</button>
    </div>
    <p role="status">
      <template v-if="judgement">
        <strong v-if="!isRevealed" :class="judgement.correct ? 'right' : 'wrong'">{{
          judgement.correct ? 'Right.' : 'Not yet.'
        }}</strong>
        {{ judgement.explanation }}
      </template>
    </p>
    <MaskSum v-if="judgement?.mask !== undefined" :before="closedWordOf(door)" :mask="judgement.mask" />
    <p v-else class="muted">
      A row has 32 cells, and a word holds one line of four of them. A cell owns its top and right walls.
    </p>
    <p v-if="score.asked > 0" class="muted">{{ score.right }} of {{ score.asked }} right at the first try</p>
  </form>
</template>

<style scoped>
input {
  flex: 1;
  width: 0;
}
</style>
