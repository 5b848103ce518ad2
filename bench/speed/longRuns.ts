// Looks for a pattern that is slow on a long run of one kind of character: npx tsx bench/speed/longRuns.ts [FORM...]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readArticles } from '../../core/articles/readFile.ts';
import { UserError } from '../../core/errors.ts';
import { startCpuTimer } from '../cpuTime.ts';

const RUN_LENGTH = 100_000;
const RUNS = [
  ...' 　\t\n\r1１aあア一十.,、。-=*_#>|/:「(（[【<&"\'\\`~■',
  ...['a ', '1,', '\n ', '\r\n', '*a', '[a](', '<a', '<p>', '&a', 'http://', 'は。', 'Re:', '2024/', '2024/3/1 '],
  ...[
    '■港屋、発売\n港屋は発売した。\n',
    '2024/3/1 港新聞 1頁\n',
    '日付：2024/3/1\n',
    'From: a\n',
    '- a\n',
    '|a|\n|-|\n',
  ],
];
const CITED = '見出し\n2024/03/01 港新聞 5ページ\n本文です。\n';

const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
const mail = (subject: string, type: string, body: string): string =>
  `Subject: ${subject.replace(/\s/g, ' ')}\nContent-Type: text/${type}; charset=utf-8\n\n${body}`;
const item = (name: string, text: string): string =>
  `<rss><channel><title>a</title><item><${name}><![CDATA[${text}]]></${name}></item></channel></rss>`;

/** Each place where a reader may meet the run, by a file's name. */
const FORMS: Record<string, (run: string) => string> = {
  'head.txt': (run) => `${run}x\n本文です。`,
  'label.txt': (run) => `タイトル${run}x\n2024/3/1${run}x`,
  'download.txt': (run) => `${CITED}x${run}x\n${CITED}`,
  'body.md': (run) => `x${run}x`,
  'front.md': (run) => `---\ntitle: x${run}x\ndate: ${run}x\n---\nx`,
  'title.csv': (run) =>
    `見出し,本文,媒体,URL\n${quoted(`x${run}x`)},本文です。,${quoted(`x${run}x`)},${quoted(`http://${run} x`)}`,
  'date.csv': (run) => `日付,本文\n${quoted(`2024${run}x`)},本文です。`,
  'header.csv': (run) => `x${run}x,本文\n1,本文です。`,
  'a.jsonl': (run) => `${JSON.stringify({ [run]: 1, title: `x${run}x`, body: run })}\n{${run}x`,
  'subject.eml': (run) => mail(`${run}x`, 'plain', '本文です。'),
  'text.eml': (run) => mail('Fw: a', 'plain', `■港屋、発売\n港屋は発売した。\n■星野、発売\n星野は発売${run}x。`),
  'html.eml': (run) => mail('a', 'html', `<p>x${run}x</p>`),
  'a.mbox': (run) => `From ${run}x\n${mail('a', 'plain', `x${run}x`)}`,
  'a.mhtml': (run) => mail('a', 'html', `<html><p>本文です。</p></html>${run}x`),
  'title.rss': (run) => item('title', `x${run}x`),
  'body.rss': (run) => item('description', `x${run}x`),
  'a.html': (run) => `<title>x${run}x</title><h1>x${run}x</h1><p>本文です。x${run}x</p>`,
};

async function millisecondsToRead(path: string, content: string): Promise<number> {
  writeFileSync(path, content);
  const cpuMs = startCpuTimer();
  await readArticles(path, { onRefused: () => undefined }).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
  return Math.round(cpuMs());
}

const scratch = mkdtempSync(join(tmpdir(), 'hatsubai-bench-'));
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FORMS)) {
    const path = join(scratch, name);
    // The first reading loads the library.
    await millisecondsToRead(path, FORMS[name]('x'));
    const times: [run: string, ms: number][] = [];
    for (const run of RUNS)
      times.push([run, await millisecondsToRead(path, FORMS[name](run.repeat(RUN_LENGTH / run.length)))]);
    const slowest = times.sort((a, b) => b[1] - a[1]).slice(0, 3);
    console.log(`${name}: ${slowest.map(([run, ms]) => `${JSON.stringify(run)} ${ms} ms`).join(', ')}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
