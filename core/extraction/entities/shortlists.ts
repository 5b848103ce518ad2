import type { Mention } from '../../language/mentions/mention.ts';
import type { Filter } from '../../learning/linear/filter.ts';
import { scoreOf } from '../../learning/linear/linearModel.ts';
import type { FeatureVector, Vocabulary } from '../../learning/rgf/vocabulary.ts';
import { CRUDE_FEATURES } from '../features/mention.ts';
import type { FragmentShape } from '../model/model.ts';
import { SETTINGS } from '../settings.ts';
import { isAddedSlot, type Slot } from '../templates/slots.ts';
import type { ArticleIndex } from './articleIndex.ts';
import type { Candidate } from './candidate.ts';
import { referent } from './entities.ts';
import { filedWordFor } from './filedWordFor.ts';
import { answerKey, proposals } from './proposals.ts';

interface Proposed {
  mentions: Mention[];
  vectors: FeatureVector[];
}

/** The part of a model that makes shortlists. Its filters and fragment shapes are by slot id. */
export interface FirstStage {
  vocabulary: Vocabulary;
  filters: Record<string, Filter>;
  fragments: Record<string, FragmentShape>;
}

/** The mentions that share a key, the filter's best first. */
interface Pool {
  key: string;
  score: number;
  mentions: Mention[];
}

/** An added slot has too few labels to learn a floor from, so it keeps this many of its best fragments. */
const FRAGMENTS_WEIGHED = 40;
const SPARE_CANDIDATES = 4;

/** The first stage on one article: each slot's candidates, worked out when first asked for. */
export class Shortlists {
  readonly article: ArticleIndex;
  readonly #stage: FirstStage;
  readonly #proposed = new Map<string, Proposed>();
  readonly #byKey = new Map<string, Map<string, Candidate>>();
  readonly #ranked = new Map<string, Candidate[]>();

  constructor(article: ArticleIndex, stage: FirstStage) {
    this.article = article;
    this.#stage = stage;
  }

  proposed(slot: Slot): Proposed {
    // The slots of a release share the proposals of their kind.
    const group = isAddedSlot(slot) ? `added ${slot.id}` : slot.kind;
    let proposed = this.#proposed.get(group);
    if (!proposed) {
      const mentions = proposals(this.article, slot, this.#stage.fragments[slot.id]);
      proposed = {
        mentions,
        vectors: mentions.map((mention) => this.#stage.vocabulary.encode(CRUDE_FEATURES, this.article, mention)),
      };
      this.#proposed.set(group, proposed);
    }
    return proposed;
  }

  /** The filter's best first. */
  of(slot: Slot): Candidate[] {
    let list = this.#ranked.get(slot.id);
    if (!list) {
      const pools = this.#pools(slot);
      const floor = Math.max(this.#stage.filters[slot.id]?.floor, pools[0]?.score - SETTINGS.shortlistReach);
      const passed = isAddedSlot(slot)
        ? pools.slice(0, FRAGMENTS_WEIGHED)
        : pools.filter(
            ({ key, score }) =>
              slot.kind !== 'name' || score >= floor || filedWordFor(slot.id, key, this.article.hierarchy),
          );
      list = [];
      for (const pool of passed) list.push(this.#candidate(slot, pool, list.length, list));
      this.#ranked.set(slot.id, list);
      this.#byKey.set(slot.id, new Map(list.map((candidate) => [candidate.key, candidate])));
    }
    return list;
  }

  listed(slot: Slot, key: string): Candidate | undefined {
    this.of(slot);
    return this.#byKey.get(slot.id)?.get(key);
  }

  /** The best few that were not weighed: when the model is wrong, a person wants more to pick from. */
  spare(slot: Slot, weighed: readonly Candidate[] = this.of(slot)): Candidate[] {
    const listed = this.of(slot);
    const taken = new Set(weighed.map(({ key }) => key));
    return this.#pools(slot)
      .filter(({ key }) => !taken.has(key))
      .slice(0, SPARE_CANDIDATES)
      .map((pool, at) => this.listed(slot, pool.key) ?? this.#candidate(slot, pool, listed.length + at, listed));
  }

  /** The candidate for a fill that a person chose, whether or not it passed the filter. */
  candidateAt(slot: Slot, key: string): Candidate | undefined {
    const listed = this.listed(slot, key);
    if (listed) return listed;
    const pools = this.#pools(slot);
    const rank = pools.findIndex((pool) => pool.key === key || pool.mentions.some((mention) => mention.key === key));
    return rank < 0 ? undefined : this.#candidate(slot, pools[rank], rank, this.of(slot));
  }

  #pools(slot: Slot): Pool[] {
    const filter = this.#stage.filters[slot.id];
    if (!filter) return [];
    const { mentions, vectors } = this.proposed(slot);
    const scores = vectors.map((vector) => scoreOf(filter.linearModel, vector));
    const pools = new Map<string, Pool>();
    for (const index of [...scores.keys()].sort((a, b) => scores[b] - scores[a])) {
      const key = answerKey(slot.kind, mentions[index]);
      const pool = pools.get(key);
      if (pool) pool.mentions.push(mentions[index]);
      else pools.set(key, { key, score: scores[index], mentions: [mentions[index]] });
    }
    return [...pools.values()];
  }

  #candidate(slot: Slot, { key, score, mentions }: Pool, rank: number, rivals: readonly Candidate[]): Candidate {
    const entity = slot.kind === 'text' ? undefined : this.article.entities.of(mentions[0]);
    return {
      key,
      slot: slot.id,
      mentions: entity?.mentions ?? mentions.toSorted((a, b) => a.start - b.start),
      best: mentions.slice(0, SETTINGS.pooledMentions),
      wording: entity ? (mentions.find((mention) => referent(mention) === mention) ?? entity.wordings[0]) : mentions[0],
      filterScore: score,
      rank,
      rivals,
      features: undefined,
    };
  }
}
