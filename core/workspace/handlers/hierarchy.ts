import type { hierarchyMethods } from '../api/hierarchy.ts';
import type { Handlers } from '../api/method.ts';
import type { RuleView } from '../api/rules.ts';
import { replaceFile } from '../../exchange/replaceFile.ts';
import { applyEdit, BUILT_IN_TYPES, formatHierarchy, type Hierarchy, type TypeId } from '../../hierarchy/index.ts';
import { removalFromLexicon, searchCompanyLexicon } from '../../hierarchy/companyLexicon.ts';
import type { HierarchyEdit } from '../../hierarchy/editSchema.ts';
import { UserError } from '../../errors.ts';
import { typesOfRule } from '../../extraction/rules/describe.ts';
import { countArticles, listArticles } from '../store/articleList.ts';
import { loadHierarchy, rememberHierarchy } from '../store/types.ts';
import { listUntypedWords } from '../store/untypedWords.ts';
import type { Changed, Context } from '../context.ts';
import { changeHierarchy } from '../edits/hierarchyChange.ts';
import { learnedRuleViews, userRuleViews } from '../presentation/rules.ts';
import { pathTo, searchTypes, typeRefs } from '../presentation/types.ts';

const ARTICLES_SHOWN = 20;
const CHANGED: Changed = { topics: ['hierarchy', 'models', 'releases'] };

export function hierarchyHandlers(context: Context): Handlers<typeof hierarchyMethods> {
  const { database, editor } = context;
  const rulesNaming = (id: TypeId): RuleView[] => learnedRuleViews(database, (rule) => typesOfRule(rule).includes(id));
  const saveEdit = (editOf: (hierarchy: Hierarchy) => HierarchyEdit): Promise<{ id: TypeId }> =>
    context.edit(CHANGED, async () => {
      const before = loadHierarchy(database);
      const edit = editOf(before);
      const { hierarchy, id, replaced } = applyEdit(before, edit);
      const step = { area: 'hierarchy', action: edit.kind, typeId: edit.kind === 'add' ? id : edit.id } as const;
      await database.write(() => changeHierarchy(database, step, before, hierarchy, replaced));
      rememberHierarchy(database, hierarchy);
      return { id };
    });
  return {
    getHierarchy: () =>
      loadHierarchy(database).records.map(({ id, name, parent, words }) => ({
        id,
        name,
        parent,
        wordCount: words.length,
        builtIn: BUILT_IN_TYPES.has(id),
      })),
    searchTypes: ({ query, limit }) => searchTypes(loadHierarchy(database), query, limit),
    getType: ({ id }) => {
      const hierarchy = loadHierarchy(database);
      if (!hierarchy.has(id)) throw new UserError('type-not-found', { id });
      return {
        ...hierarchy.get(id),
        builtIn: BUILT_IN_TYPES.has(id),
        path: pathTo(hierarchy, id),
        rules: rulesNaming(id),
        userRules: userRuleViews(database, id),
        articles: listArticles(database, { filter: { type: id }, order: 'file' }, 0, ARTICLES_SHOWN),
      };
    },
    editHierarchy: ({ edit }) => saveEdit(() => edit),
    previewDeletion: ({ id, into }) => {
      const hierarchy = loadHierarchy(database);
      const heir = applyEdit(hierarchy, into === undefined ? { kind: 'delete', id } : { kind: 'merge', id, into }).id;
      return {
        heir: typeRefs(hierarchy, [heir])[0],
        words: hierarchy.get(id).words.length,
        children: hierarchy.children(id).length,
        rules: rulesNaming(id),
        userRules: userRuleViews(database, id),
        articles: countArticles(database, { type: id }),
      };
    },
    listUntypedWords: ({ limit }) => listUntypedWords(database, loadHierarchy(database), limit),
    listCompanyLexicon: ({ query, limit }) => {
      const entries = searchCompanyLexicon(loadHierarchy(database), query);
      return { total: entries.length, rows: entries.slice(0, limit) };
    },
    removeFromCompanyLexicon: ({ word }) => saveEdit((hierarchy) => removalFromLexicon(hierarchy, word)),
    previewHierarchy: (args) => editor.run('previewHierarchy', args),
    importHierarchy: (args) => context.edit(CHANGED, () => editor.run('replaceHierarchy', args)),
    resetHierarchy: () => context.edit(CHANGED, () => editor.run('replaceHierarchy', {})),
    exportHierarchy: ({ path }) => replaceFile(context.outputPath(path), formatHierarchy(loadHierarchy(database))),
  };
}
