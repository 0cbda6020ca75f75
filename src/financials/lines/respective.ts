import type { Fact, Figure } from '../../filing/filing';
import { stemsOf } from '../../text/words';

/** One figure's share of a name that a sentence gives to several. */
export interface OwnName {
  label: string;
  /** The stems that name only the other figures. */
  others: Set<string>;
}

/** A list ends with the name after its last "and". A comma after that starts an aside. */
const LIST = /^.* and [^,]+/;
const AND = /,? and |, /;

export function isSameTime({ period: a }: Figure, { period: b }: Figure): boolean {
  return a?.fiscalYear === b?.fiscalYear && a?.end === b?.end && (a?.months ?? 0) === (b?.months ?? 0);
}

/** The figures that a sentence names and dates just as it does this one, itself among them. */
export function namedAlike(figure: Figure, { figures, row }: Fact): Figure[] {
  const isAlike = (other: Figure): boolean =>
    other.label === figure.label &&
    other.unit.kind === figure.unit.kind &&
    other.unit.currency === figure.unit.currency &&
    other.change === figure.change &&
    isSameTime(other, figure);
  return row || figure.range ? [figure] : figures.filter(isAlike);
}

/** The last names of a list, with whatever comes before them left on the first. */
function lastNames(label: string, count: number): string[] {
  const names = (LIST.exec(label)?.[0] ?? '').split(AND);
  const extra = names.length - count;
  return extra < 0 ? [] : [names.slice(0, extra + 1).join(' and '), ...names.slice(extra + 1)];
}

/** "The carrying value and fair value of debt was $18 billion and $17 billion, respectively" names each figure in turn. */
export function ownName(figure: Figure, fact: Fact): OwnName | undefined {
  if (fact.row || !fact.text.includes('respectively')) return undefined;
  const alike = namedAlike(figure, fact);
  const names = alike.length > 1 ? lastNames(figure.label, alike.length) : [];
  const at = alike.indexOf(figure);
  const label = names[at];
  if (!label) return undefined;
  const own = stemsOf(label);
  // A list's first name may open with words that all share, and its last may close with some: "Class A and Class B stock".
  const isLettered = names[0]!.split(' ').at(-2) === names.at(-1)!.split(' ')[0];
  const width = isLettered ? 2 : Math.min(...names.map((name) => name.split(' ').length));
  const heads = names.map((name, index) => (index === 0 ? name.split(' ').slice(-width) : name.split(' ', width)));
  const others = stemsOf(heads.flatMap((words, index) => (index === at ? [] : words)).join(' '));
  const [before, after] = [names[0]!.split(' ').slice(0, -width), names.at(-1)!.split(' ').slice(width)];
  return {
    label: [...before, ...heads[at]!, ...after].join(' '),
    others: new Set([...others].filter((stem) => !own.has(stem))),
  };
}
