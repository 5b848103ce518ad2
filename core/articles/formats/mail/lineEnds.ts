const [CR, LF] = [0x0d, 0x0a];
/** A second line that follows a carriage return. A NUL before it means UTF-16, whose bytes are not characters. */
const LONE_RETURN = /^[^\n\0]*\r[\t -~]/;
const HEAD_BYTES = 4096;

/** Classic Mac OS ends lines with a carriage return alone, which the mail libraries take for no line end. */
export function withLineFeeds(bytes: Buffer): Buffer {
  if (!LONE_RETURN.test(bytes.toString('latin1', 0, HEAD_BYTES))) return bytes;
  const copy = Buffer.from(bytes);
  for (let at = copy.indexOf(CR); at >= 0; at = copy.indexOf(CR, at + 1)) if (copy[at + 1] !== LF) copy[at] = LF;
  return copy;
}
