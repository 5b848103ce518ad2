import { expect, test } from 'vitest';
import { failureOf, failureText } from '../../../core/errors.ts';
import { starterModel } from '../../../core/extraction/model/modelFile.ts';
import { ruleNotation } from '../../../core/extraction/rules/describe.ts';
import { typeSymbol } from '../../../core/extraction/rules/typeSymbols.ts';
import { RELEASE_SLOTS } from '../../../core/extraction/templates/slots.ts';
import { userRuleSentence } from '../../../core/extraction/userRules/sentence.ts';
import { formatUserRules, parseUserRules, userRuleNotation } from '../../../core/extraction/userRules/text.ts';
import { userRuleKey } from '../../../core/extraction/userRules/userRule.ts';
import { clauseKey, isWellFormed } from '../../../core/learning/ilp/clause.ts';
import { hierarchy } from '../fixtures.ts';

const SLOTS = [...RELEASE_SLOTS, { id: '販売 目標', kind: 'text' as const }];
const parse = (text: string) => parseUserRules(text, SLOTS, hierarchy);
const HEAD = 'company(article => Art, name => X) :- ';

function refusal(text: string) {
  try {
    parse(text);
  } catch (error) {
    return failureOf(error);
  }
  throw new Error(`${text} was accepted`);
}

const RULES = [
  [
    'not company(article => Art, name => X) :- named(of => X, is => "S-MAX").',
    '「S-MAX」は「企業」にしない。',
    '“S-MAX” is never the company.',
  ],
  [
    'no_release(article => Art) :- headline_has(article => Art, is => "【レポート】").',
    '記事が見出しに「【レポート】」を含むとき、その記事は「発売情報なし」とする。',
    'An article has no release if the article has “【レポート】” in its headline.',
  ],
  [
    'category(article => Art, name => X, is => スマートフォン) :- begins_with(of => X, is => "ARROWS").',
    '製品が「ARROWS」で始まるとき、その製品のカテゴリを「スマートフォン」とする。',
    'A product has the category “スマートフォン” if it begins with “ARROWS”.',
  ],
  [
    'company(article => Art, name => X:コンビニチェーン) :- release(article => Art, agent => X).',
    '語句が「コンビニチェーン」の一種で、「発売」の記述の主体であるとき、その語句を「企業」とする。',
    'A phrase is the company if it is of the type “コンビニチェーン” and it is the agent in some “release” statement.',
  ],
];

test.each(RULES)('%s is written as it was read, and worded', (notation, ja, en) => {
  const [rule] = parse(notation);
  expect(userRuleNotation(rule, hierarchy)).toBe(notation);
  expect([userRuleSentence(rule, hierarchy, 'ja'), userRuleSentence(rule, hierarchy, 'en')]).toEqual([ja, en]);
});

test('every learned rule reads back as its own clause', () => {
  const { rules } = starterModel();
  expect(rules.length).toBeGreaterThan(20);
  for (const rule of rules) {
    const [{ clause }] = parse(ruleNotation(rule, hierarchy));
    expect(isWellFormed(clause)).toBe(true);
    expect(clauseKey(clause)).toBe(clauseKey(rule.clause));
  }
});

test('every type reads back, whatever its name', () => {
  for (const { id } of hierarchy.records)
    expect(parse(`not company(name => X:${typeSymbol(id, hierarchy)}).`)[0].clause[0].name).toBe(id);
});

test('a file keeps odd text, switches, nested statements and added slots', () => {
  const rules = parse(String.raw`
    off not "販売 目標"(name => X) :- includes(of => X, is => "a\"b\\ 100% (c).\n"). % a comment
    no_release(article => Art) :- exists(of => X:コンビニチェーン).
    no_release(article => Art) :- cancel(object => X:製品, zone => lead).
    product(name => X) :- (F) release(object => X), announce(content => F, agent => Y:企業), is_name(of => Y).
    company(name => X) :- (F) release(tense => future), announce(agent => X, content => F)`);
  expect(rules.map(({ id, enabled }) => [id, enabled])).toEqual([2, 3, 4, 5, 6].map((line) => [line, line > 2]));
  expect(rules.every(({ clause }) => isWellFormed(clause))).toBe(true);
  const again = parse(formatUserRules(rules, hierarchy, 'ja').replaceAll('\n', '\r\n'));
  expect(again.map(userRuleKey)).toEqual(rules.map(userRuleKey));
  expect(again[0]).toMatchObject({ enabled: false, clause: [{ detail: 'a"b\\ 100% (c).\n' }] });
});

test('a rule typed on a Japanese keyboard is the same rule', () => {
  const typed =
    '企業（ｎａｍｅ　＝＞　Ｘ：コンビニチェーン）：ー　発売（agent＝＞X）、named（of＝＞X、is＝＞「ﾛｰｿﾝ」）。';
  const plain = 'company(name => X:#convenience-store-chain) :- named(of => X, is => ローソン), release(agent => X).';
  expect(userRuleKey(parse(typed)[0])).toBe(userRuleKey(parse(plain)[0]));
});

test.each([
  ['compny(name => X) :- is_name(of => X).', 'slot-unknown', 'compny'],
  [`${HEAD}relase(agent => X).`, 'predicate-unknown', 'relase'],
  [`${HEAD}release(agnt => X).`, 'label-unknown', 'agnt'],
  [`${HEAD}release(agent => X, tense => soon).`, 'label-unknown', 'soon'],
  [`${HEAD}release(agent => X, object => カメラ).`, 'variable-missing', 'カメラ'],
  [`${HEAD}release(agent => X:コンビニ).`, 'type-unknown', 'コンビニ'],
  [`${HEAD}release(agent => Y).`, 'unconnected', 'release'],
  [`${HEAD}release(agent => X, object => X).`, 'cycle', 'X).'],
  [`${HEAD}named(of => X, is => "S-MAX).`, 'quote-open', '"S'],
  [`${HEAD}named(of => X).`, 'label-missing', 'named'],
  [`${HEAD}headline_has(of => X, is => a).`, 'about-article', 'headline_has'],
  [`${HEAD}is_name(of => X) opens_sentence(of => X).`, 'unexpected', 'opens_sentence'],
  [`${HEAD}named(of => X, is => " ").`, 'text-empty', 'company'],
  ['product(name => X).', 'says-nothing', 'product'],
  ['not no_release(article => Art) :- text_has(is => a).', 'label-unknown', 'not'],
  ['category(name => X, is => 企業) :- is_name(of => X).', 'not-a-category', 'category'],
])('%s is refused at its fault', (text, fault, place) => {
  const failure = refusal(`% first\n${text}`);
  const column = text.indexOf(place) + 1;
  expect(failure.parameters).toMatchObject({ fault, at: { line: 2, column } });
  expect(failureText(failure, 'ja')).toContain(`2行目の${column}字目`);
  expect(failureText(failure, 'en')).toContain(`Line 2, column ${column}`);
});

test('a rule with any one character missing is read or refused with a place', () => {
  const failures = [];
  for (const [notation] of RULES) {
    for (let at = 0; at < notation.length; at++) {
      const text = notation.slice(0, at) + notation.slice(at + 1);
      try {
        parse(text);
      } catch (error) {
        failures.push({ text, ...failureOf(error) });
      }
    }
  }
  expect(failures.length).toBeGreaterThan(200);
  for (const failure of failures)
    expect(failure).toMatchObject({ code: 'rule-invalid', parameters: { at: { line: 1 } } });
});
