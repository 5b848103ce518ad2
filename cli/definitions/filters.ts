// The options that choose and order the rows of the catalogue.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { RELEASE_SORTS } from '../../core/workspace/display/sorts.ts';
import { wholeNumber } from './options.ts';

const DATE = /^(\d{4})(?:[-/.年](\d\d?)(?:[-/.月](\d\d?)日?|月)?|年)?$/;

/** YYYY, YYYY-MM or YYYY-MM-DD, or nothing if there is no such date. */
function isoDate(text: string): string | undefined {
  const [, year, ...rest] = DATE.exec(text.normalize('NFKC').trim()) ?? [];
  const date = [year, ...rest.filter(Boolean).map((part) => part.padStart(2, '0'))].join('-');
  return year && (new Date(date).toJSON() as string | null)?.startsWith(date) ? date : undefined;
}

function day(text: string): string {
  const date = isoDate(text);
  if (date?.length === 10) return date;
  throw new InvalidArgumentError('Give a day, such as 2024-04-01.');
}

function addMonth(text: string, earlier: string[] = []): string[] {
  const date = isoDate(text);
  if (date?.length === 7) return [...earlier, date];
  throw new InvalidArgumentError('Give a month, such as 2024-04.');
}

const yen = (text: string): number => wholeNumber(0, Number.MAX_SAFE_INTEGER)(text.replace(/[,，]|円$/g, ''));
const confidence = (text: string): number => wholeNumber(0, 100)(text.replace(/[%％]$/, '')) / 100;
const batch = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export function addFilterOptions(command: Command, defaultUnit: 'template' | 'release'): Command {
  const unit = `a row for each template, or for each release however often it is reported (default: ${defaultUnit})`;
  return command
    .optionsGroup('Rows (beside --view, each replaces that condition of the view):')
    .option('--view <name>', 'the filter and order of a view that was saved in the app')
    .addOption(new Option('--by <unit>', unit).choices(['template', 'release']))
    .option('--company <name...>', 'any of these companies, by any alias')
    .option('--category <name...>', 'any of these categories or those beneath, by name or id; 未分類 or none')
    .option('--month <month...>', 'released in any of these months', addMonth)
    .option('--from <day>', 'released on or after', day)
    .option('--to <day>', 'released on or before', day)
    .option('--min-price <yen>', 'at least this price', yen)
    .option('--max-price <yen>', 'at most this price', yen)
    .option('--price-band <yen...>', 'in the band of any of these prices', (text, earlier: number[] = []) => [
      ...earlier,
      yen(text),
    ])
    .option('--search <words>', 'with all these words in a value or the memo')
    .option('--batch <n>', 'reported in this import; `status` lists them', batch)
    .option('--folder <dir>', 'reported by an article below this folder')
    .option('--outlet <name>', 'reported by this outlet')
    .option('--article-from <day>', 'reported on or after', day)
    .option('--article-to <day>', 'reported on or before', day)
    .addOption(
      new Option('--only <news>', 'new, reported again, or changed in date or price').choices([
        'new',
        'again',
        'changed',
      ]),
    )
    .option('--since <n>', 'the import from which on things are new (default: the latest)', batch)
    .addOption(
      new Option('--status <status...>', 'only rows in these states').choices([
        'unreviewed',
        'edited',
        'accepted',
        'reviewed',
      ]),
    )
    .option('--min-confidence <percent>', 'at least this sure', confidence)
    .option('--max-confidence <percent>', 'at most this sure', confidence)
    .option('--empty <slot>', 'with no value in this slot')
    .option('--conflicting', 'whose articles disagree on the release date or price')
    .option('--suggested', 'that may be the same product as another row')
    .option('--excluded-before', 'that was excluded once, and that another article reports')
    .addOption(new Option('--sort <column>', 'the order (default: release_date, descending)').choices(RELEASE_SORTS))
    .addOption(
      new Option('--order <direction>', 'by default, names ascend and all else descends').choices([
        'ascending',
        'descending',
      ]),
    );
}
