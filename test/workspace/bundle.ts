import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { resourcePath } from '../../core/resources.ts';

export interface Bundle {
  workerPath: string;
  /** The built form of one of the further entries. */
  entry(name: string): string;
  remove(): void;
}

/** Builds the worker, and any further entries, into a temporary folder that is laid out like the package. */
export async function bundleWorker(entries: Record<string, string> = {}): Promise<Bundle> {
  const root = mkdtempSync(join(tmpdir(), 'hatsubai-worker-'));
  copyFileSync(resourcePath('package.json'), join(root, 'package.json'));
  for (const name of ['node_modules', 'dicts', 'hierarchy', 'samples']) {
    symlinkSync(resourcePath(name), join(root, name), 'junction');
  }
  await build({
    configFile: false,
    logLevel: 'error',
    root: resourcePath(),
    publicDir: false,
    build: {
      ssr: true,
      outDir: join(root, 'out'),
      rollupOptions: { input: { worker: resourcePath('core', 'workspace', 'worker.ts'), ...entries } },
    },
  });
  const entry = (name: string): string => join(root, 'out', `${name}.js`);
  return { workerPath: entry('worker'), entry, remove: () => rmSync(root, { recursive: true, force: true }) };
}
