/** One pattern from parts that follow each other, so that a long one can be written a part to a line. */
export function inSequence(parts: RegExp[], flags?: string): RegExp {
  return new RegExp(parts.map((part) => `(?:${part.source})`).join(''), flags);
}

/** A pattern for a whole string that is any of the choices, whatever its case. */
export function whollyOneOf(...choices: RegExp[]): RegExp {
  return new RegExp(`^(?:${choices.map((choice) => choice.source).join('|')})$`, 'i');
}
