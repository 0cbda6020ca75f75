import type { Table } from '../../filing/filing';
import { wordsIn } from '../../text/words';
import { remembering } from '../remember';
import { parentOf, type Series } from '../series';
import { undated } from '../undated';
import type { Add } from './linear';

const MOST_WORDS = { label: 16, context: 14, caption: 24 };
/** How much of a sentence is read on each side of a figure, in characters. */
const WINDOW = { before: 60, after: 25 };
/** The strength of words that are around a row and not in it. At full strength, tables are learnt by heart. */
export const FAINT = 0.45;
const UNTELLING = new Set([
  'the',
  'a',
  'an',
  'and',
  'of',
  'our',
  'we',
  's',
  'as',
  'is',
  'are',
  'were',
  'wa',
  'follow',
  'note',
  'item',
]);

/** A text's stems in order, without its numbers. Small words stay, since "before" and "per" tell line items apart. */
export const stemsIn = remembering((text) =>
  wordsIn(text)
    .map(({ stem }) => stem)
    .filter((stem) => !UNTELLING.has(stem) && !/^\d/.test(stem)),
);

/** Each word of a text. A long text counts for no more than a short one. */
export function addWords(
  add: Add,
  place: string,
  text: string | undefined,
  most = MOST_WORDS.context,
  strength = 1,
): void {
  const stems = stemsIn(text ?? '');
  const count = Math.min(most, stems.length);
  const value = strength * Math.min(1, 1.7 / Math.sqrt(count));
  for (let at = 0; at < count; at++) add(place, value, stems[at]);
}

/** The places of a name's parts. */
interface NamePlaces {
  whole: string;
  first: string;
  last: string;
  words: string;
}

function placesOf(place: string): NamePlaces {
  return { whole: `${place}=`, first: `${place}^`, last: `${place}$`, words: `${place}:` };
}

const [LABEL, PARENT, HEADING] = [placesOf('l'), placesOf('p'), placesOf('h')];

const phrasesByStems = new WeakMap<string[], { whole: string; pairs: string[] }>();

/** A name whole, word by word and in pairs of words. */
function addName(add: Add, places: NamePlaces, text: string): void {
  const stems = stemsIn(text);
  let phrases = phrasesByStems.get(stems);
  if (!phrases) {
    const opening = stems.slice(0, MOST_WORDS.label);
    phrases = { whole: opening.join(' '), pairs: opening.slice(1).map((stem, at) => `${opening[at]} ${stem}`) };
    phrasesByStems.set(stems, phrases);
  }
  add(places.whole, 1, phrases.whole);
  add(places.first, 1, stems[0]);
  add(places.last, 1, stems.at(-1));
  if (stems.length > 1) add(places.first, 1, phrases.pairs[0]);
  addWords(add, places.words, text, MOST_WORDS.label);
  // A long label says what it is in its first words, and then qualifies that.
  phrases.pairs.forEach((pair, at) => add(places.words, at < 4 ? 0.7 : FAINT, pair));
}

export function addSections(add: Add, section: string[]): void {
  for (const title of section.slice(-2)) addWords(add, 's:', title, 7, FAINT);
}

/** What every figure of a table shares. */
export function describeTable(add: Add, { statement, section, caption, corner }: Table): void {
  add(`on ${statement}`);
  if (statement) return;
  addSections(add, section);
  addWords(add, 'c:', caption, MOST_WORDS.caption, FAINT);
  addWords(add, 'c:', undated(corner), MOST_WORDS.context, FAINT);
}

/** What a row is called, and where it stands. Rows that are written out to learn from have no more than this. */
export function describeLabel(
  add: Add,
  label: string,
  { statement, zone, parent }: { statement?: string; zone?: string; parent?: string },
): void {
  addName(add, LABEL, label);
  if (statement) addWords(add, statement, label, MOST_WORDS.label);
  if (zone) add('in', 1.5, zone);
  if (zone) addWords(add, zone, label, 6, 0.7);
  if (parent) addName(add, PARENT, parent);
}

/** What every figure of a row shares. */
export function describeRow(add: Add, series: Series, zone?: string, filer?: string): void {
  const { fact, table, lead, above, below } = series;
  const { label, parents } = lead;
  if (filer && stemsIn(label).some((stem) => stem.startsWith(filer))) add('names the filer', 1.5);
  describeLabel(add, series.label, { statement: table?.statement, zone, parent: parentOf(series) });
  for (const outer of parents.slice(0, -1)) addWords(add, 'o:', outer, MOST_WORDS.context, FAINT);
  if (fact.row?.total) add('total');
  addWords(add, 'a:', above?.lead.label ?? 'top', 6, FAINT);
  addWords(add, 'b:', below?.lead.label ?? 'bottom', 6, FAINT);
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
  add('unit', 1, unit.kind);
  if (change) add('change');
  add(!period ? 'undated' : period.months === undefined ? 'dated' : period.months === 0 ? 'balance at' : 'flow');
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
  if (heading) addName(add, HEADING, heading);
}
