import { decode } from '../../filing/formats/decode';
import { Refusal } from '../../refusal';
import { keyOf } from '../../text/nameWords';
import type { Term } from '../term';
import { FINRAD, finradTerms } from './finrad';
import { refuseGlossaryAbove } from './limits';
import { referenceIn, resolveReferences } from './references';
import { readSheet } from './sheet';
import { teamTerms } from './teamTerms';

export interface ImportedGlossary {
  /** "FinRAD", or a team's file name. No two imports share one. */
  name: string;
  terms: Term[];
}

export interface GlossaryReading extends ImportedGlossary {
  /** What was left out, and why. */
  notices: string[];
}

const ZIP_SIGNATURE = 'PK\x03\x04';
/** As its authors publish it, or as it is downloaded. "finrad-additions.csv" is a team's own. */
const FINRAD_FILE = /^finrad(?:_13k\w*)?(?: \(\d+\))?\.csv$/i;

/** Reads FinRAD's CSV or a team's own, whose formulas may name the `earlier` imported terms too. */
export function readGlossary(bytes: Uint8Array, file: string, earlier: readonly Term[] = []): GlossaryReading {
  if (String.fromCharCode(...bytes.subarray(0, ZIP_SIGNATURE.length)) === ZIP_SIGNATURE) {
    throw new Refusal('It is a workbook or an archive. In Excel, save the sheet as "CSV UTF-8".');
  }
  const entries = readSheet(decode(bytes));
  refuseGlossaryAbove('rows', entries.length);

  const notices: string[] = [];
  const isFinrad = FINRAD_FILE.test(file) || entries.some((entry) => entry.readability);
  const named = entries.filter(({ term }) => keyOf(term) !== '');
  const defined = isFinrad ? finradTerms(named) : teamTerms(named, file, earlier, (notice) => notices.push(notice));
  const distinct = withoutRepeats(defined);
  const terms = resolveReferences(distinct);
  if (terms.length === 0) throw new Refusal('It has no row with both a term and a definition.');

  const leftOut: [number, string][] = [
    [entries.length - defined.length, 'without a term or a definition'],
    [defined.length - distinct.length, 'repeating an earlier term'],
    [distinct.length - terms.length, 'pointing to a term that is not there'],
  ];
  const reasons = leftOut
    .filter(([rows]) => rows > 0)
    .map(([rows, reason]) => `${rows.toLocaleString('en-US')} ${reason}`);
  if (reasons.length > 0) notices.push(`Rows left out: ${reasons.join(', ')}.`);
  return { name: isFinrad ? FINRAD : file, terms, notices };
}

/** The first definition of each name, where a real one beats a "See X". */
function withoutRepeats(terms: Term[]): Term[] {
  const byName = new Map<string, Term>();
  for (const term of terms) {
    const name = term.term.toLowerCase();
    const earlier = byName.get(name);
    if (!earlier || referenceIn(earlier.definition) !== undefined) byName.set(name, term);
  }
  return [...byName.values()];
}
