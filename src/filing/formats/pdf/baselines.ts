import { extentOf } from '../layout/line';
import type { Run } from './runs';

export interface Baseline {
  runs: Run[];
  y: number;
  size: number;
}

const SIGN = /^[$€£¥%)]$/;
const IN_BRACKETS = /^\(\w\)$/;
const LONGEST_MARK = 12;
/** Headers are often set smaller than the corner beside them, and a shade higher. */
const NO_MARK = /\d{4}|[a-z]{4}|\d,\d{3}/i;

/** A line takes its position and size from its main text, not from a long footnote mark or a large bullet. */
function baselineOf(runs: Run[]): Baseline {
  const weightOf = ({ text, size }: Run): number => text.length * size ** 4;
  const { y, size } = runs.reduce((main, run) => (weightOf(run) > weightOf(main) ? run : main));
  return { runs, y, size };
}

function levelRuns(runs: Run[]): Run[][] {
  const groups: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    const group = groups.at(-1) ?? [];
    const [first, last] = [group[0], group.at(-1)];
    const level =
      first && last && run.y - last.y < 0.3 * Math.min(run.size, last.size) && run.y - first.y < 0.6 * run.size;
    if (level) group.push(run);
    else groups.push([run]);
  }
  return groups;
}

function isMarkOn({ text, size }: Run, baseline: Baseline): boolean {
  return text.length <= LONGEST_MARK && size < 0.9 * baseline.size && !SIGN.test(text) && !NO_MARK.test(text);
}

/** The line that a stray baseline is part of: footnote marks float above theirs, and signs may sit off either way. */
function hostOf({ runs, y, size }: Baseline, above?: Baseline, below?: Baseline): Baseline | undefined {
  const [up, down] = [y - (above?.y ?? -Infinity), (below?.y ?? Infinity) - y];
  if (below && down < 0.8 * below.size && runs.every((run) => isMarkOn(run, below))) return below;
  // Some printers set a row's figures a shade lower than its label.
  if (above && up < 0.42 * Math.min(size, above.size) && extentOf(above.runs).right < extentOf(runs).left) return above;
  if (Math.min(up, down) > 1.3 * size || !runs.every(({ text }) => SIGN.test(text))) return undefined;
  return up < down ? above : below;
}

export function baselinesOf(runs: Run[]): Baseline[] {
  const all = levelRuns(runs).map(baselineOf);
  const kept: Baseline[] = [];
  for (const [index, baseline] of all.entries()) {
    const host = hostOf(baseline, kept.at(-1), all[index + 1]);
    if (host) host.runs = host.runs.concat(baseline.runs);
    else kept.push(baseline);
  }
  for (const baseline of kept) {
    // The mark on the second line of a label is level with figures that are centred between the two.
    const { left } = extentOf(baseline.runs);
    const isLevelMark = (run: Run): boolean => run.left === left && IN_BRACKETS.test(run.text);
    for (const run of baseline.runs)
      run.raised = isMarkOn(run, baseline) && (baseline.y - run.y > 0.12 * baseline.size || isLevelMark(run));
  }
  return kept;
}
