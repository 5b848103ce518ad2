// An ESLint rule that keeps each import within what its layer may know.
import { dirname, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '..');

/** The folders of core/. Each imports only from earlier ones, and from the files at the top of core/. */
const STAGES = [
  ...['hierarchy', 'articles', 'tokens', 'mentions', 'parser', 'frames', 'analysis', 'templates'],
  ...['ilp', 'rgf', 'linear', 'rules', 'extraction', 'evaluation', 'exchange', 'batch'],
  ...['api', 'store', 'workspace', 'host'],
];
/** They know nothing of Japanese, and so import only each other and the hierarchy. */
const GENERAL_LEARNERS = ['ilp', 'rgf', 'linear'];
const ELECTRON = /^electron(\/|$)/;
const NETWORK = /^(node:)?(https?|http2|net|tls|dgram|dns)(\/|$)|^(hono|@hono\/)/;
const RENDERER_MAY_RUN = ['core/api/client.ts', 'core/errors.ts'];

function stageOf(path) {
  const [, folder, below] = path.split('/');
  return below === undefined ? undefined : folder;
}

function packageProblem(layer, name) {
  if (ELECTRON.test(name) && layer !== 'electron') return 'Only electron/ knows Electron.';
  if (NETWORK.test(name) && layer !== 'cli') return 'Only cli/ knows HTTP or the network.';
  if (/^svelte(\/|$)/.test(name) && layer !== 'renderer') return 'Only renderer/ knows Svelte.';
  if (name.startsWith('node:') && layer === 'renderer') return 'The renderer has no Node.';
}

function stageProblem(from, to) {
  const [own, other] = [stageOf(from), stageOf(to)];
  if (other === undefined || other === own) return undefined;
  const unlisted = [own, other].find((stage) => stage !== undefined && !STAGES.includes(stage));
  if (unlisted) return `Give core/${unlisted} its place among the stages in tools/lint-layers.js.`;
  if (GENERAL_LEARNERS.includes(own) && ![...GENERAL_LEARNERS, 'hierarchy'].includes(other))
    return `core/${own} is a general learner, and knows nothing of core/${other}.`;
  if (STAGES.indexOf(other) > STAGES.indexOf(own)) return `core/${other} is a later stage than this file's.`;
}

function fileProblem(from, to, isTypeOnly) {
  const [layer, target] = [from, to].map((path) => path.split('/')[0]);
  if (target !== 'core') return target === layer ? undefined : `${layer}/ may not import from ${target}/.`;
  if (layer === 'core') return stageProblem(from, to);
  if (layer !== 'renderer' || RENDERER_MAY_RUN.includes(to) || (isTypeOnly && stageOf(to) === 'api')) return undefined;
  return "The renderer sees only the API's types and its client.";
}

const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, '/');

export const layersRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = fromRoot(context.filename);
    const check = (node) => {
      const name = node.source?.value;
      if (typeof name !== 'string') return;
      const isTypeOnly = (node.importKind ?? node.exportKind) === 'type' || node.type === 'TSImportType';
      const message = name.startsWith('.')
        ? fileProblem(from, fromRoot(resolve(dirname(context.filename), name)), isTypeOnly)
        : packageProblem(from.split('/')[0], name);
      if (message) context.report({ node, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};
