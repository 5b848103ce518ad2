import PostalMime, { type Attachment, type Email } from 'postal-mime';
import type { NamedFormat } from '../../../messages/files.ts';
import { damagedFile } from '../../bytes.ts';
import type { EnclosedFile, Mail } from '../../enclosure.ts';
import { decodeText, withoutIdleEscapes } from '../../encoding.ts';
import { withLineFeeds } from './lineEnds.ts';

const EXTENSION_BY_TYPE: Record<string, string | undefined> = {
  'message/rfc822': 'eml',
  'application/pdf': 'pdf',
  'text/plain': 'txt',
  'text/html': 'html',
  'text/csv': 'csv',
};

/**
 * The library takes text with no declared charset for UTF-8 with no byte-order mark. The headers never declare one, and
 * some mails declare none at all.
 */
function withUndeclaredTextDecoded(bytes: Buffer): Buffer {
  const source = bytes.toString('latin1');
  const bodyStart = /charset ?=/i.test(source) ? source.search(/\n\r?\n|\r\r(?!\n)|$/) : bytes.length;
  const decoded = Buffer.from(decodeText(bytes.subarray(0, bodyStart)));
  return Buffer.concat([decoded, withoutIdleEscapes(bytes.subarray(bodyStart))]);
}

async function parse(bytes: Buffer, format: NamedFormat): Promise<Email> {
  try {
    // A forwarded mail is an article with its own subject and date.
    return await PostalMime.parse(withLineFeeds(withUndeclaredTextDecoded(bytes)), { forceRfc822Attachments: true });
  } catch {
    throw damagedFile(format);
  }
}

function enclosedFile({ filename, mimeType, content }: Attachment): EnclosedFile {
  const bytes = Buffer.from(content as ArrayBuffer);
  const extension = EXTENSION_BY_TYPE[mimeType];
  // Mail programs name a forwarded mail by its subject alone.
  const isNamed = filename && (extension !== 'eml' || /\.eml$/i.test(filename));
  const name = isNamed ? filename : `${filename || 'attachment'}.${extension ?? 'bin'}`;
  return { name, size: bytes.length, bytes: () => bytes };
}

export async function emlMail(bytes: Buffer): Promise<Mail> {
  const { subject, from, date, text, html, attachments } = await parse(bytes, 'mail');
  if (subject === undefined && from === undefined && date === undefined) throw damagedFile('mail');
  return {
    subject: subject ?? '',
    sender: from?.name || from?.address,
    sentAt: date,
    text,
    html,
    // The pictures that the body shows are part of it, and no files of the user's.
    attachments: attachments
      .filter(({ related, mimeType }) => !(related && mimeType.startsWith('image/')))
      .map(enclosedFile),
  };
}

/** The page in a web archive, and the address that it was saved from. */
export async function archivedPage(bytes: Buffer): Promise<{ html: string; url?: string }> {
  const { html, headers } = await parse(bytes, 'mhtml');
  if (html === undefined) throw damagedFile('mhtml');
  // The page's frames follow it.
  const [page] = html.split(/(?<=<\/html>)\n*(?=<!doctype|<html)/i, 1);
  return { html: page, url: headers.find(({ key }) => key.endsWith('content-location'))?.value };
}
