import { language } from '../app/preferences.svelte.ts';

type Pair = readonly [japanese: string, english: string];
type Message = Pair | ((...values: never[]) => Pair);

type Translated<Table> = {
  readonly [Key in keyof Table]: Table[Key] extends (...values: infer Values) => Pair
    ? (...values: Values) => string
    : string;
};

const inLanguage = ([japanese, english]: Pair): string => (language() === 'ja' ? japanese : english);

/** Messages that follow the chosen language. Each is a pair, so one that lacks a translation does not compile. */
export function translated<Table extends Record<string, Message>>(table: Table): Translated<Table> {
  const messages = {};
  for (const [key, message] of Object.entries(table)) {
    const get = (): unknown =>
      typeof message === 'function' ? (...values: never[]) => inLanguage(message(...values)) : inLanguage(message);
    Object.defineProperty(messages, key, { get });
  }
  return messages as Translated<Table>;
}
