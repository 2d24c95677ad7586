import { PROFILE_IDS, type ProfileId } from '../../../src-main/beta/profiles';
import { SIMULATOR_COMMENT, simulatorComment, SIMULATORS } from '../../../src-main/beta/simulators';
import { useProjectStore } from '../../stores/project';
import { useCommands, type Command } from '../../ui/commands';

/** Fixes the project's simulator by a comment in its main file, so that the choice goes wherever the file does. */
export function useSimulatorCommands(): void {
  const project = useProjectStore();

  async function fix(id: ProfileId | undefined): Promise<void> {
    const { useDocumentsStore } = await import('./documents');
    const { mainFile } = project;
    await useDocumentsStore().replaceIn(mainFile, (doc) => {
      const comment = SIMULATOR_COMMENT.exec(doc.toString());
      const from = comment?.index ?? 0;
      return { from, to: from + (comment?.[0].length ?? 0), insert: id ? simulatorComment(id) : '' };
    });
  }

  useCommands(
    [undefined, ...PROFILE_IDS].map((id): Command => ({
      id: `simulator.${id ?? 'automatic'}`,
      title: id ? SIMULATORS[id].title : 'Tell from the files',
      menu: 'run',
      submenu: { id: 'simulator', title: 'Simulator' },
      checked: () => (project.simulator.fixedBy ? project.simulator.id : undefined) === id,
      enabled: () => project.simulator.fixedBy !== 'caller' && !project.file(project.mainFile)?.readOnly,
      run: () => fix(id),
    })),
  );
}
