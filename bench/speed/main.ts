// npm run bench -- [peers|memory|training|linearity|readers|workspace]...
import { execFileSync } from 'node:child_process';
import { resourcePath } from '../../core/resources.ts';
import { runParts } from '../parts.ts';
import { comparePeers } from './peers.ts';
import { measureLinearity, measureStartAndMemory, measureTraining } from './scaling.ts';

function script(name: string): () => void {
  return () => execFileSync(process.execPath, [...process.execArgv, resourcePath('bench', name)], { stdio: 'inherit' });
}

const PARTS: Record<string, () => void> = {
  peers: comparePeers,
  memory: measureStartAndMemory,
  training: measureTraining,
  linearity: measureLinearity,
  readers: script('speed/readers.ts'),
  workspace: script('workspace/main.ts'),
};

await runParts(PARTS, process.argv.slice(2));
