import type { Analysis } from '../analysis/analysis.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { World } from '../ilp/world.ts';
import type { Mention } from '../mentions/mention.ts';
import { hasTypeUnder } from '../mentions/typing.ts';
import type { Sentence } from '../tokens/sentence.ts';
import { type ArticleFacts, type Candidate, constantName, hasPredicateClass } from './candidates.ts';

const FREQUENCIES = [2, 3, 5, 8];
const DAY_MS = 86_400_000;
const MODEL_NUMBER = /[a-z]-?\d|\d-?[a-z]/;
const LATIN = /[a-z]/;

/** The rivals among which a candidate may be the first or the commonest. */
type Group = 'date' | 'price' | 'company' | 'quoted' | 'name';

function groupOf({ node, mentions }: Candidate, world: World, analysis: Analysis, hierarchy: Hierarchy): Group | undefined {
  const [{ kind, sentence, to }] = mentions;
  if (kind === 'date' || kind === 'price') return kind;
  const last = analysis.sentences[sentence].tokens[to - 1];
  const isName = !last.known || last.detail === '固有名詞';
  if (hasTypeUnder(world.types[node] ?? [], 'company', hierarchy) && (isName || mentions[0].key.length > 3)) return 'company';
  if (mentions.some((mention) => mention.kind === 'quoted')) return 'quoted';
  return isName ? 'name' : undefined;
}

function timing(day: string, articleDate: string): string {
  const days = (Date.parse(day) - Date.parse(articleDate)) / DAY_MS;
  return days > 0 ? 'future' : days >= -1 ? 'now' : days >= -45 ? 'recent' : 'old';
}

function addValueFacts(world: World, node: number, { date, price }: Mention, articleDate: string | null): void {
  if (date?.to && articleDate) world.addProperty(node, 'timing', timing(date.to, articleDate));
  if (date) world.addProperty(node, 'exact_to', date.precision);
  if (price) world.addProperty(node, 'amount', price.amount === undefined ? 'open' : price.amount === 0 ? 'free' : 'stated');
  if (price?.per) world.addProperty(node, 'amount', 'recurring');
  if (price?.approximate) world.addProperty(node, 'amount', 'approximate');
  if (price?.tax) world.addProperty(node, 'amount', 'taxed');
}

function addSurroundings(world: World, node: number, mention: Mention, { tokens, fields }: Sentence): void {
  const quotes = mention.kind === 'quoted' ? 1 : 0;
  const [before, after] = [mention.from - 1 - quotes, mention.to + quotes];
  world.addProperty(node, 'preceded_by', before >= 0 ? tokens[before].base : '');
  world.addProperty(node, 'followed_by', after < tokens.length ? tokens[after].base : '');
  for (const { label, from, to } of fields) {
    if (from <= mention.from && mention.to <= to) world.addProperty(node, 'in_field', label);
  }
}

function addRelation(world: World, predicate: string, label: string, node: number, otherLabel: string, other?: Candidate): void {
  if (!other || other.node === node) return;
  const fact = world.addFact(predicate);
  world.addArgument(fact, label, node);
  world.addArgument(fact, otherLabel, other.node);
}

function predicatesBySentence({ frames, sentences }: Analysis): (string[] | undefined)[] {
  const predicates = new Array<string[] | undefined>(sentences.length).fill(undefined);
  for (const frame of frames) {
    if (!hasPredicateClass(frame)) continue;
    const stated = (predicates[frame.sentence] ??= []);
    if (!stated.includes(frame.predicate)) stated.push(frame.predicate);
  }
  return predicates;
}

function addRanks(world: World, group: Group, rivals: readonly Candidate[], { sentences }: Analysis): void {
  let first: { node: number; start: number } | undefined;
  let commonest = rivals[0];
  for (const rival of rivals) {
    const inBody = rival.mentions.find(({ sentence }) => sentences[sentence].zone !== 'headline');
    if (inBody && (!first || inBody.start < first.start)) first = { node: rival.node, start: inBody.start };
    if (rival.mentions.length > commonest.mentions.length) commonest = rival;
  }
  if (first) world.addProperty(first.node, 'first', group);
  world.addProperty(commonest.node, 'commonest', group);
  if (rivals.length === 1) world.addProperty(commonest.node, 'only', group);
}

/** What the frames do not say: how a candidate is written, where it stands, and how it ranks in its article. */
export function addCandidateFacts({ world, candidates }: ArticleFacts, analysis: Analysis, hierarchy: Hierarchy): void {
  const { sentences, article } = analysis;
  const predicates = predicatesBySentence(analysis);
  const groups = new Map<Group, Candidate[]>();
  for (const candidate of candidates.values()) {
    const { node, mentions } = candidate;
    const group = groupOf(candidate, world, analysis, hierarchy);
    if (group) groups.get(group)?.push(candidate) ?? groups.set(group, [candidate]);
    for (const least of FREQUENCIES) if (mentions.length >= least) world.addProperty(node, 'occurs_at_least', `${least}`);
    if (group === 'date' || group === 'price') addValueFacts(world, node, mentions[0], article.date);
    else if (group && LATIN.test(mentions[0].key)) {
      world.addProperty(node, 'spelled', MODEL_NUMBER.test(mentions[0].key) ? 'model-number' : 'latin');
    }
    let previous: Mention | undefined;
    for (const mention of mentions) {
      const sentence = sentences[mention.sentence];
      if (mention.kind !== previous?.kind) world.addProperty(node, 'written_as', mention.kind);
      if (mention.sentence !== previous?.sentence) {
        world.addProperty(node, 'stands_in', sentence.zone);
        for (const predicate of predicates[mention.sentence] ?? []) world.addProperty(node, 'in_sentence_of', predicate);
      }
      addSurroundings(world, node, mention, sentence);
      if (mention.category) addRelation(world, 'introduced', 'name', node, 'category', candidates.get(constantName(mention.category)));
      if (mention.within && mention.kind === 'part') addRelation(world, 'contains', 'part', node, 'whole', candidates.get(constantName(mention.within)));
      previous = mention;
    }
  }
  for (const [group, rivals] of groups) addRanks(world, group, rivals, analysis);
}
