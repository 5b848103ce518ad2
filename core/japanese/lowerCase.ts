const mayHaveCase = (code: number): boolean =>
  (code >= 0x41 && code <= 0x5a) || (code >= 0xc0 && (code < 0x3000 || code > 0x9fff));

/** As `toLowerCase`, which calls into ICU for any text with Japanese in it, though most has no capital. */
export function lowerCase(text: string): string {
  for (let at = 0; at < text.length; at++) if (mayHaveCase(text.charCodeAt(at))) return text.toLowerCase();
  return text;
}
