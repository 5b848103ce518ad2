// How long RHB+ takes to learn and to fire: npx tsx bench/rhb/speed.ts
import { loadAnalyser } from '../../core/language/analyse.ts';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { compileRules } from '../../core/extraction/rules/fire.ts';
import { learnRules } from '../../core/extraction/rules/learn.ts';
import type { SlotRule } from '../../core/extraction/rules/slotRule.ts';
import type { Example } from '../../core/extraction/templates/example.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import { loadExamples } from '../../tools/corpus.ts';
import { startCpuTimer } from '../cpuTime.ts';

const FIRING_ROUNDS = 3;
const hierarchy = shippedHierarchy();
const analyse = await loadAnalyser(hierarchy);
const train = shuffled(loadExamples('livedoor', analyse), seededRandom(1));

function timed<T>(work: () => T): { result: T; wall: number; processor: number } {
  const [started, cpuMs] = [performance.now(), startCpuTimer()];
  const result = work();
  return { result, wall: (performance.now() - started) / 1000, processor: cpuMs() / 1000 };
}

function learn(name: string, examples: readonly Example[]): SlotRule[] {
  const { result, wall, processor } = timed(() => learnRules(examples, RELEASE_SLOTS, hierarchy));
  console.log(`learn ${name}: ${wall.toFixed(2)} s wall, ${processor.toFixed(2)} s processor, ${result.length} rules`);
  return result;
}

/** Copies have no cached facts. */
const uncached = (examples: readonly Example[]): Example[] =>
  examples.map(({ analysis, templates }) => ({ analysis: { ...analysis }, templates }));

learn('100 release articles, cold', uncached(train.filter(({ templates }) => templates.length > 0).slice(0, 100)));
const rules = learn(`${train.length} articles`, train);
learn(`${train.length} articles, facts cached`, train);
learn(`${2 * train.length} articles (each twice)`, uncached([...train, ...train]));

const fire = compileRules(rules, hierarchy);
// Each article is fired on just after its analysis, as in `extract`. Its best time leaves out other programs' turns.
const best = train.map(() => Infinity);
for (let round = 0; round < FIRING_ROUNDS; round++) {
  train.forEach(({ analysis: { article } }, index) => {
    const analysis = analyse(article);
    const started = performance.now();
    fire(analysis);
    best[index] = Math.min(best[index], performance.now() - started);
  });
}
const characters = train.reduce((sum, { analysis }) => sum + analysis.article.text.length, 0);
const milliseconds = best.reduce((sum, time) => sum + time);
console.log(`fire ${rules.length} rules: ${((milliseconds * 1500) / characters).toFixed(2)} ms for 1,500 characters`);
