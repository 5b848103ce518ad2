// npx tsx bench/workspace/kill.ts [ROUNDS] [SEED]
// Kills a process at random moments of every kind of write, and checks that nothing is lost.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleWorker } from '../../test/workspace/bundle.ts';
import { CHANGE_KINDS } from '../../test/workspace/kill/checks.ts';
import { FEWEST_ROUNDS, killRepeatedly, VICTIM_ENTRY } from '../../test/workspace/kill/rounds.ts';

/** Each round checks the whole file and all earlier changes, so a new workspace is begun after this many. */
const ROUNDS_PER_WORKSPACE = FEWEST_ROUNDS;

const [rounds = 200, seed = 1] = process.argv.slice(2).map(Number);
const bundle = await bundleWorker(VICTIM_ENTRY);
const kinds: string[] = [];
try {
  for (let done = 0; done < rounds;) {
    const root = mkdtempSync(join(tmpdir(), 'hatsubai-kill-'));
    const count = Math.min(ROUNDS_PER_WORKSPACE, rounds - done);
    for (const { kind } of await killRepeatedly(bundle, root, count, seed * rounds + done)) kinds.push(kind);
    rmSync(root, { recursive: true });
    done += count;
    const counts = CHANGE_KINDS.map((kind) => `${kinds.filter((each) => each === kind).length} ${kind}`);
    console.log(`${done} kills left a sound workspace with all that was acknowledged: ${counts.join(', ')}`);
  }
} finally {
  bundle.remove();
}
