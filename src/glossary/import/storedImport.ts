import { z } from 'zod';
import { Refusal } from '../../refusal';
import { TERM } from '../termSchema';
import type { ImportedGlossary } from './readGlossary';

export interface StoredImport extends ImportedGlossary {
  /** ISO time. Where two imports share a term, the later one wins. */
  importedAt: string;
}

const VERSION = 1;
const VERSIONED = z.looseObject({ version: z.number() });
const STORED_IMPORT = z.object({ name: z.string(), importedAt: z.string(), terms: z.array(TERM) });

export function printStoredImport(stored: StoredImport): string {
  return JSON.stringify({ version: VERSION, ...stored });
}

export function parseStoredImport(text: string): StoredImport {
  try {
    const json = VERSIONED.parse(JSON.parse(text));
    if (json.version > VERSION) throw new Refusal('A newer Tickmark wrote it. Update Tickmark, or import it again.');
    return STORED_IMPORT.parse(json);
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal('It is damaged. Import it again.', { cause });
  }
}
