import { useCommands } from '../../ui/commands';
import { useLayoutStore } from '../../stores/layout';
import { useCacheStore } from '../../stores/cache';

export default function setUpCache(): void {
  const cache = useCacheStore();
  const layout = useLayoutStore();

  function toggle(): void {
    cache.isOn = !cache.isOn;
    if (cache.isOn) layout.show('cache');
  }

  useCommands([
    {
      id: 'cache.toggle',
      title: 'Simulate the cache',
      menu: 'debug',
      checked: () => cache.isOn,
      run: toggle,
    },
  ]);
}
