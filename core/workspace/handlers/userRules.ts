import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../errors.ts';
import { replaceFile } from '../../exchange/replaceFile.ts';
import { type Glossary, PREDICATES, ROLES } from '../../extraction/rules/words.ts';
import { formatUserRules, readUserRules } from '../../extraction/userRules/text.ts';
import { MAX_USER_RULES, type RuleContent, userRuleKey } from '../../extraction/userRules/userRule.ts';
import type { UndoStep } from '../api/history.ts';
import type { JobOf } from '../api/jobs.ts';
import type { Handlers } from '../api/method.ts';
import type { NamedSymbol, RuleDraft, userRuleMethods } from '../api/userRules.ts';
import type { Context } from '../context.ts';
import { startPreview } from '../effect/preview.ts';
import { userRuleViews } from '../presentation/rules.ts';
import { loadState } from '../store/articles.ts';
import type { Database } from '../store/database.ts';
import { takeStep } from '../store/history.ts';
import { storedSlots } from '../store/slots.ts';
import { loadHierarchy } from '../store/types.ts';
import { loadUserRules, nextUserRuleId, userRuleRow, type UserRuleRow } from '../store/userRules.ts';
import { ruleOfDraft, wordingOf } from '../edits/userRuleDrafts.ts';
import { addNew } from '../../collections.ts';

type Action = (UndoStep & { area: 'userRules' })['action'];

function storedRule(database: Database, id: number): RuleContent {
  const { rule } = userRuleRow(database, id);
  if (!rule) throw new UserError('rule-not-found');
  return rule;
}

function change(database: Database, action: Action, rows: UserRuleRow[]): void {
  const before = rows.map(({ id }) => userRuleRow(database, id));
  if (isDeepStrictEqual(before, rows)) return;
  takeStep(
    database,
    { area: 'userRules', action, ruleId: rows[0].id },
    { kind: 'userRules', rows },
    { kind: 'userRules', rows: before },
  );
}

function newRows(database: Database, rules: readonly RuleContent[]): UserRuleRow[] {
  if (database.count('user_rules') + rules.length > MAX_USER_RULES)
    throw new UserError('too-many-rules', { limit: MAX_USER_RULES });
  const first = nextUserRuleId(database);
  return rules.map(({ conclusion, clause, enabled }, at) => ({
    id: first + at,
    rule: { conclusion, clause, enabled },
  }));
}

/** An edited rule keeps its switch. */
function rowOfDraft(database: Database, { id, draft }: { id?: number; draft: RuleDraft }): UserRuleRow {
  const rule = ruleOfDraft(database, draft);
  const key = userRuleKey(rule);
  if (loadUserRules(database).some((other) => other.id !== id && userRuleKey(other) === key))
    throw new UserError('rule-exists');
  if (id === undefined) return newRows(database, [rule])[0];
  return { id, rule: { ...rule, enabled: storedRule(database, id).enabled && rule.enabled } };
}

function rowsOfFile(database: Database, path: string): { rows: UserRuleRow[]; known: number } {
  const rules = readUserRules(path, storedSlots(database), loadHierarchy(database));
  const keys = new Set(loadUserRules(database).map(userRuleKey));
  const fresh = rules.filter((rule) => addNew(keys, userRuleKey(rule)));
  return { rows: newRows(database, fresh), known: rules.length - fresh.length };
}

function preview(context: Context, rows: readonly UserRuleRow[]): JobOf<'preview'> {
  const byId = new Map(loadUserRules(context.database).map((rule) => [rule.id, rule]));
  for (const { id, rule } of rows) byId.set(id, { ...rule!, id });
  return startPreview(context, { userRules: [...byId.values()] });
}

function namedSymbols(glossary: Glossary): NamedSymbol[] {
  return Array.from(glossary, ([id, [ja, en]]) => ({ id, name: { ja, en } }));
}

export function userRuleHandlers(context: Context): Handlers<typeof userRuleMethods> {
  const { database, foreground } = context;
  const write = <Result>(work: () => Result): Promise<Result> => context.write({ topics: ['models'] }, work);
  return {
    listUserRules: () => userRuleViews(database),
    listFrameSymbols: () => ({ predicates: namedSymbols(PREDICATES), roles: namedSymbols(ROLES) }),
    checkUserRule: ({ draft }) => wordingOf(ruleOfDraft(database, draft), loadHierarchy(database)),
    saveUserRule: (args) =>
      write(() => {
        const row = rowOfDraft(database, args);
        change(database, args.id === undefined ? 'addUserRule' : 'editUserRule', [row]);
        return { id: row.id };
      }),
    previewUserRule: (args) => preview(context, [rowOfDraft(database, args)]),
    setUserRuleEnabled: ({ id, enabled }) =>
      write(() =>
        change(database, enabled ? 'enableRule' : 'disableRule', [
          { id, rule: { ...storedRule(database, id), enabled } },
        ]),
      ),
    deleteUserRule: ({ id }) => write(() => change(database, 'deleteUserRule', [{ id, rule: null }])),
    exportUserRules: ({ path, language }) =>
      replaceFile(
        context.outputPath(path),
        formatUserRules(loadUserRules(database), loadHierarchy(database), language),
      ),
    importUserRules: ({ path }) =>
      write(() => {
        const { rows, known } = rowsOfFile(database, path);
        change(database, 'importUserRules', rows);
        return { added: rows.length, known };
      }),
    previewUserRuleImport: ({ path }) => preview(context, rowsOfFile(database, path).rows),
    offerUserRules: ({ id }) => {
      const { status } = loadState(database, id);
      return status === 'edited' || status === 'reviewed' ? foreground.run('offerUserRules', id) : [];
    },
  };
}
