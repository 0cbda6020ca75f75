import type { Figure, Filing } from '../filing';

/** FNV-1a, cut to six characters. Two texts that collide are told apart as repeats are. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 1).toString(36).padStart(6, '0');
}

/** Spacing, punctuation, footnote numbers and case are what readers and formats differ on. */
function letters(text: string): string {
  return text.toLowerCase().replace(/\P{L}+/gu, '');
}

function digits(text: string): string {
  return text.replace(/\D+/g, '');
}

/** `apple-inc/10-K/2024-09-28`, or `excerpt` for text that does not say whose it is or when it is from. */
export function filingId({ company, form, period }: Pick<Filing, 'company' | 'form' | 'period'>): string {
  const name = company?.toLowerCase().match(/[\p{L}\d]+/gu);
  const when = period?.end ?? (period?.quarter ? `${period.fiscalYear}-Q${period.quarter}` : period?.fiscalYear);
  return [name?.join('-'), form?.replace(' ', '-'), when].filter(Boolean).join('/') || 'excerpt';
}

/** Names facts and figures by what they say, so that an id outlasts any change elsewhere in the file. */
export class Ids {
  private readonly mark: string;
  private readonly times = new Map<string, number>();

  constructor(readonly filing: string) {
    this.mark = digest(filing);
  }

  sentence(text: string): string {
    return this.unique(`${this.mark}:s${digest(letters(text))}`);
  }

  /** A table's first row tells the net income of the cash flow statement from that of the income statement. */
  row(label: string, parents: string[], firstLabel: string): string {
    return this.unique(`${this.mark}:r${digest([firstLabel, ...parents, label].map(letters).join('|'))}`);
  }

  figure(factId: string, { printed, header }: Figure): string {
    return this.unique(`${factId}.${digest(`${digits(printed)}|${letters(header)}|${digits(header)}`)}`);
  }

  private unique(id: string): string {
    const times = (this.times.get(id) ?? 0) + 1;
    this.times.set(id, times);
    return times === 1 ? id : `${id}-${times}`;
  }
}
