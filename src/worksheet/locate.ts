import { byLineItem } from '../binding/programs/byMeaning';
import { catalogueOf, namesStatement, preferring, unanimous, type Listing } from '../binding/programs/catalogue';
import type { Figure, Filing } from '../filing/filing';
import { latestPeriod } from '../filing/reportedPeriod';
import type { Glossary } from '../glossary/glossary';
import { samePeriod } from '../period/name';
import { Refusal } from '../refusal';
import { keyOf } from '../text/nameWords';
import type { Input, Reference } from './worksheet';

export type Located = { figure: Figure } | { missing: string };

const MOST_PLACES_NAMED = 3;

const idsOf = (listings: Listing[]): string => listings.map(({ figure }) => figure.id).join();

/** Every figure that fits a reference, leaving its `match` aside. The closest fit hides looser ones. */
function fitting({ label, parents, period, within, column }: Reference, filing: Filing): Listing[] {
  const parentKeys = parents.map(keyOf);
  const [place, header] = [keyOf(within ?? ''), keyOf(column ?? '')];
  const placed = catalogueOf(filing)
    .labelled(label)
    .filter(({ keys }) => within === undefined || keys.places.includes(place))
    .filter(({ keys }) => parentKeys.every((parent) => keys.parents.includes(parent)))
    .filter(({ keys }) => column === undefined || keys.header === header);
  const inPeriod = (wanted: Reference['period']): Listing[] =>
    placed.filter(({ figure }) => samePeriod(figure.period, wanted));

  if (within === undefined) {
    const latest = period ? [] : inPeriod(latestPeriod(filing));
    const listings = preferring([...latest, ...inPeriod(period)], ({ statement }) => statement !== undefined);
    return preferring(listings, ({ figure }) => figure.parents.length === parents.length);
  }
  const dated = period || inPeriod(period).length > 0 ? inPeriod(period) : inPeriod(latestPeriod(filing));
  const innermost = preferring(dated, ({ keys }) => keys.places[0] === place);
  return preferring(innermost, ({ figure }) => figure.parents.length === parents.length);
}

/** The plainest reference that leads back to this figure and no other. */
export function referenceTo(figure: Figure, filing: Filing): Reference {
  const listing = catalogueOf(filing).byId.get(figure.id);
  if (listing?.figure.value !== figure.value || listing.figure.label !== figure.label) {
    throw new Refusal('The filing has changed since this answer was worked out. Ask the question again.');
  }
  const { label, parents, period, header } = figure;
  const full: Reference = { label, parents, period: period ?? undefined, within: listing.within || undefined };
  const rivals = fitting(full, filing);
  // The row just above is nearly always enough, and the line is then much shorter.
  const short = { ...full, parents: parents.slice(-1) };
  const plain = idsOf(fitting(short, filing)) === idsOf(rivals) ? short : full;
  const needsColumn = header !== '' && rivals.some((rival) => rival.figure.header !== header);
  const reference = needsColumn ? { ...plain, column: header } : plain;
  const ties = fitting(reference, filing);
  return ties.length > 1 ? { ...reference, match: ties.indexOf(listing) + 1 } : reference;
}

/** The figure that was seen, where the same filing is now read with another heading, header or section around it. */
function reread({ reference, seen }: Pick<Input, 'reference' | 'seen'>, filing: Filing): Listing | undefined {
  const same = catalogueOf(filing)
    .labelled(reference.label)
    .filter(({ figure }) => figure.value === seen?.value && samePeriod(figure.period, reference.period));
  const place = keyOf(reference.within ?? '');
  // A statement is known for certain, so a row that is not in it has gone.
  return same.find(({ keys }) => keys.places.includes(place)) ?? (namesStatement(place) ? undefined : same[0]);
}

/** The figure that an input names. A bare name that is no statement's row is looked up in the glossary. */
export function locate(
  { reference, seen }: Pick<Input, 'reference' | 'seen'>,
  filing: Filing,
  glossary: Glossary,
): Located {
  const { label, parents, period = latestPeriod(filing), within, column, match } = reference;
  const listings = fitting(reference, filing);
  const fits = match === undefined ? unanimous(listings) : listings[match - 1];
  const named = fits ?? reread({ reference, seen }, filing);
  const isBare = parents.length === 0 && within === undefined && column === undefined && match === undefined;
  const isSettled = named !== undefined && (named.statement !== undefined || named.figure.value === seen?.value);
  const term = isBare && !isSettled ? glossary.lookup(label) : undefined;
  const found = (term?.lineItem && period && byLineItem(term, filing, period, glossary)) ?? named;
  if (found) return { figure: found.figure };
  if (listings.length === 0 || match !== undefined) return { missing: 'is not in the filing' };
  const places = listings.slice(0, MOST_PLACES_NAMED).map((each) => `${each.figure.printed} in "${each.within}"`);
  return { missing: `fits ${listings.length} figures (${places.join(', ')}); add "in", "column" or "match"` };
}
