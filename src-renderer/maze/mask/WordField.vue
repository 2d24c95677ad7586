<!-- A field for a word, typed in hexadecimal, decimal or binary. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import { parseWord, withBasePrefix } from '../../../src-main/base/typed-word';

defineProps<{ label: string }>();
/** Undefined while the text is no word. */
const word = defineModel<number | undefined>({ required: true });

const text = ref('');
const typed = computed(() => parseWord(withBasePrefix(text.value)));
const tidy = (): unknown => word.value !== undefined && (text.value = hex(word.value));
watch(word, (value) => value !== typed.value && tidy(), { immediate: true });
watch(typed, (value) => (word.value = value));
</script>

<template>
  <label class="row">
    {{ label }}
    <input v-model="text" class="mono" :aria-invalid="typed === undefined" spellcheck="false" @blur="tidy" />
  </label>
</template>

<style scoped>
input {
  width: calc(10ch + 1.25em);
}
</style>
