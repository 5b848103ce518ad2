import { articleFromText } from '../../../core/articles/formats/plainText.ts';
import type { Hierarchy } from '../../../core/hierarchy/hierarchy.ts';
import { compileRules } from '../../../core/extraction/rules/fire.ts';
import { rankByRules } from '../../../core/extraction/rules/rank.ts';
import type { SlotRule } from '../../../core/extraction/rules/slotRule.ts';
import type { Example } from '../../../core/extraction/templates/example.ts';
import { fillOfWording } from '../../../core/extraction/templates/fill.ts';
import { RELEASE_SLOTS } from '../../../core/extraction/templates/slots.ts';
import { analyse, hierarchy, samples } from '../fixtures.ts';

const DATE = '2024-03-01';

export function analysisOf(body: string, analyser = analyse) {
  return analyser({ ...articleFromText(`今日の話題\n\n${body}`), date: DATE });
}

export function exampleOf(body: string, wordings: Record<string, string>): Example {
  const analysis = analysisOf(body);
  const fills = Object.entries(wordings).map(([slot, text]) => {
    const start = analysis.article.text.indexOf(text);
    const kind = RELEASE_SLOTS.find(({ id }) => id === slot)?.kind ?? 'text';
    return [slot, { ...fillOfWording(kind, text, DATE), start, end: start + text.length }];
  });
  return { analysis, templates: fills.length > 0 ? [Object.fromEntries(fills)] : [] };
}

const STEMS = [
  'ミナト',
  'アオバ',
  'ヒカリ',
  'コダマ',
  'サクラ',
  'ツバサ',
  'ハヤテ',
  'イブキ',
  'カエデ',
  'ナギサ',
  'ホクト',
  'ミズホ',
];

export const releases = STEMS.map((stem, index) => {
  const company = `株式会社${stem}`;
  const [product, date, price] = [`${stem}ネオ`, `4月${index + 2}日`, `${index + 1}980円`];
  const body =
    `${company}は、カメラ「${product}」を${date}に発売する。価格は${price}。` +
    `同社は2月${index + 1}日に展示会「${stem}フェア」を開いた。販売目標は${index + 1}万台。`;
  return exampleOf(body, { company, product, release_date: date, price, 販売目標: `${index + 1}万台` });
});

export function bestFills(rules: SlotRule[], analysis: Example['analysis'], types: Hierarchy = hierarchy) {
  const firings = compileRules(rules, types)(analysis);
  const slots = [...new Set(rules.map(({ slot }) => slot))];
  return Object.fromEntries(
    slots.flatMap((slot) =>
      rankByRules(firings, slot)
        .slice(0, 1)
        .map(({ mention }) => [slot, mention.text]),
    ),
  );
}

export function ruleOf(
  slot: string,
  clause: [on: number, kind: string, name: string, detail?: string][],
  counts = [18, 20],
) {
  const conditions = clause.map(([on, kind, name, detail = '']) => ({ on, kind, name, detail }));
  const id = `${slot}-${clause.flat().join('-')}`;
  return { id, slot, enabled: true, covered: counts[0], derived: counts[1], clause: conditions } as SlotRule;
}

export const sampleAnalyses = samples.map(({ analysis }) => analysis);
