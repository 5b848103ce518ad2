// Attachment accuracy from raw text. With --test, on the test sets; otherwise on the set used for tuning.
import { parseSentence } from '../core/parser/parse.ts';
import { loadTokeniser } from '../core/tokens/tokenise.ts';
import { AttachmentScore } from '../tools/treebank/attachments.ts';
import { readTreebank } from '../tools/treebank/read.ts';

const files = process.argv.includes('--test') ? ['wikipedia-test.knp', 'ud_gsd_test.cabocha'] : ['wikipedia-dev.knp'];
const tokenise = await loadTokeniser();
const rows = files.map((file) => {
  const score = new AttachmentScore();
  for (const sentence of readTreebank(file)) {
    const tokens = tokenise(sentence.text);
    score.add(sentence, tokens, parseSentence(tokens, []));
  }
  return [file, score.summary()] as const;
});
console.table(Object.fromEntries(rows));
