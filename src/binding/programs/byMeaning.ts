import type { Figure, Filing } from '../../filing/filing';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { samePeriod } from '../../period/name';
import type { Period } from '../../period/period';
import { findLineItem } from '../figures/findFigures';
import { catalogueOf, preferring, samePlace, unanimous, type Listing } from './catalogue';

function dimensionsOf({ xbrl }: Figure): string {
  return JSON.stringify(Object.entries(xbrl?.dimensions ?? {}).sort());
}

/** The figure with the same XBRL concept and dimensions. */
export function byConcept(origin: Listing, target: Filing, period: Period | null): Listing | undefined {
  const concept = origin.figure.xbrl?.concept;
  const tagged = catalogueOf(target)
    .all.filter(({ figure }) => concept !== undefined && figure.xbrl?.concept === concept)
    .filter(({ figure }) => dimensionsOf(figure) === dimensionsOf(origin.figure) && samePeriod(figure.period, period));
  // A sentence often rounds what a table prints in full.
  const inTables = preferring(tagged, ({ fact }) => fact.kind === 'row');
  return unanimous(preferring(inTables, (listing) => samePlace(listing, origin)));
}

/**
 * The consolidated figure for a glossary line item. A question can settle for a label that is merely close, because
 * its confidence says so. A worksheet takes only one of the line item's own labels or concepts.
 */
export function byLineItem(term: Term, target: Filing, period: Period, glossary: Glossary): Listing | undefined {
  const figure = findLineItem(term, target, period, glossary);
  const listing = figure && catalogueOf(target).byId.get(figure.id);
  if (listing === undefined || !samePeriod(listing.figure.period, period)) return undefined;
  const { label, xbrl } = listing.figure;
  const isTagged = term.lineItem?.concepts?.some((concept) => xbrl?.concept.endsWith(`:${concept}`));
  return isTagged || termsOf(glossary).labelled(label).includes(term) ? listing : undefined;
}

/** A primary statement's row with the same amount for the same period, which notes and MD&A often repeat. */
export function onStatements({ figure }: Listing, filing: Filing): Listing[] {
  return catalogueOf(filing)
    .all.filter((each) => each.statement !== undefined && each.figure.value === figure.value && figure.value !== 0)
    .filter((each) => samePeriod(each.figure.period, figure.period));
}
