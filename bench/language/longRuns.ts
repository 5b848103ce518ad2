// CPU time of analysis, and of reading a typed value, on long runs of one thing. Four times the text should take about
// four times as long. The slowest runs are printed.
import { fillOfTyped } from '../../core/extraction/templates/fill.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import { shippedHierarchy } from '../../core/hierarchy/index.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { startCpuTimer } from '../cpuTime.ts';

const RUNS = [
  `1月1日(火)${'1'.repeat(60)}号、`,
  `980円${'1'.repeat(60)}号、`,
  ...' 　1,(「」)あア一A・〜¥',
  ...[
    '1,',
    '1 ',
    '1.',
    '1/',
    '1万',
    '1円',
    '1日',
    '1月1日、',
    '1年',
    '()',
    '「ア」',
    'カメラ「A」',
    'ア ',
    'A ',
    'A. ',
    'ア・',
    'アの',
    'A(以下B)',
    '株式会社',
    'ソニー',
    'A(1円)',
    '同日',
    'Aは1日、',
    '1月1日\n',
  ],
];
const SHORT = 10_000;
const analyse = await loadAnalyser(shippedHierarchy());

function milliseconds(run: string, length: number): number {
  const text = `価格は${run.repeat(length / run.length)}円で発売する。`;
  const article = { text, title: '', headline: null, date: '2025-12-10', metadata: [] };
  const cpuMs = startCpuTimer();
  analyse(article);
  for (const slot of RELEASE_SLOTS) fillOfTyped(slot, article, text);
  return Math.round(cpuMs());
}

const timings = RUNS.map((run) => ({ run, short: milliseconds(run, SHORT), long: milliseconds(run, 4 * SHORT) }));
for (const { run, short, long } of timings.sort((a, b) => b.long - a.long).slice(0, 12)) {
  console.log(`${JSON.stringify(run)}\t${short} ms for ${SHORT} characters\t${long} ms for ${4 * SHORT}`);
}
