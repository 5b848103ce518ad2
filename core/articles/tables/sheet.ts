export interface TableRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
}

/** A merged cell, by its first column and the numbers of its first and last rows. */
export interface MergedCell {
  column: number;
  top: number;
  bottom: number;
}

export interface Sheet {
  /** Empty for a .csv or .tsv file. */
  name: string;
  /** Empty rows are left out. */
  rows: TableRow[];
  /** The value of each is in its top row alone. */
  merged?: MergedCell[];
}
