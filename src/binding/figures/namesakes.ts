import type { Line } from '../../financials/lines/lines';
import type { Word } from '../../text/words';
import { likenessIn } from './coverage';
import { unasked } from './extraWords';
import { isTelling, type Contender, type Sought } from './sought';
import type { Tally } from './tally';

/** A label with more words than this besides those asked for only mentions them. */
const MOST_EXTRA = 4;

/** How a row's name stands to the question. */
interface Named {
  line: Line;
  /** The words asked for that it has. */
  has: Word[];
  /** The stems of its other words. */
  extra: Set<string>;
}

function namedOf(contender: Contender, sought: Sought): Named {
  const { line } = contender;
  const name = [line.label, line.header, ...line.parents];
  const extra = name.flatMap((field) => unasked(field, contender, sought));
  const fields = [...name, ...line.members, ...(line.above ? [line.above] : [])];
  return {
    line,
    has: [...sought.item.words, ...(sought.item.excluded ?? [])].filter((word) =>
      fields.some((field) => (likenessIn(word, field) ?? 'synonym') !== 'synonym'),
    ),
    extra: new Set(extra.filter(isTelling).map(({ stem }) => stem)),
  };
}

/** Whether two lines measure in one unit, and for one period at least. */
function areComparable({ figures: [own, ...others] }: Line, { figures }: Line): boolean {
  return [own!, ...others].some(({ unit, period, change }) =>
    figures.some(
      (other) =>
        other.unit.kind === unit.kind &&
        other.change === change &&
        other.period?.fiscalYear === period?.fiscalYear &&
        other.period?.quarter === period?.quarter &&
        other.period?.months === period?.months,
    ),
  );
}

/** "Postpaid churn" is not the row "Postpaid phone churn" where the table has both. */
function isOutnamedBy(own: Named, other: Named): boolean {
  return (
    other.line.fact.row!.table === own.line.fact.row!.table &&
    other.extra.size < own.extra.size &&
    [...other.extra].every((stem) => own.extra.has(stem)) &&
    own.has.every((word) => other.has.includes(word)) &&
    areComparable(own.line, other.line)
  );
}

/** "Electronics" is not "Transportation and Electronics" in a filing that has a row for it, wherever that is. */
function isWholeLabelOf(own: Named, other: Named): boolean {
  const hasExtra = ({ line, extra }: Named): boolean => line.label.words.some(({ stem }) => extra.has(stem));
  const inLabel = own.has.filter((word) => isTelling(word) && own.line.label.stems.has(word.stem));
  return (
    other.line.fact.row!.table !== own.line.fact.row!.table &&
    hasExtra(own) &&
    !hasExtra(other) &&
    inLabel.some(({ weight }) => weight > 1) &&
    inLabel.every(({ stem }) => other.line.label.stems.has(stem)) &&
    own.has.every((word) => !isTelling(word) || other.has.includes(word)) &&
    areComparable(own.line, other.line) &&
    !repeats(own.line, other.line)
  );
}

/** "United States" under "Upstream" is not Upstream's figure. */
function isUnpicked({ line: { label, parents, fact }, has, extra }: Named): boolean {
  const isPlain = !fact.row!.total && parents.length > 0 && !has.some((word) => likenessIn(word, label));
  return (
    isPlain && label.words.some(({ stem }) => extra.has(stem)) && has.some((word) => likenessIn(word, parents.at(-1)!))
  );
}

function areSiblings({ line }: Named, { line: other }: Named): boolean {
  const isBeside = line.parents.at(-1) === other.parents.at(-1) && line.header === other.header;
  return isBeside && line.fact.row!.table === other.fact.row!.table && line.label !== other.label;
}

function repeats({ figures }: Line, other: Line): boolean {
  return figures.some(({ value }) => value !== 0 && other.figures.some((each) => each.value === value));
}

/** The rows among the finalists, to be told apart by their names alone. */
export class Namesakes {
  private readonly rows: Map<Line, Named>;

  constructor(
    finalists: Contender[],
    private readonly sought: Sought,
  ) {
    const rows = sought.narrowing.length > 0 ? finalists.filter(({ line }) => line.fact.row) : [];
    this.rows = new Map(rows.map((each) => [each.line, namedOf(each, sought)]));
  }

  add(tally: Tally, line: Line): void {
    const own = this.rows.get(line);
    if (!own) return;
    const others = [...this.rows.values()].filter((other) => other !== own);
    const isFull = ({ has }: Named): boolean => this.sought.narrowing.every((word) => has.includes(word));
    const { kind } = line.figures[0]!.unit;
    const isUnaskedRate = kind === 'percent' && this.sought.item.unit !== kind;
    const isRival = (other: Named): boolean =>
      isFull(other) && (isUnaskedRate || other.line.figures[0]!.unit.kind === kind) && !repeats(line, other.line);
    // A metric's printed row is always the only one, and competes with its formula instead.
    const isPlain = this.sought.narrowing.length > 1 && !this.sought.item.tentative && own.extra.size <= MOST_EXTRA;
    tally.add('outnamed', !line.statement && others.some((other) => isOutnamedBy(own, other)));
    tally.add('outnamedElsewhere', !line.statement && others.some((other) => isWholeLabelOf(own, other)));
    tally.add('oneOfUnasked', isUnpicked(own) && others.some((other) => isUnpicked(other) && areSiblings(own, other)));
    tally.add('soleNamed', isPlain && isFull(own) && !others.some(isRival));
  }
}
