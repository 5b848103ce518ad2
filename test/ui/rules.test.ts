import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { eventually, textOf, useApp } from './session.ts';

const app = useApp();
const pane = () => app.page.getByRole('region', { name: 'The rule' });
const TEXT = readFileSync('samples/01-rice-cooker-newspaper.txt', 'utf8');

beforeAll(async () => {
  await app.addReviewed([{ text: TEXT, company: 'ホクト電器', product: 'かまど小町' }]);
  await app.page.locator('article').waitFor();
});

test('"Why?" leads to its rule, which lists the article that it gets right', async () => {
  const [fired] = (await app.api.explainFill({ id: 1, template: 0, slot: 'product' })).rules;
  await app.press('y');
  await app.button('Open the rule').first().click();
  await textOf(pane()).toContain(fired.notation);
  await textOf(pane()).toContain(fired.sentence.en);
  await textOf(pane()).toMatch(/Right in your reviewed articles \(1\).*かまど小町/s);
});

test('a rule is switched off', async () => {
  await pane().getByRole('switch').uncheck();
  await textOf(app.page.getByRole('option', { selected: true })).toContain('Off');
  expect((await app.api.listRules({})).filter(({ enabled }) => !enabled)).toHaveLength(1);
});

test('a type in a rule links to the hierarchy, which links back', async () => {
  const rule = (await app.api.listRules({ slot: 'product' })).find(({ types }) => types.length)!;
  await app.page.getByRole('searchbox').fill(rule.notation.slice(0, 200));
  await pane().getByRole('button', { name: rule.types[0].name, exact: true }).click();
  await textOf(app.page.getByRole('treeitem', { selected: true })).toContain(rule.types[0].name);
  await app.page.locator('.rule button').first().click();
  await textOf(pane()).toContain(rule.types[0].name);
});

test('the heaviest features are charted for each slot', async () => {
  await app.page.getByRole('radio', { name: 'Features' }).check();
  await app.page.getByRole('radio', { name: 'Price' }).check();
  const features = await app.api.listFeatures({ slot: 'price', count: 40 });
  await textOf(app.page.getByRole('main')).toContain(features.at(-1)!.formula);
  await eventually(() => app.page.locator('.bar').count()).toBe(features.length);
});

test('pasted text shows its tokens, tree, frames, rules and template', async () => {
  await app.page.getByRole('radio', { name: 'Try a text' }).check();
  await app.page.getByLabel('Text to analyse').fill(TEXT);
  await textOf(app.page.getByRole('list', { name: 'Tokens' })).toContain('発売名詞');
  await textOf(app.page.getByRole('figure').locator('mark')).toContain('かまど小町');
  await textOf(app.page.getByRole('main')).toMatch(/Product\s*かまど小町.*product\(.*:-.*\) release\(/s);
});
