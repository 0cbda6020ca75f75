import { findDates } from '../dates';
import { joinTexts, plainLabel } from '../text';
import { isScaleNote, withoutScaleNote } from './scaleNote';
import type { BodyRow } from './shape';

/** A body row, with what the rows around it say of it. */
export interface Line extends BodyRow {
  name: string;
  /** The headings that it stands under, outermost first, as printed. */
  headings: string[];
  total: boolean;
}

interface Scope {
  heading: string;
  indent: number;
  /** Of the first row under it. */
  childIndent?: number;
  hasValues: boolean;
  dated: boolean;
}

const TOTAL = /^(?:sub-?)?totals?\b|\b(?:sub-?)?total$|^net cash\b.*activities|^cash .*activities$/i;
const STANDS_ALONE = /^commitments?,? (?:and|&) conting|^conting\w+ and commitments|^see (?:accompanying )?notes/i;
const RUNS_ON = /(?:\b(?:of|and|or|to|for|from|in|on|by|with|the|net of|at|before|under)|[,;(–-])$/i;
const FILLER = new Set('total net and of the from by in for to provided used cash flow flows s'.split(' '));
const MOST_ADDENDS = 30;
const DEEPEST = 6;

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

function keywords(label: string): string[] {
  const words =
    withoutScaleNote(label)
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/s$/, ''));
}

/** Whether a label repeats a heading, as "Total current assets" does "Current assets". */
function sumsUp(label: string, heading: string): boolean {
  const [own, wanted] = [keywords(label), keywords(heading)];
  return wanted.length > 0 && wanted.every((word) => own.includes(word));
}

/** Whether a row's amounts add up the rows just above it, in every column that has them. */
function addsUp(lines: Line[], row: BodyRow): boolean {
  const columns = row.values.flatMap((entry, column) => (entry?.amount?.number && !entry.amount.measure ? column : []));
  const targets = columns.slice(0, 2).map((column) => ({ column, rest: row.values[column]?.amount?.number ?? 0 }));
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

function openScope(scopes: Scope[], row: BodyRow, heading: string): void {
  const dated = heading.length < 60 && findDates(heading).some(({ year }) => year);
  if (dated && scopes.some((scope) => scope.dated)) scopes.length = scopes.findIndex((scope) => scope.dated);
  for (let last; (last = scopes.at(-1));) {
    const outranked = row.indent < last.indent && last.hasValues;
    const sibling = row.indent === last.indent && last.hasValues && (dated || !last.dated);
    if (!outranked && !sibling && scopes.length < DEEPEST) break;
    scopes.pop();
    if (sibling && !/^[^a-z]+$/.test(heading)) break;
  }
  const outer = scopes.at(-1);
  if (outer) outer.childIndent ??= row.indent;
  scopes.push({ heading, indent: row.indent, hasValues: false, dated });
}

/** Gives each row its headings, and tells totals from the items that they add up. */
export function arrange(rows: BodyRow[]): Line[] {
  const lines: Line[] = [];
  const scopes: Scope[] = [];
  for (const row of joinWrapped(rows)) {
    const name = plainLabel(row.label);
    if (row.band !== lines.at(-1)?.band) scopes.length = 0;
    if (!hasValues(row)) {
      const heads = name !== '' && !STANDS_ALONE.test(name);
      if (heads) openScope(scopes, row, isScaleNote(name) ? `(${name.replace(/[()]/g, '')})` : name);
      lines.push({
        ...row,
        name,
        headings: scopes.slice(0, heads ? -1 : undefined).map(({ heading }) => heading),
        total: false,
      });
      continue;
    }
    const saysTotal = TOTAL.test(name);
    const total = saysTotal || (name === '' && lines.some(hasValues)) || addsUp(lines, row);
    const summed = total ? scopes.findLastIndex((scope) => scope.hasValues && sumsUp(name, scope.heading)) : -1;
    if (summed >= 0) scopes.length = summed + 1;
    else if (name !== '' && !/^(?:sub-?)?totals?$/i.test(name)) {
      for (let last; (last = scopes.at(-1)) && (last.childIndent ?? 0) > last.indent && row.indent <= last.indent;)
        scopes.pop();
    }
    lines.push({ ...row, name, headings: scopes.map(({ heading }) => heading), total });
    const inner = scopes.at(-1);
    if (inner) inner.childIndent ??= row.indent;
    for (const scope of scopes) scope.hasValues = true;
    if (summed >= 0 || (inner && !inner.dated && (name === '' || /^(?:sub-?)?totals?$/i.test(name)) && total))
      scopes.pop();
  }
  return lines;
}
