// Some of the hierarchy's names were gathered from the training articles, where they are therefore always known.
// In a new article they often are not, and a model must learn that too.
import { Hierarchy, foldWord } from '../../core/hierarchy/hierarchy.ts';
import { nameKey } from '../../core/language/mentions/names/key.ts';
import type { Random } from '../../core/random.ts';
import type { LabelledFile } from '../corpus.ts';

/** A company that this many articles name is well known, and would be listed anyway. */
const WELL_KNOWN = 4;
const FORGOTTEN_SHARE = 0.6;

/** The hierarchy without most of the companies that only a few of these articles name. */
export function withoutRareNames(hierarchy: Hierarchy, files: readonly LabelledFile[], random: Random): Hierarchy {
  const articles = new Map<string, number>();
  for (const { templates } of files) {
    const wordings = templates.flatMap(({ company }) => (company ? [company, ...(company.also ?? [])] : []));
    for (const word of new Set(wordings.map(({ text }) => foldWord(nameKey(text)))))
      articles.set(word, (articles.get(word) ?? 0) + 1);
  }
  const forgotten = new Set(
    [...articles].flatMap(([word, count]) => (count < WELL_KNOWN && random() < FORGOTTEN_SHARE ? word : [])),
  );
  return new Hierarchy(
    hierarchy.records.map((record) =>
      hierarchy.subsumes('company', record.id)
        ? { ...record, words: record.words.filter((word) => !forgotten.has(foldWord(word))) }
        : record,
    ),
  );
}
