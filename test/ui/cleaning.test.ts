import { beforeAll, expect, test } from 'vitest';
import { eventually, textOf, useApp } from './session.ts';

const app = useApp();
const rows = () => app.page.getByRole('row').filter({ has: app.page.getByRole('gridcell') });
const row = (text: string) => rows().filter({ hasText: text });
const pane = () => app.page.getByRole('complementary');
const chip = (name: string) => app.button(new RegExp(`^${name} \\d+$`));

/** Imports articles as one batch and sets their values, unconfirmed, whatever the model finds. */
async function importWeek(folder: string, day: string, reports: Record<string, string>[]) {
  for (const [at, { company, product, release_date, price }] of reports.entries()) {
    const body = `${company}は「${product}」を${release_date}に発売する。価格は${price}。`;
    app.write(`${folder}/${at}.txt`, `${company}の新製品\n${day}\n\n${body}`);
  }
  await app.api.waitForJob(await app.api.importPaths({ paths: [app.path(folder)] }));
  const articles = await app.api.listArticles({ filter: { folder: app.path(folder) } });
  for (const [at, { id }] of articles.rows.entries()) {
    await app.api.editArticle({ id, edit: { kind: 'noRelease' } });
    await app.api.editArticle({ id, edit: { kind: 'reopen' } });
    for (const [slot, text] of Object.entries(reports[at])) {
      await app.api.editArticle({ id, edit: { kind: 'editValue', template: 0, slot, text } });
    }
  }
}

const report = (company: string, product: string, release_date: string, price: string) => ({
  ...{ company, product, release_date, price },
});

beforeAll(async () => {
  await importWeek('first', '2025年3月3日', [
    report('アオバ電機', 'そよかぜ X1', '4月10日', '9800円'),
    report('ミナト食品', 'つぶつぶレモン', '4月9日', '150円'),
    report('ミナト食品', 'ひんやり つぶつぶレモン', '4月8日', '150円'),
    report('気象台', '春一番', '4月7日', '0円'),
  ]);
  await app.show('Releases');
  await rows().nth(3).waitFor();
});

test('a cell is edited where it stands, beside its sentence, and a refused value stays to be corrected', async () => {
  await row('そよかぜ').getByText('¥9,800').dblclick();
  await textOf(pane()).toContain('価格は9800円。');
  const field = app.page.getByRole('grid').getByRole('textbox', { name: 'Price' });
  await field.fill('未定です');
  await app.press('Enter');
  await textOf(app.notice()).toContain('未定です');
  expect(await app.button('Confirm').isDisabled()).toBe(true);
  await field.fill('8,800円');
  await app.press('Enter');
  await row('そよかぜ').getByText('¥8,800').waitFor();
  await app.press('Control+z');
  await row('そよかぜ').getByText('¥9,800').waitFor();
});

test('keys confirm a row, take a suggestion and exclude a row, and the articles become reviewed', async () => {
  await row('そよかぜ').getByText('そよかぜ').click();
  await app.press('c');
  await row('そよかぜ').getByRole('img', { name: 'Reviewed' }).waitFor();
  await textOf(pane()).toMatch(/Is this the same product\?\s*ひんやり/);
  await app.press('y');
  await eventually(() => rows().count()).toBe(3);
  await row('春一番').getByText('春一番').click();
  await app.press('x');
  await eventually(() => rows().count()).toBe(2);
  await eventually(async () => (await app.api.getSummary()).byStatus.reviewed).toBe(2);
});

test('a category is set for all rows at once, and the chart goes down its levels', async () => {
  await app.page.getByRole('grid').press('Control+a');
  await app.page.getByText('2 marked').waitFor();
  await app.press('g');
  await app.dialog().getByRole('searchbox').fill('飲料');
  await app
    .dialog()
    .getByRole('option', { name: /^飲料 飲食物$/ })
    .click();
  const chart = app.page.getByRole('region', { name: 'By category' });
  await chart.getByRole('button', { name: '飲食物 2' }).click();
  await chart.getByRole('button', { name: '飲料 2' }).waitFor();
  await app.button('Clear filters').click();
});

test('after an edit sorts a row away, confirming goes on with the row that followed it', async () => {
  await row('そよかぜ').getByText('10 Apr 2025').dblclick();
  await app.page.keyboard.type('2025/1/5');
  await app.press('Enter');
  await textOf(rows()).toMatch(/つぶつぶ.*そよかぜ/s);
  await app.press('c');
  await textOf(rows().and(app.page.locator('.current'))).toContain('つぶつぶ');
  await app.press('Control+z');
  await textOf(rows()).toMatch(/そよかぜ.*10 Apr 2025.*つぶつぶ/s);
});

test('a memo stays with its row', async () => {
  await row('そよかぜ').getByText('そよかぜ').click();
  await pane().getByLabel('Memo').fill('競合の主力');
  await row('つぶつぶ').getByText('つぶつぶ').click();
  await textOf(row('そよかぜ')).toContain('競合の主力');
  expect(await pane().getByLabel('Memo').inputValue()).toBe('');
});

test('the next week shows what is new in a view, and a postponement with before and after', async () => {
  await app.page.getByRole('region', { name: 'By company' }).getByRole('button', { name: 'アオバ電機' }).click();
  await app.menu('Views', 'Save the current filter as a view…');
  await app.dialog().getByLabel('Name').fill('家電');
  await app.press('Enter');
  await importWeek('second', '2025年3月10日', [
    report('アオバ電機', 'そよかぜ Ｘ１', '5月20日', '9800円'),
    report('アオバ電機', 'ひだまり', '6月1日', '2万円'),
    report('ミナト食品', '港の朝', '7月1日', '298円'),
  ]);
  await app.button('Clear filters').click();
  await textOf(chip('New')).toMatch(/2/);
  await app.button('1 new').click();
  await textOf(rows()).toMatch(/^[^|]*ひだまり[^|]*$/);
  await chip('Date or price changed').click();
  await row('そよかぜ').getByText('10 Apr 2025 → 20 May 2025').click();
  await app.button('Use this').click();
  await eventually(
    async () => (await app.api.listReleases({ by: 'release', filter: { search: 'そよかぜ' } })).rows,
  ).toMatchObject([{ status: 'reviewed', fills: { release_date: { value: '2025-05-20' } } }]);
});

test('an empty value is filled from the runners-up in the pane', async () => {
  await app.button('Clear filters').click();
  await row('ひだまり').getByText('¥20,000').click();
  await app.press('Delete');
  await eventually(() => row('ひだまり').getByText('¥20,000').count()).toBe(0);
  await pane().getByRole('button', { name: '2万円', exact: true }).click();
  await row('ひだまり').getByText('¥20,000').waitFor();
});

test('an excluded product that comes again is marked, and its filter is offered only then', async () => {
  expect(await chip('Excluded before').count()).toBe(0);
  await importWeek('third', '2025年3月17日', [report('気象台', '春一番', '4月7日', '0円')]);
  await chip('Excluded before').click();
  await textOf(rows()).toMatch(/^[^|]*春一番[^|]*$/);
  await row('春一番').getByText('春一番').click();
  await textOf(pane()).toContain('You excluded this product before.');
});
