import { Option, type Command } from 'commander';
import { DEFAULT_YEARS, fetchCompany } from '../edgar/fetchCompany';
import { jsonOption, positiveInteger } from './options';
import { print, printJson, printNotice, terminalTask } from './output';

interface Options {
  out: string;
  years: number;
  contact: string;
  edgar?: string;
  json?: boolean;
}

async function run(ticker: string, { out, years, contact, edgar, json }: Options): Promise<void> {
  const options = { ...terminalTask, years, contact, address: edgar, notice: printNotice };
  for await (const fetched of fetchCompany(ticker, out, options)) {
    if (json) printJson(fetched);
    else print(`${fetched.status === 'fetched' ? 'Fetched' : 'Already there:'} ${fetched.file}`);
  }
}

export function register(program: Command): void {
  const contact = new Option('--contact <text>', 'your name and email address, which the SEC requires');
  program
    .command('fetch')
    .description("download a company's reports and earnings releases from the SEC's EDGAR")
    .argument('<ticker>', 'its ticker, or its index key (CIK)')
    .requiredOption('--out <folder>', 'where to put them; what is there already is skipped')
    .option(
      '--years <count>',
      'how many annual reports, with the quarters and releases since',
      positiveInteger,
      DEFAULT_YEARS,
    )
    .addOption(contact.env('TICKMARK_CONTACT').makeOptionMandatory())
    .option('--edgar <url>', "an address to use in place of the SEC's")
    .addOption(jsonOption())
    .action(run);
}
