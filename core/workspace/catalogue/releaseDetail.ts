// What the pane beside the table shows of one row.
import type { DifferingValue, ReleaseDetail, ReleaseQuery, ReleaseRow, ValueSource } from '../api/releases.ts';
import { sentenceAround } from '../presentation/excerpt.ts';
import type { Database } from '../store/database.ts';
import { RowReader } from './releaseRows.ts';
import { loadStoredRow, sourcesOf, type StoredRow } from './storedRows.ts';
import { suggestionsFor } from './suggestions.ts';
import { LATEST_FIRST } from './summarise.ts';
import { locateReport } from './tables.ts';

const MOST_REPORTS = 200;
const MOST_SUGGESTIONS = 10;

function differingValues(reports: ReleaseRow[], slot: string): DifferingValue[] {
  const values = new Map<string, DifferingValue>();
  for (const { key, fills, articleId, articleDate } of reports.toReversed()) {
    const fill = fills[slot];
    if (!fill) continue;
    const meaning = `${fill.value ?? fill.text} ${fill.from} ${fill.to}`;
    const value = values.get(meaning) ?? { fill, articleId, articleDate, reports: 0 };
    values.set(meaning, { ...value, key, reports: value.reports + 1 });
  }
  return [...values.values()];
}

/** Values that stand in one sentence share it. */
function sentencesOf(database: Database, row: ReleaseRow, stored: StoredRow): ValueSource[] {
  const sentences: ValueSource[] = [];
  for (const [slot, { start, end }] of Object.entries(row.fills).sort(([, a], [, b]) => a.start - b.start)) {
    if (start === end) continue;
    const { articleId, position: template } = locateReport(sourcesOf(stored)[slot] ?? stored.best_report);
    const { text, caption } = database.row<{ text: string; caption: string }>(
      'SELECT text, caption FROM texts WHERE id = ?',
      articleId,
    )!;
    const sentence = sentenceAround(text, { start, end });
    const shared = sentences.find(
      (each) => each.articleId === articleId && sentence.start < each.start + each.text.length,
    );
    if (!shared) {
      sentences.push({ articleId, template, title: caption, ...sentence, values: [{ slot, start, end }] });
      continue;
    }
    shared.values.push({ slot, start, end });
    if (sentence.start + sentence.text.length <= shared.start + shared.text.length) continue;
    shared.text = text.slice(shared.start, sentence.start + sentence.text.length);
    shared.isCut[1] = sentence.isCut[1];
  }
  return sentences.sort((a, b) => a.articleId - b.articleId);
}

export function loadRelease(database: Database, by: ReleaseQuery['by'], id: number): ReleaseDetail {
  const reader = new RowReader(database);
  const stored = loadStoredRow(database, by, id);
  const release = reader.row(by, id);
  // The decisive reports are always read, since they hold both sides of a conflict.
  const ids = database.column<number>(
    `SELECT id FROM reports WHERE id IN (
      SELECT value FROM releases, json_each(decisive) WHERE releases.id = :id
      UNION SELECT * FROM (SELECT id FROM reports WHERE release_id = :id ORDER BY id DESC LIMIT ${MOST_REPORTS})
    ) ORDER BY ${LATEST_FIRST}`,
    { id: stored.release_id },
  );
  const reports = ids.map((reportId) => reader.row('template', reportId));
  return {
    release,
    sentences: sentencesOf(database, release, stored),
    reports,
    conflicts: release.conflicts.map((slot) => ({ slot, values: differingValues(reports, slot) })),
    suggestions: suggestionsFor(database, stored.release_id)
      .slice(0, MOST_SUGGESTIONS)
      .map((other) => reader.row('release', other)),
  };
}
