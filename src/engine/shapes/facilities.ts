import type { Fact, Figure, Filing } from '../../filing/filing';
import { positionOf } from '../../period/period';
import { wordsAround } from './clauses';

const FACILITY = /\bcredit (?:facilit|agreement|line)|\blines? of credit|\brevolv|\bborrowing capacity/i;
const UNDRAWN = /\b(?:unused|undrawn|availab(?:le|ility)|remaining (?:borrowing )?capacity)\b/i;
const ALL_UNDRAWN = /\b(?:all|fully|entirely) (?:of which \w+ )?(?:undrawn|unused|available)/i;
const NOTHING_DRAWN =
  /\bno (?:\w+ ){0,2}(?:borrowings?|amounts?|loans|balances?)\b.{0,60}\b(?:outstanding|drawn|borrowed|under)|\b(?:undrawn|unused)\b|\bnot (?:\w+ ){0,2}(?:drawn|borrowed|utili[sz]ed)/i;
/** Facilities that are gone, that may yet be, or that are the company's to lend. */
const NOT_IN_FORCE =
  /\b(?:terminat\w+|replac\w+|prior|previous\w*|increase\w*|bridge|minimum|covenant|default|third.party|customers|dealers|to sell|pledged|maturing on)\b/i;
const OTHER_AMOUNT =
  /\b(?:cash|investments|securities|term loan|notes|letters? of credit|sub-?limit|swing|of borrowings|outstanding|fees?|repurchase|utili[sz]ed)\b|commercial paper(?! borrowings)/i;

/** Credit that a company can still draw. */
export interface Undrawn {
  /** They add up to it. */
  figures: Figure[];
  /** The sentence that says nothing is drawn, where the figures are only the facilities' sizes. */
  nothingDrawn?: Fact;
  doubt?: string;
}

const sumOf = (figures: Figure[]): number => figures.reduce((sum, { value }) => sum + value, 0);

/** A sentence may give a total and then its parts. */
function withoutParts(figures: Figure[], { text }: Fact): Figure[] {
  const [first, ...others] = figures;
  const isTotal = others.length > 1 || /\b(?:of which|consist|made up|includ|compris)/i.test(text);
  return first && others.length > 0 && sumOf(others) <= first.value * 1.02 && isTotal ? [first] : figures;
}

function amountsIn(fact: Fact, filing: Filing, isWanted: (near: string) => boolean): Figure[] {
  const now = filing.period && positionOf(filing.period);
  const amounts = fact.figures.filter((figure) => {
    if (figure.unit.kind !== 'money' || figure.value <= 0 || figure.change) return false;
    if (now && figure.period?.months === 0 && positionOf(figure.period) < now) return false;
    const { before, after } = wordsAround(figure, fact, filing);
    const near = fact.row
      ? before
      : `${before.slice(-60)} ${after.slice(0, 70).replace(/ (?:to|which|that|for|with)\b.*/, '')}`;
    // In "$208 million unused under our $225 million facility", the second is only the facility's size.
    if (!fact.row && UNDRAWN.test(before) && /\b(?:under|on|of) (?:our|the|its|an?) $/i.test(before)) return false;
    return !OTHER_AMOUNT.test(near) && isWanted(near);
  });
  // A row may give a facility's size beside what is unused of it.
  return fact.row
    ? [amounts.find(({ header }) => /undrawn|unused/i.test(header)) ?? amounts[0] ?? []].flat()
    : withoutParts(amounts, fact);
}

function largest(lists: Figure[][]): Figure[] {
  return lists.reduce((most, each) => (sumOf(each) > sumOf(most) ? each : most), []);
}

/** What a filing says is unused, or else the size of its facilities. `only` picks the revolver from among them. */
export function undrawnIn(filing: Filing, only?: RegExp): Undrawn | undefined {
  const facts = filing.facts.filter(({ text }) => FACILITY.test(text) && !NOT_IN_FORCE.test(text));
  const narrowed = (figures: Figure[], fact: Fact): Figure[] => {
    const named = figures.filter((figure) => only?.test(Object.values(wordsAround(figure, fact, filing)).join(' ')));
    return named.length > 0 ? named : figures;
  };
  const stated = largest(
    facts.map((fact) =>
      narrowed(
        amountsIn(fact, filing, (near) => UNDRAWN.test(near) || ALL_UNDRAWN.test(fact.text)),
        fact,
      ),
    ),
  );
  const sizes = facts.map((fact) =>
    fact.row ? [] : amountsIn(fact, filing, (near) => /facilit|credit|revolv|borrow/i.test(near)),
  );
  const size = largest(sizes);
  const nothingDrawn = facts.find(({ text, row }) => !row && NOTHING_DRAWN.test(text));
  // A small amount that is said to be available is a side line, such as a subsidiary's overdraft.
  if (stated.length > 0 && sumOf(stated) * 2 >= sumOf(size)) return { figures: stated };
  if (size.length === 0) return undefined;
  if (!nothingDrawn && stated.length > 0)
    return { figures: stated, doubt: 'The filing also speaks of larger facilities.' };
  if (!nothingDrawn)
    return {
      figures: size,
      doubt: 'This is the size of the facilities. The filing was not seen to say how much is drawn.',
    };
  const counted = filing.facts.find(({ id }) => id === size[0]!.factId)!.figures.map(({ value }) => value);
  const hasOthers = sizes.some(
    (each) => sumOf(each) !== sumOf(size) && each.some(({ value }) => !counted.includes(value)),
  );
  return {
    figures: size,
    nothingDrawn,
    ...(hasOthers && { doubt: 'The filing gives other facilities too, which are not counted here.' }),
  };
}
