import reporting from './data/reporting.json';
import type { Term } from './term';

const BUILT_IN_SOURCE = 'Tickmark glossary';

/** JSON modules widen "income" to string; the glossary's tests check what this assertion takes on trust. */
const subjects = [reporting] as Omit<Term, 'source'>[][];

export const builtInTerms: readonly Term[] = subjects.flat().map((term) => ({ ...term, source: BUILT_IN_SOURCE }));
