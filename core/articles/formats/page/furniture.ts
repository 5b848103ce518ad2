import { whollyOneOf } from '../../patterns.ts';
import type { Block } from './lines.ts';

/** Words of class names and ids for what follows an article, and for what may also interrupt one. */
const CLOSING_WORD = whollyOneOf(
  /comments?|trackbacks?|related|relation|kanren|recommend(?:ed|s|ations?)?|ranking|popular|latest|recent|newslist/,
  /footer|foot|side|sidebar|complementary|contentinfo|copyright|profile|backnumber|archives?/,
);
const PASSING_WORD = whollyOneOf(
  /bread(?:crumbs?)?|pankuzu|topicpath|share|sharing|sns|social|bookmark|follow|[gs]?navi?|navigation/,
  /ads?|adsense|advert\w*|banner|bnr|sponsor(?:ed)?|promo(?:tion)?|tags?|keywords?|pager|pagination|paging|toc/,
  /author|byline|writer|login|paywall|subscribe|subscription|newsletter|cookie|modal|popup|tooltip|dropdown|toolbar|tools?|btn|button/,
);
const CLOSING_TAGS = new Set(['footer']);
const PASSING_TAGS = new Set(['nav', 'aside', 'form']);

/** A `closing` block comes after the article, and a `passing` one may stand anywhere. */
export function furnitureKind({ tag, names }: Block): 'closing' | 'passing' | undefined {
  const words = names.match(/[A-Z]?[a-z]+|[A-Z]{2,20}(?![a-z])/g) ?? [];
  if (CLOSING_TAGS.has(tag) || words.some((word) => CLOSING_WORD.test(word))) return 'closing';
  return PASSING_TAGS.has(tag) || words.some((word) => PASSING_WORD.test(word)) ? 'passing' : undefined;
}

/** The heading of a list of other articles, or of readers' comments. */
export const CLOSING_HEADING = new RegExp(
  `^[^\\p{L}\\d]{0,4}(?:${[
    '.{0,14}(?:関連|新着|最新|人気|注目|おすすめ|オススメ|お勧め|最近|過去|前後|[前次他])(?:する|の)?(?:記事|ニュース|リリース|プレスリリース|エントリー?|投稿|トピックス?)(?:リリース|一覧|ランキング|はこちら)?',
    '関連(?:リンク|サイト|情報|キーワード|タグ|ワード)|新着情報|バックナンバー|(?:アクセス|記事|人気)ランキング',
    '(?:[あ合併]わせて|次に)読みたい|こちらの?(?:記事)?も.{0,12}|この記事[をもにへの].{0,20}',
    '(?:コメント|トラックバック)(?:一覧|を(?:書く|残す|投稿する)|する)?(?: ?[(（]\\d+件?[)）])?',
    'related (?:articles|posts|stories)|comments',
  ].join('|')})[^\\p{L}\\d]{0,4}(?:PR\\])?$`,
  'iu',
);

/** Lines that sites set inside an article. */
export const STOCK_LINE = new RegExp(
  [
    '^[[【(（]?(?:PR|AD|広告|advertisement|sponsored|スポンサード? ?リンク|目次|シェア(?:する)?|ツイート|tweet|印刷(?:する)?)[\\]】)）]?$',
    '^(?:copyright|©).{0,80}(?:reserved|\\d{4})|無断(?:での)?(?:転載|複製)',
    '^(?:この記事は)?(?:有料|会員限定){1,2}(?:会員)?の?記事(?:です)?。?$|記事を.{0,6}メールで|メルマガ(?:登録|を購読)',
  ].join('|'),
  'i',
);

/** Where the free part of a paid article ends. */
export const PAYWALL =
  /残り[\d,０-９]{1,7}文字|(?:続き|記事|全文)[をもが]お読みいただけ|(?:ログイン|登録)(?:して|すると)続きを|ここから先は.{0,12}(?:会員|有料)/;
