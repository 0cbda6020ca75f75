import type { Fact, Figure, Filing } from '../../filing/filing';
import { findDates } from '../../period/dates';
import { positionOf } from '../../period/period';
import { distinct } from '../derived';
import { wordsAround } from './clauses';
import { beside, ownFacts } from './creditFacts';

const FACILITY = /\bcredit (?:facilit|agreement|line)|\blines? of credit|\brevolv|\bborrowing capacity|\bABL facilit/i;
const THE_FACILITY = /^(?:the|this|these) (?:\w+ )?facilit/i;
const TERM_LOAN_ALONE = /^(?!.*revolv).*\bterm loan/i;
const UNDRAWN = /\b(?:unused|undrawn|availab(?:le|ility)|remaining (?:borrowing )?capacity)\b/i;
const ALL_UNDRAWN = /\b(?:all|fully|entirely) (?:of which \w+ )?(?:undrawn|unused|available)/i;
const NOTHING_DRAWN =
  /\bno (?:[\w-]+ ){0,2}(?:borrowings?|amounts?|loans|balances?)\b.{0,60}\b(?:outstanding|drawn|borrowed|under)|\b(?:undrawn|unused)\b|\bnot (?:\w+ ){0,2}(?:drawn|borrowed|utili[sz]ed)/i;
const DRAWN = /\b(?:borrowings|drawn|borrowed|outstanding)\b/i;
/** Facilities that are gone, that may yet be, or that are the company's to lend. */
const NOT_IN_FORCE =
  /\b(?:terminated|increase\w* (?:of|by|the|in|to)|bridge|minimum|maximum borrowings|covenant|default|third.party|customers|dealers|to sell|pledged)\b/i;
/** From here on, a sentence speaks of what a facility took the place of. */
const REPLACING = /\b(?:replac\w+|refinanc\w+)\b/i;
const FORMER = /\b(?:existing|prior|previous\w*|former|then-\w+|from(?: an?)?)\W*$/i;
const OTHER_AMOUNT =
  /\b(?:cash|investments|securities|term loan|notes|letters? of credit|sub-?limit|sub-?facility|swing|fees?|repurchase|utili[sz]ed)\b|commercial paper(?! borrowings)/i;
/** In "$208 million unused under our $225 million facility", the second is only the facility's size. */
const UNDER = /\b(?:under|on|of|by) (?:our|the|its|an?) $/i;
const HAS_PARTS = /\b(?:of which|consist|made up|includ|compris)/i;
const SENTENCES_ON = 6;

/** Credit that a company can still draw. */
export interface Undrawn {
  /** They add up to it. */
  figures: Figure[];
  /** What is drawn of those, where they are the facilities' sizes. */
  drawn?: Figure;
  /** The sentence that says nothing is drawn, where the figures are only the facilities' sizes. */
  nothingDrawn?: Fact;
  doubt?: string;
}

/** The amounts of one kind in a sentence or a row. */
interface Amounts {
  fact: Fact;
  figures: Figure[];
}

const sumOf = (figures: Figure[] = []): number => figures.reduce((sum, { value }) => sum + value, 0);

const largest = (all: Amounts[]): Amounts | undefined => all.toSorted((a, b) => sumOf(b.figures) - sumOf(a.figures))[0];

/** A sentence may give a total and then its parts. */
function withoutParts(figures: Figure[], { text }: Fact): Figure[] {
  const [first, ...others] = figures;
  const isTotal = others.length > 1 || HAS_PARTS.test(text);
  return first && others.length > 0 && sumOf(others) <= first.value * 1.02 && isTotal ? [first] : figures;
}

/** A facility that was agreed after the period's end, or that ran out before it, was not there to draw on. */
function isOutOfTime({ text }: Fact, { period }: Filing): boolean {
  const end = period?.end?.slice(0, 7);
  return findDates(text).some(({ start, year, month }) => {
    if (!end || !year || !month) return false;
    const [before, when] = [text.slice(0, start), `${year}-${String(month).padStart(2, '0')}`];
    if (/^(?:\w+, )?(?:in|on) $/i.test(before)) return when > end;
    return /^(?:as of|at) $/i.test(before) && when < end && !text.includes(end.slice(0, 4));
  });
}

type Kind = 'undrawn' | 'drawn' | 'size';

function kindOf(figure: Figure, fact: Fact, filing: Filing): Kind | undefined {
  if (figure.unit.kind !== 'money' || figure.value <= 0 || figure.change) return undefined;
  const { before, after } = wordsAround(figure, fact, filing);
  const following = after.slice(0, 70).replace(/ (?:to|which|that|for|with)\b.*/, '');
  const near = fact.row ? before : `${before.slice(-60)} ${following}`;
  const isReplaced = REPLACING.test(fact.text.slice(0, figure.span.start - fact.span.start)) || FORMER.test(before);
  if (OTHER_AMOUNT.test(near) || (!fact.row && isReplaced)) return undefined;
  if (!fact.row && UNDER.test(before)) return /facilit|credit|revolv/i.test(after) ? 'size' : undefined;

  const now = filing.period && positionOf(filing.period);
  const isEarlier = now !== undefined && figure.period?.months === 0 && positionOf(figure.period) < now;
  if (UNDRAWN.test(near) || ALL_UNDRAWN.test(fact.text)) return isEarlier ? undefined : 'undrawn';
  if (fact.row || TERM_LOAN_ALONE.test(fact.text)) return undefined;
  if (DRAWN.test(near) && !/\bup to\b/i.test(before)) return isEarlier ? undefined : 'drawn';
  return /facilit|credit|revolv|borrow/i.test(near + after.slice(0, 70)) ? 'size' : undefined;
}

function amountsOf(kind: Kind, facts: Fact[], filing: Filing, only?: RegExp): Amounts[] {
  return facts.flatMap((fact) => {
    const all = fact.figures.filter((figure) => kindOf(figure, fact, filing) === kind);
    const named = all.filter((figure) => only?.test(Object.values(wordsAround(figure, fact, filing)).join(' ')));
    const kept = named.length > 0 ? named : all;
    if (kept.length === 0) return [];
    // A row may give a facility's size beside what is unused of it.
    const inRow = kept.find(({ header }) => /undrawn|unused/i.test(header)) ?? kept[0]!;
    return { fact, figures: fact.row ? [inRow] : withoutParts(kept, fact) };
  });
}

/** The facilities' size, less what the filing says is drawn of them. */
function fromSizes(size: Amounts, sizes: Amounts[], drawn: Amounts[], all: Fact[]): Undrawn {
  const { figures } = size;
  const counted = size.fact.figures.map(({ value }) => value);
  const others = sizes.filter(
    (each) =>
      (each.fact !== size.fact && /\badditional\b/i.test(each.fact.text) && !/\badditional\b/i.test(size.fact.text)) ||
      (sumOf(each.figures) !== sumOf(figures) && each.figures.some(({ value }) => !counted.includes(value))),
  );
  const uncounted = distinct(others.flatMap((each) => each.figures.map(({ printed }) => printed)));
  const doubt =
    others.length > 0 && `The filing also gives facilities of ${uncounted.join(', ')}, which are not counted.`;
  const around = sizes.flatMap((each) => (others.includes(each) ? [] : beside(each.fact, all, 1, SENTENCES_ON)));
  const used = drawn.find(({ fact, figures: [first] }) => around.includes(fact) && first!.value <= sumOf(figures));
  if (used && !NOTHING_DRAWN.test(used.fact.text))
    return { figures, drawn: used.figures[0], doubt: doubt || 'Letters of credit may leave less than this to draw.' };
  const nothingDrawn = [...around, ...all.filter(({ row, text }) => !row && FACILITY.test(text))].find(
    ({ text }) => NOTHING_DRAWN.test(text) && !/\bterminated\b/i.test(text),
  );
  if (!nothingDrawn)
    return { figures, doubt: 'This is the size of the facilities. The filing was not seen to say how much is drawn.' };
  return { figures, nothingDrawn, ...(doubt && { doubt }) };
}

/** What a filing says is unused, or else the size of its facilities. `only` picks the revolver from among them. */
export function undrawnIn(filing: Filing, only?: RegExp): Undrawn | undefined {
  const all = ownFacts(filing);
  const isOfFacility = ({ text }: Fact, at: number): boolean =>
    FACILITY.test(text) || (THE_FACILITY.test(text) && FACILITY.test(all[at - 1]?.text ?? ''));
  const facts = all.filter(isOfFacility).filter((fact) => !NOT_IN_FORCE.test(fact.text) && !isOutOfTime(fact, filing));
  const stated = largest(amountsOf('undrawn', facts, filing, only));
  const sizes = amountsOf('size', facts, filing);
  const size = largest(sizes);
  const drawn = amountsOf('drawn', facts, filing);
  // A small amount that is said to be available is a side line, such as a subsidiary's overdraft, unless much is drawn.
  const isSideLine = sumOf(stated?.figures) * 2 + sumOf(largest(drawn)?.figures) * 2 < sumOf(size?.figures);
  if (!stated || isSideLine) return size && fromSizes(size, sizes, drawn, all);
  const isPart = stated.fact === size?.fact && HAS_PARTS.test(stated.fact.text.split(stated.figures[0]!.printed)[0]!);
  return {
    figures: stated.figures,
    ...(isPart &&
      !/\bof which\b/i.test(stated.fact.text) && {
        doubt: 'This is one of the facilities. The filing does not say what is drawn of the rest.',
      }),
  };
}
