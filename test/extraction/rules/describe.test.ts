import { describe, expect, it } from 'vitest';
import { StepTable } from '../../../core/learning/ilp/stepTable.ts';
import { ruleNotation, ruleSentence, typesOfRule } from '../../../core/extraction/rules/describe.ts';
import { factsOf } from '../../../core/extraction/rules/facts.ts';
import { phraseOf } from '../../../core/extraction/rules/phrases.ts';
import { hierarchy } from '../fixtures.ts';
import { ruleOf, sampleAnalyses } from './fixtures.ts';

const rule = ruleOf('release_date', [
  [1, 'join', 'release', 'time'],
  [2, 'value', 'tense', 'future'],
  [2, 'argument', 'object'],
  [3, 'property', 'stands_in', 'headline'],
  [3, 'type', 'product'],
  [1, 'type', 'date'],
]);

describe('describing a rule', () => {
  it("prints the paper's notation with the types' names", () => {
    expect(ruleNotation(rule, hierarchy)).toBe(
      'release_date(article => Art, name => X:日付) :- ' +
        'release(article => Art, time => X, tense => future, object => Y:製品), stands_in(of => Y, is => headline).',
    );
    expect(typesOfRule(rule)).toEqual(['product', 'date']);
  });

  it('words it in Japanese and English', () => {
    expect(ruleSentence(rule, hierarchy, 'ja')).toBe(
      'Xが「発売」の記述の時期で、その「発売」の記述がこれからのことで、その「発売」の記述に対象Yがあり、' +
        'Yが見出しに出てきて、「製品」の一種で、Xが「日付」の一種であるとき、Xを「発売日」とする。',
    );
    expect(ruleSentence(rule, hierarchy, 'en')).toBe(
      'X is the release date if X is the time in some “release” statement, that “release” statement lies ahead, ' +
        'that “release” statement names its object Y, Y stands in the headline, Y is of the type “製品”, and X is of the type “日付”.',
    );
  });

  it('has words for every property that the sample articles give', () => {
    const stepTable = new StepTable();
    for (const analysis of sampleAnalyses) factsOf(analysis, stepTable, hierarchy);
    const said = stepTable.steps.filter(({ kind }) => kind === 'property' || kind === 'value');
    expect(said.length).toBeGreaterThan(50);
    expect(said.filter((step) => phraseOf(step)[1].startsWith('satisfies'))).toEqual([]);
  });
});
