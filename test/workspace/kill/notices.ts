/** What each kind of acknowledged change prints, for the check after the kill. */
export interface Changes {
  imported: { folder: string };
  pasted: { text: string };
  extended: { sentence: string };
  dropped: { text: string };
  folderForgotten: { path: string };
  refusalsCleared: { path: string };
  keptWhole: { path: string };
  passedOverCleared: { path: string };
  removed: { id: number };
  backedUp: { path: string };
  exported: { path: string };
  reviewed: { id: number; price: number };
  accepted: { id: number };
  dated: { id: number; date: string };
  undone: { id: number; price: number };
  redone: { id: number; price: number };
  labelled: { text: string };
  merged: { ids: number[] };
  split: { ids: number[] };
  dismissed: { product: string };
  rowEdited: { id: number; price: number };
  rowConfirmed: { id: number };
  rowCleared: { id: number };
  rowRenamed: { id: number; product: string };
  rowExcluded: { id: number; product: string };
  categorySet: { id: number; category: string };
  memoSet: { text: string };
  aliased: { name: string };
  viewSaved: { minPrice: number };
  viewDeleted: { name: string };
  typeAdded: { name: string };
  typeMoved: { id: string; parent: string };
  typeMerged: { id: string };
  wordFiled: { word: string };
  hierarchyReset: { serial: number };
  ruleSaved: { text: string };
  ruleDisabled: { text: string };
  ruleDeleted: { text: string };
  ruleSwitched: { id: string };
  slotAdded: { serial: number };
  slotRemoved: { id: string };
  trained: { modelId: number };
  modelRenamed: { modelId: number; name: string };
  modelActivated: { modelId: number };
  modelDeleted: { modelId: number };
  /** Told beforehand: an older file must be whole at any moment of its migration. */
  migrating: { path: string; articles: number };
}

export type Notice =
  | { kind: 'opening' | 'importing' | 'training' | 'resetting' }
  | { [Kind in keyof Changes]: { kind: Kind } & Changes[Kind] }[keyof Changes];
