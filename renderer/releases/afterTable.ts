const DELAY_MS = 80;

let tableLoad: Promise<unknown> = Promise.resolve();

/** Calls that are wrapped in `afterTable` wait for this load of the table's rows. */
export function asTableLoad<Rows>(load: Promise<Rows>): Promise<Rows> {
  tableLoad = load.catch(() => undefined);
  return load;
}

/**
 * Wraps a call so that it waits for the table's rows, which the user needs first. One that another follows
 * meanwhile is never made, and never answers.
 */
export function afterTable<Args, Result>(call: (args: Args) => Promise<Result>): (args: Args) => Promise<Result> {
  let latest = 0;
  return (args) =>
    new Promise((resolve) => {
      const serial = ++latest;
      setTimeout(() => void tableLoad.then(() => serial === latest && resolve(call(args))), DELAY_MS);
    });
}
