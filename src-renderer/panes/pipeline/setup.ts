import { usePipelineStore } from '../../pane-kit/pipeline';
import { useLayoutStore } from '../../stores/layout';
import { useCommands } from '../../ui/commands';

export default function setUpPipeline(): void {
  const pipeline = usePipelineStore();
  const layout = useLayoutStore();
  const moveOrShow = (cycles: 1 | -1) => () =>
    pipeline.isOn ? pipeline.move(cycles) : layout.show('pipeline');

  // Until the pane is open, these keys go to the next problem and change a value.
  const whileOn = (key: string): string[] => (pipeline.isOn ? [key] : []);

  useCommands(() => [
    { id: 'pipeline.forward', title: 'Next cycle', menu: 'run', keys: whileOn('F2'), run: moveOrShow(1) },
    {
      id: 'pipeline.back',
      title: 'Previous cycle',
      menu: 'run',
      keys: whileOn('Shift+F2'),
      run: moveOrShow(-1),
    },
  ]);
}
