import type { Glossary } from '../../glossary/glossary';
import { MONTH_NAMES } from '../../period/dates';
import { allMatches } from '../../text/matches';
import type { Span } from '../../text/span';

const BACK_TO =
  /\b(?:(?:going|dating|all the way) |(?<!\badd\w* (?:\w+ ){0,3}))back to(?= (?:fiscal |fy ?)?(?:19|20)?\d\d\b)/i;

/** "Performance Materials" and "Primary Care" are names, whatever their first words mean alone. */
const OPENS_NAME = new RegExp(String.raw`^\p{Lu}\p{Ll}+ (?!Fiscal|${MONTH_NAMES.join('|')})\p{Lu}\p{Ll}{2}`, 'u');

const patterns = new Map<string, RegExp>();

function patternOf(source: string): RegExp {
  const known = patterns.get(source) ?? new RegExp(String.raw`(?<![\w-])(?:${source})(?![\w-])`, 'gi');
  patterns.set(source, known);
  return known;
}

export function says(text: string, source: string): boolean {
  return text.search(patternOf(source)) >= 0;
}

/** "Fastest-growing" and "top-selling" as their two words. The text keeps its length. */
export function unhyphenated(text: string): string {
  return text.replace(/\b(\w+est|top|worst|most|least)-(?!line)/gi, '$1 ');
}

/** "Going back to 2021" in the words that the reader of periods knows. */
export function withRunsSpelled(text: string): string {
  return text.replace(BACK_TO, 'for each year since');
}

export function spansOf(text: string, source: string): Span[] {
  return allMatches(text, patternOf(source)).map(({ 0: words, index }) => ({
    start: index,
    end: index + words.length,
  }));
}

/** A question from which the words about its shape are taken out, one cue at a time. The names of line items are safe. */
export class Phrasing {
  private readonly names: Span[];
  /** The question with blanks where words were taken. */
  left: string;
  private added = '';

  constructor(
    readonly text: string,
    private readonly glossary: Glossary,
  ) {
    this.left = text;
    this.names = glossary
      .findInQuestion(text)
      .filter(({ term, span }) => (term.lineItem ?? term.formula) && text.slice(span.start, span.end).includes(' '))
      .filter(({ term }) => !term.term.endsWith(' growth'))
      .map(({ span }) => span);
  }

  /** What has not been taken. */
  get rest(): string {
    return (this.added + this.left)
      .replace(/\(\W*\)/g, ' ')
      .replace(/\s+/g, ' ')
      .replace(/ (?=[,?.])/g, '')
      .replace(/,+(?=[,?.]|$)/g, '')
      .replace(/^[\s,:]+|\s$/g, '');
  }

  /** Puts words in front of what is left. */
  prepend(words: string): void {
    this.added = `${words} ${this.added}`;
  }

  namesItem(words: string): boolean {
    return this.glossary.findInQuestion(words).some(({ term }) => term.lineItem ?? term.formula);
  }

  find(source: string): RegExpExecArray | undefined {
    return this.matches(source)[0];
  }

  findLast(source: string): RegExpExecArray | undefined {
    return this.matches(source).at(-1);
  }

  has(source: string): boolean {
    return this.find(source) !== undefined;
  }

  /** Takes out every match, or the first few, and gives the first. */
  take(source: string, most = Infinity): RegExpExecArray | undefined {
    const matches = this.matches(source).slice(0, most);
    for (const { 0: words, index } of matches) {
      this.left = this.left.slice(0, index) + ' '.repeat(words.length) + this.left.slice(index + words.length);
    }
    return matches[0];
  }

  private matches(source: string): RegExpExecArray[] {
    const isInName = ({ 0: words, index }: RegExpExecArray): boolean =>
      this.names.some(
        ({ start, end }) => start <= index && index < end && (index > start || index + words.length < end),
      );
    const opensName = ({ 0: word, index }: RegExpExecArray): boolean =>
      /\b\p{Ll}{4}/u.test(this.text) && !word.includes(' ') && index > 0 && OPENS_NAME.test(this.text.slice(index));
    return allMatches(this.left, patternOf(source)).filter((match) => !isInName(match) && !opensName(match));
  }
}
