import { attribute, rawText, type Element, type PageTree } from './tree.ts';

/** With furigana, controls, and text that is struck out. */
const NOT_TEXT = new Set(
  'head title script style noscript template svg iframe object video audio canvas rt rp button select textarea del s strike'.split(
    ' ',
  ),
);
/** What the common frameworks hide, since a saved page rarely has its style sheets inside it. */
const HIDDEN_BY_CONVENTION = [
  '.sr-only',
  '.visually-hidden',
  '.screen-reader-text',
  '.hidden',
  '.d-none',
  '.is-hidden',
];
const SHOWN_WHEN_WIDE = /\b(?:sm|md|lg|xl):|\bd-(?:sm|md|lg|xl)-/;
const SIMPLE_SELECTOR = /^[a-z\d]*([.#][\w-]+)$/i;

/** A property of CSS that can take text away. Only another value of the same property gives it back. */
interface HidingProperty {
  declaration: RegExp;
  hidingValue: RegExp;
}

const DISPLAY: HidingProperty = { declaration: /(?:^|[;\s])display\s?:([^;]{0,80})/gi, hidingValue: /none/i };
const HIDING_PROPERTIES: HidingProperty[] = [
  DISPLAY,
  { declaration: /(?:^|[;\s])visibility\s?:([^;]{0,80})/gi, hidingValue: /hidden/i },
  { declaration: /(?:^|[;\s])text-decoration(?:-line)?\s?:([^;]{0,80})/gi, hidingValue: /line-through/i },
];

/** Undefined if the declarations do not set the property. */
function hides(declarations: string, { declaration, hidingValue }: HidingProperty): boolean | undefined {
  const value = [...declarations.matchAll(declaration)].at(-1)?.[1];
  return value === undefined ? undefined : hidingValue.test(value);
}

interface StyleRule {
  selector: string;
  declarations: string;
  /** It stands inside another, such as `@media`. */
  isNested: boolean;
}

function styleRulesOf({ elements }: PageTree): StyleRule[] {
  const rules: StyleRule[] = [];
  for (const sheet of elements) {
    if (sheet.tagName !== 'style' || /print|width/.test(attribute(sheet, 'media') ?? '')) continue;
    const open: string[] = [];
    const source = rawText(sheet).replace(/\/\*[^]*?(?:\*\/|$)/g, '');
    for (const [, text, brace] of source.matchAll(/([^{}]*)([{}])/gy)) {
      if (brace === '{') open.push(text.slice(text.lastIndexOf(';') + 1));
      else rules.push({ selector: open.pop() ?? '', declarations: text, isNested: open.length > 0 });
    }
  }
  return rules;
}

/** The classes and ids that the property hides at every width, and never shows again. */
function hiddenSelectors(rules: readonly StyleRule[], property: HidingProperty): Set<string> {
  const hidden = new Set(property === DISPLAY ? HIDDEN_BY_CONVENTION : []);
  const shown: string[] = [];
  for (const { selector, declarations, isNested } of rules) {
    const isHiding = hides(declarations, property);
    if (isHiding === false) shown.push(selector);
    if (!isHiding || isNested) continue;
    for (const one of selector.split(',')) hidden.add(SIMPLE_SELECTOR.exec(one.trim())?.[1] ?? '');
  }
  for (const name of shown.join(' ').match(/[.#][\w-]+/g) ?? []) hidden.delete(name);
  return hidden;
}

function isHiddenBy(property: HidingProperty, selectors: ReadonlySet<string>, element: Element): boolean {
  const style = attribute(element, 'style');
  return (
    (style ? hides(style, property) : undefined) ??
    element.attrs.some(({ name, value }) => {
      if (name === 'class')
        return value.split(/\s+/).some((one) => selectors.has(`.${one}`)) && !SHOWN_WHEN_WIDE.test(value);
      return name === 'id' ? selectors.has(`#${value}`) : name === 'hidden' && property === DISPLAY;
    })
  );
}

/** Makes the test of whether a reader of the page would see an element's text. */
export function visibilityIn(tree: PageTree): (element: Element) => boolean {
  const rules = styleRulesOf(tree);
  const selectors = HIDING_PROPERTIES.map((property) => hiddenSelectors(rules, property));
  return (element) => {
    const { tagName } = element;
    if (NOT_TEXT.has(tagName) || (tagName === 'dialog' && attribute(element, 'open') === undefined)) return false;
    // A page may hide itself until its scripts have run.
    if (tagName === 'html' || tagName === 'body') return true;
    return !HIDING_PROPERTIES.some((property, at) => isHiddenBy(property, selectors[at], element));
  };
}
