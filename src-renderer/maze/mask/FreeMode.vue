<script setup lang="ts">
import { ref } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import MaskSum from './MaskSum.vue';
import WordField from './WordField.vue';

const before = ref<number | undefined>(0xffffffff);
const mask = ref<number | undefined>(0xffe1ffff);
</script>

<template>
  <div>
    <div class="row">
      <WordField v-model="before" label="Word" />
      <WordField v-model="mask" label="Mask" />
    </div>
    <template v-if="before !== undefined && mask !== undefined">
      <MaskSum v-model:before="before" v-model:mask="mask" editable />
      <p>
        Result: <output class="mono">{{ hex(before & mask) }}</output>
      </p>
    </template>
    <p class="muted">Type any word of up to 32 bits, or click a bit to toggle it.</p>
  </div>
</template>
