<!-- A field for a word, typed in hexadecimal, decimal or binary. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { withMaskPrefix } from '../../../src-main/maze/mask-practice';
import { parseWord } from '../../../src-main/maze/typed-word';
import { hexWord } from '../../pane-kit/number-format';

defineProps<{ label: string }>();
const word = defineModel<number>({ required: true });

const text = ref(hexWord(word.value));
const typed = computed(() => parseWord(withMaskPrefix(text.value)));
watch(typed, (value) => value !== undefined && (word.value = value));
watch(word, (value) => value !== typed.value && (text.value = hexWord(value)));
</script>

<template>
  <label class="row">
    {{ label }}
    <input
      v-model="text"
      class="mono"
      :aria-invalid="typed === undefined"
      spellcheck="false"
      @blur="text = hexWord(word)"
    />
  </label>
</template>

<style scoped>
input {
  width: calc(10ch + 1.25em);
}
</style>
