import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Fill, Template } from '../../extraction/templates/template.ts';

/** A labelled stretch of text, as annotation tools keep it. */
export interface Mark {
  slot: string;
  fill: Fill;
  /** The tool did not show it, so it gives way to any mark that the tool did. */
  isHidden?: boolean;
}

export type Link = [from: Mark, to: Mark];

/** Templates as annotation tools see them: marks, and a link from each fill to its template's product. */
export interface Marking {
  marks: Mark[];
  links: Link[];
}

/** The most marks, and links, that one article may have. */
export const MOST_MARKS = 1000;
export const LINK_TYPE = 'of_product';

export function markingOf(templates: Template[]): Marking {
  const marking: Marking = { marks: [], links: [] };
  const shared = new Map<string, Mark>();
  for (const template of templates) {
    const marks = Object.entries(template).map(([slot, fill]) => {
      const key = JSON.stringify([slot, fill]);
      const known = slot === ANCHOR_SLOT ? undefined : shared.get(key);
      if (known) return known;
      const mark = { slot, fill };
      shared.set(key, mark);
      marking.marks.push(mark);
      return mark;
    });
    const product = marks.find((mark) => mark.slot === ANCHOR_SLOT);
    for (const mark of marks) if (product && mark !== product) marking.links.push([mark, product]);
  }
  return marking;
}

export function withOnly({ marks, links }: Marking, isKept: (mark: Mark) => boolean): Marking {
  return { marks: marks.filter(isKept), links: links.filter((ends) => ends.every(isKept)) };
}

/** Without the typed values that the text lacks. */
export function placedPart(marking: Marking): Marking {
  return withOnly(marking, ({ fill }) => fill.start < fill.end);
}
