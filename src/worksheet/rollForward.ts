import { rebind } from '../binding/programs/rebind';
import type { Move } from '../binding/programs/search';
import type { Figure, Filing } from '../filing/filing';
import { latestPeriod } from '../filing/reportedPeriod';
import type { Glossary } from '../glossary/glossary';
import { shortName } from '../library/companyName';
import { byIssue } from '../library/listing';
import type { Shift } from '../period/shift';
import { figuresOf } from '../program/operands';
import { byEnding } from '../program/wording';
import { attempt } from '../program/work';
import { carriedOver, priceIn, revisions } from './cautions';
import type { RanAnswer } from './comparison';
import { isSameCompany, listed } from './filers';
import { termsMeant } from './intent';
import { answerOf, type Outcome } from './outcome';
import { reworded } from './rewording';
import { runEntry, type OtherFilings } from './run';
import { withoutSource } from './withoutSource';
import type { Entry, Source } from './worksheet';

/** The filings around an entry that spans several. */
export interface Around {
  others?: OtherFilings;
  /** One for each company that the entry, or its table, sets side by side. */
  compared?: Filing[];
  /** Where to look for a period that the target does not print. Only its own company's are used. */
  spare?: Filing[];
}

const nameOf = ({ company }: Filing): string => (company ? shortName(company) : 'another company');
const newestFirst = (a: Filing, b: Filing): number => byIssue(listed(b), listed(a));

export function shiftOf(written: Source, source: Filing | undefined, target: Filing): Shift | undefined {
  const [from, to] = [source ? latestPeriod(source) : written.period, latestPeriod(target)];
  return from && to && { from, to };
}

/** The figures of the target's own company move. When it is none of the entry's, those of the first one do. */
function byFigures(
  entry: Entry,
  source: Filing,
  target: Filing,
  glossary: Glossary,
  around: Around,
): Outcome & { shift?: Shift } {
  const { others, compared = [], spare = [] } = around;
  const own = runEntry(entry, source, glossary, others);
  const ownFlags = own.flags.map((flag) => `In the worksheet's own filing: ${flag}`);
  if (own.working === undefined) return { error: own.error, flags: ownFlags, remarks: [], filings: [] };

  const kin = [...own.filings, ...compared].filter((filing) => isSameCompany(filing, target));
  const peer = kin.length === 0;
  const lead = peer || kin.includes(source) ? source : kin.sort(newestFirst)[0]!;
  const shift = shiftOf(entry.source, lead, target);
  const earlier = [...own.filings, ...spare].filter((filing) => filing !== target && isSameCompany(filing, target));
  const targets = [target, ...new Set(earlier.filter((filing) => newestFirst(target, filing) < 0).sort(newestFirst))];
  const moving = own.filings.filter((filing) => isSameCompany(filing, lead));
  const staying = own.filings.filter(
    (filing) => !moving.includes(filing) && figuresOf(own.program).some((each) => each.filing === filing.id),
  );
  const spans = entry.inputs.some(({ from }) => from) || entry.cell !== undefined;
  const movesOf = (figure: Figure): Move[] => {
    const from = moving.find(({ id }) => id === figure.filing);
    return from && shift
      ? targets.slice(0, spans ? undefined : 1).map((each) => ({ source: from, target: each, shift, peer }))
      : [];
  };

  const rebound = rebind(own.program, { movesOf, terms: termsMeant(entry, own, glossary) }, glossary);
  const isRevision = !peer && shift && byEnding(shift.from, shift.to) === 0;
  const replaced = peer && compared.length > 1 && figuresOf(own.program).some((figure) => movesOf(figure).length > 0);
  const flags = [
    ...ownFlags,
    ...rebound.flags,
    ...(isRevision ? revisions(own, rebound) : []),
    ...(replaced
      ? [`This compares companies, and the figures of ${nameOf(target)} now stand in for those of ${nameOf(lead)}.`]
      : []),
  ];
  const price = peer ? undefined : priceIn(own.program);
  const remarks = [
    ...rebound.remarks,
    ...(price ? [`${price} is your own input, as it was saved.`] : []),
    ...staying.map((filing) => `The figures of ${nameOf(filing)} are as they were.`),
  ];
  const outcome = {
    shift,
    flags,
    remarks,
    filings: [...targets, ...staying],
    presentation: own.presentation,
    formula: own.formula,
  };
  if (rebound.program === undefined) return outcome;
  const { working, error } = attempt(rebound.program, own.presentation ?? {});
  const formula = rebound.formula?.name === own.formula?.name ? rebound.formula : own.formula;
  return {
    ...outcome,
    working,
    error,
    formula,
    flags: [...flags, ...(working ? carriedOver(own.program, rebound.program, target, peer) : [])],
  };
}

/**
 * Runs an entry on another filing, with its periods taken relative to that filing's latest.
 * @param source The entry's own filing, if it can still be read.
 */
export function rollForward(
  entry: Entry,
  source: Filing | undefined,
  target: Filing,
  glossary: Glossary,
  around: Around = {},
): Omit<RanAnswer, 'filing'> {
  const stopped = (flag: string): Omit<RanAnswer, 'filing'> =>
    answerOf(entry, { flags: [flag], remarks: [], filings: [] });
  if (entry.status === 'not-found')
    return stopped("This had no answer in the worksheet's own filing, so it has no steps to carry over.");
  const shift = shiftOf(entry.source, source, target);
  if (!shift)
    return stopped(
      `It is not clear what period ${latestPeriod(target) ? "the worksheet's own" : 'this'} filing reports on.`,
    );

  const isReadable = source && entry.inputs.every(({ from }) => !from || around.others?.has(from.path));
  const outcome = isReadable
    ? byFigures(entry, source, target, glossary, around)
    : { shift, ...withoutSource(entry, shift, target, glossary) };
  const doubt = entry.status === 'unsure' ? ['This was unsure when it was saved.'] : [];
  const answer = answerOf(entry, { ...outcome, flags: [...outcome.flags, ...(outcome.working ? doubt : [])] });
  const readAs = reworded(entry.question, outcome.shift ?? shift);
  const remarks = [...new Set(outcome.remarks)];
  return { ...answer, ...(readAs !== entry.question && { readAs }), ...(remarks.length > 0 && { remarks }) };
}
