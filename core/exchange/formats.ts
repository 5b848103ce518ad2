// The names of the formats, apart from their writers, so that the command line and the API can list them cheaply.
export const EXPORT_FORMATS = ['jsonl', 'csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const LABEL_FORMATS = ['jsonl', 'doccano', 'brat', 'sheet'] as const;
export type LabelFormat = (typeof LABEL_FORMATS)[number];

/** A file that belongs to a brat folder. */
export const BRAT_FILE = /\.(?:ann|txt|conf|source)$/i;
/** Of the file beside each text of a brat folder, which holds the whole review. */
export const BRAT_SOURCE_SUFFIX = '.source';
