import { predict } from '../../core/extraction/evaluate/predict.ts';
import { evaluate as runProtocol } from '../../core/extraction/evaluate/protocols.ts';
import { scoreArticles } from '../../core/extraction/evaluate/score.ts';
import type { Protocol, Score, Scores, SlotScores } from '../../core/extraction/evaluate/scores.ts';
import type { Fill } from '../../core/extraction/templates/template.ts';
import { counted, output, printable } from '../terminal.ts';
import { type LearningOptions, loadTrainingInputs } from './train.ts';

interface EvaluateOptions extends LearningOptions {
  folds?: number;
  holdOut?: number;
  leaveOneOut?: boolean;
  model?: string;
  errors?: boolean;
  json?: boolean;
}

function protocolOf({ folds = 5, holdOut, leaveOneOut }: EvaluateOptions): Protocol {
  if (holdOut !== undefined) return { kind: 'hold-out', share: holdOut };
  return leaveOneOut ? { kind: 'leave-one-out' } : { kind: 'k-fold', folds };
}

function describe(protocol: Protocol): string {
  if (protocol.kind === 'hold-out') return `${Math.round(protocol.share * 100)}% held out`;
  return protocol.kind === 'k-fold' ? `${protocol.folds}-fold cross-validation` : 'leave-one-out';
}

/** The label comes last, since a Japanese slot name has no fixed width. */
function line(cells: (string | number)[], label: string): string {
  return `${cells.map((cell) => String(cell).padStart(9)).join(' ')}  ${label}`;
}

function scoreLine({ precision, recall, f1, right, guessed, gold }: Score, label: string): string {
  return line([...[precision, recall, f1].map((value) => value.toFixed(1)), right, guessed, gold], label);
}

function section(heading: string, { slots, total }: SlotScores): string[] {
  return [
    '',
    heading,
    ...Object.entries(slots).map(([slot, score]) => scoreLine(score, slot)),
    scoreLine(total, 'total'),
  ];
}

function scoreLines({ lead, all, detection }: Scores): string[] {
  return [
    line(['precision', 'recall', 'F1', 'right', 'found', 'labelled'], 'slot'),
    ...section('The lead product of each article with a release', lead),
    ...section('Every template', all),
    '',
    scoreLine(detection, 'whether an article has a release'),
  ];
}

function wording(fill?: Fill): string {
  return fill ? JSON.stringify(fill.text) : 'nothing';
}

export async function evaluate(options: EvaluateOptions): Promise<void> {
  const { examples, hierarchy, recipe } = await loadTrainingInputs({
    ...options,
    base: options.model ?? options.base,
  });
  const protocol = protocolOf(options);
  const model = options.model === undefined ? undefined : recipe.base;
  const predicted = model && predict(examples, model, hierarchy, options.learner);
  const { errors, ...scores } = predicted
    ? scoreArticles(
        examples.map(({ templates }, at) => ({ labelled: templates, predicted: predicted[at] })),
        recipe.slots,
      )
    : runProtocol(examples, hierarchy, protocol, recipe);
  const located = errors.map(({ article, ...error }) => ({
    file: examples[article].file,
    row: examples[article].row,
    ...error,
  }));
  if (options.json) {
    const report = { articles: examples.length, ...(model ? { model: options.model } : { protocol }), ...scores };
    return output(`${JSON.stringify({ ...report, errors: options.errors ? located : undefined })}\n`);
  }
  const heading = `${counted(examples.length, 'article')}, ${model ? `the model ${options.model}` : describe(protocol)}`;
  const errorLines = located.map(
    ({ file, row, slot, expected, found }) =>
      `${file}${row ? `:${row}` : ''}: ${slot}: labelled ${wording(expected)}, found ${wording(found)}`,
  );
  const listing = options.errors ? ['', counted(errors.length, 'error'), ...errorLines] : [];
  await output(printable([heading, '', ...scoreLines({ ...scores, errors }), ...listing, ''].join('\n')));
}
