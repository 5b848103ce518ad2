import type { Hierarchy, TypeId } from '../../../hierarchy/hierarchy.ts';
import type { Sentence, Token, TokenRange } from '../../tokens/sentence.ts';
import type { Mention } from '../mention.ts';

function isLatin(code: number): boolean {
  return (
    (code >= 0x30 && code <= 0x39) ||
    (code >= 0x41 && code <= 0x5a) ||
    (code >= 0x61 && code <= 0x7a) ||
    (code >= 0xc0 && code <= 0x3ff)
  );
}

const isKatakana = (code: number): boolean => (code >= 0x30a1 && code <= 0x30fa) || code === 0x30fc;

export const startsLatin = ({ surface }: Token): boolean => isLatin(surface.charCodeAt(0));
export const endsLatin = ({ surface }: Token): boolean => isLatin(surface.charCodeAt(surface.length - 1));
export const startsKatakana = ({ surface }: Token): boolean => isKatakana(surface.charCodeAt(0));
export const endsKatakana = ({ surface }: Token): boolean => isKatakana(surface.charCodeAt(surface.length - 1));

/** A mention's tokens with its quotation marks. */
export function outerRange({ kind, from, to }: Mention): TokenRange {
  return kind === 'quoted' ? { from: from - 1, to: to + 1 } : { from, to };
}

export const isOutermost = ({ kind, within }: Mention): boolean => kind !== 'part' && within === undefined;

export const startsName = ({ known, detail }: Token): boolean => detail !== '数' && (!known || detail === '固有名詞');

/** Whether it reads as a name, not as a common noun or a figure. It goes by tokens alone, since types depend on it. */
export function isName({ kind, from, to }: Mention, { tokens }: Sentence): boolean {
  if (kind === 'quoted') return true;
  const last = tokens[to - 1];
  if (tokens[from].detail === '数' && to - from <= 3) return false;
  if (!last.known || startsLatin(last) || last.detail === '固有名詞') return true;
  // The dictionary finds common words in the end of a foreign name.
  return tokens[from].subdetail === '人名' && endsKatakana(last);
}

const ONE_WORD = [0];

/** The types of some tokens as one word, or else of their longest known ending. */
export function typesOfHead({ tokens }: Sentence, { from, to }: TokenRange, hierarchy: Hierarchy): readonly TypeId[] {
  if (from + 1 === to) return hierarchy.typesOfCompound(tokens[from].surface.toLowerCase(), ONE_WORD);
  const starts: number[] = [];
  let key = '';
  for (let at = from; at < to; at++) {
    if (tokens[at].detail === '空白') continue;
    starts.push(key.length);
    key += tokens[at].surface;
  }
  return hierarchy.typesOfCompound(key.toLowerCase(), starts);
}
