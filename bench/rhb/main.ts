// RHB+ by Sasaki's protocol and on whole articles: npx tsx bench/rhb/main.ts [sasaki] [prolog] [dev]
import { loadAnalyser } from '../../core/language/analyse.ts';
import type { Analysis } from '../../core/language/analysis.ts';
import { scoreArticles } from '../../core/extraction/evaluate/score.ts';
import type { SlotScores } from '../../core/extraction/evaluate/scores.ts';
import { Hierarchy } from '../../core/hierarchy/hierarchy.ts';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { compileRules } from '../../core/extraction/rules/fire.ts';
import { learnRules } from '../../core/extraction/rules/learn.ts';
import type { Example } from '../../core/extraction/templates/example.ts';
import { accepts, fillOfMention } from '../../core/extraction/templates/fill.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import { loadExamples } from '../../tools/corpus.ts';
import { fillsByBoth } from '../../test/extraction/rules/fillsByProlog.ts';
import { runParts } from '../parts.ts';
import { bestFills, crossFire, onlyFillSentences, scoreRow, scoreWholeArticles } from './scoring.ts';

const SAMPLE_SIZE = 100;
const SAMPLE_SEED = 1;
const hierarchy = shippedHierarchy();
const analyse = await loadAnalyser(hierarchy);
const train = loadExamples('livedoor', analyse);

/** Every type directly under the root: a rule can name a word's own type, but nothing more general. */
const flattened = new Hierarchy(
  hierarchy.records.map((record) => ({ ...record, parent: record.parent && hierarchy.root })),
);
/** The root alone. A type that the hierarchy lacks matches nothing, so rules can name no type. */
const untyped = new Hierarchy([hierarchy.get(hierarchy.root)]);

/** The frames that state the launch or one of its attributes, rather than merely linking two nouns. */
const LAUNCH_PREDICATES = new Set([
  'release',
  'announce',
  'sell',
  'provide',
  'price',
  'release_date',
  'announce_date',
  'name',
  'maker',
]);

function framedMentions({ frames }: Analysis): ReturnType<typeof fillOfMention>[] {
  return frames
    .filter(({ predicate }) => LAUNCH_PREDICATES.has(predicate))
    .flatMap((frame) => frame.arguments)
    .flatMap((argument) =>
      argument.kind === 'mention' ? [argument.mention, argument.mention.refersTo ?? argument.mention] : [],
    )
    .map(fillOfMention);
}

function framesHoldFills({ analysis, templates: [template] }: Example): boolean {
  const framed = framedMentions(analysis);
  return RELEASE_SLOTS.every(
    ({ id, kind }) => !template[id] || framed.some((fill) => accepts(kind, template[id], fill)),
  );
}

function leaveOneOut(examples: readonly Example[], types = hierarchy): SlotScores {
  return scoreArticles(bestFills(examples, crossFire(examples, examples.length, types)), RELEASE_SLOTS).lead;
}

function printAllMeasures(name: string, scores: SlotScores): void {
  for (const measure of ['f1', 'precision', 'recall'] as const)
    console.log(scoreRow(`${name}, ${measure}`, scores, measure));
}

function sasaki(): void {
  const sample = shuffled(
    train.filter(({ templates }) => templates.length > 0),
    seededRandom(SAMPLE_SEED),
  ).slice(0, SAMPLE_SIZE);
  const examples = sample.map((example) => onlyFillSentences(example, 'labelled', analyse));
  const framed = examples.filter(framesHoldFills);
  printAllMeasures('all frames', leaveOneOut(examples));
  printAllMeasures(`the ${framed.length} whose frames hold their fills`, leaveOneOut(framed));
  console.log(scoreRow('hierarchy flattened', leaveOneOut(examples, flattened)));
  console.log(scoreRow('no types', leaveOneOut(examples, untyped)));
  console.log(
    scoreRow(
      "every sentence with a fill's words",
      leaveOneOut(sample.map((example) => onlyFillSentences(example, 'worded', analyse))),
    ),
  );
  const mixed = shuffled(train, seededRandom(SAMPLE_SEED));
  for (const [name, types] of Object.entries({ 'full hierarchy': hierarchy, flattened, 'no types': untyped })) {
    console.log(
      scoreRow(
        `whole articles, 4-fold, ${name}`,
        scoreWholeArticles(bestFills(mixed, crossFire(mixed, 4, types))).lead,
      ),
    );
  }
}

function dev(): void {
  const fire = compileRules(learnRules(train, RELEASE_SLOTS, hierarchy), hierarchy);
  const examples = loadExamples('livedoor-dev', analyse);
  const { lead, all, detection } = scoreWholeArticles(
    bestFills(
      examples,
      examples.map(({ analysis }) => fire(analysis)),
    ),
  );
  console.log(scoreRow('dev, lead', lead));
  console.log(`dev: all F1 ${all.total.f1.toFixed(1)}, detection F1 ${detection.f1.toFixed(1)}`);
}

function prolog(): void {
  const analyses = train.slice(0, SAMPLE_SIZE).map(({ analysis }) => analysis);
  const fills = fillsByBoth(learnRules(train, RELEASE_SLOTS, hierarchy), analyses, hierarchy);
  const same = fills.ours.join('\n') === fills.prolog.join('\n');
  console.log(
    `${analyses.length} articles: ${fills.ours.length} firings, ${fills.prolog.length} in SWI-Prolog, ${same ? 'the same' : 'DIFFERENT'}`,
  );
  if (!same) process.exitCode = 1;
}

console.log(`| | ${RELEASE_SLOTS.map(({ id }) => id).join(' | ')} | mean | all fills |`);
await runParts({ sasaki, prolog, dev }, process.argv.slice(2));
