import type { Command } from 'commander';
import { print, terminalTask } from '../../src/cli/output';
import { openFiling } from '../../src/files/openFiling';
import type { Filing } from '../../src/filing/filing';
import { changesIn, compareFilings, narrowed, type Entry } from '../../src/redline/redline';

const SECTION = 'risk factors';
const MOST_DIFFERENCES = 3;
const TRIALS = 10;
/** It is as long as the word that it replaces, so every span of the filing still holds. */
const PLANTED = 'walrus';
const SIX_LETTERS = /(?<= )[a-z]{6}(?= )/g;

function riskChanges(earlier: Filing, later: Filing): Entry[] {
  return changesIn(narrowed(compareFilings(earlier, later), SECTION).entries);
}

/** Changes one word at a time, evenly through the section, and counts the trials that show it and nothing else new. */
function wordsFound(filing: Filing, twin: Filing, differences: number): number {
  const { entries } = narrowed(compareFilings(filing, filing), SECTION);
  const places = entries.flatMap(({ before }) =>
    before?.kind === 'prose'
      ? [...before.text.matchAll(SIX_LETTERS)].map(({ index }) => before.span.start + index)
      : [],
  );
  return Array.from(
    { length: TRIALS },
    (_, trial) => places[Math.floor(((trial + 0.5) * places.length) / TRIALS)]!,
  ).filter((at) => {
    const text = filing.text.slice(0, at) + PLANTED + filing.text.slice(at + PLANTED.length);
    const changes = riskChanges({ ...filing, text }, twin);
    const isFound = changes.some(({ change, before }) => change === 'changed' && before?.text.includes(PLANTED));
    return isFound && changes.length <= differences + 1;
  }).length;
}

export function register(evaluate: Command): void {
  evaluate
    .command('redline')
    .description("count the differences in one filing's risk factors between two formats, and plant changed words")
    .argument('<filing>', 'the filing in HTML')
    .argument('<twin>', 'the same filing as PDF or Markdown')
    .option('--check', `exit with 1 for more than ${MOST_DIFFERENCES} differences, or a word that is missed`)
    .action(async (file: string, other: string, { check }: { check?: boolean }) => {
      const [filing, twin] = [await openFiling(file, terminalTask), await openFiling(other, terminalTask)];
      const differences = riskChanges(filing, twin).length;
      const found = wordsFound(filing, twin, differences);
      print(`Differences in the risk factors: ${differences}. One changed word found: ${found} of ${TRIALS} times.`);
      if (check && (differences > MOST_DIFFERENCES || found < TRIALS)) process.exitCode = 1;
    });
}
