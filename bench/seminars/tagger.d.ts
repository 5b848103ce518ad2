declare module 'wink-pos-tagger' {
  export default function createTagger(): { tagRawTokens: (words: string[]) => { pos: string }[] };
}

declare module 'wink-lexicon/src/lexicon.js' {
  /** The parts of speech of each lower-case word. */
  const lexicon: Record<string, string[]>;
  export default lexicon;
}
