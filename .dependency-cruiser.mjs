// The order of the folders. Each may import only from itself and from those before it.
const ORDER = {
  'src-main': [
    'base',
    'platform',
    'images',
    'beta',
    'workspace',
    'data-views',
    'debugger',
    'script',
    'assignment',
    'checking',
    'submission',
    'classroom',
    'tiles',
    'walkthroughs',
    'protocol',
    'maze',
    'coursework',
    'lab',
    'hosts',
  ],
  'src-renderer': ['api', 'ui', 'stores', 'pane-kit', 'panes', 'maze', 'views', 'shell'],
};

const anyOf = (names) => `(${names.join('|')})`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const orderRules = Object.entries(ORDER).flatMap(([side, folders]) => [
  rule('folder-has-a-place', { path: `^${side}/[^/]+/`, pathNot: `^${side}/${anyOf(folders)}/` }, {}),
  ...folders.map((folder, index) =>
    rule(
      'order-of-folders',
      { path: `^${side}/${folder}/` },
      { path: `^${side}/`, pathNot: `^${side}/${anyOf(folders.slice(0, index + 1))}/` },
    ),
  ),
]);

export default {
  forbidden: [
    ...orderRules,
    // Types are erased, so only a cycle through values can break a module's loading.
    rule('no-cycle', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule(
      'panes-and-views-stand-alone',
      { path: '^src-renderer/(panes|views)/([^/]+)/' },
      { path: '^src-renderer/$1/', pathNot: '^src-renderer/$1/$2/' },
    ),
    rule(
      'node-stays-in-platform-and-hosts',
      { pathNot: '^src-main/(platform/node|hosts/(?!web/))' },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'only-hosts-pick-a-platform',
      { pathNot: '^src-main/(platform|hosts)/' },
      { path: '^src-main/platform/[^/]+/' },
    ),
    rule(
      'electron-stays-in-its-host',
      { pathNot: '^src-main/hosts/electron/' },
      { path: 'node_modules/electron/' },
    ),
    rule('main-knows-no-renderer', { path: '^src-main/' }, { path: '^src-renderer/' }),
    rule(
      'renderer-takes-only-pure-code',
      { path: '^src-renderer/' },
      {
        path: '^src-main/',
        pathNot: [
          '^src-main/(base|protocol|data-views|maze)/',
          '^src-main/(beta/(architecture|dialect|profiles|program|simulators)|assignment/assignment|checking/wording|classroom/(wording|overview)|debugger/(frame|segments))\\.ts$',
        ],
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule(
      'renderer-keeps-the-maze-in-its-folder',
      { path: '^src-renderer/', pathNot: '^src-renderer/maze/' },
      { path: '^src-(main|renderer)/maze/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: 'specify',
    enhancedResolveOptions: { extensions: ['.ts', '.js'] },
  },
};
