import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ArticleFilter } from '../../../core/workspace/api/index.ts';
import { articleFromText } from '../../../core/articles/formats/plainText.ts';
import { articleIds, listArticles, locateArticle, nextArticle } from '../../../core/workspace/store/articleList.ts';
import { deleteArticle, insertArticle, saveFindings } from '../../../core/workspace/store/articles.ts';
import { inBatch } from '../../../core/workspace/store/writeBatch.ts';
import { Database } from '../../../core/workspace/store/database.ts';
import { migrate } from '../../../core/workspace/store/migration.ts';
import { MIGRATIONS } from '../../../core/workspace/store/schema.ts';
import { addSlot } from '../../../core/workspace/store/slots.ts';
import { ensureFile } from '../../../core/workspace/store/sources.ts';
import { RELEASE_SLOTS } from '../../../core/extraction/templates/slots.ts';
import type { Template } from '../../../core/extraction/templates/template.ts';

interface Entry {
  text: string;
  date?: string;
  confidence?: number;
  templates?: Template[];
}

function add(database: Database, { text, date, confidence = 0.5, templates = [] }: Entry) {
  inBatch(database, (batch) => {
    const article = { ...articleFromText(text), date: date ?? null };
    const id = insertArticle(database, article, ensureFile(database, text), 0, batch);
    saveFindings(
      database,
      id,
      { templates, confidence, types: ['a-b', 'z'], productTypes: [], untypedWords: [] },
      batch,
    );
  });
}

function holding(entries: Entry[]) {
  const database = new Database(':memory:');
  migrate(database, MIGRATIONS);
  for (const slot of RELEASE_SLOTS) addSlot(database, slot);
  for (const entry of entries) add(database, entry);
  return database;
}

test.each([
  ['米', [1]],
  ['新米', [1]],
  ['米新', []],
  ['ｶﾒﾗ', [2]],
  ['ＸＰＥＲＩＡ', [2]],
  ['peri', [2]],
  ['発売　カメラ', [2]],
  ['発売', [1, 2]],
  ['C++', [3]],
  ['100%', [3]],
  ['"', [3]],
  ['*', []],
  ['OR', []],
  ['😀', [3]],
  ['😁', []],
  ['𠮷野', [3]],
  ['改行', [3]],
  [' ', [1, 2, 3]],
  ['\0', [1, 2, 3]],
  ['\x7f', [1, 2, 3]],
])('searching for %j', (search, ids) => {
  const texts = ['新米を発売', 'Xperiaのカメラを発売', '"C++" 100%😀𠮷野家で改\r\n行'];
  expect(articleIds(holding(texts.map((text) => ({ text }))), { search })).toEqual(ids);
});

test('search finds exactly the texts that hold the words', () => {
  const word = fc.string({ unit: fc.constantFrom(...'あい米aZ1-"_😀'), minLength: 1, maxLength: 3 });
  const text = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(text), word, (texts, search) => {
      const expected = texts.flatMap((each, at) => (each.toLowerCase().includes(search.toLowerCase()) ? [at + 1] : []));
      expect(articleIds(holding(texts.map((each) => ({ text: each }))), { search })).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('every part of a text is found, and no other string, wherever runs of kana and letters begin and end', () => {
  const units = [...'あい。a米😀-'];
  const longer = (words: string[]) => words.flatMap((word) => units.map((unit) => word + unit));
  const words = [units, longer(units), longer(longer(units))].flat();
  const texts = [...words, ...longer(longer(longer(units)))];
  const database = holding(texts.map((text) => ({ text })));
  for (const search of words) {
    const expected = texts.flatMap((text, at) => (text.includes(search) ? [at + 1] : []));
    expect(articleIds(database, { search }), search).toEqual(expected);
  }
});

test('the total of a search follows other conditions and removals', () => {
  const database = holding([{ text: 'かめら1', confidence: 0.9 }, { text: 'かめら2' }, { text: '米' }]);
  const total = (filter: ArticleFilter) => listArticles(database, { filter, order: 'file' }, 0, 1).total;
  expect([total({ search: 'め' }), total({ search: 'め', minConfidence: 0.8 })]).toEqual([2, 1]);
  inBatch(database, (batch) => deleteArticle(database, 1, batch));
  expect(total({ search: 'め' })).toBe(1);
});

test('a repeated search sees articles added and removed since', () => {
  const database = holding([{ text: '米1' }, { text: '米2' }]);
  expect(articleIds(database, { search: '米' })).toEqual([1, 2]);
  add(database, { text: '米3' });
  inBatch(database, (batch) => deleteArticle(database, 1, batch));
  expect(articleIds(database, { search: '米' })).toEqual([2, 3]);
});

const fill = (text: string) => ({ text, start: 0, end: 1 });
const ENTRIES: Entry[] = [
  { text: '一', date: '2024-02-01', confidence: 0.9, templates: [{ product: fill('甲'), price: fill('1円') }] },
  {
    text: '二',
    confidence: 0.2,
    templates: [
      { product: fill('甲'), price: fill('1円') },
      { product: fill('乙'), company: fill('丙社') },
    ],
  },
  { text: '三', date: '2024-01-01', confidence: 0.9 },
  { text: '四', date: '2024-02-01', confidence: 0.4 },
];

test.each<[ArticleFilter, number[]]>([
  [{ slot: { id: 'price', filled: true } }, [1, 2]],
  [{ slot: { id: 'price', filled: false } }, [2]],
  [{ hasRelease: false }, [3, 4]],
  [{ company: '丙社' }, [2]],
  [{ dateTo: '2024-01-31' }, [3]],
  [{ dateFrom: '2024-02-01', maxConfidence: 0.5 }, [4]],
  [{ statuses: ['reviewed'] }, []],
  [{ type: 'a-b' }, [1, 2, 3, 4]],
  [{ type: 'a' }, []],
])('filtering by %j', (filter, ids) => {
  expect(articleIds(holding(ENTRIES), filter)).toEqual(ids);
});

test.each([
  ['file', [1, 2, 3, 4]],
  ['least-certain', [2, 4, 1, 3]],
  ['newest', [4, 1, 3, 2]],
  ['oldest', [2, 3, 1, 4]],
] as const)('paging, locating and stepping agree in the order %s', (order, ids) => {
  const database = holding(ENTRIES);
  const listing = { filter: {}, order };
  expect(listArticles(database, listing, 1, 2)).toMatchObject({
    total: 4,
    rows: ids.slice(1, 3).map((id) => ({ id })),
  });
  expect(ids.map((id) => locateArticle(database, listing, id))).toEqual([0, 1, 2, 3]);
  expect(ids.map((id) => nextArticle(database, listing, id, false))).toEqual([...ids.slice(1), null]);
  expect(ids.map((id) => nextArticle(database, listing, id, true))).toEqual([null, ...ids.slice(0, -1)]);
  expect(locateArticle(database, { order, filter: { hasRelease: true } }, 3)).toBeNull();
});
