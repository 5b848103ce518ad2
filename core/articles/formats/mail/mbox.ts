import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { damagedFile } from '../../bytes.ts';
import { type Collector, datedName } from '../../collector.ts';
import { dayOfMail } from './body.ts';
import { withLineFeeds } from './lineEnds.ts';
import { emlMail } from './mime.ts';
import { type AttachmentReader, readMail } from './readMail.ts';

/** The package has no type declarations. */
const { mboxReader } = createRequire(import.meta.url)('mbox-reader') as {
  mboxReader: (source: Readable) => AsyncIterable<{ content: Buffer }>;
};

/** The library's time grows with the square of the lines in a chunk, and of the chunks in a line. */
const CHUNK_BYTES = 2 ** 12;

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length;) {
    const end = bytes.indexOf('\n', at + CHUNK_BYTES) + 1 || bytes.length;
    yield bytes.subarray(at, end);
    at = end;
  }
}

/** Each mail of a mailbox, as an .eml file holds it. */
async function* mailsOfMbox(bytes: Buffer): AsyncGenerator<Buffer> {
  const start = bytes.subarray(0, 16).indexOf('From ');
  if (start < 0) throw damagedFile('mail');
  const chunks = chunksOf(withLineFeeds(bytes.subarray(start)));
  for await (const { content } of mboxReader(Readable.from(chunks))) yield content;
}

export async function readMailbox(
  mailbox: Buffer,
  collector: Collector,
  readAttachments: AttachmentReader,
): Promise<void> {
  let number = 0;
  for await (const bytes of mailsOfMbox(mailbox)) {
    const parsing = emlMail(bytes);
    number++;
    const name = await parsing.then(
      (mail) => datedName(dayOfMail(mail), mail.subject),
      () => `#${number}`,
    );
    await collector.within(name, async (inner) => readMail(await parsing, inner, readAttachments));
  }
}
