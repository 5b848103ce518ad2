import { join } from 'node:path';
import { resourcePath } from '../core/resources.ts';

export function corpusPath(...segments: string[]): string {
  return join(process.env.HATSUBAI_CORPUS ?? resourcePath('..', 'shared', 'corpus'), ...segments);
}
