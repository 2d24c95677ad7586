import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const DOMAINS = ['debugger', 'maze', 'grading', 'tiles', 'workspace', 'walkthroughs', 'images'];

/** Keeps `files` from importing anything that one of `patterns` matches. */
function forbidImports(files, message, ...patterns) {
  const restricted = patterns.map((pattern) => ({ message, ...pattern }));
  return {
    files,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: restricted }] },
  };
}

const folders = (...names) => ({ regex: `^(\\.\\./)+(${names.join('|')})/` });
const ELECTRON = { regex: '^electron$' };
const NODE = { regex: '^node:' };

export default defineConfig(
  globalIgnores(['out', 'dist']),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // The type checker knows the browser's globals.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src-main/**', 'src-renderer/**'],
    ignores: ['**/*.{json,css,html}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  forbidImports(
    ['src-main/beta/**/*.ts'],
    'beta stands alone and does no I/O.',
    folders('hosts', 'lab', 'protocol', ...DOMAINS),
    ELECTRON,
    NODE,
  ),
  forbidImports(
    DOMAINS.map((domain) => `src-main/${domain}/**/*.ts`),
    'Imports point from hosts to lab to the domain folders.',
    folders('hosts', 'lab', 'protocol'),
    ELECTRON,
  ),
  forbidImports(['src-main/lab/**/*.ts'], 'lab serves every host.', folders('hosts'), ELECTRON),
  forbidImports(
    ['src-main/protocol/**/*.ts'],
    'The renderer loads protocol, so it takes only types from the rest.',
    { ...folders('hosts', 'lab', 'beta', ...DOMAINS), allowTypeImports: true },
    ELECTRON,
    NODE,
  ),
  forbidImports(
    ['src-renderer/**/*.{ts,vue}'],
    'The renderer imports only protocol and the pure arithmetic of maze.',
    { regex: 'src-main/(?!protocol/|maze/|base/|beta/architecture|debugger/frame)' },
    ELECTRON,
    NODE,
  ),
);
