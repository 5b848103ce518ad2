// npm run build && npx tsx bench/workspace/main.ts [ARTICLES] [PART...]
// PART is calls, export, preview, import, training or removal; by default all.
// Times the Workspace API on a large workspace, which is built once and kept in the temporary folder.
import { spawnSync } from 'node:child_process';
import { resourcePath } from '../../core/resources.ts';
import { bundleWorker } from '../../test/workspace/bundle.ts';
import { corpusPath } from '../../tools/corpus.ts';

const bundle = await bundleWorker({ timing: resourcePath('bench', 'workspace', 'timing.ts') });
const args = [
  bundle.entry('timing'),
  bundle.workerPath,
  resourcePath('out', 'cli', 'hatsubai.js'),
  ...process.argv.slice(2),
];
const { status } = spawnSync(process.execPath, args, {
  stdio: 'inherit',
  env: { ...process.env, HATSUBAI_CORPUS: corpusPath() },
});
bundle.remove();
process.exitCode = status ?? 1;
