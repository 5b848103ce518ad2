// npx tsx bench/catalogue/joins.ts [--list] [train | dev]...
// Stores the labelled templates of the corpus in a workspace, each with its main wording alone, and compares its rows
// with the labels. Two templates of different articles are one product if they share an accepted wording.
import { acceptedKeys } from '../../core/extraction/templates/fill.ts';
import { suggestionsFor } from '../../core/workspace/catalogue/suggestions.ts';
import { releaseOfReport } from '../../core/workspace/catalogue/storedRows.ts';
import { REPORTS_PER_ARTICLE } from '../../core/workspace/catalogue/tables.ts';
import { Catalogue } from '../../test/workspace/catalogue/catalogue.ts';
import { corpusPath, readRecords } from '../../tools/corpus.ts';
import { percent } from '../figures.ts';

interface Labelled {
  name: string;
  keys: string[];
  row: number;
}

const args = process.argv.slice(2);
const parts = args.filter((arg) => !arg.startsWith('--'));

function store(catalogue: Catalogue, corpus: string, part: string): Labelled[] {
  const reports = readRecords(corpusPath(corpus, `${part}.jsonl`)).flatMap(({ file, templates }) => {
    const bare = templates.map((template) =>
      Object.fromEntries(Object.entries(template).map(([slot, { text, start, end }]) => [slot, { text, start, end }])),
    );
    const first = catalogue.addTemplates(file, bare) * REPORTS_PER_ARTICLE;
    const keys = templates.map(({ product }) => [...new Set(acceptedKeys('name', product))]);
    // A wording that two products of one article accept is their series' name, and identifies neither.
    const isOwn = (key: string): boolean => keys.filter((each) => each.includes(key)).length === 1;
    return templates.map(({ company, product }, at) => ({
      id: first + at,
      name: `${company?.text ?? '?'}: ${product.text}`,
      keys: keys[at].filter((key, rank) => rank === 0 || isOwn(key)),
    }));
  });
  return reports.map((report) => ({ ...report, row: releaseOfReport(catalogue.database, report.id) }));
}

function productsOf(labelled: Labelled[]): Labelled[][] {
  const byKey = new Map<string, Labelled[]>();
  for (const report of labelled) {
    const product = [...new Set(report.keys.flatMap((key) => byKey.get(key) ?? [])), report];
    for (const { keys } of product) for (const key of keys) byKey.set(key, product);
  }
  return [...new Set(byKey.values())];
}

function list(title: string, groups: Labelled[][]): void {
  if (args.includes('--list')) console.log(`  ${title}: ${groups.map(([{ name }]) => name).join(' | ')}`);
}

function measure(corpus: string, part: string): void {
  const catalogue = new Catalogue();
  const labelled = store(catalogue, corpus, part);
  const products = productsOf(labelled);
  const rows = [...new Set(labelled.map(({ row }) => row))];
  const rowsOf = (product: Labelled[]): number[] => [...new Set(product.map(({ row }) => row))];
  const inRow = (reports: Labelled[], wanted: number): Labelled[] => reports.filter(({ row }) => row === wanted);
  const counts = { duplicates: 0, offered: 0, wrong: 0, suggestions: 0, right: 0 };
  for (const product of products.filter((each) => rowsOf(each).length > 1)) {
    const own = rowsOf(product);
    const offered = own.filter((row) => suggestionsFor(catalogue.database, row).some((other) => own.includes(other)));
    counts.duplicates += own.length - 1;
    counts.offered += Math.max(0, offered.length - 1);
    list(
      offered.length > 0 ? 'offered' : 'duplicate',
      own.map((row) => inRow(product, row)),
    );
  }
  for (const row of rows) {
    const held = products.map((product) => inRow(product, row)).filter(({ length }) => length > 0);
    counts.wrong += held.length - 1;
    if (held.length > 1) list('WRONG', held);
    for (const other of suggestionsFor(catalogue.database, row).filter((each) => each > row)) {
      const isRight = products.some((product) => [row, other].every((each) => rowsOf(product).includes(each)));
      counts.suggestions++;
      if (isRight) counts.right++;
      else list('suggested', [inRow(labelled, row), inRow(labelled, other)]);
    }
  }
  const share = (count: number, of: number): string => `${count} (${percent(count, of)}%)`;
  console.log(
    `${corpus}/${part}: ${labelled.length} templates, ${products.length} products, ${rows.length} rows;`,
    `duplicate rows ${share(counts.duplicates, rows.length)}, of which ${counts.offered} are offered;`,
    `wrong joins ${share(counts.wrong, rows.length)} of the rows, in ${labelled.length - rows.length} joins;`,
    `${counts.right} of ${counts.suggestions} suggestions are right`,
  );
}

for (const part of parts.length > 0 ? parts : ['train', 'dev']) {
  for (const corpus of ['recent', 'releases']) measure(corpus, part);
}
