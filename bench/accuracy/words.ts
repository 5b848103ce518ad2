import type { ScoredArticle } from '../../core/extraction/evaluate/score.ts';
import type { Model } from '../../core/extraction/model/model.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { accepts, acceptedKeys } from '../../core/extraction/templates/fill.ts';
import { pairTemplates } from '../../core/extraction/templates/pairing.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import type { Fill } from '../../core/extraction/templates/template.ts';
import { companyGroupOf } from '../../core/hierarchy/companies.ts';
import { applyEdit, type Hierarchy, type TypeId } from '../../core/hierarchy/index.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import type { Mention } from '../../core/language/mentions/mention.ts';
import { hasTypeUnder } from '../../core/language/mentions/names/clues.ts';
import { KIND_OF_COMPANY, LEGAL_NAME } from '../../core/language/mentions/names/companyNames.ts';
import { nameKey } from '../../core/language/mentions/names/key.ts';
import { isName } from '../../core/language/mentions/names/words.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { loadExamples, type CorpusExample } from '../../tools/corpus.ts';
import { percent } from '../figures.ts';
import { analyse, hierarchy, predict, score } from './scoring.ts';

const WORDS_FILED = 200;

/** Each is both a slot and the type that its names are filed under. */
type NameSlot = 'company' | 'product';

/** A name of an article with a release found, which none of its templates has. */
interface Miss {
  article: number;
  label: Fill;
}

function withWords(words: readonly string[], parent: TypeId): Hierarchy {
  return applyEdit(hierarchy, { kind: 'add', parent, name: 'filed', words: [...words] }).hierarchy;
}

function isFound(slot: NameSlot, label: Fill, { predicted }: ScoredArticle): boolean {
  return predicted.some((template) => template[slot] && accepts('name', label, template[slot]));
}

function missesOf(slot: NameSlot, articles: readonly ScoredArticle[]): Miss[] {
  return articles.flatMap((scored, article) => {
    if (scored.predicted.length === 0) return [];
    const labels = scored.labelled.flatMap((template) => template[slot] ?? []);
    const distinct = new Map(labels.map((label) => [nameKey(label.text), label]));
    return [...distinct.values()].filter((label) => !isFound(slot, label, scored)).map((label) => ({ article, label }));
  });
}

/** A random draw of the mentions that pass a test and fill the slot in no article. */
function drawn(
  slot: NameSlot,
  examples: readonly CorpusExample[],
  test: (mention: Mention, readsAsName: boolean) => boolean,
): string[] {
  const labels = examples.flatMap(({ templates }) => templates.flatMap((template) => template[slot] ?? []));
  const labelled = new Set(labels.flatMap((label) => acceptedKeys('name', label)));
  const mentions = examples.flatMap(({ analysis: { mentions, sentences } }) =>
    mentions
      .flat()
      .filter((mention) => mention.kind !== 'part' && !mention.refersTo && !labelled.has(mention.key))
      .filter((mention) => hasTypeUnder(mention.types, slot, hierarchy))
      .filter((mention) => test(mention, isName(mention, sentences[mention.sentence]))),
  );
  const words = new Map(mentions.map(({ key, text }) => [key, text]));
  return shuffled([...words.values()], seededRandom(1)).slice(0, WORDS_FILED);
}

/** Analysis also takes credits and job titles for companies, which nobody would file. */
function isKnownCompany({ key, text }: Mention, readsAsName: boolean): boolean {
  const isListed = companyGroupOf(key) !== undefined || hierarchy.typesOfWord(key).length > 0;
  return readsAsName && !KIND_OF_COMPANY.test(text) && (isListed || LEGAL_NAME.test(text));
}

/** Words that a user may well file, and that should change no result. */
function harmlessWords(examples: readonly CorpusExample[]): Record<string, [TypeId, string[]]> {
  const brands = examples.flatMap(({ templates }) =>
    templates.flatMap(({ product }) => /^\S{3,}(?=\s\S)/.exec(product?.text ?? '')?.[0] ?? []),
  );
  return {
    'companies merely mentioned': ['company', drawn('company', examples, isKnownCompany)],
    'products merely mentioned': ['product', drawn('product', examples, (_, readsAsName) => readsAsName)],
    'nouns for kinds of product': ['product', drawn('product', examples, (_, readsAsName) => !readsAsName)],
    'first words of product names': ['product', shuffled([...new Set(brands)], seededRandom(1)).slice(0, WORDS_FILED)],
  };
}

/** A company can be given only beside a product, so that of a missed product stays missed. */
function hasItsProduct({ label }: Miss, scored: ScoredArticle): boolean {
  return pairTemplates(RELEASE_SLOTS, scored.labelled, scored.predicted).some(
    ([{ company }, { product }]) => company && product && accepts('name', label, company),
  );
}

/** What filing words does to a model's results. The words of a row are filed together. */
async function effectOfWords(model: Model, examples: readonly CorpusExample[]): Promise<Record<string, object>> {
  const before = predict(model, examples);
  const allF1 = (articles: readonly ScoredArticle[]): number => score(articles).all.total.f1;
  const rows: Record<string, object> = {};
  const file = async (row: string, type: TypeId, words: string[]): Promise<ScoredArticle[]> => {
    const edited = withWords(words, type);
    const reanalyse = await loadAnalyser(edited);
    const reread = examples.map((example) => ({ ...example, analysis: reanalyse(example.analysis.article) }));
    const after = predict(model, reread, undefined, edited);
    rows[row] = { words: words.length, 'all F1 change': Math.round(100 * (allF1(after) - allF1(before))) / 100 };
    return after;
  };
  for (const slot of ['company', 'product'] as const) {
    const misses = missesOf(slot, before);
    const row = `missed ${slot}`;
    const after = await file(
      row,
      slot,
      misses.map(({ label }) => label.text),
    );
    const mended = (some: readonly Miss[]): object => ({
      words: some.length,
      'mended %': percent(
        some.filter(({ article, label }) => isFound(slot, label, after[article])).length,
        some.length,
      ),
    });
    rows[row] = { ...rows[row], ...mended(misses) };
    if (slot === 'company')
      rows['of those, with a row'] = mended(misses.filter((miss) => hasItsProduct(miss, before[miss.article])));
  }
  for (const [row, [type, words]] of Object.entries(harmlessWords(examples))) await file(row, type, words);
  return rows;
}

export async function measureWords(): Promise<void> {
  console.table(await effectOfWords(starterModel(), loadExamples('recent-dev', analyse)));
}
