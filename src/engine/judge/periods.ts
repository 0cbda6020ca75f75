import { hasFeature } from '../../binding/figures/tally';
import { endsIn } from '../../binding/figures/years';
import { isExcerpt } from '../../filing/excerpt';
import type { Figure } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { periodFit } from '../../financials/periodFit';
import type { Candidate, GenerationRequest } from '../../generation/generator';
import type { Period } from '../../period/period';
import type { Source } from './sources';

const NAMES_A_CHANGE = /^(?:net )?(?:changes?|increase|decrease)\b/i;

export function isPrintedChange({ change, unit, label }: Figure): boolean {
  return change ?? (unit.kind === 'percent' || NAMES_A_CHANGE.test(label));
}

/** A pasted page has no cover to date it by, so its figures may well be for a year that the reader did not settle on. */
function mayBeOnPage({ period: own, label, header }: Figure, { fiscalYear, quarter }: Period): boolean {
  const isNamed = own?.fiscalYear === fiscalYear || `${label} ${header}`.includes(String(fiscalYear));
  return !own || (isNamed && !quarter);
}

/** Undefined when a period that the question names has no figure, since a neighbouring year is no answer. */
export function matchPeriods(
  sources: Source[],
  { query, filing }: GenerationRequest,
  { generator, fit }: Pick<Candidate, 'generator' | 'fit'>,
): number | undefined {
  const isYearInName = hasFeature(fit, 'yearInName');
  const figures = sources.map(({ figure }) => figure);
  const latest = latestPeriod(filing);
  const sourceOf = (figure: Figure): Source => sources[figures.indexOf(figure)]!;
  const textOf = (figure: Figure): string => {
    const sentence = figure.column === undefined ? sourceOf(figure).line?.fact.text : '';
    return [figure.label, figure.header, ...figure.parents, sentence].join(' ');
  };
  const suits = (figure: Figure, period: Period): boolean =>
    (figure.period !== null && periodFit(figure, period, sourceOf(figure).descriptions.lines.filing) > -Infinity) ||
    ((!figure.period || period.fiscalYear > (latest?.fiscalYear ?? 0) || isYearInName) &&
      !endsIn(figure, period) &&
      textOf(figure).includes(String(period.fiscalYear)));
  // The year to date starts from the last year end. So may a change in a 10-Q's balance, where the binder was free to choose.
  const mayOpenAtYearEnd = (months = 3): boolean =>
    months > 3 || (months === 0 && query.isChange && generator === 'formula');
  const opens = (figure: Figure, { fiscalYear, months }: Period): boolean =>
    mayOpenAtYearEnd(months) &&
    fiscalYear !== latest?.fiscalYear &&
    figure.period?.months === 0 &&
    suits(figure, { fiscalYear });
  const isCovered = (period: Period): boolean =>
    figures.some((figure) => suits(figure, period) || opens(figure, period));

  if (query.periods.length === 0)
    return !latest || isCovered({ fiscalYear: latest.fiscalYear })
      ? 1
      : figures.some(({ period }) => !period)
        ? 0.6
        : 0;
  const ends = [query.periods[0]!, query.periods.at(-1)!];
  if (!ends.every(isCovered)) {
    const mayBeFor = (figure: Figure, end: Period): boolean =>
      isExcerpt(filing) ? mayBeOnPage(figure, end) : !figure.period && periodFit(figure, end, filing) > -Infinity;
    const mayBe = ends.every((end) => isCovered(end) || figures.some((figure) => mayBeFor(figure, end)));
    // A change or growth rate that the filing prints is one figure, dated by its later period.
    const [printed] = isCovered(ends[1]!) && figures.length === 1 ? figures.filter(isPrintedChange) : [];
    if (printed && (printed.change ?? NAMES_A_CHANGE.test(printed.label))) return 1;
    return mayBe || printed ? 0.5 : undefined;
  }
  const opening = { fiscalYear: ends[0]!.fiscalYear - 1 };
  const isWanted = (figure: Figure): boolean => [...query.periods, opening].some((period) => suits(figure, period));
  return figures.filter(isWanted).length / figures.length;
}
