import { hasRegion } from '../members/names';
import type { Term } from '../../glossary/term';
import type { Items } from '../items';
import type { Printed } from '../printed';
import { parentOf, type Series } from '../series';
import type { Likenesses } from './likeness';
import type { Add } from './linear';

/** Something near a series that names line items, or that the statements have settled. */
export interface Cue {
  /** Where it is, with the kind of label that the series has: a heading says most about rows that name nothing. */
  place: string;
  concepts: Likenesses;
}

const MOST_STEPS = 4;
/** A column with a heading of its own is seldom the company's, so its rows need a closer name. */
const LEAST_NAMED = { plain: 0.5, underHeading: 0.7 };
const DILUTION = /basic|dilut/gi;
const OPERATIONS = /discontinued|continuing/i;
const NAMES_NOTHING = /^(?:total|consolidated|worldwide|net|balance|ending|end of|at|as of)\b|^\W*$|\d{4}$/i;
const ALLOWANCE = /^(?:less\W+)?(?:accumulated (?:dep|amort)|allowances? for|unamortized)/i;
const OUTSIDERS = /^(?:(?!includ|before).)*(?:non-?controlling|minority)/i;

/** The totals that a series is added into, innermost first. */
export function totalsOver(series: Series, printed: Printed): Series[] {
  const totals: Series[] = [];
  for (let at = printed.totalOf(series); at?.sign === 1 && totals.length < MOST_STEPS; at = printed.totalOf(at.series))
    totals.push(at.series);
  return totals;
}

/** Whether a label names a line item, a place, only a total, or nothing known, as a product's or a segment's name does. */
export function kindOfLabel({ label }: Series, items: Items): string {
  const [likeness = 0] = items.likeness.of(label).values();
  return likeness > 0.75
    ? 'item'
    : hasRegion(label)
      ? 'region'
      : /^(?:total|consolidated|worldwide|)$/i.test(label)
        ? 'total'
        : likeness > 0
          ? 'wordy'
          : 'name';
}

/** These go by the glossary and not by words learnt from other filers, so they hold in any industry. */
export function cuesAround(series: Series, printed: Printed, items: Items): Cue[] {
  const {
    table,
    heading,
    label,
    lead: { parents },
  } = series;
  const { likeness } = items;
  if (!table) return [{ place: 'sentence', concepts: likeness.of(label) }];
  const kind = kindOfLabel(series, items);
  const parent = parentOf(series);
  const own = table.statement ? 'stated' : 'own';
  const cues: Cue[] = [
    { place: `${own} label`, concepts: likeness.of(label) },
    { place: `${own} parent and label`, concepts: likeness.of(parent && `${parent} ${label}`) },
    { place: `${own} parent ${kind}`, concepts: likeness.of(parent) },
    { place: `${own} heading and label`, concepts: likeness.of(heading && `${heading} ${label}`) },
    { place: `heading ${kind}`, concepts: likeness.of(heading) },
  ];
  if (!table.statement) {
    const mentioned = items.mentionedIn(table.caption);
    cues.push(
      { place: `outer parent ${kind}`, concepts: likeness.of(parents.at(-2)) },
      { place: `corner ${kind}`, concepts: items.mentionedIn(table.corner) },
      { place: `caption ${kind} ${mentioned.size === 1}`, concepts: mentioned },
      { place: `section ${kind}`, concepts: items.mentionedIn(table.section.at(-1) ?? '') },
      ...totalsOver(series, printed)
        .slice(0, 2)
        .map((total, step) => ({ place: `total ${step} ${kind}`, concepts: likeness.of(total.lead.label) })),
    );
  }
  return cues.filter(({ concepts }) => concepts.size > 0);
}

/**
 * The first concept of each line item that a series is plausibly called by. Weighing every row of the notes for every
 * item takes longer than all the rest, and finds little that is called nothing like it.
 */
export function namedAround(series: Series, items: Items): Set<string> {
  const [{ table, heading, fact, lead, label }, parent] = [series, parentOf(series)];
  const { likeness } = items;
  const named = [likeness.of(label)];
  if (!table) named.push(items.mentionedIn(label));
  else {
    named.push(likeness.of(heading), likeness.of(parent && `${parent} ${label}`));
    if (heading && lead.unit.kind !== 'money') named.push(likeness.of(`${heading} ${label}`));
    if (fact.row?.total || NAMES_NOTHING.test(label)) {
      const titles = [table.caption, table.corner, table.section.at(-1) ?? ''];
      named.push(likeness.of(parent), ...titles.map(items.mentionedIn));
    }
  }
  const found = new Set(items.namedBy(series).flatMap(({ lineItem }) => lineItem?.concepts?.[0] ?? []));
  const opening = likeness.openingOf(label);
  if (opening && opening.length > 1) for (const concept of opening.concepts) found.add(concept);
  const least = heading ? LEAST_NAMED.underHeading : LEAST_NAMED.plain;
  for (const concepts of named) concepts.forEach((like, concept) => like >= least && found.add(concept));
  return found;
}

/** Whether a label opens with one of these items' usual labels, or with another item's, and how it goes on. */
export function describeOpening(add: Add, { label }: Series, listing: Term[], items: Items, place: string): void {
  const opening = items.likeness.openingOf(label);
  if (!opening?.next) return;
  const isOwn = listing.some(({ lineItem }) => opening.concepts.has(lineItem!.concepts![0]!));
  add(`opens ${isOwn} ${Math.min(3, opening.length)}`, 1, place);
  if (isOwn) add('opens, then', 0.6, opening.next);
}

/** How a series stands to the share of outside owners, which is all that parts the group's figure from the parent's. */
export function standingToOutsiders(series: Series, printed: Printed): string | undefined {
  const isOutsiders = (other: Series | undefined): boolean => other !== undefined && OUTSIDERS.test(other.lead.label);
  if (isOutsiders(series) || !series.table?.statement) return undefined;
  const total = printed.totalOf(series)?.series;
  if (isOutsiders(series.above) || printed.partsOf(series).some(isOutsiders)) return 'after outsiders';
  return isOutsiders(series.below) ||
    (total && printed.partsOf(total).length < 4 && printed.partsOf(total).some(isOutsiders))
    ? 'before outsiders'
    : undefined;
}

/** Whether depreciation or an allowance is taken from it in the next row, or has been from the row before that. */
export function standingToAllowance({ above, below }: Series): string | undefined {
  const isAllowance = (other: Series | undefined): boolean => other !== undefined && ALLOWANCE.test(other.lead.label);
  return isAllowance(below) ? 'before allowance' : isAllowance(above) ? 'after allowance' : undefined;
}

/** For an amount per share or a count of shares, whether it is basic or diluted, and for which operations. */
export function standingPerShare(series: Series): string[] {
  const { label, lead, below } = series;
  const { kind } = lead.unit;
  if (kind !== 'per-share' && kind !== 'shares') return [];
  const dilutionOf = (each: Series): string | undefined =>
    (each.label.match(DILUTION) ?? parentOf(each)?.match(DILUTION))?.join().toLowerCase();
  const dilution = dilutionOf(series) ?? `over ${below?.lead.unit.kind === kind && dilutionOf(below)}`;
  const operations = OPERATIONS.exec(label) ?? OPERATIONS.exec(parentOf(series) ?? '');
  const scope = operations?.[0].toLowerCase() ?? 'all operations';
  return [`${kind} ${dilution}`, `${kind} ${scope}`, `${kind} ${dilution} ${scope}`];
}
