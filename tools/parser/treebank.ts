import { readFileSync } from 'node:fs';
import { corpusPath } from '../corpus.ts';
import type { SurfaceCase } from '../../core/language/parser/bunsetsu.ts';
import { resourcePath } from '../../core/resources.ts';
import type { Span } from '../../core/span.ts';

export interface GoldBunsetsu extends Span {
  head: number;
  /** It holds a verb, an adjective or a copula. */
  isPredicate: boolean;
  /** The ガ, ヲ and ニ arguments of its last basic phrase that stand in the same sentence. */
  arguments: { case: SurfaceCase; bunsetsu: number }[];
}

export interface GoldSentence {
  text: string;
  bunsetsu: GoldBunsetsu[];
}

const CASE_NAMES: Record<string, SurfaceCase> = { ガ: 'ga', ヲ: 'wo', ニ: 'ni' };
const BUNSETSU_LINE = /^\* (?:\d+ )?(-?\d+)[A-Z]/;
const PHRASE_LINE = /^\+ -?\d+[A-Z]/;
const RELATION = /<rel type="([ガヲニ])"[^>]*? sid="([^"]+)" id="(\d+)"/g;
const PREDICATE_MORPHEME = /^\S+ \S+ \S+ (動詞|形容詞|判定詞|接尾辞 14 (動詞性|形容詞性))/;

function readSentence(lines: string[]): GoldSentence {
  const id = /S-ID:(\S+)/.exec(lines[0])?.[1];
  const bunsetsu: GoldBunsetsu[] = [];
  const bunsetsuOfPhrase: number[] = [];
  const relations: string[] = [];
  let text = '';
  for (const line of lines) {
    if (line.startsWith('# S-ID') || line.startsWith('#! ')) continue;
    const head = BUNSETSU_LINE.exec(line)?.[1];
    const last = bunsetsu.length - 1;
    if (head !== undefined) {
      bunsetsu.push({ start: text.length, end: text.length, head: Number(head), isPredicate: false, arguments: [] });
    } else if (PHRASE_LINE.test(line)) {
      bunsetsuOfPhrase.push(last);
      relations[last] = line;
    } else {
      text += line.split(id ? ' ' : '\t')[0];
      bunsetsu[last].end = text.length;
      bunsetsu[last].isPredicate ||= PREDICATE_MORPHEME.test(line);
    }
  }
  relations.forEach((line, predicate) => {
    for (const [, name, sentence, phrase] of line.matchAll(RELATION)) {
      const target = bunsetsuOfPhrase[Number(phrase)];
      if (sentence !== id || target === predicate) continue;
      bunsetsu[predicate].arguments.push({ case: CASE_NAMES[name], bunsetsu: target });
    }
  });
  return { text, bunsetsu };
}

/** Reads a file of the corpus's treebank folder, in KNP or CaboCha form, without the bracketed fragments. */
export function readTreebank(name: string): GoldSentence[] {
  return readFileSync(corpusPath('treebank', name), 'utf8')
    .split(/^EOS\r?\n?/m)
    .map((block) => block.split(/\r?\n/).filter((line) => line !== ''))
    .filter((lines) => lines.length > 0 && !lines[0].includes('括弧始'))
    .map(readSentence);
}

/** Reads the project's own sentences, whose notation is explained at the top of their file. They have no arguments. */
export function readNewsSentences(): GoldSentence[] {
  const lines = readFileSync(resourcePath('training', 'parser', 'news.txt'), 'utf8').split('\n');
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      let text = '';
      const bunsetsu = line.split('|').map((cell, index, { length }): GoldBunsetsu => {
        const [wording, step = '1'] = cell.split('>');
        const head = index === length - 1 ? -1 : step === '$' ? length - 1 : index + Number(step);
        return { start: text.length, end: (text += wording).length, head, isPredicate: false, arguments: [] };
      });
      return { text, bunsetsu };
    });
}
