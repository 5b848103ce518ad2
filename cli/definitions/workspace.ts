import { type Command, Option } from 'commander';
import { addFilterOptions } from './filters.ts';
import { lazily } from './lazily.ts';
import { option, wholeNumber } from './options.ts';
import { PATHS_HELP } from './reading.ts';

const SERVE_HELP = `
It listens on 127.0.0.1 only. The printed address holds a token, which gives access to your files.
From another machine, use a tunnel: ssh -L 8000:127.0.0.1:8000 SERVER, with --port 8000.`;

const load = (): Promise<typeof import('../commands/workspace.ts')> => import('../commands/workspace.ts');
const loadReleases = (): Promise<typeof import('../commands/releases.ts')> => import('../commands/releases.ts');

export function addWorkspaceCommands(program: Command): void {
  program
    .command('serve')
    .description('run the whole app in a browser')
    .addOption(option.workspace('made if it is missing (default: the last one used)'))
    .addOption(new Option('-p, --port <n>', 'the port').argParser(wholeNumber(0, 65535)).default(0, 'any free one'))
    .addHelpText('after', SERVE_HELP)
    .action(lazily(() => import('../commands/serve.ts'), 'serve'));

  const command = (name: string, description: string, workspaceHelp?: string): Command =>
    program.command(name).description(description).addOption(option.workspace(workspaceHelp).makeOptionMandatory());

  command('import', 'add new articles to a workspace, and extract from them', 'made if it is missing')
    .argument('<path...>', PATHS_HELP)
    .addOption(option.bodyColumn())
    .action(lazily(load, 'importArticles'));

  const exporting = command('export', "write a workspace's releases as a table")
    .addOption(option.outFile('an .xlsx, .csv or .jsonl file').makeOptionMandatory())
    .addOption(option.tableFormat('as --out is named, else csv, unless given'))
    .addOption(option.language());
  addFilterOptions(exporting, 'template').action(lazily(loadReleases, 'exportReleases'));

  const reporting = command('report', 'write releases as a workbook to circulate, or as a one-page summary')
    .addOption(
      option.outFile('an .xlsx workbook, or an A4 page as .pdf (needs Edge or Chrome) or .html').makeOptionMandatory(),
    )
    .option('--title <text>', "the heading (default: the view's name)")
    .addOption(option.language());
  addFilterOptions(reporting, 'release').action(lazily(loadReleases, 'exportDigest'));

  command('import-labels', 'take labels into a workspace as reviews; the app can undo it', 'made if it is missing')
    .argument('<path>', 'JSON lines (ours or doccano), a brat folder, or a filled .csv or .xlsx')
    .addOption(option.labelFormat())
    .action(lazily(load, 'importLabels'));

  command('export-labels', "write a workspace's reviewed articles as labels")
    .addOption(option.labelsOut())
    .addOption(option.labelsTo())
    .action(lazily(load, 'exportLabels'));

  command('export-model', "write a workspace's active model, for `extract --model`")
    .addOption(option.modelOut())
    .action(lazily(load, 'exportModel'));

  command('backup', 'write a whole copy of a workspace, and print its path')
    .addOption(option.outFile('the copy (default: a dated name beside the workspace)'))
    .action(lazily(load, 'backup'));

  command('status', 'count what a workspace holds, and list its imports and views').action(lazily(load, 'status'));
}
