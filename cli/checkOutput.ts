import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { formatOf } from '../core/articles/formats/extensions.ts';
import { findFiles } from '../core/articles/walk.ts';
import { UserError } from '../core/errors.ts';
import { checkReplaceable } from '../core/exchange/replaceFile.ts';
import { isSameFile } from '../core/exchange/sameFile.ts';
import { EXIT } from './terminal.ts';
import { BRAT_FILE } from '../core/exchange/formats.ts';
import { isOwnOutput } from '../core/exchange/ownFiles.ts';

/** What a command reads, by the names of its options. */
export interface Inputs {
  articles?: string | readonly string[];
  labels?: string;
  model?: string;
  base?: string;
  types?: string;
  rules?: string;
}

async function* inputsLike(
  out: string,
  { articles = [], labels, model, base, types, rules }: Inputs,
): AsyncGenerator<string> {
  const given = [articles].flat();
  yield* [...given, labels, model, base, types, rules].filter((path) => path !== undefined);
  for (const found of formatOf(out) ? findFiles(given) : []) {
    // Reading a folder passes over an earlier output, so the same command may replace it.
    if (isSameFile(found.path, out) && !(await isOwnOutput(found, given))) yield found.path;
  }
  if (labels !== undefined && statSync(labels, { throwIfNoEntry: false })?.isDirectory()) {
    for (const name of readdirSync(labels, { recursive: true, encoding: 'utf8' })) {
      if (BRAT_FILE.test(name)) yield join(labels, name);
    }
  }
}

export async function checkNotInput(out: string, inputs: Inputs): Promise<void> {
  if (!existsSync(out)) return;
  for await (const input of inputsLike(out, inputs)) {
    if (!isSameFile(input, out)) continue;
    process.exitCode = EXIT.wrongCall;
    throw new UserError('path-is-input', { path: out });
  }
}

/** Before any long work: the output can be written, and will replace neither an input nor a workspace. */
export async function checkOutput(out: string | undefined, inputs: Inputs): Promise<void> {
  if (out === undefined) return;
  await checkNotInput(out, inputs);
  await checkReplaceable(out);
}
