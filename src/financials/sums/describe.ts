import type { Figure, Filing } from '../../filing/filing';
import { describePage } from '../../filing/pageName';
import type { Sum } from '../meaning';
import { stepOf } from '../rounding';

/** An amount in base units, written as a figure's own column writes it, less the currency sign. */
export function asPrinted(value: number, like: Figure): string {
  const decimals = Math.round(-Math.log10(stepOf(like)));
  const number = value / 10 ** (like.scale ?? 0);
  const digits = Math.abs(number).toLocaleString('en-US', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  const written = like.unit.kind === 'percent' ? `${digits}%` : digits;
  return number < 0 ? `(${written})` : written;
}

/** Titles of the sections around a figure, outermost first. */
export function sectionOf({ factId }: Figure, { facts }: Filing): string[] {
  return facts.find(({ id }) => id === factId)?.section ?? [];
}

/** One sentence on why a sum fails. */
export function describeFailure({ kind, total, parts, computed }: Sum, filing: Filing): string {
  const [printed, other, gap] = [total.value, computed, Math.abs(total.value - computed)].map((value) =>
    asPrinted(value, total),
  );
  const opening = `${total.label ? `"${total.label}"` : 'A total'} is printed as ${printed}, but`;
  if (kind === 'total') return `${opening} its ${parts.length} parts come to ${other}, a difference of ${gap}.`;
  const { figure } = parts[0]!;
  if (kind === 'balance') return `${opening} "${figure.label}" is ${other}, a difference of ${gap}.`;
  const [section, page] = [sectionOf(figure, filing).at(-1), describePage(figure)];
  return `${opening} as ${other} ${section ? `under "${section}"` : 'elsewhere'}${page ? ` (${page})` : ''}.`;
}
