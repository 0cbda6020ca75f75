import type { Filing } from '../filing/filing';
import { companiesOf } from '../library/company';
import { listingOf, type Listing } from '../library/listing';

const listings = new WeakMap<Filing, Listing>();

export function listed(filing: Filing): Listing {
  const listing = listings.get(filing) ?? listingOf(filing, filing.id);
  listings.set(filing, listing);
  return listing;
}

function amountsIn({ tables }: Filing): Set<number> {
  const rows = tables.flatMap((table) => table.rows);
  const figures = rows.flatMap(({ cells }) => cells.flatMap(({ figure }) => figure ?? []));
  return new Set(figures.flatMap(({ value, unit }) => (unit.kind === 'percent' || value === 0 ? [] : Math.abs(value))));
}

/** An excerpt does not say whose it is, but one company's excerpts repeat many of each other's amounts. */
export function isSameCompany(left: Filing, right: Filing): boolean {
  if (left === right) return true;
  if (left.company && right.company) return companiesOf([listed(left), listed(right)]).length === 1;
  const [fewer, more] = [left, right].map(amountsIn).sort((a, b) => a.size - b.size) as [Set<number>, Set<number>];
  return [...fewer].filter((amount) => more.has(amount)).length * 4 >= fewer.size && fewer.size > 0;
}
