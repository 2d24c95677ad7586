<!-- The last instruction's accesses, each address cut into the fields that the cache uses. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { CacheReport } from '../../../src-main/protocol/timing';
import { counted } from '../../../src-main/base/counted';
import { hexAddress } from '../../pane-kit/number-format';

const BYTE_BITS = 2;
const KINDS = { fetch: 'Fetch', read: 'Load', write: 'Store' };

const { bits } = defineProps<Pick<CacheReport, 'bits' | 'recent'>>();

const fields = computed(() =>
  [
    { name: 'Tag', width: bits.tag, shift: BYTE_BITS + bits.offset + bits.index },
    { name: 'Index', width: bits.index, shift: BYTE_BITS + bits.offset },
    { name: 'Offset', width: bits.offset, shift: BYTE_BITS },
    { name: 'Byte', width: BYTE_BITS, shift: 0 },
  ].filter(({ width }) => width > 0),
);

/** Memory needs 18 bits of an address, so a long tag is shown without its leading zeros. */
function digitsOf(byteAddress: number, { name, width, shift }: (typeof fields.value)[number]): string {
  const digits = ((byteAddress >>> shift) % 2 ** width).toString(2);
  return name === 'Tag' ? `…0${digits}` : digits.padStart(width, '0');
}
</script>

<template>
  <table aria-label="Address split">
    <thead>
      <tr>
        <th scope="col">Last access</th>
        <th v-for="{ name, width } in fields" :key="name" scope="col" class="field">
          {{ name }}<small>{{ counted(width, 'bit') }}</small>
        </th>
        <th scope="col"><span class="visually-hidden">Result</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ kind, byteAddress, hit } in recent" :key="kind">
        <td>
          {{ KINDS[kind] }} <code>{{ hexAddress(byteAddress) }}</code>
        </td>
        <td v-for="field in fields" :key="field.name" class="field mono">
          {{ digitsOf(byteAddress, field) }}
        </td>
        <td class="result" :class="hit ? 'right' : 'wrong'">{{ hit ? 'hit' : 'miss' }}</td>
      </tr>
      <tr v-if="recent.length === 0">
        <td class="muted" :colspan="fields.length + 2">Step or run to see one.</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding: 0.0625rem var(--space-1);
  border: none;
  font-size: inherit;
  white-space: nowrap;
  vertical-align: top;
}

small {
  display: block;
  font-size: inherit;
  font-weight: 400;
}

.field {
  text-align: right;
}

td.field {
  border: 1px solid var(--border-strong);
}

.result {
  width: 3em;
  font-weight: 700;
}
</style>
