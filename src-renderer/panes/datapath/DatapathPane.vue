<!-- The instruction that is about to run, on its way through the single-cycle Beta; or one cycle of the pipelined Beta. -->
<script setup lang="ts">
import { hex } from '../../../src-main/beta/architecture';
import { askedWhileVisible } from '../../pane-kit/asked-while-visible';
import ChoiceSwitch from '../../pane-kit/ChoiceSwitch.vue';
import CycleControls from '../../pane-kit/CycleControls.vue';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { useNumberFormat } from '../../pane-kit/number-format';
import { api } from '../../api/api';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { useChoiceSetting } from '../../stores/settings';
import DatapathDiagram from './DatapathDiagram.vue';
import { narrate } from './narration';
import PipelinedDatapath from './PipelinedDatapath.vue';

/** Beyond this, a word is a mask or a return address, and reads best in hexadecimal. */
const LARGEST_DECIMAL = 2 ** 20;

const DESIGN_TITLES = { single: 'Single cycle', pipelined: 'Pipelined' };

const design = useChoiceSetting('datapath.design', DESIGN_TITLES, 'single');
const layout = useLayoutStore();
const machine = useMachineStore();
const numberFormat = useNumberFormat();
const path = askedWhileVisible([() => machine.readableFrame], () => api.debug.datapath());

function format(word: number | null): string {
  const signed = (word ?? 0) | 0;
  const isDecimal = numberFormat.value === 'dec' && Math.abs(signed) < LARGEST_DECIMAL;
  return isDecimal ? String(signed) : hex(signed).replace(/^0x0{1,7}/, '0x');
}
</script>

<template>
  <NoProgram v-if="!machine.isLoaded" />
  <div v-else-if="path" class="pane-body">
    <div class="pane-bar">
      <ChoiceSwitch v-model="design" label="Design" :titles="DESIGN_TITLES" />
      <CycleControls v-if="design === 'pipelined'" />
      <span class="spacer" />
      <button v-if="!layout.enlargedPane" class="small enlarge" @click="layout.enlarge('datapath')">
        Enlarge to read
      </button>
    </div>
    <PipelinedDatapath v-if="design === 'pipelined'" :format />
    <p v-if="design === 'single'" class="caption">
      <code>{{ path.disassembly }}</code>
      {{
        machine.status === 'faulted'
          ? 'This instruction faults, and so has no effect.'
          : narrate(path, format)
      }}
    </p>
    <DatapathDiagram v-if="design === 'single'" :path :format />
  </div>
</template>

<style scoped>
.caption {
  flex: none;
  /* Two lines, so that the drawing stays put from step to step. */
  height: 3.2em;
  padding: 0.2em var(--space-3);
  overflow: hidden;
  font-size: max(var(--text-sm), 1.5 * var(--width-percent));
}

code {
  margin-right: 0.5em;
  font-weight: 700;
}

@container (width > 48rem) and (height > 30rem) {
  .enlarge {
    display: none;
  }
}
</style>
