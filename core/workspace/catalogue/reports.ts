import { isDeepStrictEqual } from 'node:util';
import type { ReviewStatus } from '../api/articles.ts';
import type { TypeId } from '../../hierarchy/hierarchy.ts';
import { normalise } from '../../japanese/normalise.ts';
import { nameKey } from '../../language/mentions/names/key.ts';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Template } from '../../extraction/templates/template.ts';
import { type ArticleState, findState } from '../store/articleState.ts';
import { LIST } from '../store/conditions.ts';
import type { Database } from '../store/database.ts';
import { storedSlots } from '../store/slots.ts';
import { aliasOf } from './companies.ts';
import { inheritMemo } from './memos.ts';
import { Pending } from './pending.ts';
import { type ReportValues, reportValues } from './reportValues.ts';
import { type Report, REPORTS_PER_ARTICLE, SAVE_REPORT } from './tables.ts';
import { companyScope, enterVariant, leaveVariant, loadVariant, type Naming, type Variant } from './variants.ts';

/** The scope of one report alone: the article, and how many of its earlier templates name the same product. */
export function reportScope(articleId: number, templates: readonly Template[], position: number): string {
  const keyAt = (at: number): string => nameKey(templates[at][ANCHOR_SLOT]?.text ?? '');
  const key = keyAt(position);
  return `article:${articleId}#${templates.slice(0, position).filter((_, at) => keyAt(at) === key).length}`;
}

function namingOf(database: Database, { id, templates }: ArticleState, position: number): Naming {
  const { [ANCHOR_SLOT]: name, company } = templates[position];
  const product = nameKey(name.text);
  const alias = company && aliasOf(database, company.text);
  const companyKey = alias?.key ?? '';
  // Format 1 split off all of an article's reports of a product together, under the article alone.
  const whole = `article:${id}`;
  const splits = database.column<string>(
    'SELECT scope FROM groupings WHERE product = ? AND scope BETWEEN ? AND ?',
    product,
    whole,
    `${whole}$`,
  );
  const scopes = splits.length > 0 ? [reportScope(id, templates, position), whole] : [];
  return {
    product,
    scope: scopes.find((scope) => splits.includes(scope)) ?? companyScope(companyKey),
    company_key: companyKey,
    wording: normalise(name.text).trim(),
    company: alias?.name ?? null,
  };
}

function removeReport(database: Database, { id, variant, release_id }: Report, pending: Pending): void {
  database.run('DELETE FROM reports WHERE id = ?', id);
  leaveVariant(database, variant, pending);
  if (release_id !== null) pending.releases.add(release_id);
}

/** `before` is the report that had this position, if the article still has as many. */
function saveReport(
  database: Database,
  values: ReportValues & Pick<Report, 'id' | 'batch'>,
  naming: Naming,
  before: { report: Report; variant: Variant } | undefined,
  pending: Pending,
): Variant {
  const variant = enterVariant(database, naming, before?.variant.release_id ?? null, pending);
  const { company, product, release_id } = variant;
  const report: Report = { ...values, company, product, release_id, variant: variant.id };
  if (before) leaveVariant(database, before.variant.id, pending);
  if (isDeepStrictEqual(before?.report, report)) return variant;
  if (before?.report.release_id) pending.releases.add(before.report.release_id);
  database.run(SAVE_REPORT, report);
  pending.reports.add(report.id);
  return variant;
}

/** A template with no product reports no release. */
export function replaceReports(database: Database, article: ArticleState, pending: Pending): void {
  const first = article.id * REPORTS_PER_ARTICLE;
  const stored = database
    .rows<Report>('SELECT * FROM reports WHERE id >= ? AND id < ?', first, first + REPORTS_PER_ARTICLE)
    .map((report) => ({ report, variant: loadVariant(database, report.variant)! }));
  if (stored.length + article.templates.length === 0) return;
  const old = new Map(stored.map((each) => [each.report.id, each]));
  const oldVariants = new Set(stored.map(({ variant }) => variant.id));
  const slots = storedSlots(database);
  const batch = database.value<number>('SELECT batch_id FROM articles WHERE id = ?', article.id)!;
  const types = database.value<string>('SELECT product_types FROM findings WHERE id = ?', article.id);
  const nounTypes = new Map(JSON.parse(types ?? '[]') as [string, TypeId][]);
  const named = article.templates.slice(0, REPORTS_PER_ARTICLE).flatMap((template, position) => {
    if (!nameKey(template[ANCHOR_SLOT]?.text ?? '')) return [];
    return [{ id: first + position, template, naming: namingOf(database, article, position) }];
  });
  for (const { id, template, naming } of named) {
    const before = old.get(id);
    const values = { id, batch, ...reportValues(article, template, slots, nounTypes.get(naming.product)) };
    const variant = saveReport(database, values, naming, before, pending);
    old.delete(id);
    const isRenamed = before && named.length === stored.length && !oldVariants.has(variant.id);
    if (isRenamed) inheritMemo(database, before.variant, variant);
  }
  for (const { report } of old.values()) removeReport(database, report, pending);
}

/** Writes the reports of these articles again, from their stored templates. */
export function refreshReports(database: Database, articleIds: readonly number[], pending: Pending): void {
  for (const id of new Set(articleIds)) {
    const state = findState(database, id);
    if (state) replaceReports(database, state, pending);
  }
}

/** Between `unreviewed` and `accepted`, which changes nothing else of a report. */
export function saveReportStatuses(
  database: Database,
  articleIds: number[],
  from: ReviewStatus,
  to: ReviewStatus,
): Pending {
  const pending = new Pending();
  const update = `UPDATE reports SET status = ? WHERE status = ? AND article_id IN ${LIST} RETURNING release_id`;
  for (const id of database.column<number>(update, to, from, JSON.stringify(articleIds))) pending.releases.add(id);
  return pending;
}
