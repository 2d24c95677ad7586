<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { Form } from '../../../src-main/protocol/tiles';
import { ModalDialog } from '../../ui/dialogs';
import type { ExportChoice } from './export';
import { usePlayback } from './state/playback';
import { useTiles } from './state/tiles';

const emit = defineEmits<{ close: [choice?: ExportChoice] }>();

const FORMATS: Record<Form['format'], string> = {
  png: 'PNG image',
  bmp: 'BMP image',
  svg: 'SVG drawing',
  txt: 'Text',
};
const STYLES: Record<Form['style'], string> = {
  text: '# and spaces',
  blocks: 'Blocks',
  pipes: 'Pipes',
  compact: 'Compact pipes',
};
/** The proposed scale keeps an image small enough for ordinary viewers. */
const COMFORTABLE_PIXELS = 20_000;

const { boards, showsSolution } = useTiles();
const boardIndex = shallowRef(0);
const board = computed(() => boards[boardIndex.value]);
const { kind, width, height } = board.value;
const form = ref<Form>({
  format: 'png',
  style: 'text',
  encoding: 'utf8',
  scale: Math.max(1, Math.min(10, Math.floor(COMFORTABLE_PIXELS / Math.max(width, height)))),
  withSolution: usePlayback().subject === 'solving' || showsSolution,
});
</script>

<template>
  <ModalDialog
    title="Export"
    width="24rem"
    @close="emit('close')"
    @submit="emit('close', { ...form, board })"
  >
    <div class="fields">
      <template v-if="boards.length > 1">
        <label for="export-board">Maze</label>
        <select id="export-board" v-model="boardIndex">
          <option v-for="({ id, title }, index) in boards" :key="id" :value="index">{{ title }}</option>
        </select>
      </template>
      <label for="export-format">Format</label>
      <select id="export-format" v-model="form.format" autofocus>
        <option v-for="(title, format) in FORMATS" :key="format" :value="format">{{ title }}</option>
      </select>
      <template v-if="form.format !== 'txt'">
        <label for="export-scale">Pixels a tile</label>
        <div class="row">
          <input id="export-scale" v-model="form.scale" type="number" min="1" max="1000" required />
          <span class="muted">{{ width * form.scale }}×{{ height * form.scale }} in all</span>
        </div>
      </template>
      <template v-else-if="kind === 'maze'">
        <label for="export-style">Style</label>
        <select id="export-style" v-model="form.style">
          <option v-for="(title, style) in STYLES" :key="style" :value="style">{{ title }}</option>
        </select>
        <label for="export-encoding">Encoding</label>
        <select id="export-encoding" v-model="form.encoding">
          <option value="utf8">UTF-8</option>
          <option value="cp866">CP866</option>
        </select>
      </template>
    </div>
    <label v-if="kind === 'maze'" class="row"
      ><input v-model="form.withSolution" type="checkbox" />With the solution</label
    >
    <template #actions>
      <button class="primary">Export…</button>
      <button type="button" @click="emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>
