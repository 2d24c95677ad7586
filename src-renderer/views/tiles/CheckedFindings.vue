<!-- The verdict on a program's text maze, and its findings, each of which leads to its place. -->
<script setup lang="ts">
import { counted } from '../../../src-main/base/counted';
import type { CheckedFile } from '../../../src-main/protocol/tiles';
import { useChecking } from './state/checking';
import { useTiles } from './state/tiles';

defineProps<{ file: CheckedFile }>();
const tiles = useTiles();
const checking = useChecking();
</script>

<template>
  <div class="column">
    <h2 class="truncate" :title="file.name">{{ file.name }}</h2>
    <p class="row" role="status" aria-label="Verdict">
      <span v-if="file.mazeCount === 0" class="badge error">No maze</span>
      <span v-else-if="file.validCount === file.mazeCount" class="badge success">Valid</span>
      <span v-else class="badge error">Not valid</span>
      <template v-if="file.mazeCount > 1">
        {{ file.validCount }} of {{ counted(file.mazeCount, 'maze') }} valid</template
      >
    </p>
    <select v-if="file.mazes.length > 1" v-model="checking.mazeIndex" aria-label="Maze">
      <option
        v-for="({ firstLine, width, height, valid }, index) in file.mazes"
        :key="firstLine"
        :value="index"
      >
        Line {{ firstLine }}: {{ width }}×{{ height }}, {{ valid ? 'valid' : 'not valid' }}
      </option>
    </select>
    <p v-if="file.mazeCount > file.mazes.length" class="muted">Only {{ file.mazes.length }} are listed.</p>

    <p v-if="checking.maze?.findings.length === 0" class="muted">
      This maze breaks none of the nine properties.
    </p>
    <ul v-else-if="checking.maze" aria-label="Findings">
      <li v-for="(finding, index) in checking.maze.findings" :key="index">
        <button
          class="quiet"
          :aria-pressed="checking.findingIndex === index"
          @click="checking.findingIndex = index"
        >
          <span>
            <b :class="finding.severity">Line {{ finding.line }}, column {{ finding.column }}</b
            ><br />
            {{ finding.message }}
            <span v-for="{ message } in finding.notes" :key="message" class="muted">({{ message }})</span>
          </span>
        </button>
      </li>
    </ul>

    <label class="row">
      Other marks of open tiles
      <input
        :value="file.open"
        class="spacer"
        placeholder="SE"
        maxlength="40"
        @change="checking.setOpenMarks(($event.target as HTMLInputElement).value)"
      />
    </label>
    <button @click="tiles.generate()">Back to the generator</button>
  </div>
</template>

<style scoped>
ul {
  margin: 0 calc(-1 * var(--space-2));
  padding: 0;
  list-style: none;
}

li button {
  justify-content: start;
  width: 100%;
  padding: var(--space-1) var(--space-2);
  font-weight: 400;
  text-align: left;
  white-space: normal;
}

label {
  white-space: nowrap;
}

.error {
  color: var(--error);
}

.warning {
  color: var(--warning);
}
</style>
