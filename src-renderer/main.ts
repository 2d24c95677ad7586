import { createPinia } from 'pinia';
import { createApp, watch } from 'vue';
import './ui/styles/base.css';
import App from './App.vue';
import { api, onEvent, Refused } from './api/api';
import { dismissErrors, notify, notifyError } from './ui/notices';
import { useProjectStore } from './stores/project';
import { loadSettings } from './stores/settings';
import labView from './views/lab/view';

function report(error: unknown): void {
  if (!(error instanceof Refused)) console.error(error);
  notifyError(error);
}

async function start(): Promise<void> {
  const app = createApp(App).use(createPinia());
  app.config.errorHandler = report;
  window.addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    report(event.reason);
  });
  onEvent('notice', ({ message, kind }) => notify(message, kind));

  // Its code arrives while the lab starts, which in the web edition takes a download too.
  void labView.component();
  const [startup] = await Promise.all([api.shell.start(), useProjectStore().load()]);
  loadSettings(startup.preferences);
  for (const { message, kind } of startup.notices) notify(message, kind);
  // What could not be done, such as opening a folder with no sources, is past once another project is open.
  watch(() => useProjectStore().id, dismissErrors);
  app.mount('#app');
}

void start();
