import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../core/articles/limits.ts';
import { readArticles } from '../../core/articles/readFile.ts';
import { BODY, scratchFolder, TITLE } from './fixtures.ts';

const { put } = scratchFolder();
const read = async (name: string, content: string | Uint8Array) => (await readArticles(put(name, content)))[0].article;

const page = (
  head: string,
  main: string,
) => `<!doctype html><html><head><title>${TITLE}｜青空ニュース</title>${head}</head>
    <body><header><h1><a href="/">青空ニュース</a></h1></header><nav><a href="/">ホーム</a></nav><article>${main}</article>
    <ul class="related-list"><li><a href="/b">白雲食品、新しい飲料を発売</a></li></ul>
    <aside><time datetime="2020-01-01">昔の記事</time></aside><footer>著作権表示</footer><script>var a = 1;</script></body></html>`;

test('the main text, headline and published date', async () => {
  const body = BODY.replace('掃除機', '<ruby>掃除機<rt>そうじき</rt></ruby>').replace('発売すると', '発売\n  すると');
  const html = page(
    '<meta property="article:published_time" content="2024-03-01T09:00:00+09:00">',
    `<h2>${TITLE}</h2><p>${body}</p>`,
  );
  expect(await read('a.html', html)).toMatchObject({ text: `${TITLE}\n${BODY}`, title: TITLE, date: '2024-03-01' });
});

test.each([
  ['<script type="application/ld+json">{"datePublished": "2024-02-29T20:00:00Z"}</script>', ''],
  ['', '<div class="date">2024年3月1日</div>'],
  ['', '<div><time datetime="2024-03-01">3時間前</time></div>'],
])('the date in %s%s', async (head, line) => {
  expect((await read('b.html', page(head, `<h1>${TITLE}</h1>${line}<p>${BODY}</p>`))).date).toBe('2024-03-01');
});

test('a time inside a sentence is not the date', async () => {
  const html = page('', `<h1>${TITLE}</h1><p>${BODY}<time datetime="2024-04-05">4月5日</time>に並ぶ。</p>`);
  expect((await read('c.html', html)).date).toBeNull();
});

test('a table row stays on one line, in a page with no html or body tags', async () => {
  const html = `<title>${TITLE}</title><p>${BODY}<table><tr><th>型番</th><td>GX-1</td></tr><tr><th>色</th><td>白</td></tr></table>`;
  expect((await read('d.htm', html)).text).toBe(`${TITLE}\n${BODY}\n型番\tGX-1\n色\t白`);
});

test('limits', async () => {
  await expect(read('deep.html', '<div>'.repeat(100_000))).rejects.toMatchObject({ code: 'file-too-deep' });
  await expect(read('wide.html', '<br>'.repeat(LIMITS.pageElements + 1))).rejects.toMatchObject({
    code: 'file-too-large',
  });
  await expect(read('none.html', page('', ''))).rejects.toMatchObject({ code: 'page-empty' });
});

const MORE = '本体を従来より軽くし、階段でも片手で扱えるようにした。全国の量販店で取り扱う。';
const links = (count: number) =>
  Array.from({ length: count }, (_, at) => `<li><a href="/${at}">白雲食品、新しい飲料の第${at}弾を発売</a></li>`).join(
    '',
  );
const bare = (body: string, head = `<title>${TITLE}</title>`) => `<!doctype html>${head}<body>${body}`;
const H1 = `<h1>${TITLE}</h1>`;
const TEXT = `<p>${BODY}</p><p>${MORE}</p>`;

describe('the body', () => {
  test.each([
    ['in an article below the headline', `<main>${H1}<article>${TEXT}</article></main>`],
    ['in a wrapper named as furniture', `<div class="side-navi">${H1}<div>${TEXT}</div><ul>${links(9)}</ul></div>`],
    [
      'in the cells of a layout table',
      `<table><tr><td><ul>${links(5)}</ul><td>${H1}<table><tr><td><font>${BODY}</table><div>${MORE}</div></table>`,
    ],
    [
      'parted by links',
      `${H1}<div class="text"><p>${BODY}</div><ul>${links(3)}</ul><div class="text"><p>${MORE}</div>`,
    ],
    ['above longer comments', `${H1}<div>${TEXT}</div><div id="comments">${`<p>${MORE}</p>`.repeat(20)}</div>`],
    [
      'above the latest releases',
      `<main>${H1}${TEXT}<h2>最新のプレスリリース</h2><div><p>三脚「T-1」を980円で発売しました。</p></div></main>`,
    ],
    [
      'above teasers with no heading',
      `<main>${H1}${TEXT}<div>${'<div><a href="/t">白雲食品、新しい飲料を発売</a><p>飲料「T」を発売した。</p></div>'.repeat(3)}</div></main>`,
    ],
    ['above a paywall', `${H1}<div>${TEXT}<div>残り980文字</div><div>今なら月額500円で読めます。</div></div>`],
    [
      'between a byline and a footer',
      `<nav><ul>${links(4)}</ul></nav>${H1}<div>文・山田</div><div class="share">共有する</div><div>${TEXT}</div><footer>お問い合わせは窓口へ。</footer>`,
    ],
  ])('%s', async (_, body) => {
    expect((await read('e.html', bare(body))).text).toBe(`${TITLE}\n${BODY}\n${MORE}`);
  });

  test.each([
    '<p style="color:red; DISPLAY: none">旧価格は500円。</p>',
    '<p hidden>旧価格は500円。</p>',
    '<p class="old">旧価格は500円。</p>',
    '<span style="visibility:hidden">旧価格は500円。</span>',
    '<del>旧価格は500円。</del>',
    '<span style="display:inline-block; text-decoration:line-through">旧価格は500円。</span>',
    '<span style="text-decoration: red line-through">旧価格は500円。</span>',
    '<span style="display:block; visibility:hidden">旧価格は500円。</span>',
    '<style>.was { display: block; text-decoration: line-through }</style><p class="was">旧価格は500円。</p>',
    '<p class="old" style="visibility:visible">旧価格は500円。</p>',
  ])('leaves out %s', async (hidden) => {
    const style =
      '<style>/* } */ .x, p.old { display: none } @media (max-width: 9px) { .wide { display: none } }</style>';
    const html = bare(`${style}${H1}${hidden}<p class="wide">${BODY}</p>`);
    expect((await read('f.html', html)).text).toBe(`${TITLE}\n${BODY}`);
  });

  test.each([
    `<p hidden class="hidden" style="display:block">${BODY}</p>`,
    `<style>.fade { visibility: hidden } .fade.on { visibility: visible }</style><p class="fade on">${BODY}</p>`,
  ])('keeps what is hidden and then shown again (%#)', async (shown) => {
    expect((await read('f.html', bare(H1 + shown))).text).toBe(`${TITLE}\n${BODY}`);
  });

  test.each([
    ['<h2>特長</h2><h3>色</h3><ul><li>白<ul><li>つや消し</ul><li>黒</ul>', '■特長\n◆色\n・白\n\u3000・つや消し\n・黒'],
    ['<p><a href="/x">ガーベラ X1 コードレスモデル</a>も出す。</p>', 'ガーベラ X1 コードレスモデルも出す。'],
    ['<div><a href="/x">ガーベラ X2</a><br>価格：980円</div>', 'ガーベラ X2\n価格：980円'],
    [
      '<table><tr><th rowspan=2>品名<th colspan=2>価格<tr><th>税抜<th>税込<tr><td>甲<br>改<td>100円<td><tr><td colspan=3>限定</table>',
      '品名\t価格\t価格\n品名\t税抜\t税込\n甲 改\t100円\t\n限定',
    ],
    ['<table><tr><td>G-1<br>100円<td>G-2<br>200円</table>', 'G-1\n100円\nG-2\n200円'],
  ])('keeps the layout of %s', async (html, text) => {
    expect((await read('g.html', bare(`${H1}<p>${BODY}</p>${html}<p>${MORE}</p>`))).text).toBe(
      `${TITLE}\n${BODY}\n${text}\n${MORE}`,
    );
  });
});

test.each([
  [`${TITLE} : 家電が好きな人の毎日をつづる日記帳`, `<h1>家電が好きな人の毎日をつづる日記帳</h1><h2>${TITLE}</h2>`],
  [`家電の日記 - ${TITLE}`, `<h1><a href="/">家電の日記</a></h1><p>家電について書きます。</p><h3>■ ${TITLE}</h3>`],
  ['ニュースリリース｜青空電機', `<h1><a href="/">青空電機</a></h1>${H1}`],
  [TITLE, '<p><b>青空電機、<br>軽い掃除機を発売</b></p>'],
  [`${TITLE}｜青空ニュース`, ''],
])('the headline of a page titled %s', async (title, top) => {
  expect((await read('h.html', bare(`${top}<div>${TEXT}</div>`, `<title>${title}</title>`))).title).toBe(TITLE);
});

test.each([
  ['', `${H1}<p>2024-03-01 09:12 | <a href="/c">家電</a></p>`],
  ['', `<div>山田花子 2024年3月1日</div>${H1}`],
  ['<link rel="canonical" href="https://news.example/2024/03/02/a">', `${H1}<p>3/1(金) 18:45配信</p>`],
  ['<meta name="date" content="2024-03-01T21:00:00Z">', `${H1}<p>2024.03.01 21:00</p>`],
  ['', `${H1}<p>更新 2024.03.09</p><p>公開 2024.03.01</p>`],
])('the date of %s%s', async (head, top) => {
  expect((await read('i.html', bare(`${top}<div>${TEXT}</div>`, head))).date).toBe('2024-03-01');
});

test('the outlet and address', async () => {
  const head =
    '<meta property="og:site_name" content="青空ニュース"><meta property="og:url" content="https://news.example/a">';
  expect(await read('j.html', bare(H1 + TEXT, head))).toMatchObject({
    outlet: '青空ニュース',
    url: 'https://news.example/a',
  });
});
