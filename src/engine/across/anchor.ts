import type { Glossary } from '../../glossary/glossary';
import { latestFiling } from '../../library/company';
import type { Listing } from '../../library/listing';
import type { History, Subject } from '../../library/subject';
import { positionOf, type Period } from '../../period/period';
import { findPeriods } from '../../query/periods/periods';
import cues from '../../query/shapes/cues.json';

const YEAR = /\d\d/;
const GUIDANCE = new RegExp(String.raw`\b(?:${cues.guidance})\b`, 'i');
const ABOUT_YEARS = /year|\d\d|fy|yoy|grow|chang/i;

function isAboutBalances(question: string, glossary: Glossary): boolean {
  const terms = glossary.findInQuestion(question).filter(({ term }) => term.lineItem ?? term.formula);
  return terms.length > 0 && terms.every(({ term }) => term.lineItem?.statement === 'balance');
}

/** The report on a period or, where the library lacks that, the first later one that sets the period beside its own. */
function reportOn(period: Period, filings: Listing[]): Listing | undefined {
  const yearsAfter = (listing: Listing): number => (positionOf(listing.period!) - positionOf(period)) / 4;
  const [nearest] = filings
    .filter((listing) => listing.period && (listing.hasStatements || !listing.amendment))
    .filter((listing) => [0, 1, ...(listing.kind === 'annual' ? [2, 3, 4] : [])].includes(yearsAfter(listing)))
    .sort((a, b) => yearsAfter(a) - yearsAfter(b));
  return nearest;
}

/**
 * Chooses the filing that a question about a company is read against, which is where its passages and supporting facts
 * come from too: the report on the last period that it names. With none named, that is the latest annual report, or the
 * latest filing for a balance.
 */
export function subjectFor(history: History, question: string, glossary: Glossary): Subject {
  const { company } = history;
  const newest = latestFiling(company);
  const subjectAt = (listing: Listing): Subject => ({ filing: history.read(listing), history });
  const periodsAt = (listing: Listing): Period[] =>
    findPeriods(question, history.read(listing)).flatMap(({ periods }) => periods);
  const lastOf = (periods: Period[]): Period | undefined =>
    periods.toSorted((a, b) => positionOf(a) - positionOf(b)).at(-1);
  const named = periodsAt(newest);

  if (GUIDANCE.test(question)) {
    const until = YEAR.test(question) && lastOf(named);
    const release = company.filings.find(
      ({ kind, period }) => kind === 'release' && (!until || positionOf(period!) < positionOf(until)),
    );
    if (release) return subjectAt(release);
  }
  const isCurrent =
    named.some(({ quarter }) => quarter) || (!ABOUT_YEARS.test(question) && isAboutBalances(question, glossary));
  const latest = isCurrent ? newest : latestFiling(company, 'annual');
  const periods = periodsAt(latest);
  const last = lastOf(periods);
  const own = last && reportOn(last, company.filings);
  // "Five years ago" would mean another year if it were read against an older filing.
  const ends = (each: Period[]): string => each.map((period) => `${positionOf(period)}/${period.months}`).join();
  return subjectAt(own && ends(periodsAt(own)) === ends(periods) ? own : latest);
}
