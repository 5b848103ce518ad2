import { type LabelSource, readLabelSet, withSlots } from '../../core/workspace/batch/labelSet.ts';
import { type LabelledArticle, writeLabels } from '../../core/exchange/labels/labels.ts';
import { RELEASE_SLOTS, type Slot } from '../../core/extraction/templates/slots.ts';
import { checkNotInput } from '../checkOutput.ts';
import { labelFormatFor } from '../outputFormat.ts';
import { CommandError, counted, note, reportRefusal } from '../terminal.ts';
import type { LabelFormat } from '../../core/exchange/formats.ts';

export interface LabelCommandOptions extends LabelSource {
  slot?: Slot[];
}

/** The articles whose labels fit them. The others are reported. */
export async function usableLabels(options: LabelCommandOptions, slots: readonly Slot[]): Promise<LabelledArticle[]> {
  const { labelled, problems } = await readLabelSet(options, slots);
  for (const problem of problems) reportRefusal(problem.where, problem);
  const met = new Set(problems.map(({ code }) => code));
  if (met.has('slot-unknown')) note('Add a slot with --slot NAME.');
  if (met.has('label-article-not-found') && options.articles === undefined)
    note("Name the articles' folder with --articles.");
  if (labelled.length === 0) throw new CommandError(`${options.labels} holds no labels that can be used.`);
  return labelled;
}

export async function convertLabels(options: LabelCommandOptions & { to?: LabelFormat; out: string }): Promise<void> {
  const format = labelFormatFor(options);
  await checkNotInput(options.out, options);
  const labelled = await usableLabels(options, withSlots(RELEASE_SLOTS, options.slot));
  note(`Wrote ${counted(await writeLabels(options.out, format, labelled), 'article')} to ${options.out}.`);
}
