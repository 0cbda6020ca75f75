import { allMatches } from '../../text/matches';
import type { Span } from '../../text/span';

const BOUNDARY = /[.?!]["”’)]* (?=["“(]?[A-Z$•]|\d+(?:\.\d+)?%|\d[A-Z]\b)|[;:.] (?=[•●▪] ?)/g;
const ABBREVIATION =
  /(?<=(?:^|[^\w&/-])(?:[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]|Nos?|Mr|Mrs|Ms|Dr|Messrs|St|Jr|Sr|vs?|Co|Corp|Inc|Ltd|Bros|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|approx|Sec|Reg|Cal|(?:Item|ITEM|Note|NOTE) \d+[A-C]?)|^\d{1,2})\./y;
const OPENS_SENTENCE = /(?:The|This|These|We|Our|In|As|It|For|On|At|During|If) /y;

const MOST_NUMBERS = 2000;
const TOO_MANY_NUMBERS = new RegExp(String.raw`^(?:\D*\d+(?!\d)){${MOST_NUMBERS + 1}}`);

/** A run of thousands of numbers is a dump of data, in which none has a name. */
export function isDump(sentence: string): boolean {
  return sentence.length > 2 * MOST_NUMBERS && TOO_MANY_NUMBERS.test(sentence);
}

/** The sentences of a paragraph, in order. */
export function splitSentences(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const match of allMatches(text, BOUNDARY)) {
    const next = match.index + match[0].length;
    ABBREVIATION.lastIndex = match.index;
    OPENS_SENTENCE.lastIndex = next;
    if (ABBREVIATION.test(text) && (match.index - start < 12 || !OPENS_SENTENCE.test(text))) continue;
    spans.push({ start, end: next - 1 });
    start = next;
  }
  if (start < text.length) spans.push({ start, end: text.length });
  return spans;
}
