// How often a correction is offered a rule, and what those rules do to other articles.
//   npx tsx bench/userRules/offers.ts [--list]
import { createExtractor, type Extractor } from '../../core/extraction/extractor.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { fillKey, acceptedKeys } from '../../core/extraction/templates/fill.ts';
import { offerRules } from '../../core/extraction/userRules/offers.ts';
import { userRuleSentence } from '../../core/extraction/userRules/sentence.ts';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { nameKey } from '../../core/language/mentions/names/key.ts';
import { type CorpusExample, loadExamples } from '../../tools/corpus.ts';

const [model, hierarchy] = [starterModel(), shippedHierarchy()];
const plain = createExtractor(model, hierarchy);
const analyse = await loadAnalyser(hierarchy);
const examples = [...loadExamples('recent-dev', analyse), ...loadExamples('livedoor-dev', analyse)];

/** The values that are spurious or missed, whichever template they are in. */
function errors({ extract }: Extractor, { analysis, templates }: CorpusExample): number {
  const extracted = extract(analysis);
  return model.slots.reduce((sum, { id, kind }) => {
    const found = new Set(extracted.flatMap((template) => (template[id] ? fillKey(kind, template[id]) : [])));
    const labels = templates.flatMap((template) => (template[id] ? [acceptedKeys(kind, template[id])] : []));
    const missed = new Set(labels.filter((keys) => !keys.some((key) => found.has(key))).map(([key]) => key));
    return sum + missed.size + [...found].filter((key) => !labels.flat().includes(key)).length;
  }, 0);
}

const before = examples.map((example) => errors(plain, example));
const texts = examples.map(({ analysis }) => nameKey(analysis.article.text));
const tally = { articles: examples.length, wrong: 0, offered: 0, offers: 0, helpOthers: 0, harmOthers: 0 };
examples.forEach((example, at) => {
  if (before[at] === 0) return;
  const { analysis, templates } = example;
  const offers = offerRules(analysis, templates, model.slots, (rule) =>
    plain.under(rule ? [{ ...rule, id: 1 }] : []).extract(analysis),
  );
  tally.wrong++;
  tally.offered += Number(offers.length > 0);
  for (const rule of offers) {
    const ruled = plain.under([{ ...rule, id: 1 }]);
    const word = nameKey(rule.clause.find(({ kind }) => kind === 'property')?.detail ?? '');
    const change = examples.reduce(
      (sum, other, place) =>
        place === at || !texts[place].includes(word) ? sum : sum + errors(ruled, other) - before[place],
      0,
    );
    tally.offers++;
    if (change !== 0) tally[change < 0 ? 'helpOthers' : 'harmOthers']++;
    if (process.argv.includes('--list')) console.log(change, userRuleSentence(rule, hierarchy, 'ja'));
  }
});
console.table([tally]);
