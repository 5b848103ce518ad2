// Attachment and predicate-argument accuracy from raw text: on the tuning set, or with --test on the test sets.
import { loadAnalyser } from '../../core/language/analyse.ts';
import { shippedHierarchy } from '../../core/hierarchy/index.ts';
import { analyseSentence } from './treebank/analyse.ts';
import { ArgumentScore } from './treebank/arguments.ts';
import { AttachmentScore } from './treebank/attachments.ts';
import { readTreebank } from '../../tools/parser/treebank.ts';

const files = process.argv.includes('--test') ? ['wikipedia-test.knp', 'ud_gsd_test.cabocha'] : ['wikipedia-dev.knp'];
const analyse = await loadAnalyser(shippedHierarchy());
const attachments: Record<string, Record<string, number>> = {};
const predicateArguments = new ArgumentScore();
for (const file of files) {
  const isKyoto = file.endsWith('.knp');
  const score = new AttachmentScore();
  for (const sentence of readTreebank(file)) {
    const found = analyseSentence(sentence.text, analyse, isKyoto);
    score.add(sentence, found.bunsetsu);
    if (isKyoto) predicateArguments.add(sentence, found.arguments);
  }
  attachments[file] = score.summary();
}
console.table(attachments);
console.table(predicateArguments.summary());
