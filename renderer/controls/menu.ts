export type MenuItem =
  | { label: string; run: () => unknown; keys?: string; checked?: boolean; disabled?: boolean }
  | { heading: string }
  | 'line';
