import type { TypeId } from '../../hierarchy/hierarchy.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { Mention } from '../../language/mentions/mention.ts';
import { fillKey } from '../templates/fill.ts';
import type { SlotKind } from '../templates/slots.ts';
import type { Wording } from '../templates/template.ts';

/** One name, date or amount, with all that an article says of it. Rules and features see the same entities. */
export interface Entity {
  /** Its place among the article's entities. */
  index: number;
  /** What a label must accept for it to be right: a name's folded wording, or a date's or a price's value. */
  key: string;
  /** The mentions that spell it out, in the article's order. Never empty. */
  wordings: Mention[];
  /** Those, and the mentions that refer to it: 同社, 本製品, or a short name defined by 「以下、○○」. */
  mentions: Mention[];
  /** The types of all its wordings. */
  types: readonly TypeId[];
}

/** 同日 has a value of its own, but 同社 stands for another mention. */
export function referent(mention: Mention): Mention {
  return mention.refersTo && !mention.date ? mention.refersTo : mention;
}

export function entityKey(mention: Mention): string {
  const { date, price, key } = referent(mention);
  return date?.value ?? price?.value ?? key;
}

export class Entities {
  readonly all: Entity[] = [];
  // The year 2020, 2020 yen and a product named 2020 have one key.
  readonly #byKind = {
    name: new Map<string, Entity>(),
    date: new Map<string, Entity>(),
    price: new Map<string, Entity>(),
  };

  constructor({ mentions }: Analysis) {
    for (const inSentence of mentions) for (const mention of inSentence) this.#add(mention);
    for (const entity of this.all) if (entity.wordings.length === 0) entity.wordings.push(referent(entity.mentions[0]));
  }

  /** Undefined for a fragment that analysis did not find. */
  of(mention: Mention): Entity | undefined {
    return this.#among(mention).get(entityKey(mention));
  }

  withKey(kind: 'name' | 'date' | 'price', key: string): Entity | undefined {
    return this.#byKind[kind].get(key);
  }

  ofFill(kind: SlotKind, fill: Wording): Entity | undefined {
    return this.withKey(kind === 'text' ? 'name' : kind, fillKey(kind, fill));
  }

  #among({ date, price }: Mention): Map<string, Entity> {
    return date ? this.#byKind.date : price ? this.#byKind.price : this.#byKind.name;
  }

  #add(mention: Mention): void {
    const { types } = mention;
    const isWording = referent(mention) === mention;
    const key = entityKey(mention);
    const entity = this.#among(mention).get(key);
    if (!entity) {
      // Most entities have one mention, and a push on an empty array would make room for seventeen.
      const added = { index: this.all.length, key, wordings: isWording ? [mention] : [], mentions: [mention], types };
      this.all.push(added);
      this.#among(mention).set(key, added);
      return;
    }
    entity.mentions.push(mention);
    if (!isWording) return;
    entity.wordings.push(mention);
    const known = entity.types;
    if (known !== types && types.some((type) => !known.includes(type)))
      entity.types = [...new Set([...known, ...types])];
  }
}

const gathered = new WeakMap<Analysis, Entities>();

export function entitiesOf(analysis: Analysis): Entities {
  let entities = gathered.get(analysis);
  if (!entities) gathered.set(analysis, (entities = new Entities(analysis)));
  return entities;
}
