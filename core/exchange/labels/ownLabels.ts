import { basename } from 'node:path';
import { z } from 'zod';
import { readText } from '../../articles/bytes.ts';
import { LIMITS } from '../../articles/limits.ts';
import type { LabelEntry, LabelledArticle } from './labelled.ts';
import { recordFields, recordOf, templatesSchema, validatedLines } from './labelSchema.ts';

const lineSchema = z
  .object({ ...recordFields, text: z.string().nullish(), templates: templatesSchema })
  .refine(({ file, text }) => (file ?? text ?? undefined) !== undefined, { path: ['file'] });

/** The text goes along, so that the labels still have their article where its file is missing. */
export async function* ownLines(articles: AsyncIterable<LabelledArticle>): AsyncGenerator<string> {
  for await (const labelled of articles) {
    yield `${JSON.stringify({ ...recordOf(labelled), text: labelled.article.text })}\n`;
  }
}

export function* ownEntries(path: string): Generator<LabelEntry> {
  const lines = validatedLines(readText(path, LIMITS.labelBytes), basename(path), lineSchema);
  for (const { templates, text, ...entry } of lines)
    yield { ...entry, text: text ?? undefined, templatesIn: () => templates };
}
