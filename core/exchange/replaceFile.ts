import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { access, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UserError } from '../errors.ts';

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const CHUNK_CHARACTERS = 1 << 16;

/** Puts an error of the file system in the user's terms, and passes any other on. */
export function writeRefusal(error: unknown, path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  if (code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG') {
    return new UserError('disk-full', `There is no room to write ${path}. Free some space, or choose another disk.`);
  }
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new UserError('file-not-found', `The folder ${dirname(path)} does not exist. Create it, or choose another.`);
  }
  if (code === 'EBUSY' || (code === 'EPERM' && syscall === 'rename')) {
    return new UserError('file-in-use', `${path} is open in another program, such as Excel. Close it and try again.`);
  }
  return new UserError('read-only', `${path} cannot be written (${code}). Choose another name or folder.`);
}

/** A hidden name in the same folder, so that a rename is atomic and an import passes it over. */
export function scratchBeside(path: string): string {
  return join(dirname(path), `.hatsubai-${randomUUID()}.tmp`);
}

/** Joins short pieces, since every write has a fixed cost. */
export async function* inChunks(pieces: Iterable<string> | AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk !== '') yield chunk;
}

/** Writes the whole file or nothing: after any failure, an old file of that name is as it was. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const scratch = scratchBeside(target);
  try {
    const old = await stat(target).catch(() => null);
    if (old && !old.isFile())
      throw new UserError('not-a-file', `${path} is a folder or a device. Give the name of a file.`);
    if (old) await access(target, constants.W_OK);
    const file = await open(scratch, 'wx', old?.mode);
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(scratch, target);
  } catch (error) {
    await rm(scratch, { force: true }).catch(() => undefined);
    throw writeRefusal(error, path);
  }
}
