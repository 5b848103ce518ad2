import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../core/articles/limits.ts';
import { readArticles } from '../../core/articles/readFile.ts';
import { BODY, CLEAN, pdfOf, scratchFolder, TITLE, zipOf } from './fixtures.ts';
import { emlOf, encode, mboxOf, msgOf } from './mailFixtures.ts';

const { put } = scratchFolder();
const ARTICLE = { title: TITLE, date: '2024-03-01', outlet: 'みなと通信' };

async function read(name: string, content: string | Uint8Array) {
  const refused: (string | number | undefined)[][] = [];
  const passedOver: string[] = [];
  const found = await readArticles(put(name, content), {
    onRefused: ({ part, row }, { code }) => refused.push(row ? [part, row, code] : [part, code]),
    onPassedOver: (part) => passedOver.push(part),
  });
  const articles = found.map(({ article }) => ({ ...article, text: article.text.trimEnd() }));
  return { articles, parts: found.map(({ part }) => part), refused, passedOver };
}

describe('mail', () => {
  const MAIL = { ...ARTICLE, text: `${TITLE}\n${BODY}` };
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test('in ISO-2022-JP, dated by the day that it was in Japan', async () => {
    expect(await read('a.eml', emlOf({}))).toMatchObject({ articles: [MAIL], parts: [undefined] });
  });

  const HEADERS = `Subject: ${TITLE}\nFrom: みなと通信 <a@example.com>\nDate: Fri, 1 Mar 2024 10:00:00 +0900\n`;
  test.each([
    ['saved with a byte-order mark', `\ufeff${emlOf({})}`],
    ['with one escape straight after another', emlOf({}).replace('\r\n\r\n\x1b$B@D', '$&\x1b(B\x1b$B')],
    ['with no charset', encode(`${HEADERS}\n${BODY}`, 'SJIS')],
    ['with raw headers', encode(`${HEADERS}Content-Type: text/plain; charset=iso-2022-jp\n\n${BODY}`, 'JIS')],
  ])('%s', async (_, content) => {
    expect(content).not.toEqual(emlOf({}));
    expect((await read('a.eml', content)).articles).toMatchObject([MAIL]);
  });

  const WITH_ATTACHMENT = emlOf({ text: `${BODY}\n\n${BODY}`, attachments: { 'a.txt': CLEAN } });
  test.each([
    ['a.eml', WITH_ATTACHMENT, Buffer.from],
    ['a.eml', `${HEADERS}Content-Type: text/plain; charset=shift_jis\n\n${BODY}`, (text) => encode(text, 'SJIS')],
    ['a.eml', `\ufeff${HEADERS}\n${BODY}`, utf16],
    ['a.mbox', mboxOf([WITH_ATTACHMENT, emlOf({})]), Buffer.from],
    ['a.mhtml', `Content-Type: text/html\n\n<h1>${TITLE}</h1>\n<p>${BODY}</p>`, Buffer.from],
  ])('%s reads the same with carriage returns alone (%#)', async (name, text, bytesOf) => {
    const usual = await read(name, bytesOf(text));
    expect(usual.articles[0].text).toContain(BODY);
    expect(await read(name, bytesOf(text.replace(/\r?\n/g, '\r')))).toEqual(usual);
  });

  test('the HTML is read when the text only points to it', async () => {
    const html = `<style>p{}</style><div style="display:none">見えない。</div><table><tr><td><p>${BODY}</p></table>`;
    expect((await read('a.eml', emlOf({ text: 'HTML形式でご覧ください', html }))).articles).toMatchObject([MAIL]);
  });

  test('a forward is dated by the mail that it quotes', async () => {
    const text = `ご参考まで\n\n差出人: 青空広報 <pr@example.com>\n送信日時: 2024年2月20日 10:00\n件名: ${TITLE}\n\n> ${BODY}`;
    const [article] = (await read('a.eml', emlOf({ subject: `FW: ${TITLE}`, text }))).articles;
    expect(article).toMatchObject({ title: TITLE, date: '2024-02-20', outlet: '青空広報' });
    expect(article.text).toContain(`\n${BODY}`);
  });

  test('attachments are read, refused or passed over, and an undated one takes the date of its mail', async () => {
    const attachments = {
      '資料.pdf': pdfOf([
        [
          [TITLE, 50, 800, 16],
          [BODY.slice(0, 38), 50, 700],
        ],
      ]),
      '写真.jpg': 'x',
      '壊れた.docx': 'x',
      '前の便.eml': emlOf({ date: 'Mon, 5 Feb 2024 10:00:00 +0900' }),
    };
    expect(await read('a.eml', emlOf({ text: '', attachments }))).toMatchObject({
      articles: [ARTICLE, { date: '2024-02-05' }],
      parts: ['資料.pdf', '前の便.eml'],
      refused: [['壊れた.docx', 'file-damaged']],
      passedOver: ['写真.jpg'],
    });
  });

  test("a mailbox's mails keep their places when another is put first", async () => {
    const mails = [emlOf({ text: `${BODY}\n>From here` }), emlOf({ attachments: { 'a.txt': CLEAN } })];
    const { articles, parts } = await read('a.mbox', mboxOf(mails));
    expect(parts).toEqual([`2024-03-01 ${TITLE}`, `2024-03-01 ${TITLE} (2)`, `2024-03-01 ${TITLE} (2) > a.txt`]);
    expect(articles[0].text).toBe(`${MAIL.text}\nFrom here`);
    const longer = await read('a.mbox', mboxOf([emlOf({ subject: '別のお知らせです' }), ...mails, 'no mail']));
    expect(longer).toMatchObject({
      parts: ['2024-03-01 別のお知らせです', ...parts],
      refused: [['#4', 'file-damaged']],
    });
  });

  test.each([
    ['Unicode', { '0037001F': utf16(TITLE), '1000001F': utf16(BODY) }],
    ['CP932', { '0037001E': encode(TITLE, 'SJIS'), '1000001E': encode(BODY, 'SJIS') }],
    ['HTML', { '0037001F': utf16(TITLE), '10130102': encode(`<p>${BODY}</p>`, 'JIS') }],
  ])("Outlook's file in %s", async (_, properties) => {
    const bytes = msgOf({ ...properties, '0C1A001F': utf16('みなと通信') }, { '資料.txt': CLEAN });
    expect(await read('a.msg', bytes)).toMatchObject({ articles: [MAIL, ARTICLE], parts: [undefined, '資料.txt'] });
  });

  test("Outlook's file with any one sector blanked is read or refused, and never followed round in circles", async () => {
    const whole = msgOf({ '0037001F': utf16(TITLE), '1000001F': utf16(BODY.repeat(50)) }, { 'a.txt': CLEAN });
    const outcomes = new Set<string>();
    for (let at = 512; at < whole.length; at += 512) {
      const reading = read('a.msg', Buffer.from(whole).fill(0, at, at + 512));
      outcomes.add(
        await reading.then(
          () => 'read',
          (error: { code: string }) => error.code,
        ),
      );
    }
    expect(outcomes).toEqual(new Set(['read', 'file-damaged']));
  });

  test("Outlook's file is refused if its header claims endless tables", async () => {
    const bytes = msgOf({ '0037001F': utf16(TITLE), '1000001F': utf16(BODY) });
    // A last sector that lists more of the table, and links to itself.
    const last = bytes.length / 512 - 1;
    const circular = Buffer.concat([bytes, Buffer.alloc(512)]);
    for (const at of [68, circular.length - 4]) circular.writeInt32LE(last, at);
    for (const at of [44, 72]) circular.writeInt32LE(2 ** 31 - 1, at);
    await expect(read('a.msg', circular)).rejects.toMatchObject({ code: 'file-damaged' });
  });

  test("Outlook's file of 8 MB, whose header cannot list all its table", async () => {
    const bytes = msgOf({ '0037001F': utf16(TITLE), '1000001F': utf16(BODY) }, { '写真.jpg': 'x'.repeat(8e6) });
    expect(bytes.readInt32LE(72)).toBe(1);
    expect(await read('a.msg', bytes)).toMatchObject({ articles: [{ title: TITLE }], passedOver: ['写真.jpg'] });
  });

  test('a body in rich text alone is refused, and the attachments go on', async () => {
    const bytes = msgOf({ '0037001F': utf16(TITLE), '10090102': Buffer.alloc(20) }, { 'a.txt': CLEAN });
    expect(await read('a.msg', bytes)).toMatchObject({ parts: ['a.txt'], refused: [[undefined, 'mail-rich-text']] });
  });
});

test('a web archive gives its page, without its frames', async () => {
  const part = (html: Buffer) =>
    `--b\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n${html.toString('hex').toUpperCase().replace(/../g, '=$&').replace(/.{72}/g, '$&=\r\n')}\r\n`;
  const page = `<html><head><meta charset="Shift_JIS"></head><body><article><h1>${TITLE}</h1><p>2024年3月1日</p><p>${BODY}</p></article></body></html>`;
  const frame = '<html><body><article><p>広告です。今だけ980円。</p></article></body></html>';
  const head =
    'Snapshot-Content-Location: https://example.com/a\r\nDate: Sun, 5 May 2024 01:00:00 -0000\r\nContent-Type: multipart/related; boundary="b"';
  const [article] = (
    await read('a.mhtml', `${head}\r\n\r\n${part(encode(page, 'SJIS'))}${part(Buffer.from(frame))}--b--`)
  ).articles;
  expect(article).toMatchObject({ title: TITLE, date: '2024-03-01', url: 'https://example.com/a' });
  expect(article.text.endsWith(BODY)).toBe(true);
});

describe('feeds', () => {
  const link = 'https://example.com/1';
  const dublinCore = 'xmlns:dc="http://purl.org/dc/elements/1.1/"';
  const rss = `<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>みなと通信</title>
    <item><title>${TITLE}</title><link>${link}</link><pubDate>Thu, 29 Feb 2024 23:30:00 GMT</pubDate>
    <description>青空電機は…</description><content:encoded><![CDATA[<p>${BODY}</p><img src="a.png">]]></content:encoded></item>
    <item><title>A&amp;B &lt;新色&gt;</title></item></channel></rss>`;
  const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" ${dublinCore}>
    <channel><title>みなと通信</title></channel><item><title>${TITLE}</title><link>${link}</link>
    <description>${BODY}</description><dc:date>2024-03-01T08:30:00+09:00</dc:date></item>
    <item><title>A&amp;B &lt;新色&gt;</title></item></rdf:RDF>`;
  const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>みなと通信</title><entry><title>${TITLE}</title>
    <link rel="edit" href="https://example.com/edit"/><link href="${link}"/><published>2024-02-29T23:30:00Z</published>
    <updated>2024-05-01T00:00:00Z</updated><content type="html">&lt;p&gt;${BODY}&lt;/p&gt;</content></entry>
    <entry><title type="html">A&amp;amp;B &amp;lt;新色&amp;gt;</title></entry></feed>`;

  test.each([
    ['a.rss', rss],
    ['a.xml', encode(`<?xml version="1.0" encoding="Shift_JIS"?>${rss}`, 'SJIS')],
    ['a.rdf', rdf],
    ['a.atom', atom],
  ])('%s', async (name, content) => {
    expect(await read(name, content)).toMatchObject({
      articles: [
        { ...ARTICLE, text: `${TITLE}\n${BODY}`, url: link },
        { title: 'A&B <新色>', date: null },
      ],
      parts: [`2024-03-01 ${TITLE}`, 'A&B <新色>'],
    });
  });
});

describe('archives', () => {
  const CENTRAL_HEADER = Buffer.from('PK\x01\x02');

  test('entries come in order of name, and each that is not read is named', async () => {
    const bytes = await zipOf({
      'b/表.csv': `日付,本文\n2024/3/1,"${BODY}"\n昨日,"${BODY}"`,
      'a.txt': CLEAN,
      'inner.zip': await zipOf({ 'm.eml': emlOf({}) }),
      'empty.txt': '',
      'old.doc': 'x',
      'photo.png': 'x',
      'sitemap.xml': '<urlset/>',
      '__MACOSX/._a.txt': 'x',
      'b/Thumbs.db': 'x',
    });
    expect(await read('a.zip', bytes)).toMatchObject({
      parts: ['a.txt', 'b/表.csv', 'inner.zip > m.eml'],
      refused: [
        ['b/表.csv', 3, 'table-date'],
        ['empty.txt', 'file-empty'],
        ['old.doc', 'file-unsupported'],
      ],
      passedOver: ['photo.png', 'sitemap.xml'],
    });
  });

  test('an entry that is stored and not compressed', async () => {
    const bytes = await zipOf({ 'a.txt': CLEAN }, { compress: false });
    expect(bytes.includes(CLEAN)).toBe(true);
    expect((await read('a.zip', bytes)).articles).toMatchObject([{ text: CLEAN.trimEnd() }]);
  });

  test('names in Shift_JIS, where the second byte of 表 is a backslash', async () => {
    const name = encode('今週\\発表_20240301.txt', 'SJIS');
    const standIn = 'n'.repeat(name.length);
    const packed = (await zipOf({ [standIn]: BODY })).toString('latin1').replaceAll(standIn, name.toString('latin1'));
    expect(await read('a.zip', Buffer.from(packed, 'latin1'))).toMatchObject({
      parts: ['今週/発表_20240301.txt'],
      articles: [{ date: '2024-03-01' }],
    });
  });

  test.each([
    ['a password', 8, 1 + 2 ** 11 + 2 ** 19, 'archive-protected'],
    ['a wrong checksum', 16, 0, 'file-damaged'],
    ['more bytes than it declares', 24, 10, 'file-damaged'],
    ['too many bytes', 24, LIMITS.textBytes + 1, 'file-too-large'],
  ])('an entry with %s', async (_, field, value, code) => {
    const bytes = await zipOf({ 'a.txt': CLEAN, 'b.txt': CLEAN });
    bytes.writeUInt32LE(value, bytes.indexOf(CENTRAL_HEADER) + field);
    expect(await read('a.zip', bytes)).toMatchObject({ parts: ['b.txt'], refused: [['a.txt', code]] });
  });

  test('one that would unpack past the limit is refused before anything is unpacked', async () => {
    const bytes = await zipOf({ 'a.mbox': 'x', 'b.mbox': 'x' });
    for (const at of [bytes.indexOf(CENTRAL_HEADER), bytes.lastIndexOf(CENTRAL_HEADER)])
      bytes.writeUInt32LE(LIMITS.archiveBytes, at + 24);
    await expect(read('a.zip', bytes)).rejects.toThrow('unpacks to more than 200 MB');
  });

  test('nesting is read to its limit', async () => {
    let bytes = await zipOf({ 'a.txt': CLEAN });
    for (let depth = 1; depth < LIMITS.enclosureDepth; depth++) bytes = await zipOf({ 'z.zip': bytes });
    expect((await read('a.zip', bytes)).articles).toHaveLength(1);
    expect(await read('a.zip', await zipOf({ 'z.zip': bytes }))).toMatchObject({
      articles: [],
      refused: [[expect.any(String), 'archive-too-deep']],
    });
  });
});

test.each(['eml', 'mbox', 'msg', 'mhtml', 'rss', 'zip'])('a text that is named .%s is refused', async (extension) => {
  await expect(read(`not.${extension}`, CLEAN)).rejects.toMatchObject({ code: 'file-damaged' });
});
