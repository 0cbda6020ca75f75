import { FORWARD } from '../../binding/figures/basis';
import type { Feature } from '../../binding/figures/tally';
import type { Figure } from '../../filing/filing';
import type { GenerationRequest } from '../../generation/generator';
import { expectedUnit } from '../../glossary/term';
import { stemsOf } from '../../text/words';
import type { Worked } from './candidates';
import { columnDoubts } from './columnDoubts';
import { periodDoubts } from './periodDoubts';
import { printingDoubts } from './printingDoubts';
import { qualifications } from './sentenceDoubts';
import { isForecast, type Source } from './sources';
import { unusedWords } from './unusedWords';
import type { Wording } from './wording';

const HAS_NO_SCALE = /^(?:percent|points|ratio|days)$/;
/** Flaws that say the figure is something else. They are too rare among likely answers for a fit to weigh them. */
const CONTRADICTIONS: Partial<Record<Feature, string>> = {
  wordLeftOut: 'The question names what this figure leaves out.',
  inOtherClause: 'The sentence says a word of the question of another figure.',
  opposite: "The figure's name has the opposite of a word in the question.",
  sizeForRest: 'The sentence gives a size or a limit, and not what is drawn or left.',
  amountForLength: 'The question asks for a length of time, and this is an amount.',
  amountForVolume: 'The question asks for units, and this is an amount of money.',
};

/** Under "in thousands", a sentence's "$1,910,000" may be in thousands too, or written out in full. */
function mayBeInFull({ column, printed, scale, xbrl }: Figure): boolean {
  return column === undefined && !xbrl && (scale ?? 0) > 0 && /,000\)?$/.test(printed);
}

/** A row that is named for an amount of money is one, though its table prints no currency. */
function isMoney({ figure, descriptions }: Source, { tokens }: Wording): boolean {
  if (figure.unit.kind !== 'number' || figure.column === undefined) return figure.unit.kind === 'money';
  const terms = [descriptions.financials.meaningOf(figure).item, ...tokens.map(({ term }) => term)];
  return (
    terms.some((term) => (term?.lineItem ?? term?.formula) && expectedUnit(term) === 'money') &&
    !/\b(?:number|units)\b/i.test(figure.label)
  );
}

function guessAbout(source: Source, wording: Wording): Figure['guessed'] | 'none' {
  const { figure } = source;
  if (figure.guessed) return figure.guessed;
  if (mayBeInFull(figure)) return 'scale';
  const isBare = figure.scale === null || (figure.scale === 0 && figure.unit.kind === 'number');
  return isBare && isMoney(source, wording) ? 'none' : undefined;
}

/** An amount whose table does not say whether it is in thousands or millions. A ratio within one table does not depend on that. */
function guessedIn({ sources, working }: Worked, wording: Wording): string[] {
  const guesses = sources.flatMap((source) => guessAbout(source, wording) ?? []);
  const isRatio = typeof working.value !== 'number' || HAS_NO_SCALE.test(working.unit ?? '');
  const places = new Set(sources.map(({ line, figure }) => line?.fact.row?.table ?? figure.factId));
  if (guesses.length === 0 || (isRatio && (places.size === 1 || guesses.length === sources.length))) return [];
  if (guesses.includes('none'))
    return ['The filing does not give the scale of this figure, so it is shown as printed.'];
  return [`The filing does not state the ${guesses[0]} beside this figure, so it was inferred.`];
}

function otherCurrency({ figures }: Worked, { query: { clauses } }: GenerationRequest): string[] {
  const other = figures.find(({ unit }) => unit.currency && unit.currency !== clauses.currency)?.unit.currency;
  return clauses.currency && other ? [`The filing gives this in ${other}, not in ${clauses.currency}.`] : [];
}

function failedSums({ figure, descriptions }: Source): string[] {
  const failed = descriptions.financials.sumsWith(figure).find(({ ok }) => !ok);
  if (!failed) return [];
  const { kind, total, computed } = failed;
  const others = (computed / 10 ** (total.scale ?? 0)).toLocaleString('en-US', { maximumFractionDigits: 2 });
  const printed = `"${total.label}" is printed as ${total.printed}`;
  if (kind === 'repeat') return [`${printed} in one place and as ${others} in another.`];
  return [
    `${printed}, but ${kind === 'balance' ? 'the other side of the balance sheet comes' : 'its parts come'} to ${others}.`,
  ];
}

function unaskedForecast({ sources }: Worked, { query }: GenerationRequest): string[] {
  const asked = stemsOf(query.text);
  const isAsked = [...FORWARD].some((stem) => asked.has(stem));
  const isAmountDue = ({ figure, descriptions }: Source): boolean =>
    !figure.forecast && query.periods.some(({ fiscalYear }) => fiscalYear > descriptions.lines.latestYear);
  return !isAsked && sources.some((source) => isForecast(source) && !isAmountDue(source))
    ? ['This figure is a forecast, not a result.']
    : [];
}

function contradictions({ fit }: Worked): string[] {
  return fit?.features.flatMap(([feature, amount]) => (amount >= 1 && CONTRADICTIONS[feature]) || []) ?? [];
}

function looseMetrics({ tokens }: Wording): string[] {
  const loose = tokens.find(({ term, text }) => term && /^leverage$/i.test(text));
  return loose ? [`Leverage is measured in several ways, and was taken as ${loose.term!.term}.`] : [];
}

/** What rules out marking a value as answered, however well it scores, in words for the analyst. */
export function doubtsAbout(worked: Worked, request: GenerationRequest, wording: Wording): string[] {
  const mistaken = wording.onlyInName(worked);
  return [
    ...new Set([
      ...guessedIn(worked, wording),
      ...otherCurrency(worked, request),
      ...worked.sources.flatMap(failedSums),
      ...contradictions(worked),
      ...qualifications(worked, request),
      ...unaskedForecast(worked, request),
      ...columnDoubts(worked, request),
      ...periodDoubts(worked, request, wording),
      ...printingDoubts(worked, wording),
      ...unusedWords(worked, request, wording),
      ...looseMetrics(wording),
      ...(mistaken ? [`Nothing marks this figure as the company's ${mistaken.term}.`] : []),
    ]),
  ];
}
