<!-- Asks for a breakpoint's condition, and closes with it; an empty one means always. -->
<script setup lang="ts">
import ExpressionDialog from '../../../pane-kit/ExpressionDialog.vue';

defineProps<{ line: number; present: string }>();
</script>

<template>
  <ExpressionDialog
    :title="`Breakpoint on line ${line}`"
    label="Pause only when"
    :value="present"
    action="Set breakpoint"
  >
    <p class="muted">
      For example <code>R1 == 5</code>, or <code>[BP - 12] &lt; 0</code>, where brackets read a word of
      memory. Leave it empty to pause every time.
    </p>
  </ExpressionDialog>
</template>
