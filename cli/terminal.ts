import { constants } from 'node:os';
import type { Failure } from '../core/errors.ts';
import type { Content } from '../core/exchange/replaceFile.ts';

export const EXIT = { refused: 1, wrongCall: 2 } as const;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const PROGRESS_INTERVAL_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** A failure that only the command line can meet, which speaks English alone. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.refused) {
    super(message);
    this.exitCode = exitCode;
  }
}

let progressShownAt = Date.now();
let isProgressShown = false;

/** A file's name or text must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

/** One line that rewrites itself, and only on a terminal. */
export function progress(text: string): void {
  if (!process.stderr.isTTY || Date.now() - progressShownAt < PROGRESS_INTERVAL_MS) return;
  process.stderr.write(CLEAR_LINE + text);
  [progressShownAt, isProgressShown] = [Date.now(), true];
}

export function percent(label: string): (fraction: number) => void {
  return (fraction) => progress(`${label} ${Math.floor(fraction * 100)}%`);
}

export function note(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

/** Says what was left out. The command goes on, and exits with 1. */
export function reportRefusal(where: string, { code, message }: Failure): void {
  note(`${where}: ${message}${code === 'table-body-column' ? ' (--body-column NAME)' : ''}`);
  process.exitCode = EXIT.refused;
}

/** A file of a kind that holds no articles is no fault, so the exit code stays. */
export function reportPassedOver(where: string): void {
  note(`${where}: Passed over, since this kind of file holds no articles.`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function wrongCall(message: string): CommandError {
  return new CommandError(message, EXIT.wrongCall);
}

/** The first signal goes to `listener`, to stop in good order; a second one ends the process. */
export function onInterrupt(listener: (exitCode: number) => void): void {
  const handle = (signal: (typeof SIGNALS)[number]): void => {
    for (const each of SIGNALS) process.off(each, handle);
    listener(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, handle);
}

/** Waits for each piece to be taken, so a slow reader slows the producer. It stops quietly when the reader has gone. */
async function print(content: Content): Promise<void> {
  for await (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content) {
    if (process.stdout.isTTY) clearProgress();
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(piece, done),
    );
    if (error?.code === 'EPIPE') return;
    if (error) throw new CommandError(`The output could not be written (${error.code}). Is the disk full?`);
  }
}

/** To standard output, or to a file that is replaced whole or not at all. */
export async function output(content: Content, path?: string): Promise<void> {
  if (path === undefined) return print(content);
  await (await import('../core/exchange/replaceFile.ts')).replaceFile(path, content);
}
