// An analysed sentence as plain data, for "Why?" and the page that tries a text.
import type { Analysis } from '../../language/analysis.ts';
import type { FrameView, MentionView, SentenceView } from '../api/explain.ts';
import { formatFrame } from '../../language/frames/format.ts';
import type { Frame } from '../../language/frames/frame.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import type { Mention } from '../../language/mentions/mention.ts';
import { typeRefs } from './types.ts';

function mentionView({ start, end, text, kind, types, date, price }: Mention, hierarchy: Hierarchy): MentionView {
  return { start, end, text, kind, types: typeRefs(hierarchy, types), value: (date ?? price)?.value };
}

function frameView(frame: Frame, articleId: number, hierarchy: Hierarchy): FrameView {
  const { index, bunsetsu, predicate, lemma, tense, negated, hearsay } = frame;
  const roles = frame.arguments.map((argument) =>
    argument.kind === 'frame'
      ? { role: argument.role, frame: argument.frame.index }
      : { role: argument.role, mention: mentionView(argument.mention, hierarchy), implicit: argument.implicit },
  );
  return {
    index,
    bunsetsu,
    predicate,
    lemma,
    tense,
    negated,
    hearsay,
    formula: formatFrame(frame, articleId),
    arguments: roles,
  };
}

export function sentenceView(analysis: Analysis, index: number, articleId: number, hierarchy: Hierarchy): SentenceView {
  const { text } = analysis.article;
  const { start, end, zone, tokens } = analysis.sentences[index];
  const tree = analysis.trees[index].map(({ from, to, head, marker }) => {
    const span = { start: tokens[from].start, end: tokens[to - 1].end };
    return { ...span, text: text.slice(span.start, span.end), head, marker };
  });
  return {
    index,
    start,
    end,
    zone,
    tokens,
    tree,
    text: text.slice(start, end),
    mentions: analysis.mentions[index].map((mention) => mentionView(mention, hierarchy)),
    frames: analysis.frames
      .filter(({ sentence }) => sentence === index)
      .map((frame) => frameView(frame, articleId, hierarchy)),
  };
}
