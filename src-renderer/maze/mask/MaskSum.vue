<!-- `before & mask = after`, bit by bit, as written and as displayed. -->
<script setup lang="ts">
import { computed } from 'vue';
import { hexDigits } from '../../pane-kit/number-format';
import BitRow from './BitRow.vue';

const { before, mask } = defineProps<{ before: number; mask: number; editable?: boolean }>();
const emit = defineEmits<{ 'update:before': [word: number]; 'update:mask': [word: number] }>();

const ORDERS = { written: ['bit 31', 'bit 0'], displayed: ['bit 0', 'bit 31'] };

const terms = computed(() => [
  { sign: '', name: 'before', word: before, change: (word: number) => emit('update:before', word) },
  { sign: '&', name: 'mask', word: mask, change: (word: number) => emit('update:mask', word) },
  { sign: '=', name: 'after', word: (before & mask) >>> 0 },
]);
</script>

<template>
  <div class="sum">
    <template v-for="(ends, order) in ORDERS" :key="order">
      <strong>As {{ order }}</strong>
      <div class="ends muted">
        <span v-for="end in ends" :key="end">{{ end }}</span>
      </div>
      <template v-for="{ sign, name, word, change } in terms" :key="name">
        <span class="term mono" :title="name">
          <span class="sign muted">{{ sign }}</span><span class="text">{{
            order === 'written' ? hexDigits(word) : name
          }}</span>
        </span>
        <BitRow
          :word
          :order
          :name
          :marked="before & ~mask"
          :editable="editable && Boolean(change)"
          @change="change"
        />
      </template>
    </template>
  </div>
</template>

<style scoped>
.sum {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.6em;
  line-height: 1.25;
  white-space: nowrap;
}

strong,
.ends {
  margin-block: 0.25em 0.1em;
  font-size: max(10px, 0.92em);
}

strong {
  font-weight: 600;
}

.ends {
  display: flex;
  justify-content: space-between;
}

.sign {
  display: inline-block;
  width: 1.5ch;
}

/* The 32 digits need all of a narrow pane's width. */
@container (width < 18rem) {
  .sum {
    column-gap: 0;
  }

  .text {
    display: none;
  }

  strong {
    width: 0;
  }

  .ends {
    padding-left: 6em;
  }
}
</style>
