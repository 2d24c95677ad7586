<!-- Small joined buttons, one for each choice. -->
<script setup lang="ts" generic="Choice extends string">
defineProps<{ label: string; titles: Record<Choice, string> }>();
const chosen = defineModel<Choice>({ required: true });
</script>

<template>
  <div class="segmented" role="group" :aria-label="label">
    <button
      v-for="(title, choice) in titles"
      :key="choice"
      type="button"
      class="small"
      :aria-pressed="chosen === choice"
      @click="chosen = choice as Choice"
    >
      {{ title }}
    </button>
  </div>
</template>
