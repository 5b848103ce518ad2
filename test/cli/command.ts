import { execFile, spawn } from 'node:child_process';
import { join, resolve } from 'node:path';

/** This package as built, or an installed copy of it. */
export const PACKAGE = process.env.HATSUBAI_PACKAGE ?? resolve(import.meta.dirname, '../..');
export const SAMPLES = join(PACKAGE, 'samples');
export const SAMPLE_LABELS = resolve(import.meta.dirname, '../fixtures/samples.jsonl');
const ENTRY = join(PACKAGE, 'out/cli/hatsubai.js');

export function commandIn(cwd: string) {
  const options = { cwd, env: { ...process.env, HATSUBAI_HOME: join(cwd, '.home') } };
  const run = (...args: string[]) =>
    new Promise<{ code: number | null; stdout: string; stderr: string }>((done) => {
      const child = execFile(process.execPath, [ENTRY, ...args], { ...options, maxBuffer: 1e8 }, (_, stdout, stderr) =>
        done({ code: child.exitCode, stdout, stderr }),
      );
    });
  const start = (...args: string[]) => spawn(process.execPath, [ENTRY, ...args], options);
  return { run, start };
}

export function jsonLines(text: string) {
  return text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}
