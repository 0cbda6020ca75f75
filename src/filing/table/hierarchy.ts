import type { Text } from '../blocks/blocks';
import { joinTexts, plainLabel, sliceText } from '../blocks/text';
import type { Line } from './line';
import { isScaleNote } from './scaleNote';
import { isTotalOf, Scopes } from './scopes';
import type { BodyRow } from './shape';
import { firstAddend, hasValues } from './totals';

const TOTAL = /^(?:sub-?)?totals?\b|\b(?:sub-?)?total$|^net cash\b.*activities|^cash .*activities$/i;
const STANDS_ALONE =
  /^commitments?\b.*\bconting|^conting\w+(?: liabilities)?(?: and commitments|$)|^commitments$|^see (?:accompanying )?notes/i;
const DEDUCTS = /^(?:less\b|accumulated )/i;
const RUNS_ON = /(?:\b(?:of|and|or|to|for|from|in|on|by|with|the|net of|at|before|under)|[,;(]|\w-)$/i;
/** "Shares outstanding: 576,575,168" says more about the row before it, and heads nothing. */
const DETAIL = /\d,\d{3}(?!.*:$)/;

const ENDS_IN_DAY = /\b(?:ended|ending|as of|at) [A-Z][a-z]{2,8}\.? \d\d?,$/i;

/** "Years ended December 31," ends in a comma, and yet only a year could carry it on. */
export function headsRowsByDay(label: string, next: string): boolean {
  return ENDS_IN_DAY.test(label) && /^[A-Z]/.test(next);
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
      !headsRowsByDay(opening, row.label.text) &&
      (continues || (row.label.text === '' && !above.label.bold && opening.length > 60))
    ) {
      joined[joined.length - 1] = { ...row, label: joinTexts([above.label, row.label]), indent: above.indent };
    } else joined.push(row);
  }
  return joined;
}

const YEAR_ALONE = /^(?:fiscal |fy ?)?(?:19|20)\d\d$/i;
const NAME_AND_YEAR = /^(.*[a-z)]) ((?:fiscal |fy ?)?(?:19|20)\d\d)$/i;
const DATES_THE_YEAR = /\b(?:years?|ended|ending|fiscal|remain\w+|of|in|for|due|to|through|before|after|months)$/i;

/** A name beside the first of a run of years, with blanks below it, stands for them all: "Beauty 2024", "2023", "2022". */
function groupYears(rows: BodyRow[]): BodyRow[] {
  let group: Text | undefined;
  return rows.map((row, at) => {
    const { label } = row;
    if (row.grouped || !hasValues(row)) group = undefined;
    else if (YEAR_ALONE.test(label.text)) return group ? { ...row, grouped: { group, own: label } } : row;
    else {
      const [, name, year = ''] = YEAR_ALONE.test(rows[at + 1]?.label.text ?? '')
        ? (NAME_AND_YEAR.exec(label.text) ?? [])
        : [];
      group = name && !DATES_THE_YEAR.test(name) ? sliceText(label, 0, name.length) : undefined;
      if (group) return { ...row, grouped: { group, own: { text: year } } };
    }
    return row;
  });
}

function lineOf(
  { index, label, indent, values, band }: BodyRow,
  name: string,
  headings: string[],
  total: boolean,
): Line {
  return { index, label, indent, values, band, name, headings, total, sum: undefined };
}

/** A total with no label is that of its heading, unless its sum starts above that heading. */
function unnamedTotal(row: BodyRow, lines: Line[], scopes: Scopes): Line {
  const first = firstAddend(lines, row) ?? firstAddend(lines, row, true);
  const headings = scopes.enterValues(row, '', true);
  const netted = first === lines.at(-2) && first?.name && DEDUCTS.test(lines.at(-1)?.name ?? '');
  if (netted && first.headings.length === 0) return lineOf(row, `${first.name}, net`, [], true);
  const outside = first ? headings.findIndex((heading, depth) => first.headings[depth] !== heading) : -1;
  // A running total, such as an ending balance, also starts above its heading, and stays under it.
  const grand = outside >= 0 && first !== undefined && !first.total && first.headings.length > outside;
  return lineOf(row, '', grand ? headings.slice(0, outside) : headings, true);
}

/** An unnamed sum is not the total of its heading where a later row is, as equity before treasury stock is not. */
function nameSubtotals(lines: Line[]): void {
  let totals: string[] = [];
  for (const line of lines.toReversed()) {
    const { name, total, headings } = line;
    if (!hasValues(line)) totals = totals.filter((each) => !isTotalOf(each, name));
    else if (/^total /i.test(name)) totals.push(name);
    else if (name === '' && total && totals.some((each) => isTotalOf(each, headings.at(-1) ?? '')))
      line.name = 'Subtotal';
  }
}

/** Gives each row its headings, and tells totals from the items that they add up. */
export function arrange(rows: BodyRow[]): Line[] {
  const lines: Line[] = [];
  const scopes = new Scopes();
  let valued = false;
  const joined = groupYears(joinWrapped(rows));
  for (const [at, row] of joined.entries()) {
    const name = plainLabel(row.grouped?.own ?? row.label);
    const group = row.grouped ? [plainLabel(row.grouped.group)] : [];
    if (row.band !== lines.at(-1)?.band) scopes.clear();
    if (hasValues(row)) {
      const first = firstAddend(lines, row);
      const addends = first ? lines.slice(lines.lastIndexOf(first)) : [];
      const total = TOTAL.test(name) || (name === '' && valued) || first !== undefined;
      if (name === '' && total) lines.push(unnamedTotal(row, lines, scopes));
      else lines.push(lineOf(row, name, [...scopes.enterValues(row, name, total), ...group], total));
      for (const addend of addends) addend.sum ??= lines.at(-1);
      valued = true;
      continue;
    }
    const heads = name !== '' && !STANDS_ALONE.test(name) && !DETAIL.test(row.label.text);
    const next = joined[at + 1];
    const firstChild = next && hasValues(next) ? plainLabel(next.label) : undefined;
    if (heads) scopes.enterHeading(row, isScaleNote(name) ? `(${name.replace(/[()]/g, '')})` : name, firstChild);
    lines.push(lineOf(row, name, scopes.headings.slice(0, heads ? -1 : undefined), false));
  }
  nameSubtotals(lines);
  return lines;
}
