import { EXPORT_MESSAGES } from './messages/exports.ts';
import { FILE_MESSAGES } from './messages/files.ts';
import { HIERARCHY_MESSAGES } from './messages/hierarchy.ts';
import { LABEL_MESSAGES } from './messages/labels.ts';
import { MODEL_MESSAGES } from './messages/models.ts';
import { PATH_MESSAGES } from './messages/paths.ts';
import { RELEASE_MESSAGES } from './messages/releases.ts';
import { REVIEW_MESSAGES } from './messages/review.ts';
import { RULE_MESSAGES } from './messages/rules.ts';
import { SYSTEM_MESSAGES } from './messages/system.ts';
import { WORKSPACE_MESSAGES } from './messages/workspace.ts';
import { inLanguage, type Language, type Message } from './messages/message.ts';

const MESSAGES = {
  ...SYSTEM_MESSAGES,
  ...PATH_MESSAGES,
  ...FILE_MESSAGES,
  ...EXPORT_MESSAGES,
  ...LABEL_MESSAGES,
  ...WORKSPACE_MESSAGES,
  ...REVIEW_MESSAGES,
  ...RELEASE_MESSAGES,
  ...HIERARCHY_MESSAGES,
  ...MODEL_MESSAGES,
  ...RULE_MESSAGES,
};

export type ErrorCode = keyof typeof MESSAGES;

/** What the message of a code needs, as the rest of an argument list. */
type ErrorParameters<Code extends ErrorCode> = (typeof MESSAGES)[Code] extends (parameters: infer Given) => unknown
  ? [parameters: Given]
  : [];

/** A code with its parameters. */
export type Problem = { [Code in ErrorCode]: [code: Code, ...ErrorParameters<Code>] }[ErrorCode];

/** An error as plain JSON, for another thread, the page or the workspace file. `message` is in English. */
export interface Failure {
  code: ErrorCode;
  message: string;
  parameters?: object;
}

/** A refusal stored in workspace format 1 may lack its parameters, and then has only its English message. */
export function failureText({ code, message, parameters }: Failure, language: Language): string {
  const known = (MESSAGES as Record<string, Message | undefined>)[code];
  if (typeof known !== 'function') return known ? inLanguage(known, language) : message;
  return parameters ? inLanguage(known(parameters as never), language) : message;
}

/** A failure that the user can act on. Its message names the cause. */
export class UserError extends Error {
  readonly code: ErrorCode;
  readonly parameters?: object;

  constructor(...[code, parameters]: Problem) {
    super(failureText({ code, message: code, parameters }, 'en'));
    this.name = 'UserError';
    this.code = code;
    if (parameters) this.parameters = parameters;
  }

  static from({ code, message, parameters }: Failure): UserError {
    return Object.assign(new UserError(...([code, parameters] as Problem)), { message });
  }
}

export function failedWith<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is UserError & { code: Code } {
  return error instanceof UserError && codes.some((code) => code === error.code);
}

export function failureOf(error: unknown): Failure {
  const { code, message, parameters } =
    error instanceof UserError
      ? error
      : new UserError('internal', { detail: error instanceof Error ? error.message : String(error) });
  return { code, message, ...(parameters && { parameters }) };
}
