import type { Analysis } from '../analysis/analysis.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { Vocabulary } from '../ilp/vocabulary.ts';
import { CONTEXT_NODE, World } from '../ilp/world.ts';
import { addCandidateFacts } from './candidateFacts.ts';
import { addCandidates, type ArticleFacts, constantName, hasPredicateClass, referent } from './candidates.ts';

function addFrames({ world, candidates, firstFrame }: ArticleFacts, { frames, sentences }: Analysis): void {
  for (const { predicate } of frames) world.addFact(predicate);
  const stated = new Set<string>();
  for (const frame of frames) {
    const fact = firstFrame + frame.index;
    const { zone } = sentences[frame.sentence];
    for (const argument of frame.arguments) {
      const node =
        argument.kind === 'frame'
          ? firstFrame + argument.frame.index
          : candidates.get(constantName(referent(argument.mention)))?.node;
      if (node !== undefined) world.addArgument(fact, argument.role, node);
    }
    world.addValue(fact, 'zone', zone);
    if (!hasPredicateClass(frame)) continue;
    world.addValue(fact, 'tense', frame.tense);
    world.addValue(fact, 'mood', frame.negated ? 'negated' : frame.hearsay ? 'hearsay' : 'asserted');
    world.addValue(fact, 'word', frame.lemma);
    if (zone === 'headline') world.addProperty(CONTEXT_NODE, 'headline_states', frame.predicate);
    else if (!stated.has(frame.predicate)) {
      stated.add(frame.predicate);
      world.addValue(fact, 'order', 'first');
      if (zone === 'lead') world.addProperty(CONTEXT_NODE, 'lead_states', frame.predicate);
    }
  }
}

/** docs/rhb.md lists the facts, and phrases.ts words them. */
export function factsOf(analysis: Analysis, vocabulary: Vocabulary, hierarchy: Hierarchy): ArticleFacts {
  const world = new World(vocabulary);
  const candidates = addCandidates(world, analysis);
  const facts = { world, candidates, firstFrame: world.names.length };
  addFrames(facts, analysis);
  addCandidateFacts(facts, analysis, hierarchy);
  return facts;
}
