import { join, resolve, sep } from 'node:path';
import type { Page } from '../../core/workspace/api/method.ts';
import { placeName } from '../../core/workspace/batch/items.ts';
import { formatOfLabels, type LabelSource } from '../../core/workspace/batch/labelSet.ts';
import { wordingIn } from '../../core/workspace/display/wording.ts';
import type { Workspace } from '../../core/workspace/open.ts';
import { pathKey } from '../../core/workspace/store/pathKey.ts';
import { inWorkspace, resultOf } from '../inWorkspace.ts';
import { labelFormatFor } from '../outputFormat.ts';
import { counted, note, output, printable, reportPassedOver, reportRefusal } from '../terminal.ts';
import { expandWildcards } from '../wildcards.ts';
import type { LabelFormat } from '../../core/exchange/formats.ts';

interface Options {
  workspace: string;
}

interface WritingOptions extends Options {
  out: string;
}

const PAGE = 1000;
const { batchName } = wordingIn(() => 'en');

/** The workspace also remembers the files of earlier imports. */
async function* listedBelow<Row extends { path: string }>(
  paths: string[],
  list: (paging: { offset: number; limit: number }) => Promise<Page<Row>>,
): AsyncGenerator<Row> {
  for (let offset = 0, total = 1; offset < total; offset += PAGE) {
    const page = await list({ offset, limit: PAGE });
    total = page.total;
    yield* page.rows.filter((row) =>
      paths.some((path) => pathKey(row.path + sep).startsWith(pathKey(join(path, sep)))),
    );
  }
}

async function reportUnreadBelow(workspace: Workspace, paths: string[]): Promise<void> {
  for await (const { path, part } of listedBelow(paths, (paging) => workspace.listPassedOver(paging))) {
    reportPassedOver(placeName({ file: path, part }));
  }
  for await (const refusal of listedBelow(paths, (paging) => workspace.listRefusals(paging))) {
    for (const cause of [refusal, ...(refusal.further?.causes ?? [])]) {
      reportRefusal(placeName({ file: refusal.path, part: cause.part }), cause);
    }
  }
}

export async function importArticles(given: string[], options: Options & { bodyColumn?: string }): Promise<void> {
  const paths = (await expandWildcards(given)).map((path) => resolve(path));
  const work = async (workspace: Workspace): Promise<void> => {
    const counts = await resultOf(workspace, await workspace.importPaths({ paths, bodyColumn: options.bodyColumn }));
    await reportUnreadBelow(workspace, paths);
    const { added, updated, unchanged, flagged, refused, passedOver, split } = counts;
    if (passedOver > 0) note(`Passed over ${counted(passedOver, 'file')}.`);
    if (split > 0) note(`Split ${counted(split, 'text')} into several articles. The app shows how, and can undo it.`);
    note(
      `${counted(added, 'article')} added, ${updated} updated, ${unchanged} unchanged, ${flagged} flagged; ${counted(refused, 'file')} refused.`,
    );
  };
  return inWorkspace(options.workspace, work, true);
}

export async function importLabels(labels: string, options: Options & Pick<LabelSource, 'labelFormat'>): Promise<void> {
  const format = await formatOfLabels({ labels, labelFormat: options.labelFormat });
  const work = async (workspace: Workspace): Promise<void> => {
    const { labelled, added, problems } = await workspace.importLabels({ path: resolve(labels), format });
    for (const problem of problems) reportRefusal(problem.where, problem);
    note(`${counted(labelled, 'article')} now reviewed, ${added} of them new to the workspace.`);
  };
  await inWorkspace(options.workspace, work, true);
}

export function exportLabels({ workspace: path, out, to }: WritingOptions & { to?: LabelFormat }): Promise<void> {
  const format = labelFormatFor({ to, out });
  return inWorkspace(path, async (workspace) => {
    const { rows } = await resultOf(workspace, await workspace.exportLabels({ path: resolve(out), format }));
    note(`Wrote ${counted(rows, 'reviewed article')} to ${out}.`);
  });
}

export function exportModel({ workspace: path, out }: WritingOptions): Promise<void> {
  return inWorkspace(path, async (workspace) => {
    const { activeModel } = await workspace.getSummary();
    await workspace.exportModel({ id: activeModel.id, path: resolve(out) });
    note(`Wrote the model ${activeModel.name} to ${out}.`);
  });
}

export function backup({ workspace: path, out }: Options & { out?: string }): Promise<void> {
  return inWorkspace(path, async (workspace) => {
    const copy = await workspace.backup({ path: out && resolve(out) });
    await output(`${copy.path}\n`);
  });
}

export function status(options: Options): Promise<void> {
  return inWorkspace(options.workspace, async (workspace) => {
    const { articles, byStatus, templates, flagged, refusals, activeModel, slots } = await workspace.getSummary();
    const counts = { articles, ...byStatus, flagged, templates, 'refused files': refusals };
    const facts = { ...counts, model: activeModel.name, slots: slots.map(({ id }) => id).join(', ') };
    const lines = [
      ...Object.entries(facts),
      ...(await workspace.listBatches()).map((batch) => [`batch ${batch.id}`, batchName(batch)]),
      ...(await workspace.listViews({})).map(({ name }) => ['view', name]),
    ];
    await output(printable(lines.map(([name, value]) => `${name.padEnd(14)}${value}\n`).join('')));
  });
}
