import type { Hierarchy } from '../../core/hierarchy/hierarchy.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { seededRandom } from '../../core/random.ts';
import { type CorpusExample, exampleOf, loadLabelled } from '../corpus.ts';
import { lineUps } from './lineUps.ts';
import { withoutRareNames } from './rareNames.ts';

const LINE_UPS = 260;

/** What the starter model learns from. */
export async function loadTrainingSet(hierarchy: Hierarchy): Promise<CorpusExample[]> {
  const written = loadLabelled('written');
  const real = (['recent', 'livedoor', 'extra'] as const).flatMap(loadLabelled);
  const analyse = await loadAnalyser(withoutRareNames(hierarchy, real, seededRandom(1)));
  return [...real, ...written, ...lineUps(written, LINE_UPS, seededRandom(1))].map((file) => exampleOf(file, analyse));
}
