// Reads one file for an import, with the choices that a person has made about it.
import { statSync } from 'node:fs';
import type { PlaceInFile } from '../../articles/article.ts';
import { type ReadArticle, readArticles } from '../../articles/readFile.ts';
import { BodyColumnError } from '../../articles/tables/columns.ts';
import { failureOf } from '../../errors.ts';
import type { Refusal, RefusalCause } from '../api/imports.ts';
import type { Database } from '../store/database.ts';
import { chosenBodyColumn } from '../store/sources.ts';
import { partsKeptWhole } from '../store/splits.ts';

export interface FileContents {
  read: ReadArticle[];
  /** Of rows and parts that were left out. */
  refusal?: Refusal;
  passedOver: string[];
  stamp: string | null;
}

const MOST_CAUSES_LISTED = 1000;

export function refusalOf(path: string, errors: { part?: string; error: unknown }[]): Refusal {
  const [first, ...causes] = errors
    .slice(0, MOST_CAUSES_LISTED)
    .map(({ part, error }): RefusalCause => ({ ...failureOf(error), ...(part && { part }) }));
  const question = errors.map(({ error }) => error).find((error) => error instanceof BodyColumnError);
  return {
    path,
    ...first,
    ...(question && { columns: question.columns }),
    ...(causes.length > 0 && { further: { causes, unlisted: errors.length - 1 - causes.length } }),
  };
}

/** A copy can keep a file's size and modification time, but not its change time. */
export function stampOf(path: string): string | null {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return `${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    // Reading the file names the cause.
    return null;
  }
}

export async function readContents(
  path: string,
  bodyColumn: string | undefined,
  whole: Set<string>,
): Promise<FileContents> {
  const stamp = stampOf(path);
  const errors: (PlaceInFile & { error: unknown })[] = [];
  const passedOver: string[] = [];
  const read = await readArticles(path, {
    bodyColumn,
    keepWhole: (part) => whole.has(part),
    onRefused: (place, error) => errors.push({ ...place, error }),
    onPassedOver: (part) => passedOver.push(part),
  });
  return { read, passedOver, stamp, ...(errors.length > 0 && { refusal: refusalOf(path, errors) }) };
}

export function readAsChosen(database: Database, path: string, bodyColumn?: string): Promise<FileContents> {
  return readContents(path, bodyColumn ?? chosenBodyColumn(database, path), partsKeptWhole(database, path));
}
