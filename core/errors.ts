/** A failure that the user can act on. Its message names the cause; the interface translates it by `code`. */
export class UserError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.name = 'UserError';
    this.code = code;
  }
}
