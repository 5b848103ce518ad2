import type { Rows } from './export/column.ts';

/** Hands the rows to `write`, and returns how many it took. */
export async function countRows<Row>(
  rows: Rows<Row>,
  write: (rows: AsyncIterable<Row>) => Promise<void>,
): Promise<number> {
  let count = 0;
  async function* counted(): AsyncGenerator<Row> {
    for await (const row of rows) {
      count++;
      yield row;
    }
  }
  await write(counted());
  return count;
}
