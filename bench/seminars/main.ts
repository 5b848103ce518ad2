// npx tsx bench/seminars/main.ts [paper|best] [SEED...]
import { corpusPath } from '../../tools/corpus.ts';
import { mean } from '../figures.ts';
import { SLOTS, loadAnnouncements, type SeminarSlot } from './announcements.ts';
import { BestSetUp } from './bestSetUp.ts';
import { isLabel, isRight, randomHalves, scoreAnswers, type Answers, type Split } from './judge.ts';
import { PaperSetUp } from './paperSetUp.ts';
import { BEST_LEARNERS, PAPER_LEARNERS, REPORTED_SEEDS } from './settings.ts';

/** For each slot, one result a split. */
type BySlot<Result> = Result[][];

const asked = process.argv.slice(2);
const seeds = asked.filter((word) => /^\d+$/.test(word)).map(Number);
const announcements = loadAnnouncements(corpusPath('seminars'));
const splits = (seeds.length > 0 ? seeds : REPORTED_SEEDS).map((seed) => randomHalves(announcements, seed));

function overSplits<Result>(run: (split: Split, slot: SeminarSlot) => Result): BySlot<Result> {
  return SLOTS.map((slot) => splits.map((split) => run(split, slot)));
}

function meanPercent(shares: readonly number[], digits = 1): string {
  return (100 * mean(shares)).toFixed(digits);
}

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

function printScores(systems: Record<string, (slot: number, split: number) => Answers>): void {
  for (const [title, judge] of [
    ['P / R / F1 by wording', isRight],
    ['P / R / F1 by position', isLabel],
  ] as const) {
    printHead(title, ...SLOTS);
    for (const [name, answersOf] of Object.entries(systems)) {
      const cells = SLOTS.map((slot, slotAt) => {
        const scores = splits.map(({ testing }, splitAt) =>
          scoreAnswers(testing, slot, answersOf(slotAt, splitAt), judge),
        );
        return (['precision', 'recall', 'f1'] as const).map((measure) =>
          meanPercent(scores.map((score) => score[measure])),
        );
      });
      printRow(name, ...cells.map((cell) => cell.join(' / ')));
    }
  }
}

function runPaper(): void {
  const setUp = new PaperSetUp(announcements);
  const results = overSplits((split, slot) => {
    const survivors = setUp.filter(split, slot, PAPER_LEARNERS.filter);
    const [snow, bayes] = [PAPER_LEARNERS.snow[slot], PAPER_LEARNERS.bayes].map((learner) =>
      setUp.classify(survivors, learner, split.seed),
    );
    return { snow, bayes, ...survivors.efficiency };
  });
  printScores({
    'SNoW-IE': (slot, split) => results[slot][split].snow,
    'NB-IE': (slot, split) => results[slot][split].bayes,
  });
  printHead('filter, %', 'pass (training)', 'pass (testing)', 'loss (testing)');
  SLOTS.forEach((slot, at) => {
    const columns = ['passTraining', 'passTesting', 'lossTesting'] as const;
    printRow(
      slot,
      ...columns.map((column) =>
        meanPercent(
          results[at].map((result) => result[column]),
          2,
        ),
      ),
    );
  });
}

function runBest(): void {
  const setUp = new BestSetUp(announcements);
  const answers = overSplits((split, slot) =>
    setUp.classify(setUp.shortlist(split, slot, BEST_LEARNERS.borders), BEST_LEARNERS.ranking, split.seed),
  );
  printScores({ best: (slot, split) => answers[slot][split] });
}

console.log(`${announcements.length} announcements, halved by seeds ${splits.map(({ seed }) => seed).join(' ')}`);
if (!asked.includes('best')) runPaper();
if (!asked.includes('paper')) runBest();
