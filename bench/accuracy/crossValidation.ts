import type { ScoredArticle } from '../../core/extraction/evaluate/score.ts';
import { LEARNERS } from '../../core/extraction/learners.ts';
import { trainModel, type TrainingOptions } from '../../core/extraction/train/train.ts';
import { BUILT_IN_TYPES } from '../../core/hierarchy/builtIn.ts';
import { Hierarchy } from '../../core/hierarchy/hierarchy.ts';
import { loadLabelled, type CorpusExample } from '../../tools/corpus.ts';
import { loadTrainingSet } from '../../tools/starter/trainingSet.ts';
import { calibrationTable, figures, hierarchy } from './scoring.ts';

/** Each learner's templates for recent/train.jsonl, from the folds that training holds out, which go by product. */
function crossValidate(
  examples: readonly CorpusExample[],
  types: Hierarchy,
  options: TrainingOptions = {},
): ScoredArticle[][] {
  const scored = new Set(loadLabelled('recent').map(({ file }) => file));
  const results: ScoredArticle[][] = [];
  trainModel(examples, types, {
    learners: ['combined'],
    ...options,
    onHeldOut: (_, predicted) =>
      results.push(
        examples.flatMap(({ file, templates }, index) =>
          scored.has(file) ? { labelled: templates, predicted: predicted[index] } : [],
        ),
      ),
  });
  return results;
}

export async function measureCrossValidation(): Promise<void> {
  const results = crossValidate(await loadTrainingSet(hierarchy), hierarchy, { learners: LEARNERS });
  console.table(Object.fromEntries(LEARNERS.map((learner, index) => [learner, figures(results[index])])));
  console.table(calibrationTable(results[0]));
}

/** What `combined` loses without each of its parts. */
export async function measureAblations(): Promise<void> {
  const builtInAbove = (id: string): string | null =>
    hierarchy
      .ancestors(id)
      .slice(1)
      .find((above) => BUILT_IN_TYPES.has(above)) ?? null;
  const bare = new Hierarchy(
    hierarchy.records
      .filter(({ id }) => BUILT_IN_TYPES.has(id))
      .map((record) => ({ ...record, parent: builtInAbove(record.id), words: [] })),
  );
  const examples = await loadTrainingSet(hierarchy);
  console.table({
    'without rules': figures(crossValidate(examples, hierarchy, { withoutRules: true })[0]),
    'without the hierarchy': figures(crossValidate(await loadTrainingSet(bare), bare)[0]),
    'without made-up articles': figures(
      crossValidate(
        examples.filter(({ isSynthetic }) => !isSynthetic),
        hierarchy,
      )[0],
    ),
  });
}
