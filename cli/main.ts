#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UserError } from '../core/errors.ts';
import { createProgram } from './program.ts';
import { clearProgress, EXIT, note } from './terminal.ts';

// With `2>&1 | head`, there may be no one left to tell.
process.stderr.on('error', () => undefined);

try {
  await createProgram().parseAsync();
  clearProgress();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
  } else if (error instanceof UserError) {
    note(`error: ${error.message}`);
    process.exitCode ??= error.code === 'wrong-call' ? EXIT.wrongCall : EXIT.refused;
  } else {
    throw error;
  }
}
