import { beforeAll, expect, test } from 'vitest';
import { eventually, textOf, useApp } from './session.ts';

const app = useApp();
const rows = () => app.page.getByRole('row').filter({ has: app.page.getByRole('gridcell') });
const row = (text: string) => rows().filter({ hasText: text });
const stored = async () => (await app.api.listReleases({ by: 'release' })).rows.map(({ fills }) => fills.product.text);
const DISK_FULL = { ok: false, error: { code: 'disk-full', message: 'The disk is full.', parameters: {} } };

/** Holds back the page's calls of a method, and gives the function that lets them through or fails them. */
async function hold(method: string) {
  let settle: (isSaved: boolean) => void;
  const outcome = new Promise<boolean>((resolve) => (settle = resolve));
  await app.page.unrouteAll();
  await app.page.route(`**/${method}`, async (route) =>
    (await outcome) ? route.continue() : route.fulfill({ json: DISK_FULL }),
  );
  return settle!;
}

beforeAll(async () => {
  const products = ['そよかぜ', 'ひだまり', 'こもれび'];
  await app.addReviewed(products.map((product) => ({ text: `「${product}」を発売する。`, product })));
  await app.show('Releases');
  await rows().nth(2).waitFor();
});

test('rows that were excluded come back if the save fails, and the next key leaves the message', async () => {
  const settle = await hold('editRows');
  await row('こもれび').getByText('こもれび').click();
  await app.press('x', 'x');
  await textOf(rows()).toMatch(/^[^|]*ひだまり[^|]*$/);
  settle(false);
  await textOf(rows()).toMatch(/こもれび.*そよかぜ.*ひだまり/s);
  await textOf(app.notice()).toContain('disk');
  await app.press('ArrowUp');
  expect(await app.notice().count()).toBe(1);
  expect(await stored()).toHaveLength(3);
});

test('a value that cannot be saved goes back into its field', async () => {
  const settle = await hold('editRows');
  await row('そよかぜ').getByText('そよかぜ').dblclick();
  await app.page.keyboard.insertText('はるかぜ');
  await app.press('Enter');
  await row('はるかぜ').waitFor();
  settle(false);
  await eventually(() => rows().getByRole('textbox').inputValue()).toBe('はるかぜ');
  await app.press('Escape');
  await row('そよかぜ').waitFor();
});

test('edits that are made before the first is saved are all saved', async () => {
  const settle = await hold('editRows');
  await row('こもれび').getByText('こもれび').click();
  await app.press('x', 'x');
  await eventually(() => rows().count()).toBe(1);
  settle(true);
  await eventually(stored).toEqual(['ひだまり']);
});

test('two moves of a type are both taken back if neither is saved', async () => {
  const settle = await hold('editHierarchy');
  await app.show('Hierarchy');
  await app.page.getByRole('searchbox').fill('炊飯器');
  await app.press('Enter');
  const moved = app.page.getByRole('treeitem', { name: '炊飯器' });
  const level = await moved.getAttribute('aria-level');
  for (const parent of ['家具', '飲食物']) {
    await app.press('m');
    await app.dialog().getByRole('searchbox').fill(parent);
    await app.press('Enter');
    await app.dialog().waitFor({ state: 'detached' });
    await eventually(() => moved.getAttribute('aria-level')).not.toBe(level);
  }
  settle(false);
  await eventually(() => moved.getAttribute('aria-level')).toBe(level);
  await textOf(app.notice()).toContain('disk');
});
