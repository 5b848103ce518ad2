import { type Command, Option } from 'commander';
import { lazily } from './lazily.ts';
import { option, share, wholeNumber } from './options.ts';

const TRAIN_HELP = `
An article whose labels do not fit it is named and left out. The model is still
written, and the exit code is 1.

Examples:
  hatsubai train --articles articles --labels labels.jsonl --out model.json
  hatsubai train --articles articles --labels filled.xlsx --base starter --out model.json
  hatsubai train --labels brat-folder --slot 販売地域 --out model.json`;

const EVALUATE_HELP = `
Examples:
  hatsubai evaluate --articles articles --labels labels.jsonl --folds 10 --learner ilp
  hatsubai evaluate --articles articles --labels unseen.jsonl --model starter --errors`;

const RULES_HELP = `
Examples:
  hatsubai rules --slot price --format en
  hatsubai rules --format prolog articles -o rules.pl
  hatsubai rules --workspace work.hatsubai -o my-rules.txt`;

const PROTOCOLS = ['holdOut', 'folds', 'leaveOneOut', 'model'];

function asProtocol(choice: Option): Option {
  return choice.conflicts(PROTOCOLS.filter((name) => name !== choice.attributeName()));
}

function readingLabels(command: Command): Command {
  return command
    .addOption(option.articles())
    .addOption(option.labels())
    .addOption(option.labelFormat())
    .addOption(option.slot());
}

export function addLearningCommands(program: Command): void {
  readingLabels(program.command('train'))
    .description('learn a model from labelled articles')
    .addOption(option.modelOut())
    .addOption(option.learner('train this one alone, not all four'))
    .addOption(option.base())
    .addOption(option.types())
    .addOption(option.seed())
    .addHelpText('after', TRAIN_HELP)
    .action(lazily(() => import('../commands/train.ts'), 'train'));

  readingLabels(program.command('evaluate'))
    .description('measure a learner, or a finished model, on labelled articles')
    .addOption(
      asProtocol(
        new Option('--folds <k>', 'k-fold cross-validation (the default, with 5)').argParser(wholeNumber(2, 1000)),
      ),
    )
    .addOption(
      asProtocol(new Option('--hold-out <share>', 'test on this share, and train on the rest').argParser(share)),
    )
    .addOption(asProtocol(new Option('--leave-one-out', 'test each article, trained on all the others')))
    .addOption(
      asProtocol(new Option('--model <file>', 'train nothing: test this model, or `starter`')).conflicts('base'),
    )
    .addOption(option.learner('the learner to measure, if not combined'))
    .addOption(option.base())
    .addOption(option.types())
    .addOption(option.seed())
    .option('--errors', 'list each wrong, missed and spurious value')
    .option('--json', 'print every score as JSON')
    .addHelpText('after', EVALUATE_HELP)
    .action(lazily(() => import('../commands/evaluate.ts'), 'evaluate'));

  program
    .command('rules')
    .description("print a model's rules, or export your own")
    .argument('[path...]', 'for Prolog: articles whose facts to include')
    .addOption(
      new Option('--format <format>', 'as clauses, as sentences in a language, or as a program for SWI-Prolog')
        .choices(['notation', 'ja', 'en', 'prolog'])
        .default('notation'),
    )
    .option('--slot <name>', "only this slot's rules")
    .addOption(
      option
        .workspace("export this workspace's own rules, for `extract --rules`")
        .conflicts(['model', 'slot', 'types']),
    )
    .addOption(option.model())
    .addOption(option.types())
    .addOption(option.bodyColumn())
    .addOption(option.out())
    .addHelpText('after', RULES_HELP)
    .action(lazily(() => import('../commands/rules.ts'), 'rules'));

  readingLabels(program.command('convert-labels'))
    .description('write labels in another format')
    .addOption(option.labelsOut())
    .addOption(option.labelsTo())
    .action(lazily(() => import('../commands/labels.ts'), 'convertLabels'));
}
