import type { Analyser } from '../../../core/language/analysis.ts';
import type { SurfaceCase } from '../../../core/language/parser/bunsetsu.ts';
import type { Span } from '../../../core/span.ts';

export interface FoundBunsetsu extends Span {
  head: number;
}

/** An argument that a frame states, by the offset of a character of the predicate and of the argument. */
export interface FoundArgument {
  case: SurfaceCase;
  predicate: number;
  argument: number;
}

/** The compound particles that the Kyoto treebanks do not divide either. */
const KEPT_WHOLE = new Set(['とともに', 'と共に']);

/**
 * Runs the product's whole analysis on a treebank sentence. Kuromoji reads について as one particle where the Kyoto
 * treebanks see a particle and a verb; `splitsParticles` rewrites the result in their convention.
 */
export function analyseSentence(
  text: string,
  analyse: Analyser,
  splitsParticles: boolean,
): { bunsetsu: FoundBunsetsu[]; arguments: FoundArgument[] } {
  const { sentences, trees, frames } = analyse({ text, title: '', headline: null, date: null, metadata: [] });
  const bunsetsu: FoundBunsetsu[] = [];
  for (const { tokens, index } of sentences) {
    const tree = trees[index];
    const cuts = tree.map(({ content, to }) => {
      const compound = tokens
        .slice(content + 1, to)
        .find(
          ({ pos, subdetail, surface }) =>
            pos === '助詞' && subdetail === '連語' && 'にとを'.includes(surface[0]) && !KEPT_WHOLE.has(surface),
        );
      return splitsParticles && compound ? compound.start + 1 : undefined;
    });
    const places: number[] = [];
    let place = bunsetsu.length;
    for (const cut of cuts) {
      places.push(place);
      place += cut ? 2 : 1;
    }
    tree.forEach(({ from, to, head, marker }, i) => {
      const [start, end, cut] = [tokens[from].start, tokens[to]?.start ?? tokens[to - 1].end, cuts[i]];
      // In 東京を中心として, 東京を belongs to the verb half.
      const target = head < 0 ? -1 : places[head] + (cuts[head] && (marker === 'を' || marker === 'は') ? 1 : 0);
      if (cut) bunsetsu.push({ start, end: cut, head: places[i] + 1 });
      bunsetsu.push({ start: cut ?? start, end, head: target });
    });
  }

  const found = frames.flatMap((frame) => {
    const { tokens } = sentences[frame.sentence];
    const tree = trees[frame.sentence];
    return frame.arguments.flatMap((argument) => {
      if (!argument.stated) return [];
      const [predicate, noun] = [tree[frame.bunsetsu], tree[argument.stated.bunsetsu]];
      return [
        {
          case: argument.stated.case,
          predicate: tokens[predicate.content].start,
          argument: tokens[noun.content].start,
        },
      ];
    });
  });
  return { bunsetsu, arguments: found };
}
