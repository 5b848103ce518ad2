// What the user's rules add to the time that an article takes, from its text to its templates.
import { createExtractor } from '../../core/extraction/extractor.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { parseUserRules } from '../../core/extraction/userRules/text.ts';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { loadLabelled } from '../../tools/corpus.ts';
import { startCpuTimer } from '../cpuTime.ts';

const [model, hierarchy] = [starterModel(), shippedHierarchy()];
const plain = createExtractor(model, hierarchy);
const analyse = await loadAnalyser(hierarchy);
const articles = loadLabelled('livedoor-dev')
  .slice(0, 100)
  .map(({ article }) => article);

const ruleOf = (n: number): string =>
  [
    `not company(name => X) :- named(of => X, is => "架空${n}").`,
    `no_release(article => Art) :- headline_has(is => "【架空${n}】").`,
    `category(name => X, is => スマートフォン) :- begins_with(of => X, is => "架空${n}").`,
    `company(name => X) :- release(agent => X), named(of => X, is => "架空${n}").`,
  ][n % 4];
for (const count of [2000, 200, 20, 0]) {
  const { extract } = plain.under(
    parseUserRules(Array.from({ length: count }, (_, n) => ruleOf(n)).join('\n'), model.slots, hierarchy),
  );
  const times = [1, 2, 3].map(() => {
    const cpuMs = startCpuTimer();
    for (const article of articles) extract(analyse(article));
    return cpuMs() / articles.length;
  });
  console.log(`${count} rules: ${Math.min(...times).toFixed(1)} ms of processor time an article`);
}
