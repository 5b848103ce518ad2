// Cross-validates RHB+'s settings on train.jsonl, one at a time: npx tsx bench/rhb/tune.ts [SETTING...]
import { loadAnalyser } from '../../core/language/analyse.ts';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import type { Firing } from '../../core/extraction/rules/fire.ts';
import { RANK_SETTINGS, type RankSettings, type RuleSettings } from '../../core/extraction/settings.ts';
import { loadExamples } from '../../tools/corpus.ts';
import { bestFills, crossFire, scoreWholeArticles } from './scoring.ts';

const FOLDS = 4;
const SHUFFLES = [1, 2];
const LEARNING: Partial<RuleSettings>[] = [
  { pairs: 1 },
  { pairs: 5 },
  { beamWidth: 1 },
  { beamWidth: 6 },
  { mcrThresholds: [0.8] },
  { mcrThresholds: [0.5] },
  { mcrThresholds: [0.8, 0.5, 0.2] },
  { lengthPenalty: 1 },
  { maxDepth: 2 },
];
const RANKING: Partial<RankSettings>[] = [
  { decay: 0 },
  { decay: 1 },
  ...[0.3, 0.4, 0.5, 0.6].map((threshold) => ({ threshold })),
  ...[0.2, 0.3, 0.4, 0.5].map((anchorThreshold) => ({ anchorThreshold })),
];

const hierarchy = shippedHierarchy();
const train = loadExamples('livedoor', await loadAnalyser(hierarchy));
const orders = SHUFFLES.map((seed) => shuffled(train, seededRandom(seed)));
const fireWith = (settings: Partial<RuleSettings>): Firing[][][] =>
  orders.map((examples) => crossFire(examples, FOLDS, hierarchy, { settings }));

function report(change: object, firings: Firing[][][], ranking = RANK_SETTINGS): void {
  const { lead, all, detection } = scoreWholeArticles(
    orders.flatMap((examples, run) => bestFills(examples, firings[run], ranking)),
  );
  console.log(
    `| ${[JSON.stringify(change), ...[lead.total, all.total, detection].map(({ f1 }) => f1.toFixed(1))].join(' | ')} |`,
  );
}

const asked = process.argv.slice(2);
const isAsked = (change: object): boolean => asked.length === 0 || asked.some((name) => name in change);
console.log('| change | lead F1 | all F1 | detection F1 |');
const chosen = fireWith({});
report({}, chosen);
for (const change of RANKING.filter(isAsked)) report(change, chosen, { ...RANK_SETTINGS, ...change });
for (const change of LEARNING.filter(isAsked)) report(change, fireWith(change));
