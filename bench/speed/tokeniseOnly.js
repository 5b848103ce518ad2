// The floor: every sentence of a folder through the tokeniser. JavaScript, so that no compiler is timed with it.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { getTokenizer } from 'kuromojin';

const folder = process.argv[2];
const tokenizer = await getTokenizer({ noCacheTokenize: true });
for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.txt'))) {
  for (const sentence of readFileSync(join(folder, name), 'utf8').split(/(?<=[。\n])/))
    tokenizer.tokenizeForSentence(sentence);
}
