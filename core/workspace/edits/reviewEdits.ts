import type { ReviewEdit } from '../api/review.ts';
import type { Article } from '../../articles/article.ts';
import { UserError } from '../../errors.ts';
import { isChosen, type Category } from '../../extraction/category/category.ts';
import { nameKey } from '../../language/mentions/names/key.ts';
import type { Span } from '../../span.ts';
import type { ArticleState } from '../store/articleState.ts';
import { mapValues } from '../../extraction/model/model.ts';
import { fillOfSpan, fillOfTyped } from '../../extraction/templates/fill.ts';
import { ANCHOR_SLOT, builtInSlot, type Slot } from '../../extraction/templates/slots.ts';
import type { Fill, Template } from '../../extraction/templates/template.ts';
import { Categories } from '../catalogue/categories.ts';
import type { Database } from '../store/database.ts';
import { findSlot } from '../store/slots.ts';
import { redated } from './redate.ts';

const LONGEST_SELECTION = 2000;

function templateAt(templates: Template[], position: number): Template {
  if (position >= templates.length) throw new UserError('template-not-found');
  return templates[position];
}

/** The model's category outlives a name that is trimmed or extended, but not a change to another product. */
function keptCategory(old: Fill | undefined, { text }: Fill): Pick<Fill, 'category'> {
  if (!old?.category) return {};
  const [before, after] = [nameKey(old.text), nameKey(text)];
  return isChosen(old.category) || before.includes(after) || after.includes(before) ? { category: old.category } : {};
}

function withFill(templates: Template[], position: number, slot: string, fill: Fill): Template[] {
  if (position === templates.length) return [...templates, { [slot]: fill }];
  const template = templateAt(templates, position);
  return templates.with(position, { ...template, [slot]: { ...fill, ...keptCategory(template[slot], fill) } });
}

function withCategory(templates: Template[], position: number, category: Category): Template[] {
  const template = templateAt(templates, position);
  if (!template[ANCHOR_SLOT]) throw new UserError('template-no-product', { number: position + 1 });
  return templates.with(position, { ...template, [ANCHOR_SLOT]: { ...template[ANCHOR_SLOT], category } });
}

function pick(template: Template, isKept: (slot: string) => boolean): Template {
  return Object.fromEntries(Object.entries(template).filter(([slot]) => isKept(slot)));
}

function isEmpty(template: Template): boolean {
  return Object.keys(template).length === 0;
}

function lacksProduct(template: Template): boolean {
  return !isEmpty(template) && !template[ANCHOR_SLOT];
}

/** Only a date or a price can fail to be read. */
function refuseWording({ kind }: Slot, wording: string): never {
  throw new UserError('value-not-understood', { wording, kind: kind === 'date' ? 'date' : 'price' });
}

function selectedFill(slot: Slot, article: Article, span: Span): Fill {
  const selection = article.text.slice(span.start, span.end);
  const wording = selection.trim();
  if (
    !wording ||
    span.end > article.text.length ||
    wording.length > LONGEST_SELECTION ||
    /\p{Surrogate}/u.test(wording)
  ) {
    throw new UserError('bad-selection', { limit: LONGEST_SELECTION });
  }
  const start = span.start + selection.indexOf(wording);
  return fillOfSpan(slot, article, { start, end: start + wording.length }) ?? refuseWording(slot, wording);
}

function typedFill(slot: Slot, article: Article, wording: string, template: Template | undefined): Fill {
  const near = (template?.[slot.id] ?? template?.[ANCHOR_SLOT])?.start;
  return fillOfTyped(slot, article, wording, near) ?? refuseWording(slot, wording);
}

/** The copies are a person's choice, so they have no confidence. */
function withSharedFill(templates: Template[], position: number, slot: string): Template[] {
  const fill = templateAt(templates, position)[slot];
  if (!fill) return templates;
  const copy = { ...fill };
  delete copy.confidence;
  return templates.map((template) =>
    template[slot]?.text === fill.text && template[slot].value === fill.value
      ? template
      : { ...template, [slot]: copy },
  );
}

/** The marks of values that were confirmed one by one, in the table, go once the whole article is. */
export function asReviewed(state: ArticleState): ArticleState {
  const templates = state.templates.map((template) => mapValues(template, ({ confirmed, ...fill }) => fill));
  return { ...state, templates, status: 'reviewed' };
}

function confirmable(templates: Template[]): Template[] {
  const position = templates.findIndex(lacksProduct);
  if (position >= 0) throw new UserError('template-no-product', { number: position + 1 });
  return templates.filter((template) => !isEmpty(template));
}

export function applyReviewEdit(
  state: ArticleState,
  edit: ReviewEdit,
  article: Article,
  database: Database,
): ArticleState {
  const { templates } = state;
  const slotOf = (id: string): Slot => findSlot(database, id);
  const edited = (changed: Template[]): ArticleState => ({
    ...state,
    templates: changed,
    status: state.status === 'reviewed' && !changed.some(lacksProduct) ? 'reviewed' : 'edited',
  });
  switch (edit.kind) {
    case 'setFill':
      return edited(withFill(templates, edit.template, edit.slot, selectedFill(slotOf(edit.slot), article, edit)));
    case 'editValue': {
      const fill = typedFill(slotOf(edit.slot), article, edit.text, templates[edit.template]);
      return edited(withFill(templates, edit.template, edit.slot, fill));
    }
    case 'shareFill':
      return edited(withSharedFill(templates, edit.template, slotOf(edit.slot).id));
    case 'clearFill': {
      const rest = pick(templateAt(templates, edit.template), (slot) => slot !== edit.slot);
      return edited(templates.with(edit.template, rest));
    }
    case 'setCategory':
      return edited(withCategory(templates, edit.template, new Categories(database).chosen(edit.category)));
    case 'addTemplate': {
      const source = edit.copyOf === undefined ? {} : templateAt(templates, edit.copyOf);
      const added = pick(source, (slot) => builtInSlot(slot)?.isShared ?? false);
      if (edit.product) added[ANCHOR_SLOT] = selectedFill(slotOf(ANCHOR_SLOT), article, edit.product);
      return edited([...templates, added]);
    }
    case 'removeTemplate':
      templateAt(templates, edit.template);
      return edited(templates.toSpliced(edit.template, 1));
    case 'promoteTemplate':
      return edited([templateAt(templates, edit.template), ...templates.toSpliced(edit.template, 1)]);
    case 'noRelease':
      return { ...state, templates: [], status: 'reviewed' };
    case 'setDate':
      return { ...state, date: edit.date, templates: redated(templates, article, edit.date, slotOf) };
    case 'confirm':
      return asReviewed({ ...state, templates: confirmable(templates) });
    case 'reopen':
      return state.status === 'unreviewed' ? state : { ...state, status: 'edited' };
  }
}
