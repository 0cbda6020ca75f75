/** What a file of earlier answers holds, in each format that there has been. */
import type { Answer } from '../../engine/answer';
import { filingsNamed, mapFigures } from '../../server/answers/parts';
import type { Entry } from './entry';

export const FORMAT = 2;

/** Format 1 has only values, with no `kind`, and its figures and facts name no filing. */
interface FirstEntry {
  answer: Answer;
  original?: Answer;
}

type Stored = { version: 1; entries: FirstEntry[] } | { version: typeof FORMAT; entries: Entry[] };

function upgraded(answer: Answer): Answer {
  const inFiling = <Cited>(cited: Cited): Cited => ({ ...cited, filing: '' });
  return {
    ...answer,
    kind: 'value',
    steps: mapFigures(answer.steps, inFiling),
    alternatives: answer.alternatives.map((other) => ({ ...other, steps: mapFigures(other.steps, inFiling) })),
    facts: answer.facts.map(inFiling),
  };
}

function entryFrom({ answer, original }: FirstEntry): Entry {
  return { result: upgraded(answer), ...(original && { original: upgraded(original) }), positional: true };
}

/** Walking all of an entry throws on one that lacks a part. */
function isWhole({ result }: Entry): boolean {
  return filingsNamed(result).size >= 0 && [result.question, result.display].every((text) => typeof text === 'string');
}

/** The entries in a file's text. Undefined if it is damaged, or of a later format. */
export function readStored(text: string): Entry[] | undefined {
  try {
    const stored = JSON.parse(text) as Stored;
    const entries = stored.version === 1 ? stored.entries.map(entryFrom) : stored.entries;
    return [1, FORMAT].includes(stored.version) && entries.every(isWhole) ? entries : undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(entries: Entry[]): string {
  return JSON.stringify({ version: FORMAT, entries } satisfies Stored);
}
