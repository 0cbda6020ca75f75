import { kindNamed } from '../../../filing/amounts/unit';
import type { Figure } from '../../../filing/filing';
import { latestPeriod } from '../../../filing/reportedPeriod';
import { groupBy } from '../../../financials/groupBy';
import type { GenerationRequest } from '../../../generation/generator';
import type { Glossary } from '../../../glossary/glossary';
import type { Worked } from '../candidates';
import { isConsolidated, type Source } from '../sources';

/** The ways in which a value can be unlike what its question's wording calls for. Each is a signal of the judge's. */
export const TRAITS = ['oddUnit', 'oddSize', 'oddPlace', 'oddTime', 'oddScope', 'oddSign', 'oddWorking'] as const;
export type Trait = (typeof TRAITS)[number];
/** What kind of thing a value is. A trait is left out where the filing does not show it. */
export type Traits = Partial<Record<Trait, string>>;

const MOST_LINES = 4;
const MOST_YEARS = 3;

function unitOf({ working: { unit } }: Worked): string {
  return unit === null ? 'none' : kindNamed(unit);
}

function powerOfTen(amount: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(Math.log10(Math.abs(amount)))));
}

/** Money is sized against revenue, so that one company's amounts say something of another's. */
function sizeOf(worked: Worked, glossary: Glossary): string | undefined {
  const { value } = worked.working;
  if (typeof value !== 'number') return undefined;
  if (unitOf(worked) !== 'money') return `${powerOfTen(value, -3, 7)}`;
  const { financials, lines } = worked.sources[0]!.descriptions;
  const [term, period] = [glossary.lookup('revenue'), latestPeriod(lines.filing)];
  const revenue = term && period && financials.figureFor(term, period)?.value;
  return revenue ? `${powerOfTen(value / revenue, -5, 1)} of revenue` : undefined;
}

function timeOf({ figure: { forecast, period } }: Source): string {
  return forecast ? 'forecast' : period?.months === undefined ? 'undated' : period.months === 0 ? 'balance' : 'flow';
}

function scopeOf(sources: Source[]): string {
  if (sources.every(isConsolidated)) return 'whole';
  const isPart = ({ figure, descriptions }: Source): boolean =>
    descriptions.financials.meaningOf(figure).members.length > 0;
  return sources.some(isPart) ? 'part' : 'other';
}

/** One row in several years' filings is still one line. */
function workingOf({ figures }: Worked): string {
  const linesIn = (own: Figure[]): number => new Set(own.map(({ factId, label }) => `${factId} ${label}`)).size;
  const lines = Math.max(...[...groupBy(figures, ({ filing }) => filing).values()].map(linesIn));
  const years = new Set(figures.map(({ period }) => period?.fiscalYear)).size;
  return `${Math.min(MOST_LINES, lines)} lines in ${Math.min(MOST_YEARS, years)} years`;
}

export function traitsOf(worked: Worked, { filing }: GenerationRequest, glossary: Glossary): Traits {
  const { sources, working } = worked;
  const { line } = sources[0]!;
  return {
    oddUnit: unitOf(worked),
    oddSign: typeof working.value === 'number' ? (working.value < 0 ? 'negative' : 'positive') : undefined,
    oddSize: sizeOf(worked, glossary),
    // A metric's formula settles its working, whatever the words around its name.
    oddWorking: worked.formula ? undefined : workingOf(worked),
    // A pasted page has no statements, and seldom says whose figures it gives or for how long.
    ...(filing.form && {
      oddPlace: line?.statement ?? (line?.fact.row ? 'table' : 'sentence'),
      oddTime: timeOf(sources[0]!),
      oddScope: scopeOf(sources),
    }),
  };
}
