import { UserError } from '../../errors.ts';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Fill, Template } from '../../extraction/templates/template.ts';
import { nameKey } from '../../language/mentions/names/key.ts';
import type { Span } from '../../span.ts';
import type { ReportProblem } from './labelled.ts';
import type { Link, Mark, Marking } from './marks.ts';

/** What one announcement states once for all its products. */
const SHARED_SLOTS = new Set(['company', 'announce_date']);

const isProduct = ({ slot }: Mark): boolean => slot === ANCHOR_SLOT;

/** A second mark for a filled slot is another accepted wording. */
function addFill(template: Template, slot: string, fill: Fill): void {
  const main = Object.hasOwn(template, slot) ? template[slot] : undefined;
  if (!main) template[slot] = fill;
  else if (![main, ...(main.also ?? [])].some(({ text }) => text === fill.text)) {
    const wording = fill.value === undefined ? { text: fill.text } : { text: fill.text, value: fill.value };
    template[slot] = { ...main, also: [...(main.also ?? []), wording] };
  }
}

function inOneSentence(text: string, a: Span, b: Span): boolean {
  return !/[。\n]/.test(text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)));
}

/** The template of each product's mark. A product that is linked to another is a further name for it. */
function templatesByProduct(products: Mark[], toProducts: Link[]): Map<Mark, Template> {
  const aliasOf = new Map(toProducts.filter(([from]) => isProduct(from)));
  const targets = new Set(toProducts.map(([, to]) => to));
  const templateOf = new Map<Mark, Template>();
  const byName = new Map<string, Template>();
  for (const product of products.filter((mark) => !aliasOf.has(mark) || aliasOf.has(aliasOf.get(mark) ?? mark))) {
    // A name that is marked wherever it occurs is one product, unless its marks are given fills of their own.
    const key = nameKey(product.fill.text);
    const earlier = byName.get(key) ?? {};
    const isAnother = targets.has(product) && [...targets].some((mark) => templateOf.get(mark) === earlier);
    const template = isAnother ? {} : earlier;
    addFill(template, ANCHOR_SLOT, product.fill);
    byName.set(key, template);
    templateOf.set(product, template);
  }
  for (const [alias, product] of aliasOf) {
    const template = templateOf.get(product);
    if (!template || templateOf.has(alias)) continue;
    templateOf.set(alias, template);
    addFill(template, ANCHOR_SLOT, alias.fill);
  }
  return templateOf;
}

/** One template for each product, in the order of the marks. A mark with no link joins a product only beyond doubt. */
export function templatesOf({ marks, links }: Marking, text: string, report: ReportProblem): Template[] {
  const toProducts = links.flatMap(([a, b]): Link[] => (isProduct(b) ? [[a, b]] : isProduct(a) ? [[b, a]] : []));
  const products = marks.filter(isProduct);
  const templateOf = templatesByProduct(products, toProducts);
  const templates = [...new Set(templateOf.values())];
  if (templates.length === 0 && marks.length > 0) templates.push({});

  const templatesWith = (found: Mark[]): Template[] => [
    ...new Set(found.map((product) => templateOf.get(product)).filter((template) => template !== undefined)),
  ];
  const ownersOf = (mark: Mark): Template[] => {
    const linked = templatesWith(toProducts.filter(([from]) => from === mark).map(([, to]) => to));
    if (linked.length > 0) return linked;
    const isOnly = marks.every(
      ({ slot, fill }) => slot !== mark.slot || nameKey(fill.text) === nameKey(mark.fill.text),
    );
    if (templates.length === 1 || (isOnly && SHARED_SLOTS.has(mark.slot))) return templates;
    const beside = templatesWith(products.filter((product) => inOneSentence(text, product.fill, mark.fill)));
    return beside.length === 1 ? beside : [];
  };

  const others = marks.filter((mark) => !isProduct(mark));
  for (const mark of others.sort((a, b) => Number(a.isHidden ?? false) - Number(b.isHidden ?? false))) {
    const owners = ownersOf(mark);
    if (owners.length === 0) report(new UserError('label-unlinked', { text: mark.fill.text }));
    for (const template of owners) {
      if (!mark.isHidden || !Object.hasOwn(template, mark.slot)) addFill(template, mark.slot, mark.fill);
    }
  }
  return templates;
}
