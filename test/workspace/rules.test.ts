import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { Recipe } from '../../core/workspace/api/index.ts';
import { connect } from '../../core/workspace/store/file.ts';
import { putSetting } from '../../core/workspace/store/settings.ts';
import { allArticles, finished, label, settled, useWorkspaces } from './harness.ts';
import { modelWithTypeRule } from './ruleModel.ts';
import { stories, storyOf } from './stories.ts';

const { open, openWith, folder } = useWorkspaces();
const REVIEWED = 10;

/** Rules alone decide, in a model learned from ten articles. The eleventh is unreviewed. */
async function decidedByRules() {
  const { workspace } = await openWith(stories(REVIEWED + 1));
  const articles = await allArticles(workspace);
  for (let n = 0; n < REVIEWED; n++) await label(workspace, articles[n], { ...storyOf(n) });
  const trainAndUse = async (recipe: Partial<Recipe> = {}) => {
    const { modelId } = await finished(workspace, workspace.train({ learner: 'ilp', from: 'scratch', ...recipe }));
    await workspace.activateModel({ id: modelId });
    return modelId;
  };
  const price = async () => {
    await settled(workspace);
    return (await workspace.getArticle(articles[REVIEWED])).templates[0].price?.text;
  };
  const modelId = await trainAndUse();
  const [rule] = await workspace.listRules({ slot: 'price' });
  return { workspace, articles, modelId, rule, trainAndUse, price };
}

test('a rule that is switched off fills nothing, after any training or roll-back', async () => {
  const { workspace, modelId, rule, trainAndUse, price } = await decidedByRules();
  await trainAndUse();
  expect(await price()).toBe('2000円');
  await workspace.setRuleEnabled({ id: rule.id, enabled: false });
  expect(await price()).toBeUndefined();
  await workspace.activateModel({ id: modelId });
  expect(await price()).toBeUndefined();
  await trainAndUse({ learner: 'combined', from: 'starter' });
  await trainAndUse();
  expect(await price()).toBeUndefined();
  expect(await workspace.listRules({ slot: 'price' })).toMatchObject([{ id: rule.id, enabled: false }]);
  await workspace.setRuleEnabled({ id: rule.id, enabled: true });
  expect(await price()).toBe('2000円');
});

test('a switch and an activation are undo steps of their own, and undo passes over a deleted model', async () => {
  const { workspace, modelId, rule, trainAndUse, price } = await decidedByRules();
  const active = async () => (await workspace.getSummary()).activeModel.id;
  await workspace.setRuleEnabled({ id: rule.id, enabled: false });
  expect(await workspace.undo()).toEqual({ area: 'rules', action: 'disableRule', ruleId: rule.id, slot: 'price' });
  expect(await price()).toBe('2000円');
  await workspace.redo();
  expect(await price()).toBeUndefined();

  const next = await trainAndUse();
  expect(await workspace.undo()).toEqual({ area: 'models', action: 'activateModel' });
  expect(await active()).toBe(modelId);
  await workspace.redo();
  expect(await active()).toBe(next);
  await workspace.deleteModel({ id: modelId });
  await workspace.undo();
  expect(await active()).toBe(1);
  expect(await workspace.undo()).toMatchObject({ action: 'disableRule' });
  expect((await workspace.getSummary()).history.undo).toMatchObject({ area: 'review' });
});

test('a rule’s precision is that of its counts wherever it is shown, and its record follows the reviews', async () => {
  const { workspace, articles, rule } = await decidedByRules();
  expect(rule).toMatchObject({ covered: REVIEWED, derived: REVIEWED, precision: 1 });
  const [{ id, text }] = articles;
  expect((await workspace.explainFill({ id, template: 0, slot: 'price' })).rules).toMatchObject([{ precision: 1 }]);
  expect((await workspace.analyseText({ text })).templates[0].evidence.price.rules).toMatchObject([{ precision: 1 }]);

  expect(await workspace.getRuleRecord(rule)).toMatchObject({ right: { length: REVIEWED }, wrong: [] });
  await workspace.editArticle({ id, edit: { kind: 'noRelease' } });
  expect(await workspace.getRuleRecord(rule)).toMatchObject({
    right: { length: REVIEWED - 1 },
    wrong: [{ articleId: id, sentence: expect.stringContaining('1000円') }],
  });
  const path = join(folder(), 'rules.pl');
  await workspace.exportProlog({ path });
  expect(readFileSync(path, 'utf8')).toContain(rule.id);
});

test('only the rules and weights that decide are offered', async () => {
  const { workspace, trainAndUse } = await decidedByRules();
  expect(await workspace.listFeatures({ slot: 'price' })).toEqual([]);
  await workspace.activateModel({ id: 1 });
  const [inherited] = await workspace.listRules({});
  await trainAndUse({ learner: 'snow', from: 'starter' });
  expect(await workspace.listFeatures({ slot: 'price', count: 5 })).toHaveLength(5);
  expect(await workspace.listRules({})).toEqual([]);
  await expect(workspace.setRuleEnabled({ id: inherited.id, enabled: false })).rejects.toMatchObject({
    code: 'rule-not-found',
  });
});

test('Features gives the weights that "Why?" gives', async () => {
  const { workspace } = await openWith(stories(1));
  const listed = await workspace.listFeatures({ slot: 'price', count: 200 });
  const { features } = await workspace.explainFill({ id: 1, template: 0, slot: 'price' });
  const differences = features.flatMap(({ formula, weight }) =>
    listed.filter((each) => each.formula === formula).map((each) => Math.abs(each.weight - weight)),
  );
  expect(differences.length).toBeGreaterThan(0);
  expect(Math.max(...differences)).toBeLessThan(0.01);
});

test('a switch follows its rule through a merge of its type', async () => {
  const workspace = await open();
  const useRuleOn = async (type: string) => {
    const path = join(folder({ 'model.json': modelWithTypeRule(type) }), 'model.json');
    await workspace.activateModel(await workspace.importModel({ path }));
    return (await workspace.listRules({}))[0];
  };
  const { id } = await workspace.editHierarchy({ edit: { kind: 'add', parent: 'product', name: '謎の品' } });
  await workspace.setRuleEnabled({ id: (await useRuleOn(id)).id, enabled: false });
  expect((await useRuleOn('artifact')).enabled).toBe(true);
  await workspace.editHierarchy({ edit: { kind: 'merge', id, into: 'artifact' } });
  expect((await useRuleOn('artifact')).enabled).toBe(false);
});

test('a rule that was on again after a roll-back in format 1 is off, and the articles are extracted again', async () => {
  const packed = readFileSync(join(import.meta.dirname, '../fixtures/format-1/workspace.hatsubai.gz'));
  const path = join(folder({ 'old.hatsubai': gunzipSync(packed) }), 'old.hatsubai');
  const database = connect(path);
  putSetting(database, 'active_model', 1);
  database.close();
  const workspace = await open(path);
  expect((await workspace.listRules({})).filter(({ enabled }) => !enabled)).toHaveLength(1);
  expect(await workspace.listJobs()).toMatchObject([{ kind: 'analysis' }]);
});
