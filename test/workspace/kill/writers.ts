// Each writer makes a round of changes, and tells of each only after the workspace has acknowledged it.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { resourcePath } from '../../../core/resources.ts';
import type { ReleaseRow, RowEdit } from '../../../core/workspace/api/index.ts';
import type { RuleDraft } from '../../../core/workspace/api/userRules.ts';
import { fillNewWorkspace } from '../../../core/workspace/create.ts';
import { openStore } from '../../../core/workspace/store/file.ts';
import { STARTER_MODEL_ID } from '../../../core/workspace/store/models.ts';
import { downloadOf } from '../downloads.ts';
import { finish, nextSerial, place, tell, workspace } from './session.ts';

const REVIEWED = 8;
const inFolders = { folder: dirname(place.folder) };
const beside = (name: string): string => join(dirname(workspace.path), name);

async function review(): Promise<void> {
  const { rows } = await workspace.listArticles({ filter: inFolders, limit: REVIEWED });
  if (rows.length === 0) return;
  const price = nextSerial();
  const { id } = rows[Math.floor(Math.random() * rows.length)];
  await workspace.editArticle({ id, edit: { kind: 'editValue', template: 0, slot: 'price', text: `${price}円` } });
  await workspace.editArticle({ id, edit: { kind: 'confirm' } });
  tell({ kind: 'reviewed', id, price });
}

async function acceptAll(): Promise<void> {
  const [row] = (await workspace.listArticles({ filter: { ...inFolders, statuses: ['unreviewed'] }, limit: 1 })).rows;
  if (!row) return;
  await workspace.acceptInBulk({ minConfidence: 0, filter: inFolders });
  tell({ kind: 'accepted', id: row.id });
}

async function editHierarchy(): Promise<void> {
  const serial = nextSerial();
  const add = async (name: string, words: string[] = []): Promise<string> =>
    (await workspace.editHierarchy({ edit: { kind: 'add', parent: 'product', name, words } })).id;
  tell({ kind: 'resetting' });
  await workspace.resetHierarchy();
  tell({ kind: 'hierarchyReset', serial });
  const [name, word] = [`種類${serial}`, `語${serial}`];
  // Some articles hold ミライ and this number, so the edit has them analysed again.
  const id = await add(name, [`ミライ${serial % 97}号`]);
  tell({ kind: 'typeAdded', name });
  await workspace.editHierarchy({ edit: { kind: 'attach', id, word } });
  tell({ kind: 'wordFiled', word });
  await workspace.removeFromCompanyLexicon({ word: `非${word}` });
  tell({ kind: 'wordFiled', word: `非${word}` });
  await workspace.editHierarchy({ edit: { kind: 'move', id, parent: 'machine' } });
  tell({ kind: 'typeMoved', id, parent: 'machine' });
  const merged = await add(`別種${serial}`);
  await workspace.editHierarchy({ edit: { kind: 'merge', id: merged, into: id } });
  tell({ kind: 'typeMerged', id: merged });
  const path = beside('types.txt');
  await workspace.exportHierarchy({ path });
  appendFileSync(path, `#product\n  読込${serial}\n`);
  await workspace.importHierarchy({ path });
  tell({ kind: 'typeAdded', name: `読込${serial}` });
}

async function editRules(): Promise<void> {
  const [kept, dropped, imported] = ['規則', '不要', '読込'].map((word) => `${word}${nextSerial()}`);
  const draftOf = (text: string): RuleDraft => ({
    conclusion: { effect: 'noRelease' },
    conditions: [{ test: 'headline_has', text }],
  });
  const { id } = await workspace.saveUserRule({ draft: draftOf(kept) });
  tell({ kind: 'ruleSaved', text: kept });
  await workspace.setUserRuleEnabled({ id, enabled: false });
  tell({ kind: 'ruleDisabled', text: kept });
  await workspace.deleteUserRule(await workspace.saveUserRule({ draft: draftOf(dropped) }));
  tell({ kind: 'ruleDeleted', text: dropped });
  const path = beside('rules.txt');
  writeFileSync(path, (await workspace.checkUserRule({ draft: draftOf(imported) })).notation);
  await workspace.importUserRules({ path });
  tell({ kind: 'ruleSaved', text: imported });
  const rule = (await workspace.listRules({})).findLast(({ enabled }) => enabled);
  if (!rule) return;
  await workspace.setRuleEnabled({ id: rule.id, enabled: false });
  tell({ kind: 'ruleSwitched', id: rule.id });
}

async function train(): Promise<void> {
  if ((await workspace.getSummary()).byStatus.reviewed === 0) return;
  const older = (await workspace.listModels()).filter(({ origin }) => origin === 'trained').slice(1);
  for (const { id } of older) await workspace.deleteModel({ id });
  const job = await finish(workspace.train({}));
  if (job.kind === 'training' && job.result) tell({ kind: 'trained', modelId: job.result.modelId });
}

async function changeModelAndSlots(): Promise<void> {
  const serial = nextSerial();
  const slots = await workspace.addSlot({ name: `項目${serial}` });
  tell({ kind: 'slotAdded', serial });
  for (const { id } of slots.filter(({ custom }) => custom).slice(0, -1)) {
    await workspace.removeSlot({ id });
    tell({ kind: 'slotRemoved', id });
  }
  const path = beside('model.json');
  await workspace.exportModel({ id: STARTER_MODEL_ID, path });
  const { id: modelId } = await workspace.importModel({ path });
  await workspace.renameModel({ id: modelId, name: `版${serial}` });
  tell({ kind: 'modelRenamed', modelId, name: `版${serial}` });
  await workspace.activateModel({ id: modelId });
  tell({ kind: 'modelActivated', modelId });
  await workspace.extractAgain();
  for (const { id } of (await workspace.listModels()).filter(
    ({ origin, active }) => origin === 'imported' && !active,
  )) {
    await workspace.deleteModel({ id });
    tell({ kind: 'modelDeleted', modelId: id });
  }
}

async function paste(text: string): Promise<number> {
  const job = await finish(workspace.importText({ text }));
  const batch = (job.kind === 'import' && job.result?.batchId) || undefined;
  return (await workspace.listArticles({ filter: { batch } })).rows[0].id;
}

async function pasteRemoveAndBackUp(): Promise<void> {
  const text = `貼り付けた記事${nextSerial()}。`;
  await paste(text);
  tell({ kind: 'pasted', text });
  const id = await paste(`削除する記事${nextSerial()}。`);
  await workspace.removeArticles({ ids: [id] });
  tell({ kind: 'removed', id });
  tell({ kind: 'backedUp', ...(await workspace.backup({ path: `${workspace.path}.copy` })) });
}

async function changeFiles(): Promise<void> {
  const [serial, inbox] = [nextSerial(), beside('inbox')];
  const [growing, download] = ['growing', 'download'].map((name) => join(inbox, `${name}-${serial}.txt`));
  const sentence = `初めの文${serial}。`;
  mkdirSync(inbox, { recursive: true });
  writeFileSync(growing, sentence);
  writeFileSync(download, downloadOf(serial + 1e7, serial + 2e7));
  await finish(workspace.importPaths({ paths: [inbox] }));
  tell({ kind: 'extended', sentence });
  writeFileSync(growing, `${sentence}続きの文。`);
  await finish(workspace.rereadFolders());
  await finish(workspace.setSplit({ path: download, part: '', isWhole: true }));
  tell({ kind: 'keptWhole', path: download });
}

async function dropTidyAndExport(): Promise<void> {
  const serial = nextSerial();
  const [text, { folder: drop }] = [`落とした記事${serial}。`, await workspace.startDrop()];
  const [start, rest] = [text.slice(0, 3), text.slice(3)].map((part) => Buffer.from(part).toString('base64'));
  const received = await workspace.receiveFile({ folder: drop, name: 'a.txt', base64: start });
  await workspace.continueFile({ path: received, base64: rest });
  await finish(workspace.importPaths({ paths: [drop] }));
  tell({ kind: 'dropped', text });
  const spare = beside(`spare-${serial}`);
  mkdirSync(spare);
  writeFileSync(join(spare, 'broken.pdf'), 'no PDF');
  writeFileSync(join(spare, 'photo.png'), 'no article');
  await finish(workspace.importPaths({ paths: [spare] }));
  await workspace.forgetFolder({ path: spare });
  tell({ kind: 'folderForgotten', path: spare });
  // An import that began before the folder was forgotten would refuse its file again.
  await finish(workspace.importPaths({ paths: [drop] }));
  await workspace.clearRefusals();
  tell({ kind: 'refusalsCleared', path: join(spare, 'broken.pdf') });
  await workspace.clearPassedOver();
  tell({ kind: 'passedOverCleared', path: join(spare, 'photo.png') });
  const path = beside('releases.jsonl');
  await finish(workspace.exportReleases({ path, format: 'jsonl' }));
  tell({ kind: 'exported', path });
}

async function migrate(): Promise<void> {
  const fixture = (name: string): Buffer => readFileSync(resourcePath('test', 'fixtures', 'format-1', name));
  const path = beside(`old-${nextSerial()}.hatsubai`);
  writeFileSync(path, gunzipSync(fixture('workspace.hatsubai.gz')));
  tell({ kind: 'migrating', path, articles: JSON.parse(fixture('contents.json').toString()).articles.length });
  (await openStore(path, fillNewWorkspace)).close();
}

/** Adds an article for each list of products. They stay out of the trainings, which would grow slower with every round. */
async function addLabelled(serial: number, articles: string[][]): Promise<number[]> {
  const lines = articles.map((products) => {
    const text = products.join('、');
    const fillOf = (product: string) => ({
      text: product,
      start: text.indexOf(product),
      end: text.indexOf(product) + product.length,
    });
    return { text, templates: products.map((product) => ({ product: fillOf(product) })) };
  });
  const path = beside(`labels-${serial}.jsonl`);
  writeFileSync(path, lines.map((line) => JSON.stringify(line)).join('\n'));
  await workspace.importLabels({ path });
  tell({ kind: 'labelled', text: lines.at(-1)!.text });
  const ids = await Promise.all(articles.map(async ([product]) => (await rowOf(product)).articleId));
  for (const id of ids) await workspace.editArticle({ id, edit: { kind: 'reopen' } });
  return ids;
}

async function rowOf(product: string): Promise<ReleaseRow> {
  return (await workspace.listReleases({ filter: { search: product } })).rows[0];
}

async function editRow(product: string, edit: RowEdit): Promise<void> {
  await workspace.editRows({ keys: [(await rowOf(product)).releaseId], edit });
}

function productsOf(serial: number): string[] {
  return ['アルファ', 'ベータ', 'ガンマ', 'デルタ'].map((name) => `${name}${serial}型`);
}

async function editGroupings(): Promise<void> {
  const serial = nextSerial();
  const products = productsOf(serial);
  const ids = await addLabelled(
    serial,
    products.map((product) => [product]),
  );
  const [first, second, third, fourth] = await Promise.all(products.map(rowOf));
  await workspace.mergeReleases({ releaseIds: [first, second, third].map(({ releaseId }) => releaseId) });
  tell({ kind: 'merged', ids: ids.slice(0, 2) });
  const { releaseId } = await workspace.splitRelease({ keys: [third.key] });
  tell({ kind: 'split', ids: ids.slice(1, 3) });
  await workspace.dismissSuggestion({ releaseIds: [releaseId, fourth.releaseId] });
  tell({ kind: 'dismissed', product: products[3] });
  await workspace.setMemo({ releaseId, text: `メモ${serial}` });
  tell({ kind: 'memoSet', text: `メモ${serial}` });
  await workspace.setCompanyAliases({ name: `会社${serial}`, aliases: [`別名${serial}`] });
  tell({ kind: 'aliased', name: `会社${serial}` });
  await workspace.saveView({ name: '高額品', filter: { minPrice: serial } });
  tell({ kind: 'viewSaved', minPrice: serial });
  for (const { name } of (await workspace.listViews({})).slice(1)) {
    await workspace.deleteView({ name });
    tell({ kind: 'viewDeleted', name });
  }
  await workspace.saveView({ name: `一時${serial}` });
}

async function editRows(): Promise<void> {
  const serial = nextSerial();
  const products = productsOf(serial);
  const [id] = await addLabelled(serial, [products]);
  await editRow(products[0], { kind: 'setValue', slot: 'price', text: `${serial}円` });
  tell({ kind: 'rowEdited', id, price: serial });
  await editRow(products[0], { kind: 'setCategory', category: 'machine' });
  tell({ kind: 'categorySet', id, category: 'machine' });
  await editRow(products[0], { kind: 'confirmRows' });
  tell({ kind: 'rowConfirmed', id });
  await editRow(products[1], { kind: 'setValue', slot: 'price', text: '1円' });
  await editRow(products[1], { kind: 'clearValue', slot: 'price' });
  tell({ kind: 'rowCleared', id });
  await editRow(products[1], { kind: 'setValue', slot: 'product', text: `改名${serial}型` });
  tell({ kind: 'rowRenamed', id, product: `改名${serial}型` });
  await editRow(products[2], { kind: 'excludeRows' });
  tell({ kind: 'rowExcluded', id, product: products[2] });
  await workspace.editArticle({ id, edit: { kind: 'setDate', date: '2024-05-06' } });
  tell({ kind: 'dated', id, date: '2024-05-06' });
}

async function undoAndRedo(): Promise<void> {
  const serial = nextSerial();
  const products = productsOf(serial).slice(0, 2);
  const [undone, redone] = await addLabelled(
    serial,
    products.map((product) => [product]),
  );
  for (const price of [serial, 1]) await editRow(products[0], { kind: 'setValue', slot: 'price', text: `${price}円` });
  await workspace.undo();
  tell({ kind: 'undone', id: undone, price: serial });
  await workspace.editArticle({
    id: redone,
    edit: { kind: 'editValue', template: 0, slot: 'price', text: `${serial}円` },
  });
  await workspace.undoStep({ id: (await workspace.getLatestStepId())! });
  await workspace.redo();
  tell({ kind: 'redone', id: redone, price: serial });
}

/** Each with its pause between two rounds, in ms. */
export const WRITERS = {
  review: [review, 50],
  accept: [acceptAll, 300],
  hierarchy: [editHierarchy, 1000],
  rules: [editRules, 1000],
  training: [train, 50],
  models: [changeModelAndSlots, 300],
  removal: [pasteRemoveAndBackUp, 10],
  files: [changeFiles, 10],
  tidying: [dropTidyAndExport, 10],
  groupings: [editGroupings, 10],
  rows: [editRows, 10],
  history: [undoAndRedo, 10],
  migration: [migrate, 0],
} as const;

export type Writer = keyof typeof WRITERS;
