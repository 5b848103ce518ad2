// An Outlook file is a compound file ([MS-CFB]): a small file system, of sectors that a table links into chains.
// msgreader trusts the links and sizes, and follows a damaged file's circles until memory runs out.
import { addNew } from '../../../collections.ts';
import { damagedFile } from '../../bytes.ts';

/** Where each field stands in the header, and in an entry of the directory. */
const HEADER = {
  sectorShift: 30,
  tableSectors: 44,
  directoryStart: 48,
  miniTableStart: 60,
  indexStart: 68,
  indexSectors: 72,
  index: 76,
  end: 512,
};
const ENTRY = { type: 66, left: 68, right: 72, child: 76, start: 116, size: 120, end: 128 };
const STREAM = 2;
const ROOT = 5;
const NO_ENTRY = -1;
/** A smaller stream is kept in mini sectors, which have a table of their own. */
const SMALLEST_IN_SECTORS = 4096;
const LINK_BYTES = 4;

function check(isSound: boolean): void {
  if (!isSound) throw damagedFile('mail');
}

/** Follows the chains of a table. No sector may come twice, in one chain or in two. */
function chainsOf(table: Buffer): (start: number, longest?: number) => number[] {
  const used = new Set<number>();
  return (start, longest = Infinity) => {
    const chain: number[] = [];
    for (let at = start; at >= 0 && chain.length < longest; at = table.readInt32LE(at * LINK_BYTES)) {
      check(addNew(used, at));
      chain.push(at);
    }
    return chain;
  };
}

/** The streams of a directory, which must be a tree. */
function streamsOf(directory: Buffer): { start: number; size: number }[] {
  const streams = [];
  const reached = new Set([0]);
  for (const index of reached) {
    const field = (offset: number): number => directory.readInt32LE(index * ENTRY.end + offset);
    for (const link of (index === 0 ? [ENTRY.child] : [ENTRY.left, ENTRY.right, ENTRY.child]).map(field)) {
      check(link === NO_ENTRY || addNew(reached, link));
    }
    const isStream = directory[index * ENTRY.end + ENTRY.type] === STREAM;
    if (isStream) streams.push({ start: field(ENTRY.start), size: field(ENTRY.size) >>> 0 });
  }
  return streams;
}

/** Throws unless every chain ends and the streams fit in the file. */
export function checkCompoundFile(file: Buffer): void {
  const sectorBytes = file[HEADER.sectorShift] === 12 ? 4096 : 512;
  const header = (offset: number): number => file.readInt32LE(offset);
  const contentOf = (sectors: number[]): Buffer =>
    Buffer.concat(
      sectors.map((sector) => {
        const start = (sector + 1) * sectorBytes;
        check(sector >= 0 && start < file.length);
        // The last sector may be cut short.
        return Buffer.concat([file.subarray(start, start + sectorBytes)], sectorBytes);
      }),
    );

  // The index lists the table's own sectors. It begins in the header, and each further part ends in a link to the next.
  const [tableSectors, indexSectors] = [HEADER.tableSectors, HEADER.indexSectors].map(header);
  check(Math.max(tableSectors, indexSectors) * sectorBytes < file.length);
  const parts = [file.subarray(HEADER.index, HEADER.end)];
  for (let next = header(HEADER.indexStart); next >= 0 && parts.length <= indexSectors;) {
    const sector = contentOf([next]);
    parts.push(sector.subarray(0, -LINK_BYTES));
    next = sector.readInt32LE(sectorBytes - LINK_BYTES);
  }
  const index = Buffer.concat(parts);

  const chain = chainsOf(
    contentOf(Array.from({ length: tableSectors }, (_, at) => index.readInt32LE(at * LINK_BYTES))),
  );
  const miniChain = chainsOf(contentOf(chain(header(HEADER.miniTableStart))));
  const directory = contentOf(chain(header(HEADER.directoryStart)));
  check(directory[ENTRY.type] === ROOT);
  // The root's stream holds the mini sectors.
  chain(directory.readInt32LE(ENTRY.start));
  let room = file.length;
  for (const { start, size } of streamsOf(directory)) {
    check((room -= size) >= 0);
    if (size >= SMALLEST_IN_SECTORS) chain(start, Math.ceil(size / sectorBytes));
    else if (size > 0) miniChain(start);
  }
}
