import { loadAnalyser } from '../analysis/analyser.ts';
import type { Analysis } from '../analysis/analysis.ts';
import type { Evidence } from '../extraction/evidence.ts';
import { createExtractor } from '../extraction/extractor.ts';
import type { LearnerName } from '../extraction/model.ts';
import { formatFrame } from '../frames/format.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { Template } from '../templates/template.ts';
import { loadHierarchy, loadModel } from './inputs.ts';
import { articlesOf, type Item, type Place, type Refused, refused } from './items.ts';

/** What to do with each article. It is plain data, from which every thread loads the same tools. */
export interface Task {
  kind: 'templates' | 'explained' | 'frames';
  /** Paths of a model file and a hierarchy file; the shipped ones by default. */
  model?: string;
  types?: string;
  learner?: LearnerName;
}

interface Findings {
  templates?: Template[];
  /** One for each template. */
  evidence?: Record<string, Evidence>[];
  frames?: string[];
}

export interface Finished extends Place, Findings {
  title: string;
  date: string | null;
}

export type Outcome = Finished | Refused;
export type Processor = (parcel: Item[]) => Promise<Outcome[]>;

async function loadStep(task: Task, hierarchy: Hierarchy): Promise<(analysis: Analysis, place: Place) => Findings> {
  if (task.kind === 'frames') {
    return ({ frames }, { file, row }) => ({
      frames: frames.map((frame) => formatFrame(frame, row === undefined ? file : `${file}:${row}`)),
    });
  }
  const extractor = createExtractor(await loadModel(task.model), hierarchy, task.learner);
  if (task.kind === 'templates') return (analysis) => ({ templates: extractor.extract(analysis) });
  return (analysis) => {
    const explained = extractor.explain(analysis);
    return {
      templates: explained.map(({ template }) => template),
      evidence: explained.map(({ evidence }) => evidence),
    };
  };
}

export async function loadProcessor(task: Task): Promise<Processor> {
  const hierarchy = await loadHierarchy(task.types);
  const [analyse, step] = await Promise.all([loadAnalyser(hierarchy), loadStep(task, hierarchy)]);
  return async (parcel) =>
    (await articlesOf(parcel)).map((item) => {
      if ('refusal' in item) return item;
      const { file, row, article } = item;
      try {
        return { file, row, title: article.title, date: article.date, ...step(analyse(article), item) };
      } catch (error) {
        return refused(item, error);
      }
    });
}
