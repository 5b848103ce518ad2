import type { TypeId } from '../hierarchy/hierarchy.ts';
import type { Monitor } from '../progress.ts';
import { type Random, seededRandom } from '../random.ts';
import type { Background } from './background.ts';
import { type Clause, clauseKey, VALUE } from './clause.ts';
import type { Example } from './examples.ts';
import { mcr, pwi } from './heuristics.ts';
import { type Counts, Hypothesis, type Refinement } from './hypothesis.ts';
import { lgg } from './lgg.ts';
import { constant, type Term } from './term.ts';

export interface RhbSettings {
  /** N: the pairs of examples whose lgg may become the head. */
  pairs: number;
  /** K: the clauses kept at each level of the search. */
  beamWidth: number;
  /** A clause is finished once its MCR reaches this. */
  mcrThreshold: number;
  /** When no clause reaches the threshold, the best one is still kept if its MCR reaches this. */
  mcrFloor: number;
  /** The most refinements in one clause. */
  maxDepth: number;
  /** The fewest new examples that a clause must cover. */
  minCovered: number;
}

export interface RhbOptions extends RhbSettings, Monitor {
  seed: number;
  /** Examples that clauses from elsewhere already cover. */
  alreadyCovered?: ReadonlySet<number>;
}

/** The outer loop of RHB+: greedy covering from positive examples only. If stopped, it gives the clauses so far. */
export function learnClauses(examples: readonly Example[], background: Background, options: RhbOptions): Clause[] {
  const random = seededRandom(options.seed);
  const open = new Int32Array((examples.length >> 5) + 1).fill(-1);
  const remove = (covered: Iterable<number>): void => {
    for (const example of covered) open[example >> 5] &= ~(1 << example);
  };
  remove(options.alreadyCovered ?? []);
  const bare = Hypothesis.bare(examples, open, options.minCovered, background);
  const clauses: Clause[] = [];

  while (!options.shouldStop?.()) {
    const uncovered = Array.from(bare.coveredExamples(), (index) => examples[index]);
    options.onProgress?.(1 - uncovered.length / Math.max(1, examples.length));
    if (uncovered.length < options.minCovered) break;
    const head = bare.withType(VALUE, headType(uncovered, background, options.pairs, random));
    // An unlucky sample gives too narrow a head, which must not end the covering.
    const found = innerLoop(head, options) ?? (head === bare ? undefined : innerLoop(bare, options));
    if (!found) break;
    clauses.push(found.clause);
    remove(found.coveredExamples());
  }
  return clauses;
}

/** Step 2: the most general type that the lgg of a sampled pair gives the value. */
function headType(examples: readonly Example[], background: Background, pairs: number, random: Random): TypeId {
  const { hierarchy, worlds } = background;
  const sample = (): Term => {
    const { world, values } = examples[Math.floor(random() * examples.length)];
    return constant(worlds[world].names[values[0]], ...(worlds[world].types[values[0]] ?? []));
  };
  let general: TypeId | undefined;
  for (let pair = 0; pair < pairs; pair++) {
    const value = lgg(sample(), sample(), hierarchy);
    if (value.kind !== 'variable' || value.type === undefined) continue;
    if (general === undefined || hierarchy.leafCount(value.type) > hierarchy.leafCount(general)) general = value.type;
  }
  return general ?? hierarchy.root;
}

const informativity = ({ covered, content }: Counts): number => pwi(covered, content);

/** Algorithm 1, steps 3 to 10. */
function innerLoop(head: Hypothesis, options: RhbOptions): Hypothesis | undefined {
  const reaches = ({ covered, content }: Counts, ratio: number): boolean =>
    covered >= options.minCovered && mcr(covered, content) >= ratio;
  if (reaches(head.counts(), options.mcrThreshold)) return head;

  let best: (Counts & { hypothesis: Hypothesis }) | undefined;
  let beam = [head];
  for (let depth = 0; depth < options.maxDepth && beam.length > 0 && !options.shouldStop?.(); depth++) {
    const ranked = topRefinements(beam, options.beamWidth)
      .map((refined) => refined.restrictTypes())
      .map((hypothesis) => ({ hypothesis, ...hypothesis.counts() }))
      .sort((a, b) => informativity(a) - informativity(b));
    const contender = ranked.find((counts) => reaches(counts, options.mcrFloor));
    if (contender && (!best || informativity(contender) < informativity(best))) best = contender;
    if (best && reaches(best, options.mcrThreshold)) break;
    beam = ranked.map(({ hypothesis }) => hypothesis);
  }
  return best?.hypothesis;
}

/** Steps 5 to 7: the K distinct refinements with the lowest PWI. The one met first wins a tie. */
function topRefinements(beam: readonly Hypothesis[], width: number): Hypothesis[] {
  const top: { refinement: Refinement; score: number }[] = [];
  for (const hypothesis of beam) {
    hypothesis.refinements((refinement) => {
      const score = informativity(refinement);
      if (top.length === width * 2 && score >= top[top.length - 1].score) return;
      const place = top.findIndex((entry) => score < entry.score);
      top.splice(place < 0 ? top.length : place, 0, { refinement, score });
      if (top.length > width * 2) top.pop();
    });
  }
  const distinct = new Map<string, Hypothesis>();
  for (const { parent, variable, step } of top.map(({ refinement }) => refinement)) {
    if (distinct.size === width) break;
    const refined = parent.refine(variable, step);
    const key = clauseKey(refined.clause);
    if (!distinct.has(key)) distinct.set(key, refined);
  }
  return [...distinct.values()];
}
