import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, test } from 'vitest';

const JAPANESE = /[ぁ-ヿ一-鿿]/;
const ENGLISH_SENTENCE = /\b[a-z]+,? [a-z]+,? [a-z]+\b/i;
const JARGON = /テンプレート|スロット|素性|報道数|製品の型|型「/;

/** The fixed text of a string, with a gap for each interpolated value. */
function textOf(node: ts.Node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('…');
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken)
    return `${textOf(node.left) ?? '…'}${textOf(node.right) ?? '…'}`;
}

/** Every `[japanese, english]` pair in the files. */
function pairsIn(...patterns: string[]) {
  return globSync(patterns).flatMap((file) => {
    const source = readFileSync(file, 'utf8');
    const script = file.endsWith('.svelte') ? source.slice(0, source.lastIndexOf('</script>')) : source;
    const pairs = [];
    const visit = (node: ts.Node) => {
      if (ts.isArrayLiteralExpression(node) && node.elements.length === 2) {
        const [japanese, english] = node.elements.map(textOf);
        if (japanese !== undefined) pairs.push({ file, japanese, english });
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, script.replaceAll(/<\/?script[^>]*>/g, ''), ts.ScriptTarget.Latest));
    return pairs;
  });
}

const messages = pairsIn('core/messages/*.ts');
const screens = pairsIn('renderer/**/*.{ts,svelte}', 'electron/*.ts', 'core/{exchange,workspace}/**/*.ts');

test('every message is worded in Japanese, with no English sentence in it', () => {
  expect(messages.length).toBeGreaterThan(100);
  const isUntranslated = ({ japanese, english = '' }) =>
    ENGLISH_SENTENCE.test(japanese) || (ENGLISH_SENTENCE.test(english) && !JAPANESE.test(japanese));
  expect(messages.filter(isUntranslated)).toEqual([]);
});

test("the screens and messages use the analyst's words, and no English sentence in their Japanese", () => {
  const phrases = [...messages, ...screens].filter(({ japanese }) => JAPANESE.test(japanese));
  expect(phrases.length).toBeGreaterThan(500);
  expect(phrases.filter(({ japanese }) => JARGON.test(japanese) || ENGLISH_SENTENCE.test(japanese))).toEqual([]);
});
