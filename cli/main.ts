#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { CommanderError } from 'commander';
import { UserError } from '../core/errors.ts';
import { createProgram } from './program.ts';
import { clearProgress, CommandError, EXIT, note } from './terminal.ts';

// A run is short, and by default the optimising compiler takes a third of it. Less inlining halves that at no cost.
setFlagsFromString(
  '--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling --no-turbo-inline-array-builtins',
);
// Every core has a job already, and what an article's analysis allocates never lasts.
setFlagsFromString('--no-parallel-scavenge --no-allocation-site-pretenuring');

// With `2>&1 | head`, there may be no one left to tell. `print` learns of a failed write from its callback.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await createProgram().parseAsync();
  clearProgress();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
  } else if (error instanceof UserError || error instanceof CommandError) {
    note(`error: ${error.message}`);
    process.exitCode ??= error instanceof CommandError ? error.exitCode : EXIT.refused;
  } else {
    throw error;
  }
}
