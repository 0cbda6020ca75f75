import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import { findPieces } from '../../query/periods/pieces';
import type { Span } from '../../text/span';
import { contentWords, isEveryday, stemsOf } from '../../text/words';
import type { Result } from '../result';
import { overlaps, type Mention } from './mentions';

const NAME = /(?<![\p{L}\d&.-])\d?\p{Lu}[\p{L}\d&.-]*(?: (?:& )?\p{Lu}[\p{L}\d&.-]*)*/gu;
const TICKER_OWNING = /^\p{Lu}+['’]s\b/u;
/** Where a question puts a company: before a possessive, after "did", or on either side of "vs". */
const BEFORE_COMPANY = /\b(?:did|does|than|vs\.?|versus|minus) $/;
const AFTER_COMPANY = /^(?:['’]s?(?!\p{L})| (?:vs|versus|minus)\b)/u;
/** Where it may put one, if it names no other: first of all, or after "for". */
const MAY_BE_BEFORE = /^$|\b(?:for|of|at|by) $/;
const AGAINST = /^(?:['’]s)?,? (?:vs\.?|versus|minus|and|or) $/;

/** A name that stands where a company's would, but is none of the library's. */
export interface Stranger {
  name: string;
  /** It is set right against a company that the library has, as in "V vs AXP" or "Visa, Mastercard and PayPal". */
  isRival: boolean;
  /** Only its capital says that it is a name, and any word has one at the start of a question. */
  isDoubtful: boolean;
}

/** A run of capitalised words, or as much of it as means nothing else. */
interface UnknownName extends Span {
  name: string;
  /** The whole run. */
  run: Span;
  /** The mentions of companies within that. */
  inside: Mention[];
}

export function unknownNames(question: string, mentions: Mention[], glossary: Glossary): UnknownName[] {
  const terms = glossary.findInQuestion(question).map(({ span }) => span);
  // No metric owns anything, so "GM's" is no gross margin.
  const metrics = terms.filter(({ start }) => !TICKER_OWNING.test(question.slice(start)));
  const known = [...mentions, ...metrics, ...findPieces(question)];
  return [...question.matchAll(NAME)].flatMap(({ 0: written, index }) => {
    const run = { start: index, end: index + written.length };
    const inside = mentions.filter((mention) => overlaps(mention, run));
    const own = contentWords(written)
      .filter((word) => word.weight >= 0.5 && !isEveryday(word))
      .map(({ start, end }) => ({ start: index + start, end: index + end }))
      .filter((word) => !known.some((other) => overlaps(other, word)));
    if (own.length === 0) return [];
    const start = Math.min(...[...own, ...inside].map((each) => each.start));
    const end = Math.max(...[...own, ...inside].map((each) => each.end));
    return { name: question.slice(start, end).replace(/['’]s?$/, ''), start, end, run, inside };
  });
}

export function strangersIn(question: string, mentions: Mention[], glossary: Glossary): Stranger[] {
  return unknownNames(question, mentions, glossary).flatMap(({ name, start, end, run, inside }) => {
    if (inside.some(({ isPartial }) => !isPartial)) return [];
    const isRival = mentions.some(
      (other) => AGAINST.test(question.slice(other.end, start)) || AGAINST.test(question.slice(end, other.start)),
    );
    const [before, after] = [question.slice(0, run.start), question.slice(run.end)];
    const isPlaced = BEFORE_COMPANY.test(before) || AFTER_COMPANY.test(after);
    const isSure = inside.length === 0 && (isPlaced || isRival);
    const mayBe = mentions.length === inside.length && (isPlaced || MAY_BE_BEFORE.test(before));
    return isSure || mayBe ? { name, isRival: isSure && isRival, isDoubtful: !isSure } : [];
  });
}

/** Whether a filing uses each word of it in small letters, as it does "normalized" and never "Airbus". */
export function isPlainWord({ name, isDoubtful }: Stranger, { text }: Filing): boolean {
  const words = name.toLowerCase().split(' ');
  return isDoubtful && words.every((word) => text.includes(` ${word}`));
}

/**
 * Whether a result is about something of that name, as it is when the name is a segment's or a subsidiary's. If not, it
 * is one company's figure given for another's.
 */
export function isAbout({ name, isRival, isDoubtful }: Stranger, result: Result): boolean {
  if (result.status === 'not-found') return isDoubtful;
  if (result.kind === 'passage' ? isDoubtful : result.status === 'answered' && !isRival) return true;
  const texts =
    result.kind === 'passage'
      ? result.passages.map(({ text, section }) => `${section} ${text}`)
      : result.facts.flatMap(({ used, text, section }) => (used ? `${section} ${text}` : []));
  const stems = stemsOf(texts.join(' '));
  return [...stemsOf(name)].every((stem) => stems.has(stem));
}
