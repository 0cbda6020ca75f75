/** How figures and answers are put into words, the same in hovers, lists, the panel and copied text. */
import type { Answer } from '../engine/answer';
import type { Figure } from '../filing/filing';
import { describePeriod } from '../filing/period';
import { SCALE_NAMES } from '../program/display';

/** Never 100%: no answer is certain. */
const HIGHEST_PERCENT = 99;

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The row with the row above it, since "Products" alone could be sales or their cost. */
export function lineItemOf({ label, parents }: Figure): string {
  const parent = parents.at(-1)?.replace(/:$/, '');
  if (!parent || label.toLowerCase().includes(parent.toLowerCase())) return label;
  return label ? `${parent} › ${label}` : parent;
}

export function periodOf({ period, header }: Figure): string {
  return period ? describePeriod(period) : header;
}

/** `in millions`, for a table figure whose printed digits do not say so. */
export function scaleOf({ scale, column }: Figure): string | undefined {
  const name = column === undefined || scale === null ? undefined : SCALE_NAMES[scale];
  return name && `in ${name}s`;
}

/** `97% confident`. An answer that the analyst edited or wrote in a worksheet has no confidence of ours. */
export function confidenceOf({
  confidence,
  edited,
  generator,
}: Pick<Answer, 'confidence' | 'edited' | 'generator'>): string | undefined {
  if (edited || generator === 'worksheet') return undefined;
  return `${Math.min(HIGHEST_PERCENT, Math.round(confidence * 100))}% confident`;
}
