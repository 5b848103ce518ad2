import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// `#package` resolves alike from the sources, from a bundle and from inside the packaged app.
const packageRoot = dirname(createRequire(import.meta.url).resolve('#package'));

/** The path of a file that ships with the package, such as a dictionary. */
export function resourcePath(...segments: string[]): string {
  return join(packageRoot, ...segments);
}
