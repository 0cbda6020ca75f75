import { paragraphs } from '../pages';

/** A small invented file. Each question has the figure that answers it, as `inFull` writes one. */
export interface Sample {
  title: string;
  /** Its ending settles the format. HTML unless given. */
  name?: string;
  text: string;
  asks: Record<string, string>;
}

export function headings(...lines: string[]): string {
  return paragraphs(...lines.map((line) => `<b>${line}</b>`));
}

export function foreignCover(company: string, yearEnd: string, form = '20-F'): string {
  return paragraphs(
    'UNITED STATES SECURITIES AND EXCHANGE COMMISSION',
    `FORM ${form}`,
    `For the fiscal year ended ${yearEnd}`,
    company,
    '(Exact name of Registrant as specified in its charter)',
  );
}
