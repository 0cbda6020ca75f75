import type { Figure, Filing } from '../../filing/filing';
import { isPrintedReversed, isSpent } from '../../financials/signs';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { samePeriod } from '../../period/name';
import type { Period } from '../../period/period';
import { keyOf } from '../../text/nameWords';
import { lineItemOf } from '../figures/findFigures';
import { byComparative, byPlace, byStatement, namesakes } from './byLabel';
import { byConcept, byLineItem, onStatements } from './byMeaning';
import { catalogueOf, type Listing } from './catalogue';

export interface Counterpart {
  figure: Figure;
  /** It is printed with the other sign, as when one filer brackets a cost and another does not. */
  turned: boolean;
  /** It is a cost that can also be a benefit, as income tax can, so its sign is never to be dropped. */
  reversible: boolean;
  /** Why it may be something else under the same name. */
  doubt?: string;
}

export interface Filings {
  source: Filing;
  target: Filing;
  glossary: Glossary;
}

const BY_LABEL_ALONE = 'was matched by its label alone, so check that it is the same line item';
export const OTHER_SIGN = 'is printed with the other sign, so check the result';

function isTurned(origin: Listing, found: Listing, term: Term | undefined): boolean {
  const [original, figure] = [origin.figure, found.figure];
  const agreesWithTag = ({ value, xbrl }: Figure): number => Math.sign(value * (xbrl?.value ?? 0));
  const tags = original.xbrl?.concept === figure.xbrl?.concept ? agreesWithTag(original) * agreesWithTag(figure) : 0;
  if (tags !== 0) return tags < 0;
  const isReversed = (each: Listing): boolean => isPrintedReversed(each.figure, each.fact.figures, term);
  if (term?.lineItem?.reversible) return isReversed(origin) !== isReversed(found);
  return original.value * figure.value < 0 && isSpent(original, term);
}

/**
 * The figure in the target that means what `figure` means in the source, for another period. The ways of finding it
 * are tried from the surest, and one that leads to several amounts is passed over.
 */
export function counterpart(figure: Figure, period: Period | null, filings: Filings): Counterpart | undefined {
  const { source, target, glossary } = filings;
  const printed = catalogueOf(source).byId.get(figure.id);
  if (printed === undefined) return undefined;
  // A statement's row says more about itself than a copy of it in MD&A does.
  const twin = onStatements(printed, source).find((each) => keyOf(each.figure.label) === keyOf(figure.label));
  const origin = printed.statement || figure.xbrl ? printed : (twin ?? printed);
  const term = lineItemOf(origin.figure, source, glossary);
  const inPeriod = (listings: Listing[]): Listing[] =>
    listings.filter((each) => samePeriod(each.figure.period, period));
  const bound = (found: Listing, doubt?: string): Counterpart => {
    const turned = isTurned(origin, found, term);
    // A note may bracket a statement's figure only to subtract it: "Less: current portion".
    const isDeduction = !turned && origin.statement && !found.statement && found.figure.value * figure.value < 0;
    const reversible = term?.lineItem?.reversible === true;
    return { figure: found.figure, turned, reversible, doubt: doubt ?? (isDeduction ? OTHER_SIGN : undefined) };
  };

  for (const listing of new Set([printed, origin])) {
    const sameName = namesakes(listing, target);
    const repeated = byComparative(listing, sameName, inPeriod(sameName));
    if (repeated) return bound(repeated);
  }

  const lineItem = term && period ? byLineItem(term, target, period, glossary) : undefined;
  if (lineItem && (lineItem.statement ?? lineItem.figure.xbrl ?? onStatements(lineItem, target)[0]))
    return bound(lineItem);
  const tagged = byConcept(origin, target, period);
  if (tagged) return bound(tagged);

  const sameName = inPeriod(namesakes(origin, target));
  const placed = byPlace(origin, sameName);
  if (placed?.statement) return bound(placed);
  const standsAlone = lineItem?.fact.row?.parents.length === 0;
  const guess = placed ?? byStatement(origin, sameName) ?? (standsAlone ? lineItem : undefined);
  return guess && bound(guess, BY_LABEL_ALONE);
}
