// Line-ups of the model-written articles' invented products, laid out in every way that a table or a list can be.
import { articleFromText } from '../../core/articles/formats/plainText.ts';
import type { Fill, Template } from '../../core/extraction/templates/template.ts';
import { shuffled, type Random } from '../../core/random.ts';
import type { LabelledFile } from '../corpus.ts';

type Value = Pick<Fill, 'text' | 'value'>;
type Column = 'company' | 'product' | 'release_date' | 'price';
/** A value that is undefined is shown as undecided. */
type Item = Partial<Record<Column, Value>>;

const HEADERS: Record<Column, string[]> = {
  company: ['メーカー', '発売元', '会社名'],
  product: ['商品名', '製品名', '品名', 'モデル名', '名称'],
  release_date: ['発売日', '発売予定日', '発売時期', '販売開始日'],
  price: ['価格', '希望小売価格', '販売価格', '価格（税込）'],
};
const GOODS = ['新商品', '新製品', '新モデル', '新作', '限定商品'];
const VERBS = ['発売する', '発売します', '販売を開始する', '売り出す', '売る', '投入する'];
const VARIETIES = 'レモン 抹茶 ミルク ライト プロ ミニ プラス マックス 白桃 ゆず ビター ネオ 塩 エア スリム'.split(' ');

class LineUpWriter {
  readonly #random: Random;
  readonly #names: Record<'company' | 'product', string[]>;

  constructor(names: Record<'company' | 'product', string[]>, random: Random) {
    this.#names = names;
    this.#random = random;
  }

  write(): { text: string; items: Item[] } {
    const count = this.#sometimes(0.12) ? this.#between(13, 30) : this.#between(2, 7);
    const hasManyMakers = this.#sometimes(0.2);
    const hasOwnDates = hasManyMakers || this.#sometimes(0.7);
    const [year, month] = [this.#between(2021, 2026), this.#between(1, 9)];
    const date = (): Value => {
      const [m, d] = [month + this.#between(1, 3), this.#between(1, 28)];
      return { text: `${m}月${d}日`, value: [year, m, d].map((part) => String(part).padStart(2, '0')).join('-') };
    };
    const shared = { company: { text: this.#pick(this.#names.company) }, release_date: date() };
    const dates = Array.from({ length: this.#between(2, count) }, date);
    const items = this.#productNames(count).map((text): Item => {
      const amount = this.#between(12, 980) * this.#pick([10, 10, 100]);
      return {
        company: hasManyMakers ? { text: this.#pick(this.#names.company) } : shared.company,
        product: { text },
        release_date: !hasOwnDates ? shared.release_date : this.#sometimes(0.06) ? undefined : this.#pick(dates),
        price: this.#sometimes(0.12)
          ? undefined
          : { text: `${this.#sometimes(0.7) ? amount.toLocaleString('en') : amount}円`, value: String(amount) },
      };
    });
    const columns: Column[] = [
      ...(hasManyMakers ? ['company' as const] : []),
      'product',
      ...(hasOwnDates ? ['release_date' as const] : []),
      'price',
    ];
    const goods = `${this.#pick(GOODS)}${this.#sometimes(0.7) ? `${count}${this.#pick(['品', '種', '機種', '製品'])}` : ''}`;
    const opening = hasManyMakers
      ? [
          this.#pick([`今週の${goods}`, `注目の${goods}を紹介`, `${month + 1}月以降の${goods}一覧`]),
          this.#pick(['', `各社の${goods}をまとめた。`]),
        ]
      : [
          `${shared.company.text}、${goods}を${this.#pick(['発売', '発表', '投入'])}`,
          `${shared.company.text}は、${goods}を${hasOwnDates ? this.#pick(['順次', '']) : `${shared.release_date.text}に`}${this.#pick(VERBS)}。`,
        ];
    const layouts = [
      this.#table,
      this.#table,
      this.#table,
      this.#labelled,
      this.#prose,
      this.#prose,
      this.#underHeadings,
    ];
    const body = this.#pick(layouts).call(this, items, columns);
    return {
      text: [opening[0], `${year}年${month}月${this.#between(1, 28)}日`, opening[1], ...body].join('\n'),
      items,
    };
  }

  #productNames(count: number): string[] {
    const series = this.#pick(this.#names.product).split(/\s/)[0];
    const code = this.#pick(['KX', 'M', 'RT', 'ZB', 'HC', 'V']);
    const style = this.#pick(['own', 'own', 'code', 'code', 'number', count > VARIETIES.length ? 'code' : 'variety']);
    if (style === 'own') return shuffled(this.#names.product, this.#random).slice(0, count);
    if (style === 'variety')
      return shuffled(VARIETIES, this.#random)
        .slice(0, count)
        .map((variety) => `${series} ${variety}`);
    const [first, step] = [this.#between(1, 40) * 10, this.#pick([1, 10, 50])];
    const stem = style === 'code' ? `${this.#pick([`${series} `, `${series} `, ''])}${code}-` : series;
    return Array.from({ length: count }, (_, at) => `${stem}${first + at * step}`);
  }

  #table(items: Item[], columns: Column[]): string[] {
    const undecided = this.#pick(['未定', '未定', '―', '']);
    const byColumn = shuffled(columns, this.#random).map((column) => [
      this.#pick(HEADERS[column]),
      ...items.map((item) => item[column]?.text ?? undecided),
    ]);
    if (this.#sometimes(0.3))
      byColumn.splice(this.#between(0, byColumn.length), 0, [
        '内容量',
        ...items.map(() => `${this.#between(2, 90) * 10}g`),
      ]);
    const rows =
      items.length <= 6 && this.#sometimes(0.4)
        ? byColumn
        : byColumn[0].map((_, row) => byColumn.map((cells) => cells[row]));
    const rule = this.#pick(['\t', '\t', '\t', ' | ']);
    return rows.map((cells) => cells.join(rule));
  }

  #labelled(items: Item[], columns: Column[]): string[] {
    const label = this.#pick([
      (name: string) => `${name}：`,
      (name: string) => `【${name}】`,
      (name: string) => `■${name}：`,
    ]);
    const labels = columns.map((column) => label(this.#pick(HEADERS[column])));
    return items.flatMap((item) => columns.map((column, at) => labels[at] + (item[column]?.text ?? '未定')));
  }

  #prose(items: Item[], columns: Column[]): string[] {
    const [verb, noun, priceWord] = [
      this.#pick(VERBS),
      this.#pick(['', '', '新型の', '新商品']),
      this.#pick(['価格', '希望小売価格', '想定価格']),
    ];
    const namesMaker = columns.includes('company') || this.#sometimes(0.3);
    const sentences = items.map(({ company, product, release_date, price }) => {
      const when =
        columns.includes('release_date') && release_date ? `${release_date.text}${this.#pick(['に', 'から'])}` : '';
      const subject = namesMaker ? `${company!.text}は${noun}「${product!.text}」を` : `「${product!.text}」は`;
      return `${subject}${when}${verb}。${price ? `${priceWord}は${price.text}。` : this.#pick(['', `${priceWord}は未定。`])}`;
    });
    return this.#sometimes(0.7) ? sentences : [sentences.join('')];
  }

  #underHeadings(items: Item[], columns: Column[]): string[] {
    const governing = columns.includes('company') ? 'company' : 'release_date';
    const rest = columns.filter((column) => column !== governing);
    const [mark, bullet, gap] = [
      this.#pick(['■', '●', '▼', '◆']),
      this.#pick(['', '・']),
      this.#pick(['　', '　', '：', ' ']),
    ];
    const ending = governing === 'company' ? '' : this.#pick(['発売', '発売分', 'より販売']);
    const headingOf = (item: Item): string =>
      `${mark}${item[governing] ? item[governing].text + ending : '発売日未定'}`;
    return [...new Set(items.map(headingOf))].flatMap((heading) => [
      heading,
      ...items
        .filter((item) => headingOf(item) === heading)
        .map((item) => bullet + rest.map((column) => item[column]?.text ?? '未定').join(gap)),
    ]);
  }

  #between(least: number, most: number): number {
    return least + Math.floor(this.#random() * (most - least + 1));
  }

  #sometimes(share: number): boolean {
    return this.#random() < share;
  }

  #pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.#between(0, choices.length - 1)];
  }
}

export function lineUps(written: readonly LabelledFile[], count: number, random: Random): LabelledFile[] {
  const namesOf = (slot: string): string[] => [
    ...new Set(
      written
        .flatMap(({ templates }) => templates.flatMap((template) => template[slot]?.text ?? []))
        .filter((name) => /^[^「」（(]{3,16}$/.test(name)),
    ),
  ];
  const writer = new LineUpWriter({ company: namesOf('company'), product: namesOf('product') }, random);
  return Array.from({ length: count }, (_, index) => {
    const { text, items } = writer.write();
    const located = (value: Value): Fill => {
      let start = text.indexOf(value.text);
      // 980円 also stands inside 1,980円.
      while (start > 0 && /^\d/.test(value.text) && /\d,?$/.test(text.slice(0, start)))
        start = text.indexOf(value.text, start + 1);
      return { ...value, start, end: start + value.text.length };
    };
    const templates = items.map((item): Template =>
      Object.fromEntries(Object.entries(item).flatMap(([slot, value]) => (value ? [[slot, located(value)]] : []))),
    );
    return { file: `line-up-${index}`, article: articleFromText(text), templates, isSynthetic: true };
  });
}
