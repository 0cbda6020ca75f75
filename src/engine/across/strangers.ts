import type { Glossary } from '../../glossary/glossary';
import { findPieces } from '../../query/periods/pieces';
import { contentWords, isEveryday, stemsOf } from '../../text/words';
import type { Result } from '../result';
import type { Mention } from './mentions';

const NAME = String.raw`\p{Lu}[\p{L}\d&.]*(?: (?:& )?\p{Lu}[\p{L}\d&.]*)*`;
/** Where a question puts a company: before a possessive, after "did", or on either side of "vs". */
const AS_COMPANY = new RegExp(
  String.raw`${NAME}(?=['’]s?(?!\p{L})| (?:vs|versus|minus)\b)|(?<=\b(?:did|does|than|vs\.?|versus|minus) )${NAME}`,
  'gu',
);
const COMPARING = /^(?:['’]s)? (?:vs\.?|versus|minus) $/;

/** A name that stands where a company's would, but is none of the library's. */
export interface Stranger {
  name: string;
  /** It is set right against a company that the library has, as in "V vs AXP". */
  isRival: boolean;
}

export function strangersIn(question: string, mentions: Mention[], glossary: Glossary): Stranger[] {
  const terms = glossary.findInQuestion(question).map(({ span }) => span);
  const known = [...mentions, ...terms, ...findPieces(question)];
  return [...question.matchAll(AS_COMPANY)].flatMap(({ 0: written, index }) => {
    const own = contentWords(written).filter(
      (word) =>
        word.weight >= 0.5 &&
        !isEveryday(word) &&
        !known.some(({ start, end }) => start < index + word.end && index + word.start < end),
    );
    const isWithCompany = mentions.some(({ start, end }) => start < index + written.length && index < end);
    const isRival = mentions.some(
      ({ start, end }) =>
        COMPARING.test(question.slice(end, index)) || COMPARING.test(question.slice(index + written.length, start)),
    );
    return own[0] && !isWithCompany ? { name: written.slice(own[0].start), isRival } : [];
  });
}

/**
 * Whether a result is about something of that name, as it is when the name is a segment's or a subsidiary's. If not, it
 * is one company's figure given for another's.
 */
export function isAbout({ name, isRival }: Stranger, result: Result): boolean {
  if (result.status === 'not-found') return false;
  if (result.kind !== 'passage' && result.status === 'answered' && !isRival) return true;
  const texts =
    result.kind === 'passage'
      ? result.passages.map(({ text, section }) => `${section} ${text}`)
      : result.facts.flatMap(({ used, text, section }) => (used ? `${section} ${text}` : []));
  const stems = stemsOf(texts.join(' '));
  return [...stemsOf(name)].every((stem) => stems.has(stem));
}
