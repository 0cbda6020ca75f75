import { join } from 'node:path';
import type { Command } from 'commander';
import { print, terminalTask } from '../../src/cli/output';
import { openFiling } from '../../src/files/openFiling';
import type { Figure } from '../../src/filing/filing';
import { type Agreement, compareTwins } from '../evaluation/twins';

interface Pair {
  file: string;
  reference: string;
  /** Where the two are filings of different years, the year that both print. */
  fiscalYear?: number;
  /** The share of the reference's figures that must be found. A later filing recasts some and relabels others. */
  leastFound: number;
}

interface Options {
  check?: boolean;
  verbose?: boolean;
}

const PAIRS: Pair[] = [
  { file: 'aapl-10k-2024.md', reference: 'aapl-10k-2024.htm', leastFound: 0.98 },
  { file: 'amzn-10k-2024.md', reference: 'amzn-10k-2024.htm', leastFound: 0.98 },
  { file: 'ba-10k-2022.pdf', reference: 'ba-10k-2024.htm', fiscalYear: 2022, leastFound: 0.72 },
];
/** Of the figures found, the share that must have the same sign, scale and fiscal year. */
const LEAST_AGREED = 0.99;

export function register(evaluate: Command): void {
  evaluate
    .command('twins')
    .description('compare the figures read from Markdown and PDF with those of the same filings in HTML')
    .argument('<data>', 'a folder with the filings in filings/')
    .option('--check', 'exit with 1 when a share falls below its floor')
    .option('--verbose', 'list the figures that differ or are missing')
    .action(async (data: string, { check, verbose }: Options) => {
      for (const { file, reference, fiscalYear, leastFound } of PAIRS) {
        const twin = await openFiling(join(data, 'filings', file), terminalTask);
        const { statements, tables } = compareTwins(
          twin,
          await openFiling(join(data, 'filings', reference)),
          fiscalYear,
        );
        print(`${file} against ${reference}${fiscalYear ? `, ${fiscalYear} only` : ''}`);
        print(summaryOf('Statements', statements));
        print(summaryOf('All tables', tables));
        if (verbose) printMisses(tables);
        const fallsShort = ({ of, found, agreed }: Agreement): boolean =>
          found === 0 || found < leastFound * of || agreed < LEAST_AGREED * found;
        if (check && [statements, tables].some(fallsShort)) process.exitCode = 1;
      }
    });
}

function summaryOf(title: string, { of, found, agreed }: Agreement): string {
  const share = (count: number, total: number): string =>
    `${count} of ${total} (${((100 * count) / (total || 1)).toFixed(1)}%)`;
  return `  ${title}: found ${share(found, of)}; same sign, scale and year ${share(agreed, found)}`;
}

function printMisses({ differing, missing }: Agreement): void {
  const reading = ({ value, period }: Figure): string => `${value} in ${period?.fiscalYear ?? 'no year'}`;
  for (const [reference, twin] of differing)
    print(`    Differs: ${reference.label}, ${reading(reference)} against ${reading(twin)}`);
  for (const figure of missing) print(`    Missing: ${figure.label}, ${figure.printed}`);
}
