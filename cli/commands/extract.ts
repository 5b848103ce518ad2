import { availableParallelism } from 'node:os';
import { type Place, placeName } from '../../core/workspace/batch/items.ts';
import { runBatch } from '../../core/workspace/batch/runBatch.ts';
import type { Finished, Task } from '../../core/workspace/batch/tasks.ts';
import type { TemplateRow } from '../../core/exchange/export/exportTemplates.ts';
import type { Language } from '../../core/messages/message.ts';
import { BATCH_WORKER } from '../../core/workspace/host/program.ts';
import { checkOutput } from '../checkOutput.ts';
import { exportFormatFor } from '../outputFormat.ts';
import {
  CommandError,
  counted,
  note,
  onInterrupt,
  output,
  printable,
  progress,
  reportPassedOver,
  reportRefusal,
  wrongCall,
} from '../terminal.ts';
import { expandWildcards } from '../wildcards.ts';
import type { ExportFormat } from '../../core/exchange/formats.ts';

export interface BatchCommandOptions extends Omit<Task, 'kind'> {
  jobs?: number;
  bodyColumn?: string;
  keepWhole?: boolean;
  out?: string;
}

export interface ExtractOptions extends BatchCommandOptions {
  format?: ExportFormat;
  language: Language;
  explain?: boolean;
}

/** Each thread holds its own dictionary and model. */
const MOST_DEFAULT_JOBS = 8;

/** The finished articles, a few at a time. Refusals and progress go to standard error. */
async function* finishedArticles(
  paths: string[],
  kind: Task['kind'],
  options: BatchCommandOptions,
): AsyncGenerator<Finished[]> {
  const {
    jobs = Math.min(MOST_DEFAULT_JOBS, availableParallelism()),
    bodyColumn,
    keepWhole,
    model,
    types,
    rules,
    learner,
    text,
    out,
  } = options;
  let isInterrupted = false;
  // Stopping by an error removes the half-written file.
  if (out !== undefined) onInterrupt((code) => ([isInterrupted, process.exitCode] = [true, code]));
  let [articles, refusals, passedOver] = [0, 0, 0];
  const onPassedOver = (place: Place): void => {
    passedOver++;
    reportPassedOver(placeName(place));
  };
  for await (const outcomes of runBatch(
    paths,
    { kind, model, types, rules, learner, text },
    { jobs, bodyColumn, keepWhole, onPassedOver, workerPath: BATCH_WORKER },
  )) {
    if (isInterrupted) throw new CommandError(`Stopped. ${out} was not written.`);
    const finished: Finished[] = [];
    for (const outcome of outcomes) {
      if ('refusal' in outcome) reportRefusal(placeName(outcome), outcome.refusal);
      else finished.push(outcome);
    }
    articles += finished.length;
    refusals += outcomes.length - finished.length;
    progress(counted(articles, 'article'));
    yield finished;
  }
  if (passedOver > 0) note(`Passed over ${counted(passedOver, 'file')}.`);
  if (articles === 0 && refusals === 0) note(`There is no article file in ${paths.join(', ')}.`);
  if (articles === 0 && out !== undefined) throw new CommandError(`Nothing was read, so ${out} was not written.`);
  if (out !== undefined)
    note(`Read ${counted(articles, 'article')}${refusals > 0 ? `, and refused ${refusals}` : ''}.`);
}

async function* asText(
  parcels: AsyncIterable<Finished[]>,
  format: (article: Finished) => string,
): AsyncGenerator<string> {
  for await (const articles of parcels) yield articles.map(format).join('');
}

async function* asRows(parcels: AsyncIterable<Finished[]>): AsyncGenerator<TemplateRow> {
  for await (const articles of parcels) {
    for (const { templates = [], ...article } of articles) {
      yield* templates.map((template) => ({ ...article, file: placeName(article), status: 'unreviewed', template }));
    }
  }
}

export async function extract(given: string[], options: ExtractOptions): Promise<void> {
  const format = exportFormatFor(options, 'jsonl');
  const extra = (['explain', 'text'] as const).find((name) => options[name]);
  if (extra && format !== 'jsonl') throw wrongCall(`--${extra} needs JSON lines: a table has no room for it.`);
  if (format === 'xlsx' && options.out === undefined && process.stdout.isTTY)
    throw wrongCall('Name the workbook with --out.');
  const paths = await expandWildcards(given);
  await checkOutput(options.out, { ...options, articles: paths });
  const parcels = finishedArticles(paths, options.explain ? 'explained' : 'templates', options);
  if (format === 'jsonl')
    return output(
      asText(parcels, (article) => `${JSON.stringify(article)}\n`),
      options.out,
    );
  const { templateChunks } = await import('../../core/exchange/export/exportTemplates.ts');
  const { slots } = await (await import('../../core/workspace/batch/inputs.ts')).loadModel(options.model);
  await output(templateChunks(asRows(parcels), { format, slots, language: options.language }), options.out);
}

export async function frames(given: string[], options: BatchCommandOptions): Promise<void> {
  const paths = await expandWildcards(given);
  await checkOutput(options.out, { ...options, articles: paths });
  const format = ({ title, frames = [] }: Finished): string => printable(`% ${title}\n${[...frames, ''].join('\n')}\n`);
  await output(asText(finishedArticles(paths, 'frames', options), format), options.out);
}
