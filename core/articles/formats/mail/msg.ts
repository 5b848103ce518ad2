import { createRequire } from 'node:module';
import type MsgReaderModule from '@kenjiuno/msgreader';
import { UserError } from '../../../errors.ts';
import { damagedFile } from '../../bytes.ts';
import type { EnclosedFile, Mail } from '../../enclosure.ts';
import { decodeText } from '../../encoding.ts';
import { checkCompoundFile } from './compoundFile.ts';

/** Node and the test runner disagree on what the default import of this CommonJS package is. */
const { default: MsgReader } = createRequire(import.meta.url)('@kenjiuno/msgreader') as {
  default: typeof MsgReaderModule;
};

function readMessage(bytes: Buffer): Mail {
  checkCompoundFile(bytes);
  const reader = new MsgReader(new Uint8Array(bytes).buffer);
  // Outlook's older, non-Unicode form holds text in the system's code page.
  reader.parserConfig = { ansiEncoding: 'cp932' };
  const message = reader.getFileData();
  if (message.error || !(message.messageClass ?? message.subject)) throw damagedFile('mail');
  const attachments = (message.attachments ?? [])
    .filter((attachment) => !attachment.attachmentHidden)
    .map((attachment): EnclosedFile => {
      const { innerMsgContent, fileName, fileNameShort, name = 'attachment', contentLength = 0 } = attachment;
      return {
        name: innerMsgContent ? `${name}.msg` : (fileName ?? fileNameShort ?? name),
        size: contentLength,
        bytes: () => orDamaged(() => Buffer.from(reader.getAttachment(attachment).content)),
      };
    });
  const html = message.bodyHtml ?? (message.html && decodeText(Buffer.from(message.html)));
  const mail = {
    subject: message.subject ?? '',
    sender: message.senderName ?? message.senderEmail,
    sentAt: message.clientSubmitTime ?? message.messageDeliveryTime,
    text: message.body,
    html,
    hasOnlyRichText: message.body === undefined && html === undefined && message.compressedRtf !== undefined,
    attachments,
  };
  // A damaged property comes back as another type.
  const texts = [mail.subject, mail.sender, mail.sentAt, mail.text, html, ...attachments.map(({ name }) => name)];
  if (texts.some((text) => text !== undefined && typeof text !== 'string')) throw damagedFile('mail');
  return mail;
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UserError ? error : damagedFile('mail');
  }
}

/** A mail as Outlook saves it. */
export function msgMail(bytes: Buffer): Mail {
  return orDamaged(() => readMessage(bytes));
}
