// What must hold of a workspace, and of its backup, after the process that had it open was killed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { decodeModel } from '../../../core/extraction/model/modelSchema.ts';
import type { Template } from '../../../core/extraction/templates/template.ts';
import { nameKey } from '../../../core/language/mentions/names/key.ts';
import { listViews } from '../../../core/workspace/catalogue/views.ts';
import { hasArticle, loadState } from '../../../core/workspace/store/articles.ts';
import { Database } from '../../../core/workspace/store/database.ts';
import { activeModelId, listModels, modelBytes } from '../../../core/workspace/store/models.ts';
import { listFolders } from '../../../core/workspace/store/origins.ts';
import { MIGRATIONS } from '../../../core/workspace/store/schema.ts';
import { storedSlots } from '../../../core/workspace/store/slots.ts';
import { articlesOfFile, filesUnder } from '../../../core/workspace/store/sources.ts';
import { loadHierarchy } from '../../../core/workspace/store/types.ts';
import { unreadUnder } from '../../../core/workspace/store/unreadFiles.ts';
import { loadUserRules } from '../../../core/workspace/store/userRules.ts';
import type { Changes, Notice } from './notices.ts';

export const FILES_PER_ROUND = 40;

function countReleasesOf(database: Database, articleIds: number[]): number {
  const select = 'SELECT release_id FROM reports WHERE article_id = ?';
  return new Set(articleIds.flatMap((id) => database.column(select, id))).size;
}

const firstTemplate = (database: Database, id: number): Template => loadState(database, id).templates[0];
const hasText = (database: Database, { text }: { text: string }): boolean =>
  database.count('texts WHERE text = ?', text) === 1;
const hasPrice = (database: Database, { id, price }: Changes['rowEdited']): boolean =>
  firstTemplate(database, id).price.amount === price;
const hasProduct = (database: Database, { id, product }: Changes['rowRenamed']): boolean =>
  loadState(database, id).templates.some((template) => template.product.text === product);
const hasRule = (database: Database, { text }: { text: string }): boolean =>
  loadUserRules(database).some(({ clause }) => clause[0].detail === text);

/** A change that was not yet acknowledged may have followed, so a price or a model's id may be higher. */
const IS_SAVED: { [Kind in keyof Changes]: (database: Database, change: Changes[Kind]) => boolean } = {
  imported: (database, { folder }) => filesUnder(database, folder).length === FILES_PER_ROUND,
  pasted: hasText,
  dropped: hasText,
  folderForgotten: (database, { path }) => !listFolders(database).includes(path),
  refusalsCleared: (database, { path }) => unreadUnder(database, path).length === 0,
  passedOverCleared: (database, { path }) => unreadUnder(database, path).length === 0,
  extended: (database, { sentence }) => database.count('texts WHERE instr(text, ?)', sentence) === 1,
  keptWhole: (database, { path }) => articlesOfFile(database, path).length === 1,
  removed: (database, { id }) => !hasArticle(database, id),
  backedUp: (_, { path }) => hasSoundBackup(path),
  exported: (_, { path }) =>
    readFileSync(path, 'utf8')
      .split('\n')
      .filter(Boolean)
      .every((line) => JSON.parse(line)),
  reviewed: (database, { id, price }) => {
    const { status, templates } = loadState(database, id);
    return status === 'reviewed' && templates[0].price.amount! >= price;
  },
  accepted: (database, { id }) => loadState(database, id).status !== 'unreviewed',
  dated: (database, { id, date }) => loadState(database, id).date === date,
  undone: hasPrice,
  redone: hasPrice,
  labelled: (database, { text }) =>
    database.count(`texts JOIN templates USING (id) WHERE text = ? AND templates <> '[]'`, text) === 1,
  merged: (database, { ids }) => countReleasesOf(database, ids) === 1,
  split: (database, { ids }) => countReleasesOf(database, ids) === 2,
  dismissed: (database, { product }) => database.count('distinctions WHERE product = ?', nameKey(product)) > 0,
  rowEdited: hasPrice,
  rowConfirmed: (database, { id }) => Object.values(firstTemplate(database, id)).every(({ confirmed }) => confirmed),
  rowCleared: (database, { id }) => !loadState(database, id).templates[1].price,
  rowRenamed: hasProduct,
  rowExcluded: (database, { id, product }) =>
    !hasProduct(database, { id, product }) && loadState(database, id).excluded?.[0] === nameKey(product),
  categorySet: (database, { id, category }) => firstTemplate(database, id).product.category?.id === category,
  memoSet: (database, { text }) => database.count('memos WHERE text = ?', text) > 0,
  aliased: (database, { name }) => database.count('companies WHERE name = ?', name) === 2,
  viewSaved: (database, { minPrice }) => listViews(database, undefined)[0].query.filter.minPrice! >= minPrice,
  viewDeleted: (database, { name }) => database.count('views WHERE name = ?', name) === 0,
  typeAdded: (database, { name }) => loadHierarchy(database).records.some((type) => type.name === name),
  typeMoved: (database, { id, parent }) => loadHierarchy(database).get(id).parent === parent,
  typeMerged: (database, { id }) => database.count('heirs WHERE id = ?', id) === 1,
  wordFiled: (database, { word }) => loadHierarchy(database).typesOfWord(word).length === 1,
  hierarchyReset: (database, { serial }) =>
    !loadHierarchy(database).records.some(({ name }) => Number(/^種類(\d+)$/.exec(name)?.[1]) < serial),
  ruleSaved: hasRule,
  ruleDisabled: (database, { text }) =>
    loadUserRules(database).some(({ clause, enabled }) => clause[0].detail === text && !enabled),
  ruleDeleted: (database, change) => !hasRule(database, change),
  ruleSwitched: (database, { id }) => database.count(`rule_switches WHERE id = ? AND NOT rule ->> 'enabled'`, id) > 0,
  slotAdded: (database, { serial }) => storedSlots(database).some(({ id }) => Number(id.replace('項目', '')) >= serial),
  slotRemoved: (database, { id }) => database.count('slots WHERE id = ?', id) === 0,
  trained: (database, { modelId }) => database.count(`models WHERE origin = 'trained' AND id >= ?`, modelId) > 0,
  modelRenamed: (database, { modelId, name }) =>
    database.count('models WHERE id = ? AND name <> ?', modelId, name) === 0,
  modelActivated: (database, { modelId }) => activeModelId(database) >= modelId,
  modelDeleted: (database, { modelId }) => database.count('models WHERE id = ?', modelId) === 0,
  migrating: (_, { path, articles }) => isWholeInEitherFormat(path, articles),
};

/** A later notice of the second kind ends what one of the first promised. */
const SUPERSEDED_BY: Partial<Record<Notice['kind'], Notice['kind']>> = {
  backedUp: 'backedUp',
  exported: 'exported',
  migrating: 'migrating',
  typeAdded: 'resetting',
  typeMoved: 'resetting',
  typeMerged: 'resetting',
  wordFiled: 'resetting',
};

export const CHANGE_KINDS = Object.keys(IS_SAVED) as (keyof Changes)[];

function checkSound(database: Database): void {
  assert.deepEqual(database.column('PRAGMA integrity_check'), ['ok']);
  assert.deepEqual(database.rows('PRAGMA foreign_key_check'), []);
  for (const table of ['texts', 'templates', 'text_index']) {
    assert.equal(database.count(table), database.count('articles'), `${table} has a row for each article`);
  }
  // An article that came with labels is analysed afterwards.
  const unanalysed = `articles WHERE id NOT IN (SELECT id FROM findings) AND id NOT IN (SELECT id FROM stale)
    AND id NOT IN (SELECT value FROM invalidations, json_each(cause, '$.ids'))`;
  assert.equal(database.count(unanalysed), 0);
  assert.equal(database.count('type_index'), database.count('findings'));
  assert.equal(database.count('articles WHERE batch_id > 0 AND batch_id NOT IN (SELECT id FROM batches)'), 0);
  assert.equal(database.value('SELECT total(reports) FROM releases'), database.count('reports'));
  assert.equal(database.value('SELECT total(reports) FROM variants'), database.count('reports'));
  assert.equal(
    database.count('reports WHERE release_id IS NOT (SELECT release_id FROM variants WHERE id = variant)'),
    0,
  );
  assert.equal(database.value('SELECT total(template_count) FROM articles'), database.count('reports'));
}

let soundModel: Uint8Array = new Uint8Array();

/** Decoding is slow, and most rounds leave the newest model as it was. */
function checkModel(bytes: Uint8Array): void {
  if (soundModel.length === 0 || Buffer.compare(bytes, soundModel) !== 0) decodeModel(bytes);
  soundModel = bytes;
}

function hasSoundBackup(path: string): boolean {
  const backup = new Database(path);
  checkSound(backup);
  const hasArticles = backup.count('articles') > 0;
  backup.close();
  return hasArticles;
}

function isWholeInEitherFormat(path: string, articles: number): boolean {
  const database = new Database(path);
  const hasNewTables = database.count(`sqlite_schema WHERE name = 'variants'`) > 0;
  assert.equal(database.value('PRAGMA user_version'), hasNewTables ? MIGRATIONS.length : 1);
  if (hasNewTables) checkSound(database);
  else assert.deepEqual(database.column('PRAGMA integrity_check'), ['ok']);
  const hasAll = database.count('texts') === articles;
  database.close();
  return hasAll;
}

/** `notices` are those of every round so far. */
export function checkWorkspace(path: string, notices: Notice[]): void {
  const database = new Database(path);
  if (database.count('sqlite_schema') === 0) {
    assert.ok(notices.every(({ kind }) => kind === 'opening'));
  } else {
    checkSound(database);
    checkModel(modelBytes(database, listModels(database)[0].id));
    const lastOfKind = new Map<string | undefined, number>(notices.map(({ kind }, at) => [kind, at]));
    const isCurrent = ({ kind }: Notice, at: number): boolean => at >= (lastOfKind.get(SUPERSEDED_BY[kind]) ?? 0);
    for (const notice of notices.filter(isCurrent)) {
      const isSaved = IS_SAVED[notice.kind as keyof Changes] as ((_: Database, change: Notice) => boolean) | undefined;
      if (isSaved) assert.ok(isSaved(database, notice), `Lost: ${JSON.stringify(notice)}`);
    }
  }
  database.close();
}
