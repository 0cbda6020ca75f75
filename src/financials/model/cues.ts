import { hasRegion } from '../members/names';
import type { Items } from '../items';
import type { Printed } from '../printed';
import type { Series } from '../series';
import type { Likenesses } from './likeness';

/** Something near a series that names line items, or that the statements have settled. */
export interface Cue {
  /** Where it is, with the kind of label that the series has: a heading says most about rows that name nothing. */
  place: string;
  concepts: Likenesses;
}

const MOST_STEPS = 4;
const OUTSIDERS = /^(?:(?!includ|before).)*(?:non-?controlling|minority)/i;

/** The totals that a series is added into, innermost first. */
export function totalsOver(series: Series, printed: Printed): Series[] {
  const totals: Series[] = [];
  for (let at = printed.totalOf(series); at?.sign === 1 && totals.length < MOST_STEPS; at = printed.totalOf(at.series))
    totals.push(at.series);
  return totals;
}

/** Whether a label names a line item, a place, only a total, or nothing known, as a product's or a segment's name does. */
export function kindOfLabel({ lead: { label } }: Series, items: Items): string {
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
    lead: { label, parents },
  } = series;
  const { likeness } = items;
  if (!table) return [{ place: 'sentence', concepts: likeness.of(label) }];
  const kind = kindOfLabel(series, items);
  const own = table.statement ? 'stated' : 'own';
  const cues: Cue[] = [
    { place: `${own} label`, concepts: likeness.of(label) },
    { place: `${own} parent and label`, concepts: likeness.of(parents.length > 0 ? `${parents.at(-1)} ${label}` : '') },
    { place: `${own} parent ${kind}`, concepts: likeness.of(parents.at(-1)) },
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
