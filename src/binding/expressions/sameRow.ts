import type { Figure, Xbrl } from '../../filing/filing';
import type { Field } from '../../financials/lines/fields';
import type { Line } from '../../financials/lines/lines';
import { remember } from '../../financials/remember';
import type { Term } from '../../glossary/term';
import { positionOf } from '../../period/period';
import { overlap } from '../programs/profile';
import weights from './sameRowWeights.json';

/** A figure that was found for an item, with how well it suits it. */
export interface Candidate {
  figure?: Figure;
  line?: Line;
  term?: Term;
  /** For some period, its row has the line item's consolidated amount. */
  isItemsRow?: boolean;
  score: number;
}

type Placed = Candidate & Required<Pick<Candidate, 'figure' | 'line'>>;

/** What tells a line from its neighbours, less its dates. */
interface Names {
  label: Set<string>;
  parent: Set<string>;
  header: Set<string>;
}

const namesByLine = new WeakMap<Line, Names>();

function tellingStems(field: Field | undefined): Set<string> {
  const words = field?.words ?? [];
  return new Set(words.flatMap(({ weight, stem }) => (weight >= 0.5 && !/^\d{4}$/.test(stem) ? stem : [])));
}

function namesOf(line: Line): Names {
  return remember(namesByLine, line, () => ({
    label: tellingStems(line.label),
    parent: tellingStems(line.parents.at(-1)),
    header: tellingStems(line.header),
  }));
}

/** Their label, heading and column have the same words. */
export function isWordedAlike(a: Line, b: Line): boolean {
  const [x, y] = [namesOf(a), namesOf(b)];
  return (['label', 'parent', 'header'] as const).every((part) => overlap(x[part], y[part]) === 1);
}

/** How far apart two amounts are for a month, as a logarithm, over the years between them. */
function drift(a: Figure, b: Figure): number {
  const monthly = ({ value, period }: Figure): number => Math.abs(value) / (period?.months || 12);
  const years = Math.abs((a.period?.fiscalYear ?? 0) - (b.period?.fiscalYear ?? 0));
  return a.value && b.value ? Math.abs(Math.log(monthly(a) / monthly(b))) / Math.max(1, years) : 0;
}

function isSamePeriod({ period: a }: Figure, { period: b }: Figure): boolean {
  return !!a && !!b && positionOf(a) === positionOf(b) && (a.months || 12) === (b.months || 12);
}

/** The evidence that two figures, of any filings and periods, stand in rows that measure the same thing. */
export function evidenceOfSameRow(a: Placed, b: Placed): Record<keyof typeof weights, number> {
  const [x, y] = [namesOf(a.line), namesOf(b.line)];
  const isSameStatement = a.line.statement !== undefined && a.line.statement === b.line.statement;
  const areItemsRows = Boolean(a.isItemsRow && b.isItemsRow);
  const isOnePeriod = isSamePeriod(a.figure, b.figure);
  const gap = Math.abs(a.score - b.score);
  return {
    same: 1,
    wordedAlike: Number(isWordedAlike(a.line, b.line)),
    sameLabel: Number(overlap(x.label, y.label) === 1),
    otherParent: x.parent.size > 0 && y.parent.size > 0 ? 1 - overlap(x.parent, y.parent) : 0,
    lineItem: Number(a.term !== undefined),
    itemsRows: Number(areItemsRows),
    otherThanItemsRow: Number(Boolean(a.isItemsRow) !== Boolean(b.isItemsRow)),
    otherAmount: Number(isOnePeriod),
    otherAmountReworded: Number(isOnePeriod && !isWordedAlike(a.line, b.line) && !isSameStatement && !areItemsRows),
    onePeriodOnStatement: Number(isOnePeriod && isSameStatement),
    inSentence: Number(!a.line.fact.row || !b.line.fact.row),
    suitsOtherwise: Math.min(gap, 3),
    suitsPoorly: Math.min(3, Math.max(0, -Math.min(a.score, b.score))),
    apart: Math.min(2, drift(a.figure, b.figure)),
    // A line item is given its own sign, however it is printed.
    otherSign: Number(!a.term && a.figure.value * b.figure.value < 0 && !isSameStatement),
  };
}

export function isPlaced(candidate: Candidate | undefined): candidate is Placed {
  return candidate?.figure !== undefined && candidate.line !== undefined;
}

/** A cash flow statement may print a gain that the income statement has too, with the other sign. */
function isTaggedAlike({ figure: a, term }: Placed, { figure: b }: Placed): boolean {
  if (!a.xbrl || !b.xbrl) return false;
  const isSignedAlike = term !== undefined || a.value * a.xbrl.value * b.value * b.xbrl.value >= 0;
  const tagOf = ({ concept, dimensions }: Xbrl): string => JSON.stringify([concept, dimensions]);
  return isSignedAlike && tagOf(a.xbrl) === tagOf(b.xbrl);
}

/** The chance that two figures stand in rows that measure the same thing, by weights that `research/across/fitSameRow.ts` fits. */
export function chanceOfSameRow(a: Candidate | undefined, b: Candidate | undefined): number {
  if (!isPlaced(a) || !isPlaced(b)) return 0;
  if (a.line === b.line || isTaggedAlike(a, b)) return 1;
  const evidence = Object.entries(evidenceOfSameRow(a, b)) as [keyof typeof weights, number][];
  return 1 / (1 + Math.exp(-evidence.reduce((sum, [name, amount]) => sum + weights[name] * amount, 0)));
}
