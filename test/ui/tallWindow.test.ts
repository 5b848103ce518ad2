import { test } from 'vitest';
import { eventually, useApp } from './session.ts';

const app = useApp({ viewport: { width: 1280, height: 3840 } });

test('every row in sight is filled on a tall screen, wherever the table is scrolled to', async () => {
  const products = Array.from({ length: 300 }, (_, number) => `そよかぜ${number}号`);
  await app.addReviewed(products.map((product) => ({ text: `「${product}」を発売する。`, product })));
  await app.show('Releases');
  const rows = app.page.locator('[role=row].item');
  await rows.nth(100).waitFor();
  for (const row of [44, 59, 74]) {
    await app.page.locator('[role=grid] .rows > div').evaluate((list, top) => list.scrollTo({ top }), row * 31);
    await app.page.locator(`[role=row][id$="-${row + 100}"]`).waitFor();
    await eventually(() => rows.filter({ hasNotText: 'そよかぜ' }).count()).toBe(0);
  }
});
