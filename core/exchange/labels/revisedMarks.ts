// An annotation tool can show only some of a review: not a typed value that the text lacks, nor, in doccano, spans that
// overlap. So an export carries its templates whole beside the spans, and an import applies to them what was changed.
import { isDeepStrictEqual } from 'node:util';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Template } from '../../extraction/templates/template.ts';
import { overlaps } from '../../span.ts';
import type { ReportProblem } from './labelled.ts';
import { templatesOf } from './markedTemplates.ts';
import { type Link, type Mark, type Marking, markingOf } from './marks.ts';

/** The part of a marking that a tool is given. */
export type ShownPart = (marking: Marking) => Marking;

/** What came back from the tool. It has no links if the tool keeps none. */
export interface RevisedMarking {
  marks: Mark[];
  links?: Link[];
}

export function placeOfMark({ slot, fill }: Mark): string {
  return `${fill.start} ${fill.end} ${slot}`;
}

/** A mark from the tool may lack the details of the exported one, but not contradict them. */
function isSame(mark: Mark, exported: Mark): boolean {
  return mark.slot === exported.slot && isDeepStrictEqual({ ...exported.fill, ...mark.fill }, exported.fill);
}

/** Puts each exported mark in the place of its copy from the tool. */
function withExportedMarks({ marks, links }: RevisedMarking, exported: Mark[]): RevisedMarking {
  const unused = [...exported];
  const originals = new Map(
    marks.map((mark) => {
      const index = unused.findIndex((each) => each.fill.start === mark.fill.start && isSame(mark, each));
      return [mark, index < 0 ? mark : unused.splice(index, 1)[0]];
    }),
  );
  return {
    marks: [...originals.values()],
    links: links?.map(([from, to]) => [originals.get(from)!, originals.get(to)!]),
  };
}

function isUnchanged({ marks, links }: RevisedMarking, shown: Marking): boolean {
  const keys = (list: Link[]): string[] => list.map((ends) => ends.map((end) => marks.indexOf(end)).join()).sort();
  if (marks.length !== shown.marks.length || !marks.every((mark) => shown.marks.includes(mark))) return false;
  return !links || isDeepStrictEqual(keys(links), keys(shown.links));
}

/** What has become of each exported mark: itself, a new mark that redraws it, or nothing. */
function successors(whole: Marking, shown: Marking, current: Mark[]): Map<Mark, Mark | undefined> {
  const added = new Set(current.filter((mark) => !shown.marks.includes(mark)));
  const next = new Map<Mark, Mark | undefined>();
  for (const mark of shown.marks) {
    const redraws = ({ slot, fill }: Mark): boolean =>
      slot === mark.slot && (overlaps(fill, mark.fill) || fill.text === mark.fill.text);
    const successor = current.includes(mark) ? mark : [...added].find(redraws);
    if (successor) added.delete(successor);
    next.set(mark, successor);
  }
  // A hidden mark goes when its twin on the same span goes, or all the marks that it is linked with.
  const hidden = whole.marks.filter((mark) => !next.has(mark));
  const isGone = (mark: Mark): boolean => next.has(mark) && !next.get(mark);
  const isProduct = ({ slot }: Mark): number => Number(slot === ANCHOR_SLOT);
  for (const mark of hidden.sort((a, b) => isProduct(b) - isProduct(a))) {
    const twin = shown.marks.find((other) => placeOfMark(other) === placeOfMark(mark));
    const partners = whole.links
      .filter((ends) => ends.includes(mark))
      .flat()
      .filter((end) => next.has(end));
    const isOrphan = (twin && isGone(twin)) || (partners.length > 0 && partners.every(isGone));
    next.set(mark, isOrphan ? undefined : { ...mark, isHidden: true });
  }
  return next;
}

export function revisedTemplates(
  exported: Template[],
  shownPart: ShownPart,
  revision: RevisedMarking,
  text: string,
  report: ReportProblem,
): Template[] {
  const whole = markingOf(exported);
  const shown = shownPart(whole);
  const current = withExportedMarks(revision, shown.marks);
  if (isUnchanged(current, shown)) return exported;
  const next = successors(whole, shown, current.marks);
  const carried = whole.links
    .filter((link) => !current.links || !shown.links.includes(link))
    .flatMap((link): Link[] => {
      const [from, to] = link.map((end) => next.get(end));
      return from && to ? [[from, to]] : [];
    });
  // Tools sort by offset, but the most prominent template comes first.
  const marks = new Set([...whole.marks.flatMap((mark) => next.get(mark) ?? []), ...current.marks]);
  return templatesOf({ marks: [...marks], links: [...(current.links ?? []), ...carried] }, text, report);
}
