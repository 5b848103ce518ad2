import type { Collector } from '../../collector.ts';
import type { EnclosedFile, Envelope, Mail } from '../../enclosure.ts';
import { splitDownload } from '../../splitting/download.ts';
import { splitNewsletter } from '../../splitting/newsletter.ts';
import { formatOf } from '../extensions.ts';
import { dayOfMail, mailParts } from './body.ts';

export type AttachmentReader = (files: EnclosedFile[], envelope: Envelope, collector: Collector) => Promise<void>;

/** Gathers the articles of the mail's body, and then those of its attachments. */
export async function readMail(mail: Mail, collector: Collector, readAttachments: AttachmentReader): Promise<void> {
  await collector.attempt(async () => {
    const parts = mailParts(mail);
    if (parts.body === '' && mail.attachments.some(({ name }) => formatOf(name))) return;
    await collector.addText(parts, (body) => splitDownload(body) ?? splitNewsletter(body, parts.title ?? ''));
  });
  await readAttachments(mail.attachments, { sent: dayOfMail(mail), sender: mail.sender }, collector);
}
