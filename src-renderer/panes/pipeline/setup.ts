import { usePipelineStore } from '../../pane-kit/pipeline';
import { useLayoutStore } from '../../stores/layout';
import { useProjectStore } from '../../stores/project';
import { useCommands } from '../../ui/commands';
import { activeView, showView } from '../../ui/views';

export default function setUpPipeline(): void {
  const pipeline = usePipelineStore();
  const layout = useLayoutStore();
  const project = useProjectStore();
  const moveOrShow = (cycles: 1 | -1) => () => {
    showView('lab');
    return pipeline.isOn ? pipeline.move(cycles) : layout.show('pipeline');
  };

  // At other times, these keys go to the next problem and change a value.
  const whileInUse = (key: string): string[] =>
    pipeline.isOn && activeView.value === 'lab' && !project.firstError ? [key] : [];

  useCommands(() => [
    { id: 'pipeline.forward', title: 'Next cycle', menu: 'run', keys: whileInUse('F2'), run: moveOrShow(1) },
    {
      id: 'pipeline.back',
      title: 'Previous cycle',
      menu: 'run',
      keys: whileInUse('Shift+F2'),
      run: moveOrShow(-1),
    },
  ]);
}
