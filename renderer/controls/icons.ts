/** Strokes on a 16 by 16 grid. */
export const ICONS = {
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5l3.2 3.2L13 4.8',
  plus: 'M8 3v10M3 8h10',
  search: 'M11 7a4 4 0 1 1-8 0a4 4 0 0 1 8 0M10 10l3.5 3.5',
  filter: 'M2.5 4h11M4.5 8h7M6.5 12h3',
  right: 'M6 4l4 4-4 4',
  down: 'M4 6l4 4 4-4',
  up: 'M4 10l4-4 4 4',
  more: 'M3 8h.5M7.75 8h.5M12.5 8h.5',
  undo: 'M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  edit: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3z',
  folder: 'M2 3.5h4l1.5 1.7H14v7.3H2z',
  file: 'M4 2h5l3 3v9H4zM9 2v3h3',
  warning: 'M8 2.5l6 10.5H2zM8 6.5v3M8 11.3v.1',
  question: 'M14 8a6 6 0 1 1-12 0a6 6 0 0 1 12 0M6.2 6.5a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.1M8 11.2v.1',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3v-.5h-8v8H3',
  keyboard: 'M1.5 4h13v8h-13zM4 6.5h.1M6.7 6.5h.1M9.3 6.5h.1M12 6.5h.1M5 9.5h6',
  appearance: 'M13.5 8a5.5 5.5 0 1 1-11 0a5.5 5.5 0 0 1 11 0M8 2.5v11M8 5.5h4.8M8 8h5.5M8 10.5h4.8',
  export: 'M8 2.5V10M5 7l3 3 3-3M3 13h10',
};

export type IconName = keyof typeof ICONS;
