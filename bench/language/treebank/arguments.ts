import type { FoundArgument } from './analyse.ts';
import { percent } from '../../figures.ts';
import type { GoldSentence } from '../../../tools/parser/treebank.ts';

const CASE_MARKED = /[はがをにも][、，\s]*$/;

/**
 * Scores (predicate, case, argument) triples. The gold ones are the ガ, ヲ and ニ of verbs, adjectives and copulas
 * whose argument is joined to the predicate by an arc of the gold tree, in either direction, and those of nouns
 * that have a case-marked dependent (州都はブリスベン). Every stated argument
 * of a frame is counted against them, and one that is not among them is an error.
 */
export class ArgumentScore {
  readonly #counts = new Map(['ga', 'wo', 'ni', 'all'].map((name) => [name, { gold: 0, found: 0, right: 0 }]));

  add({ text, bunsetsu }: GoldSentence, found: readonly FoundArgument[]): void {
    const gold = new Set<string>();
    bunsetsu.forEach(({ head, isPredicate, arguments: all }, predicate) => {
      for (const argument of all) {
        const noun = bunsetsu[argument.bunsetsu];
        const depends = noun?.head === predicate;
        const isStated = isPredicate
          ? depends || argument.bunsetsu === head
          : depends && CASE_MARKED.test(text.slice(noun.start, noun.end));
        if (isStated) gold.add(`${argument.case} ${predicate} ${argument.bunsetsu}`);
      }
    });
    const at = (offset: number): number => bunsetsu.findIndex(({ end }) => end > offset);
    const given = new Set(
      found.map((argument) => `${argument.case} ${at(argument.predicate)} ${at(argument.argument)}`),
    );
    for (const triple of gold) this.#count(triple, 'gold');
    for (const triple of given) this.#count(triple, 'found');
    for (const triple of given) if (gold.has(triple)) this.#count(triple, 'right');
  }

  #count(triple: string, column: 'gold' | 'found' | 'right'): void {
    for (const row of [triple.slice(0, 2), 'all']) this.#counts.get(row)![column]++;
  }

  summary(): Record<string, Record<string, number>> {
    return Object.fromEntries(
      [...this.#counts].map(([name, { gold, found, right }]) => [
        name,
        { gold, precision: percent(right, found), recall: percent(right, gold), F1: percent(2 * right, gold + found) },
      ]),
    );
  }
}
