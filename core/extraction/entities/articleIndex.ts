import { addTo } from '../../collections.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { Frame } from '../../language/frames/frame.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { keyOfNormalised } from '../../language/mentions/names/key.ts';
import type { Mention, MentionKind } from '../../language/mentions/mention.ts';
import type { Firing } from '../rules/fire.ts';
import type { Field, Sentence } from '../../language/tokens/sentence.ts';
import { topicsIn } from '../features/topics.ts';
import { entitiesOf, entityKey, type Entities } from './entities.ts';
import { isProse, Positions } from './positions.ts';
import { bucket } from '../features/words.ts';

/** The part that a mention plays in one frame. */
export interface Role {
  frame: Frame;
  role: string;
  implicit: boolean;
}

const PRODUCT_COUNT =
  /(?<![\d.])(\d\d?)(?:機種|種類?|製品|モデル|商品|品目?|タイプ|選|タイトル|アイテム|車種|作品|フレーバー)/;
const NONE: never[] = [];

/** A search costs the length of the text, so these are cut off well past their usual size. */
const LONGEST_ZONE = 1000;
const LONGEST_BODY = 10_000;

/** 0 for anything but a date whose year is known. */
export function yearOf({ date }: Mention): number {
  return Number(date?.from?.slice(0, 4) ?? 0);
}

/** An analysis with the indexes that sensors look things up in: the instance that every RGF here is evaluated on. */
export class ArticleIndex {
  readonly analysis: Analysis;
  readonly entities: Entities;
  readonly hierarchy: Hierarchy;
  readonly sentences: readonly Sentence[];
  /** The text of these zones, folded as keys are. */
  readonly headline: string;
  readonly lead: string;
  readonly links: string;
  readonly headlineTopics: readonly string[];
  readonly positions: Positions;
  readonly sentencesWithPrice: number;
  /** The latest year that it names. */
  readonly latestYear: number;
  /** The number of products that the headline or lead speaks of (3機種), or 0. */
  readonly announcedCount: number;
  readonly firings: readonly Firing[];
  #records: Map<number, Mention[]> | undefined;
  #body: string | undefined;
  readonly #topics: string[][] = [];
  readonly #ofKind = new Map<MentionKind, Mention[]>();
  readonly #starts = new Map<MentionKind, number[]>();
  readonly #roles = new Map<Mention, Role[]>();
  readonly #frames: Frame[][];
  readonly #firings = new Map<string, Firing[]>();

  constructor(analysis: Analysis, hierarchy: Hierarchy, firings: readonly Firing[]) {
    this.firings = firings;
    for (const firing of firings) addTo(this.#firings, entityKey(firing.mention), firing);
    this.analysis = analysis;
    this.entities = entitiesOf(analysis);
    this.hierarchy = hierarchy;
    this.sentences = analysis.sentences;
    this.headline = this.#foldedText(({ zone }) => zone === 'headline', LONGEST_ZONE);
    this.lead = this.#foldedText(({ zone }) => zone === 'lead', LONGEST_ZONE);
    this.links = this.#foldedText(({ zone }) => zone === 'links', LONGEST_ZONE);
    this.headlineTopics = topicsIn(this.headline);
    this.announcedCount = Number((PRODUCT_COUNT.exec(this.headline) ?? PRODUCT_COUNT.exec(this.lead))?.[1] ?? 0);
    this.positions = new Positions(analysis, hierarchy);
    this.sentencesWithPrice = analysis.mentions.filter((mentions) => mentions.some(({ price }) => price)).length;
    this.latestYear = this.entities.all.reduce((latest, { wordings }) => Math.max(latest, yearOf(wordings[0])), 0);
    this.#frames = this.sentences.map(() => []);
    for (const frame of analysis.frames) {
      this.#frames[frame.sentence].push(frame);
      for (const argument of frame.arguments) {
        if (argument.kind === 'mention')
          addTo(this.#roles, argument.mention, { frame, role: argument.role, implicit: argument.implicit === true });
      }
    }
  }

  rolesOf(mention: Mention): readonly Role[] {
    return this.#roles.get(mention) ?? NONE;
  }

  /** A sentence's zone or, in prose, how far in it stands. */
  placeOf(sentence: Sentence): string {
    return isProse(sentence) ? `sentence ${bucket(this.positions.proseBefore[sentence.index])}` : sentence.zone;
  }

  topicsOf(sentence: number): string[] {
    return (this.#topics[sentence] ??= topicsIn(this.sentences[sentence].text));
  }

  /** The mentions of a kind, in the article's order. */
  mentionsOfKind(kind: MentionKind): readonly Mention[] {
    let found = this.#ofKind.get(kind);
    if (!found) {
      this.#ofKind.set(kind, (found = []));
      for (const mentions of this.analysis.mentions)
        for (const mention of mentions) if (mention.kind === kind) found.push(mention);
    }
    return found;
  }

  /** Where they start. */
  startsOf(kind: MentionKind): readonly number[] {
    let starts = this.#starts.get(kind);
    if (!starts) this.#starts.set(kind, (starts = this.mentionsOfKind(kind).map(({ start }) => start)));
    return starts;
  }

  framesIn(sentence: number): readonly Frame[] {
    return this.#frames[sentence];
  }

  /** The items of tables and labelled lists that a mention describes. */
  recordsOf(mention: Mention): readonly number[] {
    return this.fieldOf(mention)?.records ?? NONE;
  }

  fieldOf({ sentence, from }: Mention): Field | undefined {
    for (const field of this.sentences[sentence].fields) if (field.from <= from && from < field.to) return field;
    return undefined;
  }

  mentionsOfRecord(record: number): readonly Mention[] {
    if (!this.#records) {
      this.#records = new Map();
      for (const mention of this.analysis.mentions.flat())
        for (const each of this.recordsOf(mention)) addTo(this.#records, each, mention);
    }
    return this.#records.get(record) ?? NONE;
  }

  /** The headings that govern a sentence, the nearest first. */
  headingsOver(sentence: number): number[] {
    const headings: number[] = [];
    for (let at = this.sentences[sentence].heading; at !== undefined; at = this.sentences[at].heading)
      headings.push(at);
    return headings;
  }

  /** How often a name stands in the article. */
  occurrences(key: string): number {
    this.#body ??= this.#foldedText(({ zone }) => zone !== 'links', LONGEST_BODY);
    let count = 0;
    for (let at = this.#body.indexOf(key); at >= 0; at = this.#body.indexOf(key, at + key.length)) count++;
    return count;
  }

  /** The rules, of any slot, that derive a candidate. */
  firingsOn(key: string): readonly Firing[] {
    return this.#firings.get(key) ?? NONE;
  }

  #foldedText(includes: (sentence: Sentence) => boolean, longest: number): string {
    let text = '';
    for (const sentence of this.sentences) if (text.length < longest && includes(sentence)) text += sentence.text;
    return keyOfNormalised(text);
  }
}
