import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { print, terminalTask } from '../../src/cli/output';
import { openFiling } from '../../src/files/openFiling';
import { placeFigures } from '../evaluation/original';

/** Of all the figures, the share that must be marked in the right place. */
const LEAST_RIGHT = 0.99;

export function register(evaluate: Command): void {
  evaluate
    .command('original')
    .description('count the figures that Show in Original marks on the same digits in the same row')
    .argument('<filings...>', 'filings in HTML, PDF or text')
    .option('--check', 'exit with 1 when the share falls below its floor')
    .option('--verbose', 'list the figures that are not marked, or marked elsewhere')
    .action(async (files: string[], { check, verbose }: { check?: boolean; verbose?: boolean }) => {
      const all = { figures: 0, right: 0 };
      for (const file of files) {
        const { figures, right, unplaced, misplaced } = await placeFigures(
          await readFile(file),
          await openFiling(file, terminalTask),
        );
        print(
          `${basename(file)}: ${right} of ${figures} right, ${unplaced.length} not marked, ${misplaced.length} marked elsewhere`,
        );
        for (const figure of verbose ? [...unplaced, ...misplaced] : []) {
          const { label, printed, page = '' } = figure;
          print(`  ${unplaced.includes(figure) ? 'Not marked' : 'Elsewhere'}: ${label}, ${printed} ${page}`);
        }
        all.figures += figures;
        all.right += right;
      }
      print(`In all: ${all.right} of ${all.figures} (${((100 * all.right) / (all.figures || 1)).toFixed(2)}%)`);
      if (check && all.right < LEAST_RIGHT * all.figures) process.exitCode = 1;
    });
}
