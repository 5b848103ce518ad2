import { describe, expect, it } from 'vitest';
import { loadAnalyser } from '../../../core/language/analyse.ts';
import { applyEdit } from '../../../core/hierarchy/edit.ts';
import { Hierarchy } from '../../../core/hierarchy/hierarchy.ts';
import { typesOfRule } from '../../../core/extraction/rules/describe.ts';
import { rulePrecision } from '../../../core/extraction/rules/slotRule.ts';
import { compileRules } from '../../../core/extraction/rules/fire.ts';
import { learnRules } from '../../../core/extraction/rules/learn.ts';
import { rankByRules } from '../../../core/extraction/rules/rank.ts';
import { remapRuleTypes } from '../../../core/extraction/rules/remap.ts';
import { slotRuleSchema } from '../../../core/extraction/rules/schema.ts';
import { RELEASE_SLOTS } from '../../../core/extraction/templates/slots.ts';
import { hierarchy } from '../fixtures.ts';
import { analysisOf, bestFills, exampleOf, releases, ruleOf } from './fixtures.ts';

const PRODUCT = RELEASE_SLOTS.filter(({ id }) => id === 'product');
const rules = learnRules(releases, RELEASE_SLOTS, hierarchy);
const unseen = analysisOf(
  '株式会社ヤマビコは、カメラ「ヤマビコワン」を5月9日に発売する。価格は4500円。販売目標は30万台。',
);

describe('learning rules', () => {
  it('fills an unseen article, and leaves empty a slot that had no examples', () => {
    expect(bestFills(rules, unseen)).toEqual({
      company: '株式会社ヤマビコ',
      product: 'ヤマビコワン',
      release_date: '5月9日',
      price: '4500円',
    });
  });

  it('gives the same rules for a seed, whatever was learned before', () => {
    expect(learnRules(releases, RELEASE_SLOTS, hierarchy)).toEqual(rules);
    expect(learnRules(releases, RELEASE_SLOTS, new Hierarchy(hierarchy.records))).toEqual(rules);
  });

  it('counts what each rule derives when fired', () => {
    const firings = releases.flatMap(({ analysis }) => compileRules(rules, hierarchy)(analysis));
    expect(rules.map((rule) => firings.filter((firing) => firing.rule === rule).length)).toEqual(
      rules.map(({ derived }) => derived),
    );
  });

  it('learns a slot that the user added, passing over a fill that is no mention', () => {
    const odd = exampleOf('来年は大きく伸ばしたいという。', { 販売目標: 'く伸ばし' });
    const added = learnRules([...releases, odd], [{ id: '販売目標', kind: 'text' }], hierarchy);
    expect(bestFills(added, unseen)).toEqual({ 販売目標: '30万台' });
  });

  it('does not over-trust five examples', () => {
    const few = learnRules(releases.slice(0, 5), RELEASE_SLOTS, hierarchy);
    expect(few.length).toBeGreaterThan(0);
    expect(Math.max(...few.map(rulePrecision))).toBeLessThan(0.65);
  });

  it('learns nothing from no articles', () => {
    expect(learnRules([], RELEASE_SLOTS, hierarchy)).toEqual([]);
  });

  it('reports rising progress, and keeps the rules so far when stopped', () => {
    const seen: number[] = [];
    const onProgress = (fraction: number) => seen.push(fraction);
    const early = learnRules(releases, RELEASE_SLOTS, hierarchy, { onProgress, shouldStop: () => seen.length > 0 });
    expect(early).toEqual(rules.slice(0, 1));
    seen.length = 0;
    learnRules(releases, RELEASE_SLOTS, hierarchy, { onProgress });
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(seen.at(-1)).toBe(1);
  });
});

describe('building on shipped rules', () => {
  const shipped = ruleOf(
    'product',
    [
      [1, 'join', 'release', 'object'],
      [1, 'property', 'written_as', 'quoted'],
    ],
    [90, 100],
  );

  it("adds the user's counts and learns nothing that they already cover", () => {
    expect(learnRules(releases, PRODUCT, hierarchy, { base: [shipped] })).toEqual([
      { ...shipped, covered: 102, derived: 112 },
    ]);
  });

  it('covers what they miss with new rules', () => {
    const missed = ['アルファ', 'ベータ', 'ガンマ', 'デルタ'].map((name) =>
      exampleOf(`店頭に「${name}」が並んだ。`, { product: name }),
    );
    const [kept, ...fresh] = learnRules([...releases, ...missed], PRODUCT, hierarchy, { base: [shipped] });
    expect(kept.id).toBe(shipped.id);
    expect(bestFills(fresh, analysisOf('店頭に「オメガ」が並んだ。'))).toEqual({ product: 'オメガ' });
  });

  it('keeps a rule switched off, and does not learn it again', () => {
    const off = rules.filter(({ slot }) => slot === 'product').map((rule) => ({ ...rule, enabled: false }));
    const again = learnRules(releases, PRODUCT, hierarchy, { base: off });
    expect(again.map(({ id, enabled }) => [id, enabled])).toEqual(off.map(({ id }) => [id, false]));
    expect(bestFills(again, unseen)).toEqual({});
  });
});

describe('firing', () => {
  it('fires once for a name, pointing at the mention and the frame that matched', () => {
    const analysis = analysisOf('「ソラ」は軽い。株式会社ヤマビコは「ソラ」を発売する。「ソラ」は白い。');
    const [firing, ...rest] = compileRules(
      [ruleOf('product', [[1, 'join', 'release', 'object']])],
      hierarchy,
    )(analysis);
    expect(rest).toEqual([]);
    expect(firing.mentions).toHaveLength(3);
    expect(firing.mention).toBe(firing.mentions[1]);
    expect(firing.frames.map(({ predicate }) => predicate)).toEqual(['release']);
  });

  it('ranks a candidate with two rules first, and cuts off one with only a poor rule', () => {
    const some = [
      ruleOf('product', [[1, 'join', 'release', 'object']]),
      ruleOf('product', [[1, 'property', 'occurs_at_least', '2']]),
      ruleOf('product', [[1, 'property', 'written_as', 'quoted']], [5, 100]),
    ];
    const firings = compileRules(
      some,
      hierarchy,
    )(analysisOf('「ウミ」を投入する。「ソラ」を発売する。「ソラ」は「ヤマ」より軽い。'));
    expect(rankByRules(firings, 'product').map(({ mention }) => mention.text)).toEqual(['ソラ', 'ウミ']);
  });
});

describe('editing the hierarchy', () => {
  it('makes a learned typed rule fire on a word once the word is added to its type', async () => {
    const goods = ['カメラ', 'プリンター', '冷蔵庫', '掃除機', 'テレビ', '洗濯機'];
    const examples = goods.flatMap((word) => [
      exampleOf(`${word}を投入する。`, { product: word }),
      exampleOf('人材を投入する。', {}),
      exampleOf('資金を投入する。', {}),
    ]);
    const typed = learnRules(examples, PRODUCT, hierarchy).filter(
      ({ covered, derived }) => covered === 6 && derived === 6,
    );
    const [type] = typesOfRule(typed[0]);
    const text = '硯屏を投入する。';
    expect(bestFills(typed, analysisOf(text))).toEqual({});
    const edited = applyEdit(hierarchy, { kind: 'attach', id: type, word: '硯屏' }).hierarchy;
    expect(bestFills(typed, analysisOf(text, await loadAnalyser(edited)), edited)).toEqual({ product: '硯屏' });
  });

  it('matches nothing with a type that is gone, until the rule is remapped', () => {
    const stale = [
      ruleOf('company', [
        [1, 'join', 'release', 'agent'],
        [1, 'type', 'gone'],
      ]),
    ];
    expect(bestFills(stale, unseen)).toEqual({});
    expect(bestFills(remapRuleTypes(stale, { gone: 'company' }), unseen)).toEqual({ company: '株式会社ヤマビコ' });
  });
});

describe('the stored form', () => {
  it('survives JSON', () => {
    expect(rules.map((rule) => slotRuleSchema.parse(JSON.parse(JSON.stringify(rule))))).toEqual(rules);
  });

  it.each([
    ['a variable that does not exist', ruleOf('product', [[2, 'property', 'is_name']])],
    ['an argument of a constant', ruleOf('product', [[1, 'argument', 'agent']])],
    ['more right fills than fills', ruleOf('product', [[1, 'property', 'is_name']], [3, 2])],
  ])('refuses %s', (_, rule) => {
    expect(slotRuleSchema.safeParse(rule).success).toBe(false);
  });
});
