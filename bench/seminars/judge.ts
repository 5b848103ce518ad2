import type { Choice } from '../../core/learning/linear/learner.ts';
import { scoreOf, type LinearModel } from '../../core/learning/linear/linearModel.ts';
import type { FeatureVector } from '../../core/learning/rgf/vocabulary.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import type { Announcement, Fragment, SeminarSlot } from './announcements.ts';

export interface Split {
  seed: number;
  training: Announcement[];
  testing: Announcement[];
}

export function randomHalves(announcements: readonly Announcement[], seed: number): Split {
  const order = shuffled(announcements, seededRandom(seed));
  const half = Math.floor(order.length / 2);
  return { seed, training: order.slice(0, half), testing: order.slice(half) };
}

function wordingAt({ text }: Announcement, start: number, end: number): string {
  return text.slice(start, end).replace(/\s+/g, ' ');
}

export function wordingOf(announcement: Announcement, { first, last }: Fragment): string {
  return wordingAt(announcement, announcement.words[first].start, announcement.words[last].end);
}

function labelledWordings(announcement: Announcement, slot: SeminarSlot): string[] {
  return announcement.labels[slot].map(({ start, end }) => wordingAt(announcement, start, end));
}

/** The fragment is itself one of the slot's labels. */
export function isLabel({ words, labels }: Announcement, slot: SeminarSlot, { first, last }: Fragment): boolean {
  return labels[slot].some(({ start, end }) => start === words[first].start && end === words[last].end);
}

/** The fragment reads exactly as one of the slot's labels does, white space aside. */
export function isRight(announcement: Announcement, slot: SeminarSlot, fragment: Fragment): boolean {
  return labelledWordings(announcement, slot).includes(wordingOf(announcement, fragment));
}

/** One answer, or none, for each announcement. */
export type Answers = readonly (Fragment | undefined)[];

export interface Score {
  precision: number;
  recall: number;
  f1: number;
}

/** Recall is over the announcements that have the slot; an answer for one that lacks it is wrong. */
export function scoreAnswers(
  testing: readonly Announcement[],
  slot: SeminarSlot,
  answers: Answers,
  judge = isRight,
): Score {
  const answered = answers.filter(Boolean).length;
  const labelled = testing.filter(({ labels }) => labels[slot].length > 0).length;
  const right = answers.filter((answer, at) => answer && judge(testing[at], slot, answer)).length;
  return {
    precision: right / (answered || 1),
    recall: right / (labelled || 1),
    f1: (2 * right) / (answered + labelled || 1),
  };
}

/** The fragments of one announcement, with the features of each as its option. */
export interface Candidates extends Choice {
  options: readonly FeatureVector[];
  fragments: readonly Fragment[];
}

/** For each announcement, the candidate with the highest score, if that is above 0. */
export function answersOf(model: LinearModel, testing: readonly Candidates[]): Answers {
  return testing.map(({ fragments, options }) => {
    const scores = options.map((features) => scoreOf(model, features));
    let best = -1;
    for (let at = 0; at < scores.length; at++) if (scores[at] > (scores[best] ?? 0)) best = at;
    return fragments[best];
  });
}
