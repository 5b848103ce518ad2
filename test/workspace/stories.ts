export interface Story {
  company: string;
  product: string;
  release_date: string;
  price: string;
}

const COMPANIES = ['青空電機', '山吹食品', '北斗精機', '若竹工業', '朝凪製作所'];
const KINDS = ['カメラ', '掃除機', '炊飯器', '腕時計'];

export function storyOf(number: number): Story {
  return {
    company: COMPANIES[number % COMPANIES.length],
    product: `ミライ${number}号`,
    release_date: `${4 + (number % 8)}月${1 + (number % 27)}日`,
    price: `${1000 + number * 100}円`,
  };
}

export function articleOf(
  { company, product, release_date, price }: Story,
  kind = 'カメラ',
  date = '2024年3月1日',
): string {
  const body = `${company}は、新型${kind}「${product}」を${release_date}に発売すると発表した。価格は${price}。`;
  return `${company}、新しい${kind}を発売\n${date}\n\n${body}\n`;
}

/** Files in the order of their numbers. */
export function stories(count: number, first = 0): Record<string, string> {
  const numbers = Array.from({ length: count }, (_, at) => first + at);
  return Object.fromEntries(
    numbers.map((n) => [`${String(n).padStart(5, '0')}.txt`, articleOf(storyOf(n), KINDS[n % KINDS.length])]),
  );
}

export const NO_RELEASE =
  '雨の週末\n2024年3月2日\n\n週末は各地で雨が降り、気温も低かった。傘を手放せない一日となった。\n';
