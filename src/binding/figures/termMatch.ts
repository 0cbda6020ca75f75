import type { Figure } from '../../filing/filing';
import type { Financials } from '../../financials/financials';
import { linesOf, type Line } from '../../financials/lines/lines';
import { remember } from '../../financials/remember';
import { termsOf } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import type { Descriptions } from './descriptions';
import { Tally } from './tally';
import type { Worded } from './termWordings';

/** How a line comes to be about a glossary term, and how it stands to the term's consolidated figure. */
export interface TermMatch extends Worded {
  /** Its tag or its meaning says that it is the line item, whatever its label. */
  known: boolean;
  /** It is the line of the consolidated figure. */
  chosen: boolean;
  /** It agrees with the consolidated figure, or disagrees. Undefined when there is none for its periods. */
  agrees?: boolean;
  /** Its table also prints the consolidated figure, and so breaks that down, and not some segment's. */
  inBreakdown: boolean;
}

/** A statement and a note may round one amount differently. */
const SAME_AMOUNT = 0.005;

/** A line item's consolidated figure for the filing's own period, if a primary statement prints it. */
function onStatement(term: Term, financials: Financials): Figure[] {
  const { filing } = financials;
  const figure = filing.period && financials.figureFor(term, filing.period)?.figure;
  return figure && linesOf(filing).of(figure)?.statement ? [figure] : [];
}

/** The lines that are worded as a term, tagged as it or taken to mean it, and the rows that add up to one of them. */
function linesFound(term: Term, { lines, financials, wordings }: Descriptions, widely: boolean): Map<Line, Worded> {
  const { worded, stems: explains } = wordings.linesWorded(term, widely);
  for (const figure of widely ? financials.figuresOf(term) : onStatement(term, financials)) {
    const line = lines.of(figure);
    if (line && !worded.has(line))
      worded.set(line, { ...new Tally().add('termByMeaning'), explains, field: line.caption, loose: false });
  }
  for (const [total, { field }] of [...worded]) {
    if (!widely || !total.fact.row?.total || field !== total.label || total.statement) continue;
    for (const line of financials.partsOf(total.figures[0]!).flatMap(({ figure }) => lines.of(figure) ?? [])) {
      if (!worded.has(line)) worded.set(line, { ...new Tally().add('termByTotal'), explains, field, loose: true });
    }
  }
  for (const line of (term.lineItem?.concepts ?? []).flatMap((concept) => lines.withConcept(concept))) {
    worded.set(line, { ...new Tally(), explains, field: line.concept!, loose: false });
  }
  return worded;
}

function findMatches(term: Term, descriptions: Descriptions, widely: boolean): Map<Line, TermMatch> {
  const byPeriod = new Map<string, Figure | undefined>();
  const consolidatedFor = ({ period }: Figure): Figure | undefined => {
    if (!period) return undefined;
    const key = `${period.fiscalYear} ${period.quarter} ${period.months} ${period.end}`;
    if (!byPeriod.has(key)) byPeriod.set(key, descriptions.financials.figureFor(term, period)?.figure);
    return byPeriod.get(key);
  };

  const terms = termsOf(descriptions.glossary);
  const matches = new Map<Line, TermMatch>();
  for (const [line, worded] of linesFound(term, descriptions, widely)) {
    const own = line.figures.find(consolidatedFor);
    const whole = own && consolidatedFor(own);
    const agrees = whole && Math.abs(Math.abs(whole.value) - Math.abs(own.value)) <= Math.abs(own.value) * SAME_AMOUNT;
    const chosen = whole !== undefined && whole.id === own?.id;
    const isTagged = worded.field === line.concept;
    const { item, certainty } = descriptions.of(line).meaning;
    // How usual a label is says nothing more once the line is known to be the consolidated one.
    const tally = chosen ? new Tally() : new Tally().addAll(worded);
    // The costs of products and of services are both tagged as cost of sales, which is their sum.
    const isPart = item?.lineItem?.spent && worded.field === line.label && terms.partsOf(item).has(term);
    if (item !== term && !chosen && !isTagged && !isPart)
      tally.add(item ? 'meansOtherItem' : 'meansNoItem', item ? certainty : 1);
    const known = chosen || (isTagged && line.members.length === 0);
    matches.set(line, { ...worded, ...tally, known, chosen, agrees, inBreakdown: false });
  }
  const tables = new Set([...matches].flatMap(([{ fact }, { agrees }]) => (agrees ? (fact.row?.table ?? []) : [])));
  for (const [{ fact, statement }, match] of matches)
    match.inBreakdown = !statement && tables.has(fact.row?.table ?? -1);
  // The likeliest lines go first, so that the search can give up on the others sooner.
  return new Map([...matches].sort(([, a], [, b]) => Number(b.chosen) - Number(a.chosen) || b.score - a.score));
}

type Matches = Map<Line, TermMatch>;

const matchesByFiling = new WeakMap<Descriptions, Record<'wide' | 'plain', Map<Term, Matches>>>();

/**
 * The lines that are about a term, by their meaning, their XBRL concept, their label or the headings around them.
 * @param isWhole The company's own figure is wanted. Where a statement has that, the rest of the filing need not be
 *   interpreted, which is most of the time that a first question takes.
 */
export function linesAbout(term: Term, descriptions: Descriptions, isWhole = false): ReadonlyMap<Line, TermMatch> {
  const known = matchesByFiling.get(descriptions) ?? {
    wide: new Map<Term, Matches>(),
    plain: new Map<Term, Matches>(),
  };
  matchesByFiling.set(descriptions, known);
  const widely = !isWhole || (!known.plain.has(term) && onStatement(term, descriptions.financials).length === 0);
  return remember(widely ? known.wide : known.plain, term, () => findMatches(term, descriptions, widely));
}
