import labelWords from '../../financials/lines/labelWords.json';
import type { Line } from '../../financials/lines/lines';
import { stemsOf } from '../../text/words';
import { asksAny, isTelling, type Sought } from './sought';
import type { Tally } from './tally';

const SUBSET = /\b(?:obligations?|[AP]BOs?)\b.{0,20}\b(?:in excess of|exceed)|\bunrealized loss position/i;
const UNDER_WATER = stemsOf(labelWords.underWater);
const INSTRUMENT = /\d ?%.*\b(?:notes?|bonds?|debentures?)\b/i;
const INSTRUMENTS = stemsOf(labelWords.instruments);
const COUPON = /\d\.\d|%/;
const PAPER = /\b(?:paper|notes|bonds|debt)\b/i;
/** The words of the rows that such paper stands among. */
const HOLDINGS = stemsOf(labelWords.holdings);
const ASSETS = /\b(?:marketable|investments?|cash equivalents|available[ -]for[ -]sale|assets)\b/i;
const OWING = /^(?:outstanding|owed?|owes|payable|issued|borrow\w*)$/i;
const WHOSE = /^(?:corporate|h[eo]ld|holdings?|own)$/i;
const BORROWINGS = /\b(?:liabilities|borrowings|debt(?! (?:securities|investments|instruments)))\b/i;

/** Every pension note and investment note has such a table, whose rows have the names of the whole. */
function isUnaskedSubset({ caption, parents }: Line, { item }: Sought): boolean {
  const isSubset = [caption, ...parents].some(({ text }) => SUBSET.test(text));
  return isSubset && ![...item.words, ...(item.typed ?? [])].some(({ stem }) => UNDER_WATER.has(stem));
}

function isUnaskedInstrument({ label }: Line, sought: Sought): boolean {
  const isAsked = asksAny(sought, INSTRUMENTS) || sought.item.words.some(({ text }) => COUPON.test(text));
  return !isAsked && INSTRUMENT.test(label.text);
}

/** "The debt", with nothing said of whose it is, is the company's own. */
function asksForOwed({ item: { words, typed = [] } }: Sought): boolean {
  const said = [...words, ...typed];
  const telling = said.filter((word) => isTelling(word) && word.stem !== 'fair');
  const isOwnDebt = telling.length === 1 && telling[0]!.stem === 'debt' && !said.some(({ text }) => WHOSE.test(text));
  return isOwnDebt || said.some(({ text }) => OWING.test(text));
}

/** "Commercial paper outstanding" is not the commercial paper among the company's investments. */
export function isHeldForOwed(line: Line, sought: Sought): boolean {
  const { fact, label, parents, caption, statement, distinguishing } = line;
  if (!fact.row || statement || !PAPER.test(label.text) || !asksForOwed(sought)) return false;
  if (parents.some(({ text }) => BORROWINGS.test(text))) return false;
  const isAmongHoldings = [...HOLDINGS].some((stem) => distinguishing.has(stem));
  return isAmongHoldings && [...parents, caption].some(({ text }) => ASSETS.test(text));
}

/** Counts the ways in which a row has the name that was asked for, but its table makes something else of it. */
export function addSubset(tally: Tally, line: Line, sought: Sought): void {
  if (!line.fact.row) return;
  tally.add('unaskedSubset', isUnaskedSubset(line, sought));
  tally.add('oneInstrument', isUnaskedInstrument(line, sought));
}
