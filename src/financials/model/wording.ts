import type { Table } from '../../filing/filing';
import { wordsIn } from '../../text/words';
import type { Series } from '../series';
import type { Add } from './linear';

const MOST_REMEMBERED = 20_000;
const MOST_WORDS = { label: 16, context: 14, caption: 24 };
/** How much of a sentence is read on each side of a figure, in characters. */
const WINDOW = { before: 70, after: 40 };
const NUMBERED_TITLE = /^(?:note|item)?\s*\d+\w?\b\W*/i;
const UNTELLING = new Set(['the', 'a', 'an', 'and', 'of', 'our', 'we', 's', 'as', 'is', 'are', 'were', 'wa', 'follow']);

const remembered = new Map<string, string[]>();

/** A text's stems in order, without its numbers. Small words stay, since "before" and "per" tell line items apart. */
export function stemsIn(text: string): string[] {
  let stems = remembered.get(text);
  if (!stems) {
    stems = wordsIn(text)
      .map(({ stem }) => stem)
      .filter((stem) => !UNTELLING.has(stem) && !/^\d/.test(stem));
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    remembered.set(text, stems);
  }
  return stems;
}

/** Each word of a text. A long text counts for no more than a short one. */
export function addWords(add: Add, place: string, text: string | undefined, most = MOST_WORDS.context): void {
  const stems = stemsIn(text ?? '');
  const count = Math.min(most, stems.length);
  const value = Math.min(1, 1.7 / Math.sqrt(count));
  for (let at = 0; at < count; at++) add(place + stems[at]!, value);
}

/** A name whole, word by word and in pairs of words. */
export function addName(add: Add, place: string, text: string): void {
  const stems = stemsIn(text).slice(0, MOST_WORDS.label);
  add(`${place}=${stems.join(' ')}`);
  add(`${place}^${stems[0]}`);
  add(`${place}$${stems.at(-1)}`);
  addWords(add, `${place}:`, text, MOST_WORDS.label);
  for (let at = 1; at < stems.length; at++) add(`${place}:${stems[at - 1]} ${stems[at]}`, 0.7);
}

export function addSections(add: Add, section: string[]): void {
  for (const title of section.slice(-2)) addWords(add, 's:', title.replace(NUMBERED_TITLE, ''), 6);
}

/** What every figure of a table shares. */
export function describeTable(add: Add, { statement, section, caption, corner }: Table): void {
  add(`on ${statement}`);
  if (statement) return;
  addSections(add, section);
  addWords(add, 'c:', caption, MOST_WORDS.caption);
  addWords(add, 'c:', corner);
}

/** What every figure of a row shares. */
export function describeRow(add: Add, { fact, table, lead: { label, parents }, above, below }: Series): void {
  const statement = table?.statement;
  addName(add, 'l', label);
  if (statement) addWords(add, `${statement}:`, label, MOST_WORDS.label);
  const parent = parents.at(-1);
  if (parent) addName(add, 'p', parent);
  for (const outer of parents.slice(0, -1)) addWords(add, 'o:', outer);
  if (fact.row?.total) add('total');
  addWords(add, 'a:', above?.lead.label ?? 'top', 6);
  addWords(add, 'b:', below?.lead.label ?? 'bottom', 6);
}

export function describeSentence(add: Add, { fact, lead }: Series): void {
  const [start, end] = [lead.span.start - fact.span.start, lead.span.end - fact.span.start];
  add('sentence');
  addSections(add, fact.section);
  addWords(add, 'l:', lead.label, MOST_WORDS.label);
  addWords(add, 'named:', lead.label, MOST_WORDS.label);
  addWords(
    add,
    '<',
    fact.text
      .slice(Math.max(0, start - WINDOW.before), start)
      .replace(/^\S*/, (cut) => (start > WINDOW.before ? '' : cut)),
  );
  addWords(add, '>', fact.text.slice(end, end + WINDOW.after));
}

/** What sets a series apart from the others in its row: its columns' heading, and the look of its numbers. */
export function describeNumbers(add: Add, { lead, heading, figures }: Series, largest: number): void {
  const { unit, change, period, value, printed } = lead;
  add(`unit ${unit.kind}`);
  if (change) add('change');
  add(`months ${period ? period.months && 'some' : 'undated'}`);
  add(
    figures.every((figure) => figure.value >= 0)
      ? 'positive'
      : figures.every((figure) => figure.value <= 0)
        ? 'negative'
        : 'mixed',
  );
  if (/\.\d\d/.test(printed) && Math.abs(value) < 1000) add('cents');
  if (value !== 0 && unit.kind === 'money')
    add(`size ${Math.max(-8, Math.round(2 * Math.log10(Math.abs(value) / largest)))}`);
  if (heading) addName(add, 'h', heading);
}
