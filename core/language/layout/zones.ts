import { SHAPES, STARS } from './bullets.ts';
import type { Zone } from '../tokens/sentence.ts';
import { isAttribute, type LabelledValue } from './labels.ts';
import type { Line } from './lines.ts';

const LINK_LIST_HEADING =
  /^[^。]{0,30}(?:関連(?:記事|リンク|ニュース|リリース|サイト|情報)|記事を(?:もっと)?(?:見る|読む)|(?:おすすめ|オススメ|人気|注目)の?記事|記事も読(?:んで|まれて)|も(?:おすすめ|オススメ)】|[あ合]わせて読みたい|アクセスランキング)[^。]{0,6}$/;
const PROSE = /。|[ぁ-ん]\.|(?:ます|です|した|する|れる)[!?]?\s*$/;
/** A short exclamation is as likely a subheading. */
const EXCLAIMED = /(?:^.{30}.*|ます|です|ね|よ)[!?♪♩♡☆…]\s?$/;
const LONGEST_HEADING = 120;
const PRICE_TAG = /円 ?\(税/;
const LIST_ITEM = new RegExp(`^\\s*[${SHAPES}${STARS}・>]`);
/** A pointer to another article, wherever it stands. */
const LINK_LINE = /^\s*>>/;

function zoneOf({ text, place }: Line, cells: readonly LabelledValue[], previous: Zone | undefined): Zone {
  if (place !== 'below') return place;
  if (LINK_LIST_HEADING.test(text) || LINK_LINE.test(text)) return 'links';
  const mayBeLink = previous === 'links' && (!text.trimEnd().endsWith('。') || LIST_ITEM.test(text));
  if (mayBeLink && !PRICE_TAG.test(text) && !cells.some(({ label }) => isAttribute(label))) return 'links';
  if (cells.length > 0) return 'spec';
  return text.length > LONGEST_HEADING || PROSE.test(text) || EXCLAIMED.test(text) ? 'body' : 'heading';
}

export function zonesOf(lines: readonly Line[], cells: readonly LabelledValue[][]): Zone[] {
  const zones: Zone[] = [];
  lines.forEach((line, at) => zones.push(zoneOf(line, cells[at], zones.at(-1))));
  const lead = zones.indexOf('body');
  if (lead >= 0) zones[lead] = 'lead';
  return zones;
}
