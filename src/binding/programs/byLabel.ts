import type { Figure, Filing } from '../../filing/filing';
import { findDates } from '../../period/dates';
import { samePeriod } from '../../period/name';
import { keyOf } from '../../text/nameWords';
import { catalogueOf, preferring, samePlace, unanimous, type Listing } from './catalogue';

const PERIOD_WORDS =
  /\b(?:\d+|q[1-4]|fy|fiscal|year|quarter|month|week|three|six|nine|twelve|ended|ending|end|as|of|at|for|the|in|dollar|million|thousand|billion|unaudited)\b/g;

function withoutDates(text: string): string {
  return keyOf(
    findDates(text).reduceRight((rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`, text),
  );
}

/** What a column is about besides its period: a segment, a change, or nothing. */
function columnKey({ header }: Figure): string {
  return withoutDates(header).replace(PERIOD_WORDS, '').replace(/ +/g, ' ').trim();
}

/** Rows such as "Balance at December 31, 2023" carry their period, unlike "Notes due 2027" under a year's column. */
function isDatedRow({ label, header, period }: Figure): boolean {
  const years = period ? [period.fiscalYear, Number(period.end?.slice(0, 4))] : [];
  const namesPeriod = (text: string): boolean => findDates(text).some(({ year }) => years.includes(year ?? 0));
  return namesPeriod(label) && !namesPeriod(header);
}

function sameParents(left: Listing, right: Listing): boolean {
  return left.figure.parents.map(withoutDates).join('>') === right.figure.parents.map(withoutDates).join('>');
}

/** The target's figures, of any period, with the same label, unit and kind of column. */
export function namesakes({ figure, fact }: Listing, target: Filing): Listing[] {
  const catalogue = catalogueOf(target);
  const undated = withoutDates(figure.label);
  const labelled = isDatedRow(figure)
    ? catalogue.all.filter((each) => isDatedRow(each.figure) && withoutDates(each.figure.label) === undated)
    : catalogue.labelled(figure.label);
  return labelled
    .filter((each) => each.fact.kind === fact.kind && each.figure.unit.kind === figure.unit.kind)
    .filter((each) => each.figure.change === figure.change && columnKey(each.figure) === columnKey(figure));
}

/** Next year's filing prints this year's figure again beside the new one, which proves that the row is the same. */
export function byComparative(origin: Listing, sameName: Listing[], inPeriod: Listing[]): Listing | undefined {
  const { value, period } = origin.figure;
  const repeats = sameName
    .filter((listing) => listing === origin || value !== 0)
    .filter(({ figure }) => samePeriod(figure.period, period) && Math.abs(figure.value) === Math.abs(value));
  const rows = new Set(repeats.flatMap(({ fact }) => (fact.row ? fact : [])));
  const beside = inPeriod.filter((listing) => rows.has(listing.fact) && sameParents(listing, origin));
  const ownRow = preferring(beside, ({ fact }) => fact === origin.fact);
  return unanimous(preferring(ownRow, (listing) => samePlace(listing, origin)));
}

/** The same label under the same rows of the same statement or note. */
export function byPlace(origin: Listing, inPeriod: Listing[]): Listing | undefined {
  if (keyOf(origin.figure.label) === '') return undefined;
  return unanimous(inPeriod.filter((listing) => samePlace(listing, origin) && sameParents(listing, origin)));
}

/** One statement has rows above it and the other none. Under other rows, "Services" may be a cost and no sale. */
export function byStatement(origin: Listing, inPeriod: Listing[]): Listing | undefined {
  const isTopLevel = ({ figure }: Listing): boolean => figure.parents.length === 0;
  const onStatement = inPeriod.filter(({ statement }) => statement !== undefined && statement === origin.statement);
  return unanimous(onStatement.filter((listing) => isTopLevel(listing) || isTopLevel(origin)));
}
