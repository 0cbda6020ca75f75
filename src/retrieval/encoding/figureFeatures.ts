import type { UnitKind } from '../../filing/amounts/unit';
import type { Figure } from '../../filing/filing';
import { questionShare, shareAsked, type Query } from '../query';
import { stemsOf, yearsIn } from '../stems';
import { bucket, type Features } from './token';

const UNITS: UnitKind[] = ['money', 'per-share', 'shares', 'percent', 'points', 'number'];
const SCALES = [null, 0, 3, 6, 9];
const DURATIONS = [0, 3, 6, 9, 12];
const YEAR = {
  unasked: 1,
  only: 2,
  first: 3,
  last: 4,
  listed: 5,
  between: 6,
  prior: 7,
  next: 8,
  earlier: 9,
  later: 10,
};
const PLACES = 6;
const LAST_COLUMN = 8;

export function yearOf({ period, header, label, column }: Figure): number | undefined {
  return period?.fiscalYear ?? (column === undefined ? undefined : yearsIn(`${header} ${label}`).at(-1));
}

/** Where a year stands among those that the question names. */
export function yearAgainst({ years }: Query, year: number | undefined): number {
  const [first, last] = [years[0], years.at(-1)];
  if (year === undefined) return 0;
  if (first === undefined || last === undefined) return YEAR.unasked;
  if (year === first) return first === last ? YEAR.only : YEAR.first;
  if (year === last) return YEAR.last;
  if (year < first) return year === first - 1 ? YEAR.prior : YEAR.earlier;
  if (year > last) return year === last + 1 ? YEAR.next : YEAR.later;
  return years.includes(year) ? YEAR.listed : YEAR.between;
}

/** Where in the question these words come, on average: a numerator usually comes before its denominator. */
export function placeInQuestion({ stems, weights }: Query, words: ReadonlySet<string>): number {
  let [place, total] = [0, 0];
  stems.forEach((stem, at) => {
    const weight = words.has(stem) ? (weights.get(stem) ?? 0) : 0;
    place += (weight * at) / stems.length;
    total += weight;
  });
  return total > 0 ? 1 + Math.floor((PLACES * place) / total) : 0;
}

export function sizeFeatures({ number, unit }: Pick<Figure, 'number' | 'unit'>): Features {
  const digits = Math.floor(Math.log10(Math.abs(number)));
  return {
    magnitude: number === 0 ? 1 : 3 + Math.min(10, Math.max(-1, digits)),
    unit: UNITS.indexOf(unit.kind) + 2 + (number < 0 ? UNITS.length + 1 : 0),
  };
}

/** The figures beside one, and the words that tell it from them: its header, or in a sentence the words around it. */
export interface Surroundings {
  siblings: Figure[];
  /** The years of its table or sentence, latest first. */
  years: number[];
  header: string;
}

export function figureFeatures(query: Query, figure: Figure, { siblings, years, header }: Surroundings): Features {
  const year = yearOf(figure);
  const headerWords = new Set(stemsOf(header));
  const inRow = figure.column !== undefined;
  const isLast = figure === siblings.at(-1) && siblings.length > 1;
  return {
    ...sizeFeatures(figure),
    ...(inRow ? {} : labelFeatures(query, stemsOf(figure.label))),
    year: yearAgainst(query, year),
    recency: year === undefined ? 0 : Math.min(4, years.indexOf(year) + 1) + (year === years.at(-1) ? 4 : 0),
    headerAsked: bucket(inRow ? shareAsked(query, headerWords) : questionShare(query, headerWords)),
    headerPlace: placeInQuestion(query, headerWords),
    column: Math.min(LAST_COLUMN - 1, siblings.indexOf(figure) + 1) + (isLast ? LAST_COLUMN - 1 : 0),
    scale: SCALES.indexOf(figure.scale) + 2,
    trend: trendOf(figure, siblings),
    duration: DURATIONS.indexOf(figure.period?.months ?? -1) + 1,
  };
}

export function labelFeatures(query: Query, label: string[]): Features {
  return { labelAsked: bucket(shareAsked(query, label)), labelPlace: placeInQuestion(query, new Set(label)) };
}

/** Up, down or level on the year before. The models see no digits, and "the decline" has a direction. */
function trendOf(figure: Figure, siblings: Figure[]): number {
  const year = yearOf(figure);
  const before = siblings.find((other) => year && yearOf(other) === year - 1 && other.unit.kind === figure.unit.kind);
  return before ? 2 + Math.sign(Math.abs(figure.number) - Math.abs(before.number)) : 0;
}
