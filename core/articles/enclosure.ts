/** An archive's entry or a mail's attachment. */
export interface EnclosedFile {
  name: string;
  /** Unpacked, in bytes. */
  size: number;
  bytes: () => Buffer | Promise<Buffer>;
}

export interface Mail {
  subject: string;
  sender?: string;
  /** A time stamp. */
  sentAt?: string;
  text?: string;
  html?: string;
  /** Its body is in Outlook's rich text alone, which is not read. */
  hasOnlyRichText?: boolean;
  attachments: EnclosedFile[];
}

/** The day and sender of the mail that a file came with. */
export interface Envelope {
  /** YYYY-MM-DD. */
  sent?: string;
  sender?: string;
}
