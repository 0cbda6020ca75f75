import type { Command } from 'commander';
import { openLibrary } from '../files/openLibrary';
import { unitName } from '../filing/amounts/unit';
import type { Filing } from '../filing/filing';
import { describePage } from '../filing/pageName';
import { financialsOf } from '../financials/financials';
import type { Sum } from '../financials/meaning';
import { describeFailure, sectionOf } from '../financials/sums/describe';
import { createGlossary } from '../glossary/glossary';
import { Refusal } from '../refusal';
import { jsonOption } from './options';
import { print, printJson, printNotice, terminalTask } from './output';

interface CheckOptions {
  with?: string[];
  json?: boolean;
  strict?: boolean;
}

export function register(program: Command): void {
  program
    .command('check')
    .description('test that totals add up, that the balance sheet balances, and that repeated figures agree')
    .argument('<path>', 'a filing, or a folder of them')
    .option('--with <path>', 'another filing or folder; can be repeated', (path, paths: string[] = []) => [
      ...paths,
      path,
    ])
    .option('--strict', 'exit with 1 when a sum fails')
    .addOption(jsonOption())
    .action(check);
}

async function check(path: string, options: CheckOptions): Promise<void> {
  const library = await openLibrary([path, ...(options.with ?? [])], terminalTask);
  for (const skipped of library.skipped) printNotice(`Skipped ${skipped.path}: ${skipped.reason}`);
  const listings = library.companies.flatMap(({ filings }) => filings);
  if (listings.length === 0) throw new Refusal(`${path} holds no filing.`);
  const glossary = createGlossary();
  for (const { id, path: file } of listings) {
    const filing = await library.load(id, terminalTask);
    for (const notice of filing.notices) printNotice(listings.length > 1 ? `${file}: ${notice}` : notice);
    const { sums } = financialsOf(filing, glossary);
    if (options.json) printSums(sums, filing, file);
    else printReport(sums, filing, file);
    if (options.strict && sums.some(({ ok }) => !ok)) process.exitCode = 1;
  }
}

function printSums(sums: Sum[], { facts }: Filing, file: string): void {
  const sections = new Map(facts.map(({ id, section }) => [id, section.join(' > ')]));
  for (const { ok, kind, total, parts, computed } of sums) {
    const { label, header, period, page, value, unit, factId } = total;
    printJson({
      ...{ ok, label, section: sections.get(factId), printed: value, computed },
      ...{ kind, column: header, period, unit: unitName(unit), page, file },
      parts: parts.map(({ figure, sign }) => ({
        label: figure.label,
        column: figure.header,
        value: figure.value,
        sign,
      })),
    });
  }
}

function printReport(sums: Sum[], filing: Filing, file: string): void {
  const failed = sums.filter(({ ok }) => !ok);
  const tested = `${sums.length.toLocaleString('en-US')} ${sums.length === 1 ? 'sum' : 'sums'} tested`;
  const verdict = failed.length === 0 ? 'none fails' : `${failed.length} ${failed.length === 1 ? 'fails' : 'fail'}`;
  print(`${file}: ${sums.length === 0 ? 'no sums to test' : `${tested}, ${verdict}`}.`);
  for (const sum of failed) {
    const place = [sectionOf(sum.total, filing).at(-1), sum.total.header, describePage(sum.total)];
    print(`\n  ${describeFailure(sum, filing)}\n  ${place.filter(Boolean).join(' · ')}`);
  }
}
