import type { Mention } from '../../language/mentions/mention.ts';
import type { FeatureParts, FeatureVector, Vocabulary } from '../../learning/rgf/vocabulary.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import type { Candidate } from '../entities/candidate.ts';
import { filedWordFor } from '../entities/filedWordFor.ts';
import type { LineUp } from '../entities/lineUp.ts';
import { answerKey } from '../entities/proposals.ts';
import type { Shortlists } from '../entities/shortlists.ts';
import { ARTICLE_FEATURES } from '../features/article.ts';
import { ATTACHMENT_FEATURES } from '../features/attachment.ts';
import { CANDIDATE_FEATURES } from '../features/candidate.ts';
import { CONTEXT_FEATURES } from '../features/context.ts';
import { SIBLING_FEATURES, VARIANT_FEATURES } from '../features/likeness.ts';
import { STATEMENT_FEATURES, statementsOf, type Statement } from '../features/statement.ts';
import { isAddedSlot, PRODUCT_SLOT, type Slot } from '../templates/slots.ts';

/** What an article says about whether it reports a release, apart from any one product. */
export interface ReleaseFeatures {
  whole: FeatureVector;
  statements: Statement[];
  ofStatements: FeatureVector[];
  /** The article's, its statements' and its best name's, together. */
  together: FeatureVector;
}

/** Of a shortlist longer than this, a product is offered the best few, those near it and those that the user filed. */
const LONGEST_OFFERED_WHOLE = 14;
const BEST_FEW = 8;

/** The options that the linear models rank in one article. Training and extraction see the same ones. */
export class RankingProblems {
  readonly shortlists: Shortlists;
  readonly article: ArticleIndex;
  readonly #vocabulary: Vocabulary;
  readonly #contexts = new Map<Mention, FeatureVector>();
  #release: ReleaseFeatures | undefined;

  constructor(shortlists: Shortlists, vocabulary: Vocabulary) {
    this.shortlists = shortlists;
    this.article = shortlists.article;
    this.#vocabulary = vocabulary;
  }

  release(): ReleaseFeatures {
    if (this.#release) return this.#release;
    const { article } = this;
    const best = this.shortlists.of(PRODUCT_SLOT).slice(0, 1);
    const whole = this.#vocabulary.encode(ARTICLE_FEATURES, article, null);
    const statements = statementsOf(article, best[0]);
    const ofStatements = statements.map((statement) => this.#vocabulary.encode(STATEMENT_FEATURES, article, statement));
    const together = this.#vocabulary.unionOf([whole, ...ofStatements, ...best.map((name) => this.candidate(name))]);
    return (this.#release = { whole, statements, ofStatements, together });
  }

  candidate(candidate: Candidate): FeatureVector {
    return (candidate.features ??= this.#vocabulary.unionOf([
      this.#vocabulary.encode(CANDIDATE_FEATURES, this.article, candidate),
      ...candidate.best.map((mention) => this.#context(mention)),
    ]));
  }

  /** A name as one more product beside the lead. */
  sibling(candidate: Candidate, lead: Candidate): FeatureParts {
    const likeness = this.#vocabulary.encode(SIBLING_FEATURES, this.article, { candidate, chosen: lead });
    return [this.candidate(candidate), likeness];
  }

  /** A name as another wording of a chosen one, or a price as that of another size. */
  variant(candidate: Candidate, chosen: Candidate): FeatureParts {
    const likeness = this.#vocabulary.encode(VARIANT_FEATURES, this.article, { candidate, chosen });
    return candidate.wording.price ? [likeness, this.candidate(candidate)] : [likeness];
  }

  /** The candidates for a slot of one product. */
  offered(slot: Slot, lineUp: LineUp, product: number): readonly Candidate[] {
    const listed = this.shortlists.of(slot);
    if (listed.length <= LONGEST_OFFERED_WHOLE || isAddedSlot(slot)) return listed;
    const near = lineUp
      .surroundings(product)
      .flatMap((mention) => this.shortlists.listed(slot, answerKey(slot.kind, mention)) ?? []);
    const filed = listed.filter(({ key }) => filedWordFor(slot.id, key, this.article.hierarchy));
    return [...new Set([...listed.slice(0, BEST_FEW), ...near, ...filed])];
  }

  fill(candidate: Candidate, lineUp: LineUp, product: number): FeatureParts {
    const attachment = this.#vocabulary.encode(ATTACHMENT_FEATURES, this.article, { candidate, lineUp, product });
    return [this.candidate(candidate), attachment];
  }

  /** A mention is often a candidate for two slots. */
  #context(mention: Mention): FeatureVector {
    let context = this.#contexts.get(mention);
    if (!context)
      this.#contexts.set(mention, (context = this.#vocabulary.encode(CONTEXT_FEATURES, this.article, mention)));
    return context;
  }
}
