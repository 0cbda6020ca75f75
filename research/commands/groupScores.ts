import { print, printNotice } from '../../src/cli/output';

/** One question's outcome, with the groups that it counts in. */
export interface Grouped {
  groups: string[];
  right: boolean;
}

/** Prints each group's score. With `check`, one that is below its floor makes the command fail. */
export function printGroupScores(outcomes: Grouped[], floors: Record<string, number>, check = false): void {
  for (const [group, floor] of Object.entries(floors)) {
    const all = outcomes.filter(({ groups }) => groups.includes(group));
    const right = all.filter((outcome) => outcome.right).length;
    print(`${group.padEnd(9)}${right} of ${all.length} right (${((100 * right) / (all.length || 1)).toFixed(1)}%)`);
    if (!check || right >= floor * all.length) continue;
    printNotice(`"${group}" is below its floor of ${floor * 100}%.`);
    process.exitCode = 1;
  }
}
