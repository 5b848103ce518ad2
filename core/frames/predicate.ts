import { asideEnd } from '../parser/words.ts';
import type { Token } from '../tokens/sentence.ts';
import type { Tense } from './frame.ts';
import { lexicon } from './lexicon.ts';
import type { Unit } from './units.ts';

export interface Predicate {
  /** `noun` is a verbal noun with no する: 3月発売の, or a headline's last word. */
  form: 'verb' | 'adjective' | 'copula' | 'noun';
  lemma: string;
  /** The token at which its wording starts. */
  from: number;
  /** Its class in the lexicon, if it has one. */
  event: string | undefined;
  support: string | undefined;
  /** Its subject undergoes it: a passive, or a verb such as 登場する. */
  passive: boolean;
  /** Unset where the wording leaves it open. */
  tense: Tense | undefined;
  negated: boolean;
  hearsay: boolean;
  /** It ends in a form that can modify a noun. */
  adnominal: boolean;
}

const LONGEST_WORDING = 3;

/** Finds the longest known wording that ends at token `last` of a noun run. */
function readEvent(predicate: Predicate, tokens: readonly Token[], first: number, last: number): void {
  const { event, arrival } = lexicon();
  let wording = '';
  for (let at = last; at >= first && at > last - LONGEST_WORDING; at--) {
    wording = (at === last ? tokens[at].base : tokens[at].surface) + wording;
    const name = event.get(wording) ?? arrival.get(wording);
    if (!name) continue;
    predicate.event = name;
    predicate.from = at;
    predicate.passive = arrival.has(wording);
  }
}

export function applySupport(predicate: Predicate, support: string | undefined): void {
  if (support === 'start') predicate.event = lexicon().started.get(predicate.event ?? '') ?? predicate.event;
  else if (support === 'plan') predicate.tense = 'future';
  else if (support === 'hearsay') predicate.hearsay = true;
}

/** Reads a compound from its end: 販売|開始|予定, 発売|中. */
function readWording(predicate: Predicate, tokens: readonly Token[], first: number, content: number): void {
  const { support, event } = lexicon();
  let last = content;
  const ongoing = last > first && tokens[last].surface === '中';
  if (ongoing || (last > first && tokens[last].surface === '済み')) last--;
  const end = last;
  while (last > first && last > end - LONGEST_WORDING && support.has(tokens[last].base)) last--;
  readEvent(predicate, tokens, first, last);
  if (!predicate.event) {
    predicate.support = support.get(tokens[end].base);
    return;
  }
  for (let at = last + 1; at <= end; at++) applySupport(predicate, support.get(tokens[at].base));
  if (ongoing) {
    predicate.tense = 'present';
    if (predicate.event === 'release') predicate.event = event.get('販売');
  }
  predicate.lemma = '';
  for (let at = predicate.from; at <= content; at++) predicate.lemma += at === content ? tokens[at].base : tokens[at].surface;
}

function readEnding(predicate: Predicate, tokens: readonly Token[], { content, to }: Unit): void {
  let last = tokens[content];
  for (let at = content + 1; at < to; at++) {
    const token = tokens[at];
    if (token.pos === '記号') {
      at = Math.max(at, asideEnd(tokens, at));
      continue;
    }
    last = token;
    const { base } = token;
    if (token.pos === '助詞') {
      if (base === 'へ' && predicate.form === 'noun') predicate.tense = 'future';
      else if (base === 'か' && at + 3 >= tokens.length) predicate.hearsay = true;
    } else if (token.pos === '助動詞') {
      if (base === 'た' || (base === 'だ' && tokens[at - 1].pos === '動詞')) predicate.tense = 'past';
      else if (base === 'ない' || base === 'ぬ' || base === 'ん') predicate.negated = !predicate.negated;
      else if (base === 'らしい') predicate.hearsay = true;
    } else if (base === 'れる' || base === 'られる') predicate.passive = true;
    else if (base === 'いる' || base === 'おる' || base === 'てる') predicate.tense = 'present';
    else if (base === 'そう' && token.detail === '特殊') predicate.hearsay = true;
    else if (base === '始める') applySupport(predicate, 'start');
  }
  predicate.adnominal = last.form === '基本形' || last.form === '体言接続' || (predicate.form === 'noun' && last.surface === 'の');
  if (predicate.form === 'verb' && predicate.tense === undefined && (last.form === '基本形' || tokens[content + 1]?.form === '基本形' || tokens[content].form === '基本形' || tokens[to - 2]?.form === '基本形')) {
    predicate.tense = predicate.event ? 'future' : 'present';
  }
}

function formOf(tokens: readonly Token[], unit: Unit): Predicate['form'] | undefined {
  const word = tokens[unit.content];
  if (word.pos === '動詞') return 'verb';
  if (word.pos === '形容詞') return 'adjective';
  for (let at = unit.content + 1; at < unit.to; at++) {
    const token = tokens[at];
    if (token.pos === '動詞') return 'verb';
    if (token.pos === '助動詞') return word.detail === '形容動詞語幹' ? 'adjective' : 'copula';
    if (token.pos === '記号') at = Math.max(at, asideEnd(tokens, at));
  }
  if (word.pos !== '名詞') return undefined;
  return word.detail === 'サ変接続' || word.detail === '接尾' || !unit.head || unit.marker === '' ? 'noun' : undefined;
}

/** What a unit predicates, if it is a verb, an adjective, a copula or a noun that names an event. */
export function predicateOf(tokens: readonly Token[], unit: Unit): Predicate | undefined {
  const { mention, content } = unit;
  const isTitle = mention?.kind === 'quoted' && unit.marker !== 'と';
  let form = formOf(tokens, unit);
  if (mention && mention.kind !== 'noun' && (isTitle || mention.kind !== 'quoted')) {
    form = formOf(tokens, { ...unit, content: Math.min(mention.to, tokens.length - 1) - (mention.kind === 'quoted' ? 0 : 1) }) === 'copula' ? 'copula' : undefined;
  }
  if (!form) return undefined;
  const predicate: Predicate = {
    form, lemma: tokens[content].base, from: content, event: undefined, support: undefined,
    passive: false, tense: undefined, negated: false, hearsay: false, adnominal: false,
  };
  if (!mention || mention.kind === 'noun' || !isTitle) readWording(predicate, tokens, mention?.kind === 'noun' ? mention.from : content, content);
  if (form === 'copula' && predicate.event) predicate.form = 'noun';
  const endsClause = tokens[content].detail === 'サ変接続' && (!unit.head || (unit.marker === '' && unit.pause));
  if (form === 'noun' && !predicate.event && !predicate.support && !endsClause) return undefined;
  if (form === 'verb' && tokens[content].pos === '名詞') predicate.lemma += 'する';
  readEnding(predicate, tokens, unit);
  return predicate;
}
