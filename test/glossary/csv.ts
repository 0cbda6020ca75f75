import { readGlossary, type GlossaryReading } from '../../src/glossary/import/readGlossary';
import type { Term } from '../../src/glossary/term';

export function readTeam(...lines: string[]): GlossaryReading {
  return readGlossary(Buffer.from(lines.join('\n')), 'team.csv');
}

/** Invented rows, under FinRAD's header. */
export function finradCsv(rows: [term: string, definition: string][]): string {
  const lines = rows.map(([term, definition]) => `"${term}","${definition}",press,0`);
  return ['terms,definitions,source,assigned_readability', ...lines].join('\n');
}

export function readFinrad(...rows: [term: string, definition: string][]): Term[] {
  return readGlossary(Buffer.from(finradCsv(rows)), 'download.csv').terms;
}
