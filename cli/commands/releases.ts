import { extname, resolve } from 'node:path';
import type { Language } from '../../core/messages/message.ts';
import { inWorkspace, resultOf, upToDate } from '../inWorkspace.ts';
import { exportFormatFor } from '../outputFormat.ts';
import { type FilterOptions, queryOf } from '../releaseQuery.ts';
import { counted, note, wrongCall } from '../terminal.ts';
import type { ExportFormat } from '../../core/exchange/formats.ts';

interface ReleasesCommandOptions extends FilterOptions {
  workspace: string;
  out: string;
  language: Language;
}

export function exportReleases(options: ReleasesCommandOptions & { format?: ExportFormat }): Promise<void> {
  const { out, language } = options;
  const format = exportFormatFor(options, 'csv');
  if (options.since && !options.only) throw wrongCall('--since needs --only new, again or changed.');
  return inWorkspace(options.workspace, async (workspace) => {
    await upToDate(workspace);
    const query = await queryOf(workspace, options, 'template');
    const job = await workspace.exportReleases({ path: resolve(out), format, language, ...query });
    note(`Wrote ${counted((await resultOf(workspace, job)).rows, 'row')} to ${out}.`);
  });
}

export function exportDigest(options: ReleasesCommandOptions & { title?: string }): Promise<void> {
  const { out, language, since, title = options.view } = options;
  const format = (['xlsx', 'pdf', 'html'] as const).find((each) => extname(out).toLowerCase() === `.${each}`);
  if (!format) throw wrongCall('Name the output .xlsx for the workbook, or .pdf or .html for the one-page summary.');
  return inWorkspace(options.workspace, async (workspace) => {
    await upToDate(workspace);
    const query = await queryOf(workspace, options, 'release');
    const job = await workspace.exportDigest({ path: resolve(out), format, language, title, since, ...query });
    note(`Wrote a report of ${counted((await resultOf(workspace, job)).rows, 'row')} to ${out}.`);
  });
}
