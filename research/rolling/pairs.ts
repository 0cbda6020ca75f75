import type { Move } from '../../src/binding/programs/search';
import { figureAt } from '../../src/filing/figureRef';
import type { Figure, Filing } from '../../src/filing/filing';
import { latestPeriod } from '../../src/filing/reportedPeriod';
import { groupBy } from '../../src/financials/groupBy';
import { samePeriod } from '../../src/period/name';
import { shiftPeriod } from '../../src/period/shift';
import type { LibraryFiling } from '../datasets/libraryFilings';
import { readTwice, taggedFilings, type ReadTwice } from '../financials/twice';

/** Its annual report has been used to find faults, so it serves neither the fitting nor the score. */
const LEFT_OUT = 'hd';

export interface Readings extends ReadTwice {
  /** The tagged reading's figure in the same place as one of either reading. */
  truthOf(figure: Figure): Figure | undefined;
}

export const figuresIn = ({ facts }: Filing): Figure[] => facts.flatMap(({ figures }) => figures);

export async function readingsOf(filing: LibraryFiling): Promise<Readings> {
  const twice = await readTwice(filing);
  return { ...twice, truthOf: (figure) => figureAt(figure, twice.tagged) };
}

/** Each tagged report with the same company's next of its form. */
export function successive(data: string, form: '10k' | '10q', reserved: boolean): [LibraryFiling, LibraryFiling][] {
  const reports = taggedFilings(data, reserved)
    .filter(({ file, ticker }) => file.includes(`-${form}-`) && ticker !== LEFT_OUT)
    .sort((a, b) => a.file.localeCompare(b.file));
  return reports.flatMap((report, index) =>
    reports[index + 1]?.ticker === report.ticker ? [[report, reports[index + 1]!]] : [],
  );
}

export function moveOf(source: Filing, target: Filing, peer: boolean): Move {
  return { source, target, peer, shift: { from: latestPeriod(source)!, to: latestPeriod(target)! } };
}

export function tagOf({ xbrl }: Figure): string {
  return xbrl ? [xbrl.concept, ...Object.entries(xbrl.dimensions).sort().flat()].join(' ') : '';
}

/** Every tagged figure for the source's own period, with the target's figures that have its tag for the period after. */
export function truths(
  source: Readings,
  target: Readings,
  keyOf = tagOf,
): Map<Figure | undefined, { original: Figure; rights: Figure[] }> {
  const { shift } = moveOf(source.tagged, target.tagged, false);
  const byTag = groupBy(
    figuresIn(target.tagged).filter(({ xbrl }) => xbrl),
    keyOf,
  );
  const current = figuresIn(source.tagged).filter(
    ({ xbrl, period }) =>
      xbrl && period?.fiscalYear === shift.from.fiscalYear && (period.quarter ?? 4) === (shift.from.quarter ?? 4),
  );
  return new Map(
    current.map((original) => {
      const period = shiftPeriod(original.period!, shift);
      const rights = (byTag.get(keyOf(original)) ?? []).filter((each) => samePeriod(each.period, period));
      return [original, { original, rights }];
    }),
  );
}
