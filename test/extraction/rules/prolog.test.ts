import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { fillsByBoth } from './fillsByProlog.ts';
import { learnRules } from '../../../core/extraction/rules/learn.ts';
import { RELEASE_SLOTS } from '../../../core/extraction/templates/slots.ts';
import { hierarchy } from '../fixtures.ts';
import { analysisOf, releases, ruleOf, sampleAnalyses } from './fixtures.ts';

const hasProlog = spawnSync('swipl', ['--version']).status === 0;

it('exports a program from which SWI-Prolog derives the same fills', ({ skip }) => {
  skip(!hasProlog, 'SWI-Prolog (swipl) is not installed');
  const written = [
    ruleOf('release_date', [
      [1, 'join', 'release', 'time'],
      [2, 'argument', 'object'],
      [3, 'property', 'written_as', 'quoted'],
    ]),
    ruleOf('company', [
      [1, 'join', 'release', 'agent'],
      [2, 'join', 'announce', 'object'],
    ]),
    ruleOf('company', [
      [1, 'join', 'announce', 'agent'],
      [2, 'embed', 'release', 'object'],
      [3, 'value', 'tense', 'future'],
    ]),
    ruleOf('price', [
      [0, 'property', 'headline_states', 'release'],
      [1, 'type', 'money'],
    ]),
    ruleOf('product', [
      [1, 'join', 'release', 'object'],
      [1, 'type', hierarchy.root],
    ]),
    ruleOf("it's \\ 'odd'). :- halt", [[1, 'property', 'written_as', 'quoted']]),
  ];
  const off = { ...ruleOf('product', [[1, 'property', 'is_name']]), enabled: false };
  const awkward = analysisOf("株式会社ヤマビコは「Rock'n\\Roll 100% 😀」を4月1日に発売すると発表した。");
  const rules = [...learnRules(releases, RELEASE_SLOTS, hierarchy), ...written, off];
  const { ours, prolog } = fillsByBoth(rules, [...sampleAnalyses, awkward], hierarchy);
  expect(prolog).toEqual(ours);
  expect(written.filter(({ id }) => !ours.some((fill) => fill.includes(id)))).toEqual([]);
});
