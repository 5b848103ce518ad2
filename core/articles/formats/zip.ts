import { isUtf8 } from 'node:buffer';
import { crc32, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { UserError } from '../../errors.ts';
import { damagedFile } from '../bytes.ts';
import type { EnclosedFile } from '../enclosure.ts';
import { LIMITS, tooLarge } from '../limits.ts';
import { withoutLitter } from '../litter.ts';

const SHIFT_JIS = new TextDecoder('shift_jis');
/** The compression method of an entry that is not compressed. */
const STORED = 0;

/** Japanese Windows writes names in Shift_JIS, and macOS in decomposed UTF-8 without saying so. */
function nameOf({ fileNameRaw }: Entry): string {
  const name = isUtf8(fileNameRaw) ? fileNameRaw.toString() : SHIFT_JIS.decode(fileNameRaw);
  return name.normalize('NFC').replaceAll('\\', '/');
}

/** yauzl's stream would take longer to set up than an article takes to read. */
async function inflate(archive: Buffer, zip: ZipFile, entry: Entry): Promise<Buffer> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = archive.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  if (entry.compressionMethod === STORED) return packed;
  return inflateRawSync(packed, { maxOutputLength: entry.uncompressedSize + 1 });
}

async function unpack(archive: Buffer, zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UserError('archive-protected');
  const bytes = await inflate(archive, zip, entry).catch(() => null);
  if (bytes?.length !== entry.uncompressedSize || crc32(bytes) !== entry.crc32) throw damagedFile('zip');
  return bytes;
}

/** The files of an archive, by name. They are unpacked in memory, and only when asked for. */
export async function zipEntries(bytes: Buffer): Promise<EnclosedFile[]> {
  const files: EnclosedFile[] = [];
  try {
    const zip = await yauzl.fromBufferPromise(bytes, { lazyEntries: true, decodeStrings: false });
    if (zip.entryCount > LIMITS.enclosedParts) throw tooLarge('parts', LIMITS.enclosedParts);
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      if (!name.endsWith('/'))
        files.push({ name, size: entry.uncompressedSize, bytes: () => unpack(bytes, zip, entry) });
    }
  } catch (error) {
    throw error instanceof UserError ? error : damagedFile('zip');
  }
  return withoutLitter(files);
}
