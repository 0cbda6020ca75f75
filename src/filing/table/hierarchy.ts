import { joinTexts, plainLabel } from '../text';
import { isScaleNote } from './scaleNote';
import { Scopes } from './scopes';
import type { BodyRow } from './shape';

/** A body row, with what the rows around it say of it. */
export interface Line extends BodyRow {
  name: string;
  /** The headings that it stands under, outermost first, as printed. */
  headings: string[];
  total: boolean;
}

const TOTAL = /^(?:sub-?)?totals?\b|\b(?:sub-?)?total$|^net cash\b.*activities|^cash .*activities$/i;
const STANDS_ALONE =
  /^commitments?\b.*\bconting|^conting\w+(?: liabilities)?(?: and commitments|$)|^commitments$|^see (?:accompanying )?notes/i;
const RUNS_ON = /(?:\b(?:of|and|or|to|for|from|in|on|by|with|the|net of|at|before|under)|[,;(]|\w-)$/i;
const MOST_ADDENDS = 30;

function hasValues(row: BodyRow): boolean {
  return row.values.some(Boolean);
}

/** Joins a label that wraps over several rows to the row with its values. */
function joinWrapped(rows: BodyRow[]): BodyRow[] {
  const cased = rows.filter((row) => /^[A-Z]/.test(row.label.text)).length * 2 > rows.length;
  const joined: BodyRow[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const opening = above && above.band === row.band && !hasValues(above) ? above.label.text : ':';
    const continues = RUNS_ON.test(opening) || (cased && /^[a-z]{2}(?![A-Z])/.test(row.label.text));
    if (
      above &&
      !opening.endsWith(':') &&
      opening.length < 400 &&
      (continues || (row.label.text === '' && !above.label.bold && opening.length > 60))
    ) {
      joined[joined.length - 1] = { ...row, label: joinTexts([above.label, row.label]), indent: above.indent };
    } else joined.push(row);
  }
  return joined;
}

/** Whether a row's amounts add up the rows just above it, in the first two columns that have any. */
function addsUp(lines: Line[], row: BodyRow): boolean {
  const targets = row.values
    .map((entry, column) => ({ column, rest: entry?.amount?.measure ? 0 : (entry?.amount?.number ?? 0) }))
    .filter(({ rest }) => rest !== 0)
    .slice(0, 2);
  if (targets.length === 0 || (targets.length === 1 && Math.abs(targets[0]?.rest ?? 0) < 100)) return false;
  let addends = 0;
  for (let at = lines.length - 1; at >= 0 && at >= lines.length - MOST_ADDENDS; at--) {
    const line = lines[at];
    if (!line || !hasValues(line)) continue;
    for (const target of targets) target.rest -= line.values[target.column]?.amount?.number ?? 0;
    if (++addends > 1 && targets.every(({ rest }) => Math.abs(rest) < 1e-6)) return true;
  }
  return false;
}

function lineOf(
  { index, label, indent, values, band }: BodyRow,
  name: string,
  headings: string[],
  total: boolean,
): Line {
  return { index, label, indent, values, band, name, headings, total };
}

/** Gives each row its headings, and tells totals from the items that they add up. */
export function arrange(rows: BodyRow[]): Line[] {
  const lines: Line[] = [];
  const scopes = new Scopes();
  let valued = false;
  for (const row of joinWrapped(rows)) {
    const name = plainLabel(row.label);
    if (row.band !== lines.at(-1)?.band) scopes.clear();
    if (hasValues(row)) {
      const total = TOTAL.test(name) || (name === '' && valued) || addsUp(lines, row);
      lines.push(lineOf(row, name, scopes.enterValues(row, name, total), total));
      valued = true;
      continue;
    }
    const heads = name !== '' && !STANDS_ALONE.test(name);
    if (heads) scopes.enterHeading(row, isScaleNote(name) ? `(${name.replace(/[()]/g, '')})` : name);
    lines.push(lineOf(row, name, scopes.headings.slice(0, heads ? -1 : undefined), false));
  }
  return lines;
}
