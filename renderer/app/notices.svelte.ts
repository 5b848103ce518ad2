import { errorText } from '../language/errors.ts';

export interface Notice {
  text: string;
  failed?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 5000;
/** An edit that is drawn before it is saved may fail while keys are being pressed, which must not wipe the message. */
const LEAST_FAILURE_MS = 3000;

/** One at a time: a new one replaces the last. A failure stays until it is dismissed or something else succeeds. */
export const notices = $state<{ current?: Notice }>({});
let timer: ReturnType<typeof setTimeout> | undefined;
let shownAt = 0;

export function notify(text: string, details: Omit<Notice, 'text'> = {}): void {
  clearTimeout(timer);
  notices.current = { text, ...details };
  shownAt = performance.now();
  if (!details.failed) timer = setTimeout(dismissNotice, details.action ? 2 * SHOWN_MS : SHOWN_MS);
}

export function dismissNotice(): void {
  notices.current = undefined;
}

/** Does something that the user asked for, and tells them if it fails. */
export async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  if (notices.current?.failed) {
    const unreadMs = shownAt + LEAST_FAILURE_MS - performance.now();
    clearTimeout(timer);
    if (unreadMs > 0) timer = setTimeout(dismissNotice, unreadMs);
    else dismissNotice();
  }
  try {
    return await work();
  } catch (error) {
    notify(errorText(error), { failed: true });
    return undefined;
  }
}
