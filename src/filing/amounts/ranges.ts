import { applyScale } from './notation';
import type { ScannedNumber } from './scanned';

const LINK =
  /^(?: per (?:\w+ )?share)? ?(to|and|or|[-–—~]) ?(?:(up|down|an? (?:increase|decrease|decline) of|positive|negative) )?(?:approximately |about |~)?$/i;
const HEDGE = String.raw`(?: by| of| in the range of| between)?(?: approximately| about)? ~?$`;
const FALLS = new RegExp(String.raw`\b(?:down|decline|decrease|negative)${HEDGE}`, 'i');
const FALLING = /down|decl|decr|negative/i;
/** "Rose $5 million to $20 million" gives a change and then a level. */
const HAS_MOVED = new RegExp(
  String.raw`\b(?:increased|decreased|declined|grew|rose|fell|improved|dropped|raised|reduced)${HEDGE}`,
  'i',
);
const MAY_MOVE = new RegExp(String.raw`\b(?:up|down|increas\w+|decreas\w+|declin\w+|grow\w*)${HEDGE}`, 'i');
const STARTS_FROM = /(?<!\b(?:rang\w+|var[yi]\w*)(?: \w+){0,2} )\bfrom (?:approximately )?$/i;
const BETWEEN = /\bbetween (?:approximately |about |up |down )?$/i;
const PER_SHARE = /^ per (?:\w+ ){0,2}share/i;
const FLAT_BEFORE = /\b(flat) to (?:(?:up|down) )?(?:approximately )?$/i;
const FLAT_AFTER = /^ to (?:approximately |about )?flat\b/i;
/** The ends of a range of money are this close, and a change is seldom so near the level that it leads to. */
const WIDEST_RATIO = 1.5;
const REACH = 48;
const LONGEST_LINK = 40;

function restate(end: ScannedNumber, number: number, scale = end.scale): void {
  Object.assign(end, { number, scale, value: applyScale(number, scale) });
}

/** In "$1.2 to $1.5 billion", "5 to 7%" and "$3.10-3.20 per share", each end borrows what only the other prints. */
function share(first: ScannedNumber, second: ScannedNumber, ranged: boolean, after: string): void {
  const [one, other] = [Math.abs(first.number), Math.abs(second.number)];
  if (one >= other * 20 && one > 0) return;
  if (ranged && first.unit.currency && second.unit.kind === 'number')
    second.unit = PER_SHARE.test(after) ? { ...first.unit, kind: 'per-share' } : first.unit;
  if (first.unit.kind === 'money' && first.scale === 0 && second.unit.kind === 'per-share' && ranged && other < one * 2)
    first.unit = second.unit;
  const alike = first.unit.kind === 'number' ? second.unit.kind !== 'money' : first.unit.kind === second.unit.kind;
  if (!alike || first.scale !== 0 || second.scale === 0 || (one >= 1000 && one > other)) return;
  restate(first, first.number, second.scale);
  first.unit = second.unit;
}

function mark(first: ScannedNumber, second: ScannedNumber): void {
  [first.range, second.range] = first.value <= second.value ? (['low', 'high'] as const) : (['high', 'low'] as const);
}

/** `paired` is whether the text moves from one range to another, so that a pair after "from" is itself a range. */
function isRange(first: ScannedNumber, second: ScannedNumber, link: string, before: string, paired: boolean): boolean {
  if (/^(?:and|or)$/i.test(link)) return BETWEEN.test(before);
  if (link.toLowerCase() !== 'to') return true;
  if (STARTS_FROM.test(before)) return paired;
  if (HAS_MOVED.test(before)) return false;
  const money = first.unit.currency !== undefined && (first.scale !== 0 || second.scale === 0);
  return !(money && MAY_MOVE.test(before)) || Math.abs(second.value) <= Math.abs(first.value) * WIDEST_RATIO;
}

/** "Flat to up 2%" runs from nothing, which the word stands for. */
function withFlat(number: ScannedNumber, text: string): ScannedNumber[] {
  if (number.range || number.unit.kind !== 'percent') return [number];
  const before = text.slice(Math.max(0, number.start - REACH), number.start);
  const [leading, trailing] = [FLAT_BEFORE.exec(before), FLAT_AFTER.exec(text.slice(number.end, number.end + REACH))];
  if (!leading && !trailing) return [number];
  const start = leading ? number.start - leading[0].length : number.end + (trailing?.[0].length ?? 0) - 'flat'.length;
  const end = start + 'flat'.length;
  const flat: ScannedNumber = { ...number, start, end, printed: text.slice(start, end), number: 0, value: 0 };
  if (FALLS.test(before)) restate(number, -Math.abs(number.number));
  mark(flat, number);
  return leading ? [flat, number] : [number, flat];
}

/** Marks the ends of each range, and gives both their unit and scale. A percentage that is "down" is then negative. */
export function markRanges(numbers: ScannedNumber[], text: string): ScannedNumber[] {
  const linkAt = (at: number): RegExpExecArray | null => {
    const [first, second] = [numbers[at], numbers[at + 1]];
    const near = first?.role === 'figure' && second?.role === 'figure' && second.start - first.end < LONGEST_LINK;
    return near ? LINK.exec(text.slice(first.end, second.start)) : null;
  };
  let ranges = 0;
  numbers.forEach((first, at) => {
    const [second, [, link, direction] = []] = [numbers[at + 1], linkAt(at) ?? []];
    if (!second || !link || first.range) return;
    const before = text.slice(Math.max(0, first.start - REACH), first.start);
    const ranged = isRange(first, second, link, before, ranges > 0 || linkAt(at + 1)?.[1] === 'to');
    share(first, second, ranged, text.slice(second.end, second.end + REACH));
    if (!ranged || first.unit.kind !== second.unit.kind) return;
    if (first.unit.kind === 'percent') {
      if (FALLS.test(before)) restate(first, -Math.abs(first.number));
      if (direction ? FALLING.test(direction) : FALLS.test(before) && !/negative/i.test(before))
        restate(second, -Math.abs(second.number));
    }
    mark(first, second);
    ranges++;
  });
  return /flat/i.test(text) ? numbers.flatMap((number) => withFlat(number, text)) : numbers;
}
