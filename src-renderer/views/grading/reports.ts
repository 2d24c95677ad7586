import { counted } from '../../../src-main/base/counted';
import { openMattersOf } from '../../../src-main/classroom/wording';
import { api } from '../../api/api';
import { ask, choosePath } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { useClassStore } from './class-store';

const MOST_NAMED = 3;

function listed(sentences: string[], joint: string): string {
  const more = sentences.length - MOST_NAMED;
  return [...sentences.slice(0, MOST_NAMED), ...(more > 0 ? [`(and ${more} more)`] : [])].join(joint);
}

export async function chooseWorksheet(): Promise<void> {
  const path = await choosePath({
    kind: 'open',
    title: "Choose Moodle's grading worksheet",
    extensions: ['csv'],
  });
  if (path) useClassStore().graded = await api.classroom.setWorksheet({ path });
}

export async function saveReports(): Promise<void> {
  const folder = await choosePath({ kind: 'folder', title: 'Choose a folder for the reports' });
  if (!folder) return;
  let outcome = await api.classroom.writeReports({ folder, force: false });
  const { inTheWay } = outcome;
  if (inTheWay.length > 0) {
    const choice = await ask({
      title: `Replace ${counted(inTheWay.length, 'file')}?`,
      message: `Beta Lab did not write these, or they have been changed since: ${listed(inTheWay, ', ')}. The other reports are written.`,
      choices: ['Replace', 'Keep'],
    });
    if (choice === 0) outcome = await api.classroom.writeReports({ folder, force: true });
  }
  notify(`Wrote ${outcome.written.join(', ')} in ${folder}.`);
  const { results } = useClassStore();
  const matters = [...(results ? openMattersOf(results) : []), listed(outcome.notices, ' ')].join(' ').trim();
  if (matters) notify(matters, 'warning');
  if (outcome.failures.length > 0) notify(listed(outcome.failures, ' '), 'error');
}
