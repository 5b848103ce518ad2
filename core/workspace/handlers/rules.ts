import type { Handlers } from '../api/method.ts';
import type { ruleMethods } from '../api/rules.ts';
import { UserError } from '../../errors.ts';
import type { Context } from '../context.ts';
import { currentRules, learnedRuleViews } from '../presentation/rules.ts';
import { takeStep } from '../store/history.ts';

export function ruleHandlers(context: Context): Handlers<typeof ruleMethods> {
  const { database, foreground, background } = context;
  return {
    listRules: ({ slot }) => learnedRuleViews(database, (rule) => slot === undefined || rule.slot === slot),
    getRuleExample: ({ id }) => foreground.run('ruleExample', id),
    getRuleRecord: ({ id }) => foreground.run('ruleRecord', id),
    setRuleEnabled: ({ id, enabled }) =>
      context.write({ topics: ['models'] }, () => {
        const rule = currentRules(database).find((each) => each.id === id);
        if (!rule) throw new UserError('rule-not-found');
        if (rule.enabled === enabled) return;
        takeStep(
          database,
          { area: 'rules', action: enabled ? 'enableRule' : 'disableRule', ruleId: id, slot: rule.slot },
          { kind: 'switch', rule: { ...rule, enabled } },
          { kind: 'switch', rule },
        );
      }),
    exportProlog: ({ path }) => background.run('exportRules', context.outputPath(path)),
  };
}
