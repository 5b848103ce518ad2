// npx tsx bench/accuracy/main.ts [EXPERIMENT]... [SETTING=VALUE]...
// The settings are those of core/extraction/settings.ts.
import { SETTINGS } from '../../core/extraction/settings.ts';
import { runParts } from '../parts.ts';
import { measureAddedSlot } from './addedSlot.ts';
import { measureCategories, measureCategorySpeed } from './category.ts';
import { measureAblations, measureCrossValidation } from './crossValidation.ts';
import { measureDev } from './dev.ts';
import { measureFiller } from './filler.ts';
import { measureSources } from './sources.ts';
import { measureWords } from './words.ts';

const EXPERIMENTS: Record<string, () => void | Promise<void>> = {
  dev: measureDev,
  'cross-validation': measureCrossValidation,
  ablations: measureAblations,
  sources: measureSources,
  filler: measureFiller,
  'added-slot': measureAddedSlot,
  words: measureWords,
  category: measureCategories,
  'category-speed': measureCategorySpeed,
};

const given = process.argv.slice(2);
for (const [name, value] of given.filter((word) => word.includes('=')).map((word) => word.split('='))) {
  if (!(name in SETTINGS)) throw new Error(`There is no setting named ${name}.`);
  Object.assign(SETTINGS, { [name]: JSON.parse(value) as unknown });
}
await runParts(
  EXPERIMENTS,
  given.filter((word) => !word.includes('=')),
);
