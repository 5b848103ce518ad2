/** A slot's key is its number. Its runners-up have the keys in the keyboard's column beneath that digit. */
const COLUMNS = ['qaz', 'wsx', 'edc', 'rfv', 'tgb'];

export const slotKey = (position: number): string | undefined => (position < 9 ? String(position + 1) : undefined);
export const runnerUpKey = (position: number, rank: number): string | undefined => COLUMNS[position]?.[rank];
