// Rebuilds dicts/starter-model.json from the corpus's training labels and the project's own.
import { writeFileSync } from 'node:fs';
import { loadTrainingSet } from './starter/trainingSet.ts';
import { STARTER_MODEL_PATH, encodeModelToShare } from '../core/extraction/model/modelFile.ts';
import { trainModel } from '../core/extraction/train/train.ts';
import { shippedHierarchy } from '../core/hierarchy/shipped.ts';

const hierarchy = shippedHierarchy();
const examples = await loadTrainingSet(hierarchy);
const model = trainModel(examples, hierarchy);
const bytes = encodeModelToShare(model);
writeFileSync(STARTER_MODEL_PATH, bytes);
console.log(
  `${examples.length} articles, ${model.rules.length} rules, ${model.formulae.length} features, ${(bytes.length / 1e6).toFixed(1)} MB`,
);
