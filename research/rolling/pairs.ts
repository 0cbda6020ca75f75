import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import type { Move } from '../../src/binding/programs/search';
import { cachedReading, openFiling } from '../../src/files/openFiling';
import type { Figure, Filing } from '../../src/filing/filing';
import { decode } from '../../src/filing/formats/decode';
import { latestPeriod } from '../../src/filing/reportedPeriod';
import { samePeriod } from '../../src/period/name';
import { shiftPeriod } from '../../src/period/shift';
import { libraryFilings, type LibraryFiling } from '../datasets/libraryFilings';

/** A filing with fewer has tagged only its cover. */
const FEWEST_TAGS = 400;
/** Its annual report has been used to find faults, so it serves neither the fitting nor the score. */
const LEFT_OUT = 'hd';

/** One filing, read with its tags and without them. */
export interface Readings {
  tagged: Filing;
  blind: Filing;
  /** The tagged reading's figure in the same place as one of either reading. */
  truthOf(figure: Figure): Figure | undefined;
}

export const figuresIn = ({ facts }: Filing): Figure[] => facts.flatMap(({ figures }) => figures);

export async function readTwice({ path }: LibraryFiling): Promise<Readings> {
  const stored = await readFile(path);
  const html = decode(path.endsWith('.gz') ? gunzipSync(stored) : stored);
  const untagged = html.replace(/<ix:header\b.*?<\/ix:header>/gis, '').replace(/<\/?ix:[^>]*>/gi, '');
  const [tagged, { filing: blind }] = [await openFiling(path), await cachedReading(Buffer.from(untagged), 'blind.htm')];
  const byPlace = new Map(figuresIn(tagged).map((figure) => [figure.span.start, figure]));
  return { tagged, blind, truthOf: ({ span }) => byPlace.get(span.start) };
}

export function taggedFilings(data: string, reserved: boolean): LibraryFiling[] {
  return libraryFilings(data).filter(
    (each) => each.tags >= FEWEST_TAGS && each.reserved === reserved && each.ticker !== LEFT_OUT,
  );
}

/** Each report with the same company's next of its form. */
export function successive(filings: LibraryFiling[], form: '10k' | '10q'): [LibraryFiling, LibraryFiling][] {
  const reports = filings.filter(({ file }) => file.includes(`-${form}-`)).sort((a, b) => a.file.localeCompare(b.file));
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
): Map<number, { original: Figure; rights: Figure[] }> {
  const { shift } = moveOf(source.tagged, target.tagged, false);
  const byTag = new Map<string, Figure[]>();
  for (const figure of figuresIn(target.tagged)) {
    if (figure.xbrl && !byTag.get(keyOf(figure))?.push(figure)) byTag.set(keyOf(figure), [figure]);
  }
  const current = figuresIn(source.tagged).filter(
    ({ xbrl, period }) =>
      xbrl && period?.fiscalYear === shift.from.fiscalYear && (period.quarter ?? 4) === (shift.from.quarter ?? 4),
  );
  return new Map(
    current.map((original) => {
      const period = shiftPeriod(original.period!, shift);
      const rights = (byTag.get(keyOf(original)) ?? []).filter((each) => samePeriod(each.period, period));
      return [original.span.start, { original, rights }];
    }),
  );
}
