import type { Command } from 'commander';
import { openFiling } from '../files/openFiling';
import { describePage } from '../filing/pageName';
import { piecesOf, type Piece } from '../redline/edits';
import type { Paragraph } from '../redline/paragraphs';
import { changesIn, compareFilings, isUnder, narrowed, type Entry } from '../redline/redline';
import { CHANGE_NAMES, summaryOf } from '../redline/summary';
import { jsonOption } from './options';
import { print, printJson, printNotice, terminalTask } from './output';

interface Options {
  section?: string;
  all?: boolean;
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command('diff')
    .description('list the paragraphs that were added, removed and reworded between two filings, largest first')
    .argument('<old>', 'the earlier filing')
    .argument('<new>', 'the later filing')
    .option('--section <text>', 'only under a title that has this text, such as "risk factors"')
    .option('--all', 'also print the paragraphs and rows that differ only in dates and amounts')
    .addOption(jsonOption())
    .action(async (earlier: string, later: string, { section, all, json }: Options) => {
      const whole = compareFilings(await openFiling(earlier, terminalTask), await openFiling(later, terminalTask));
      const { entries, notes } = section ? narrowed(whole, section) : whole;
      const changes = changesIn(entries);
      for (const note of notes) printNotice(note);
      if (json) return changes.forEach((change) => printJson(changeJson(change, section)));
      const shown = changes.filter(({ folded }) => all ?? !folded);
      for (const change of shown) printChange(change, section);
      print(summaryOf(changes) + (shown.length < changes.length ? ' --all prints them.' : ''));
    });
}

/** The later paragraph, unless only the earlier one is in the section that was asked for. */
function placeOf({ before, after }: Entry, section?: string): Paragraph {
  return (section && !isUnder(after, section) ? (before ?? after) : (after ?? before))!;
}

function changeJson(entry: Entry, section?: string): object {
  const { change, before, after, size, folded } = entry;
  return {
    section: placeOf(entry, section).section.join(' > '),
    change,
    before: before?.text ?? null,
    after: after?.text ?? null,
    words: size,
    folded,
    pageBefore: before?.page,
    pageAfter: after?.page,
  };
}

function marked({ text, change }: Piece): string {
  if (!change) return text;
  return change === 'added' ? `{+${text}+}` : `[-${text}-]`;
}

function printChange(entry: Entry, section?: string): void {
  const { change, before, after, edits, size } = entry;
  const place = placeOf(entry, section);
  const where = new Set([place.chapter, place.section.at(-1), describePage(place)].filter(Boolean));
  print(`${CHANGE_NAMES[change].toUpperCase()}, ${size} ${size === 1 ? 'word' : 'words'} · ${[...where].join(' · ')}`);
  const text = before && after ? piecesOf(before.text, after.text, edits).map(marked).join('') : place.text;
  print(`  ${text.replaceAll('\n\n', '\n  ')}\n`);
}
