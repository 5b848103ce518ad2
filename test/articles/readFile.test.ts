import { realpathSync, symlinkSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../core/articles/limits.ts';
import { readArticles } from '../../core/articles/readFile.ts';
import { findFiles } from '../../core/articles/walk.ts';
import { BODY, CLEAN, scratchFolder, TITLE } from './fixtures.ts';
import { encode } from './mailFixtures.ts';

const { folder, put } = scratchFolder();
const encoded = (to: Parameters<typeof encode>[1]) => encode(CLEAN, to);

describe('text files', () => {
  test.each([
    ['UTF-8', Buffer.from(CLEAN)],
    ['UTF-8 with BOM', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['CP932', encoded('SJIS')],
    ['EUC-JP', encoded('EUCJP')],
    ['ISO-2022-JP', encoded('JIS')],
  ])('%s', async (name, bytes) => {
    const [{ article }] = await readArticles(put(`記事 ${name}.TXT`, bytes));
    expect(article).toMatchObject({ text: CLEAN, title: TITLE, date: '2024-03-01' });
  });

  test.each(['UTF8', 'SJIS', 'EUCJP', 'JIS'] as const)('%s with a cut character, a stray byte or a NUL', async (to) => {
    const bytes = encoded(to);
    const cut = Buffer.concat([bytes, encoded(to).subarray(0, to === 'JIS' ? 6 : 5)]);
    const stray = Buffer.concat([bytes, Buffer.from([0xff]), bytes]);
    for (const damaged of [cut, stray]) {
      const [{ article }] = await readArticles(put('damaged.txt', damaged));
      expect(article.text.slice(0, CLEAN.length)).toBe(CLEAN);
    }
    const [{ article }] = await readArticles(put('nul.txt', Buffer.concat([bytes, Buffer.alloc(1), bytes])));
    expect(article.text).toBe(CLEAN + CLEAN);
  });

  test.each([
    ['UTF8', 'SJIS'],
    ['SJIS', 'UTF8'],
  ] as const)('a page in %s with a comment in %s', async (own, other) => {
    const page = encode(`<h1>${TITLE}</h1><p>${BODY}</p>`, own);
    const [{ article }] = await readArticles(
      put('a.html', Buffer.concat([encode('<!-- ここから計測用 -->', other), page])),
    );
    expect(article.text).toBe(`${TITLE}\n${BODY}`);
  });

  test.each(['SJIS', 'EUCJP', 'JIS'] as const)('a page in %s that opens with a long script', async (to) => {
    const page = encode(`<script>${'a();'.repeat(100_000)}</script><h1>${TITLE}</h1><p>${BODY}</p>`, to);
    expect(await readArticles(put('script.html', page))).toMatchObject([{ article: { text: `${TITLE}\n${BODY}` } }]);
  });

  test('Markdown loses its front matter and inline markup', async () => {
    const body = BODY.replace('青空電機', '[青空電機](https://example.com/a_(b))').replace(
      'ガーベラ X1',
      '**ガーベラ X1**',
    );
    const source = `---\ntitle: "${TITLE}"\ntags:\n  - 家電\ndate: 2024-03-01\n---\n![写真](a.png)${body}10*20*30cm`;
    const [{ article }] = await readArticles(put('a.md', source));
    expect(article).toMatchObject({ text: `${TITLE}\n${BODY}10*20*30cm`, title: TITLE, date: '2024-03-01' });
  });

  test('Markdown keeps its headings, lists and tables, and loses what is struck out', async () => {
    const source = `${TITLE}\n===\n\n新作**「ミナモ」**を~~3万円~~2万円で&amp;\n\n種類\n---\n* 白\n  1. 小\n\n| 型番 | 価格 |\n|:-|-:|\n| A\\|1 | **980円** |`;
    const [{ article }] = await readArticles(put('b.md', source));
    expect(article.title).toBe(TITLE);
    expect(article.text).toBe(
      `# ${TITLE}\n\n新作「ミナモ」を2万円で&\n\n## 種類\n\n* 白\n  1. 小\n\n型番\t価格\nA|1\t980円`,
    );
  });

  test.each([
    ['empty.txt', '', 'file-empty'],
    ['blank.txt', '\ufeff \r\n', 'file-empty'],
    ['picture.txt', Buffer.from(Array.from({ length: 2000 }, (_, at) => (at * at * 7 + at) % 251)), 'file-binary'],
    ['mixed.txt', Buffer.concat([Buffer.from(CLEAN), encoded('SJIS')]), 'file-garbled'],
    ['twice.txt', new TextDecoder('sjis').decode(Buffer.from(CLEAN)), 'file-garbled'],
    ['long.txt', 'あ'.repeat(LIMITS.articleCharacters + 1), 'file-too-large'],
    ['picture.png', 'x', 'file-unsupported'],
    ['not.pdf', CLEAN, 'file-damaged'],
    ['not.docx', CLEAN, 'file-damaged'],
    ['locked.xlsx', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), 'file-protected-or-old'],
  ])('%s is refused', async (name, content, code) => {
    await expect(readArticles(put(name, content))).rejects.toMatchObject({ code });
  });

  test('a huge file is refused by its size, and a missing one by name', async () => {
    const path = put('huge.txt', 'x');
    truncateSync(path, LIMITS.textBytes + 1);
    await expect(readArticles(path)).rejects.toThrow('larger than 2 MB');
    await expect(readArticles(join(folder, 'gone.txt'))).rejects.toMatchObject({ code: 'file-not-found' });
  });
});

describe('folders', () => {
  const listed = (...paths: string[]) =>
    [...findFiles(paths.map((path) => join(folder, path)))].map(({ name, refusal }) =>
      refusal ? `${name} ${refusal.code}` : name,
    );

  test('litter, pictures and the parts of saved pages are passed over', () => {
    const litter = [
      '.DS_Store',
      '._a.txt',
      '~$a.docx',
      'Thumbs.db',
      '__MACOSX/a.txt',
      'photo.jpg',
      'page_files/ad.html',
    ];
    for (const name of [...litter, 'b/記事 1.TXT', 'LICENSE.txt', 'page.html', 'old.doc']) put(`tree/${name}`, 'x');
    expect(listed('tree')).toEqual(['LICENSE.txt', 'b/記事 1.TXT', 'old.doc file-unsupported', 'page.html']);
    put('tree/data.xml', '<?xml version="1.0"?><data/>');
    put('tree/news.xml', '<?xml version="1.0"?><rss version="2.0"/>');
    const passedOver: string[] = [];
    const found = [...findFiles([join(folder, 'tree')], (path) => passedOver.push(basename(path)))];
    expect(found.map(({ name }) => name)).toContain('news.xml');
    expect(passedOver).toEqual(['data.xml', 'photo.jpg']);
    expect(listed('tree/photo.jpg', 'none')).toEqual(['photo.jpg file-unsupported', 'none file-not-found']);
  });

  test.skipIf(process.platform === 'win32')('link loops end, and each file comes once', () => {
    symlinkSync(put('links/a.txt', 'x'), join(folder, 'links/b.txt'));
    symlinkSync(join(folder, 'links'), join(folder, 'links/loop'));
    symlinkSync('self.txt', join(folder, 'links/self.txt'));
    expect(listed('links', 'links/a.txt')).toEqual(['a.txt', 'self.txt file-not-found']);
  });

  test('a drive that has no realpath is read, and each file still comes once', () => {
    put('virtual/a.txt', 'x');
    const failing = vi.spyOn(realpathSync, 'native').mockImplementation(() => {
      throw Object.assign(new Error('illegal operation on a directory'), { code: 'EISDIR' });
    });
    onTestFinished(() => failing.mockRestore());
    expect(listed('virtual', 'virtual/a.txt')).toEqual(['a.txt']);
    expect(failing).toHaveBeenCalled();
  });

  test.runIf(process.platform === 'win32')('a folder is one folder in any case', () => {
    put('News/a.txt', 'x');
    expect(listed('News', 'NEWS', 'news/A.TXT')).toEqual(['a.txt']);
  });

  test('nesting past the limit is listed', () => {
    put(`deep/${'d/'.repeat(LIMITS.folderDepth + 1)}a.txt`, 'x');
    expect(listed('deep')).toEqual([expect.stringMatching(/ folder-too-deep$/)]);
  });
});
