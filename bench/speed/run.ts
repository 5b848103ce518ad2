import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resourcePath } from '../../core/resources.ts';

/** Inputs and the peers' models are made once and kept here. */
export const SCRATCH = join(tmpdir(), 'hatsubai-speed');
mkdirSync(SCRATCH, { recursive: true });

export interface Measured {
  seconds: number;
  megabytes: number;
}

export function hatsubai(...args: string[]): string[] {
  return [process.execPath, resourcePath('out', 'cli', 'hatsubai.js'), ...args];
}

export function onOneCore(command: string[]): string[] {
  return ['taskset', '-c', '0', ...command];
}

/** The whole process by the clock, and its peak memory: the fastest of some runs. Needs GNU time. */
export function measure(command: string[], runs = 1): Measured {
  const report = join(SCRATCH, 'time.txt');
  const all = Array.from({ length: runs }, () => {
    const started = performance.now();
    const { status, stderr, error } = spawnSync('time', ['-f', '%M', '-o', report, ...command], {
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error?.message ?? stderr.slice(-500)}`);
    return {
      seconds: Math.round((performance.now() - started) / 10) / 100,
      megabytes: Math.round(Number(readFileSync(report, 'utf8')) / 1024),
    };
  });
  return all.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

export function ratio(a: Measured, b: Measured): number {
  return Math.round((10 * a.seconds) / b.seconds) / 10;
}
