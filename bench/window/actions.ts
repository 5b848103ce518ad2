// The actions that bench/window/main.ts times, each with how to see that the window has answered.
import type { Locator, Page } from 'playwright-core';
import type { WorkspaceApi } from '../../core/workspace/api/index.ts';

export interface Action {
  /** Untimed: once, and before each round. */
  setUp?: () => Promise<unknown>;
  prepare?: (round: number) => Promise<unknown>;
  act: (round: number) => Promise<unknown>;
  /** The window has answered when the text of each of `changes` differs and `ready` exists. All are selectors. */
  changes?: string[];
  ready?: string;
  /** Of an action that is drawn before it is saved, the method that saves it. */
  savedBy?: keyof WorkspaceApi;
}

const QUERIES = ['発', '価格', 'カメラ', '発売 9月', 'の', 'ドコモ', 'usb', 'スマートフォン', '円', '存在しない語句'];
const LISTED = 'section[aria-busy=false]';
const VIEWS = { Devices: 'machine', Food: 'food-and-drink' };
const SCREENS = {
  Review: '[role=option] .title',
  Releases: '[role=gridcell]',
  Hierarchy: '[role=treeitem]',
  Training: '.report h1',
  Rules: 'main [role=radiogroup]',
};

export function actionsOn(page: Page, api: WorkspaceApi): Record<string, Action> {
  const press = (key: string): Promise<void> => page.keyboard.press(key);
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
  const screenKey = (screen: string): string => `Alt+${Object.keys(SCREENS).indexOf(screen) + 1}`;

  async function show(screen: keyof typeof SCREENS): Promise<void> {
    await press(screenKey(screen));
    await page.locator(SCREENS[screen]).first().waitFor();
  }
  async function startAt(screen: keyof typeof SCREENS): Promise<void> {
    // The page keeps its filters through a reload, so they are dropped after it has saved them.
    await page.evaluate("addEventListener('pagehide', () => sessionStorage.removeItem('view'))");
    await page.reload();
    await page.locator('article').waitFor();
    await show(screen);
  }
  async function findType(field: Locator, name: string): Promise<void> {
    await field.fill(name);
    await page.getByRole('option', { name }).first().waitFor();
  }

  const search = (screen: keyof typeof SCREENS): Action => ({
    setUp: () => startAt(screen),
    act: (round) => page.getByRole('searchbox').fill(QUERIES[round % QUERIES.length]),
    ready: LISTED,
  });
  const filter = (screen: keyof typeof SCREENS): Action => ({
    setUp: () => startAt(screen).then(() => button('Filters').click()),
    act: (round) => button(round % 2 ? 'Reviewed' : 'Unreviewed').click(),
    ready: LISTED,
  });
  const row = page.locator('[role=row].item');
  const chart = (name: string): Locator => page.getByRole('region', { name }).getByRole('button');
  const quickFilter = (name: string): Action => ({
    setUp: () => startAt('Releases'),
    act: () => page.getByRole('button', { name: new RegExp(`^${name} [\\d,]+$`) }).click(),
    ready: LISTED,
  });
  async function startOnRow(): Promise<void> {
    await startAt('Releases');
    await page.getByRole('button', { name: /^Not confirmed/ }).click();
    await page.locator(LISTED).waitFor();
    await row.first().getByRole('gridcell').nth(2).click();
  }
  const opening = (Object.keys(SCREENS) as (keyof typeof SCREENS)[]).map((screen): [string, Action] => [
    `open ${screen}`,
    {
      setUp: () => startAt(screen),
      prepare: () => show(screen === 'Rules' ? 'Training' : 'Rules'),
      act: () => press(screenKey(screen)),
      ready: SCREENS[screen],
    },
  ]);

  return {
    'next article': {
      setUp: () => startAt('Review'),
      act: (round) => press(round % 10 < 5 ? 'j' : 'k'),
      changes: ['article, .paper > header'],
    },
    'save an edit': {
      setUp: () => startAt('Review'),
      prepare: (round) => press('i').then(() => page.locator('.slot input').fill(`製品${Date.now()}${round}`)),
      act: () => press('Enter'),
      ready: '.slot.current strong',
    },
    'confirm and move on': {
      setUp: () => startAt('Review'),
      prepare: (round) => (round ? press('Control+z').then(() => page.waitForTimeout(300)) : Promise.resolve()),
      act: () => press('Enter'),
      changes: ['article, .paper > header .grow'],
    },
    'search articles': search('Review'),
    'filter articles': filter('Review'),
    'sort articles': {
      setUp: () => startAt('Review'),
      prepare: () => button('Order').click(),
      act: (round) =>
        page
          .getByRole('menuitemradio')
          .nth((round + 1) % 4)
          .click(),
      ready: LISTED,
    },
    'search releases': search('Releases'),
    'filter releases': filter('Releases'),
    'sort releases': {
      setUp: () => startAt('Releases'),
      act: (round) => button(['Company', 'Product', 'Price', 'Confidence', 'Release date'][round % 5]).click(),
      ready: LISTED,
    },
    'filter by a category’s bar': {
      setUp: () => startAt('Releases'),
      act: (round) =>
        chart('By category')
          .nth(round % 2 ? 0 : 1)
          .click(),
      ready: LISTED,
    },
    'show new rows': quickFilter('New'),
    'show changed rows': quickFilter('Date or price changed'),
    'show possible duplicates': quickFilter('Possible duplicates'),
    'open a view': {
      setUp: async () => {
        for (const [name, category] of Object.entries(VIEWS))
          await api.saveView({ name, by: 'release', filter: { categories: [category] } });
        await startAt('Releases');
      },
      act: (round) => button(Object.keys(VIEWS)[round % 2]).click(),
      ready: LISTED,
    },
    'next row, with its sentences': { setUp: startOnRow, act: () => press('ArrowDown'), changes: ['aside .report'] },
    'edit a cell': {
      setUp: startOnRow,
      prepare: (round) => press('F2').then(() => row.getByRole('textbox').fill(`製品${Date.now()}${round}`)),
      act: () => press('Enter'),
      changes: ['aside dl', '[role=row].current'],
      savedBy: 'editRows',
    },
    'set a category': {
      setUp: startOnRow,
      prepare: (round) =>
        press('g').then(() => findType(page.getByRole('dialog').getByRole('searchbox'), round % 2 ? '家具' : '時計')),
      act: () => press('Enter'),
      changes: ['aside dl', '[role=row].current'],
      savedBy: 'editRows',
    },
    'confirm a row': { setUp: startOnRow, act: () => press('c'), changes: ['.total', 'aside dl'], savedBy: 'editRows' },
    'exclude a row': { setUp: startOnRow, act: () => press('x'), changes: ['.total', 'aside dl'], savedBy: 'editRows' },
    'ask why': {
      setUp: () => startAt('Review'),
      prepare: (round) => press('Escape').then(() => press(round % 10 < 5 ? 'j' : 'k')),
      act: () => press('y'),
      ready: 'dialog .body > :is(section, p:not([role=status]))',
    },
    ...Object.fromEntries(opening),
    // Last, since each move starts a job that extracts the affected articles again.
    'move a type': {
      setUp: () =>
        startAt('Hierarchy')
          .then(() => findType(page.getByRole('searchbox'), '炊飯器'))
          .then(() => press('Enter')),
      prepare: (round) =>
        press('m').then(() => findType(page.getByRole('dialog').getByRole('searchbox'), round % 2 ? '家具' : '時計')),
      act: () => press('Enter'),
      changes: ['[role=tree]'],
      savedBy: 'editHierarchy',
    },
  };
}
