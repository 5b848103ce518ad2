export type Language = 'ja' | 'en';

export type Translations = readonly [japanese: string, english: string];

/** Parameters are plain JSON, since they cross threads and are stored with a refused file. */
export type Message = Translations | ((parameters: never) => Translations);

export interface AtPath {
  path: string;
}

export type MessageTable = Record<string, Message>;

export function inLanguage([japanese, english]: Translations, language: Language): string {
  return language === 'ja' ? japanese : english;
}

export function withCommas(count: number): string {
  return count.toLocaleString('en');
}
