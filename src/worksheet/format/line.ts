import type { Span } from '../../text/span';

export interface Token extends Span {
  text: string;
}

/** A mistake that ends the reading of one line. */
export class LineError extends Error {
  constructor(
    message: string,
    readonly span: Span,
  ) {
    super(message);
  }
}

/** Text pasted from a filing or a word processor has no-break spaces, which look like any other. */
const ANY_SPACE = /\p{Zs}/gu;

/** Reads one line of a worksheet from left to right. */
export class Line {
  readonly span: Span;
  /** Where the last token that was taken ends. */
  end: number;
  private rest: string;

  constructor(
    private readonly text: string,
    start: number,
  ) {
    this.rest = text.trim().replace(ANY_SPACE, ' ');
    this.span = { start: start + text.length - text.trimStart().length, end: start + text.trimEnd().length };
    this.end = this.span.start;
  }

  /** Nothing is left but a comment. */
  get done(): boolean {
    return this.rest === '' || this.rest.startsWith('#');
  }

  /** The next token, if `pattern` matches it. */
  take(pattern: RegExp): Token | undefined {
    const text = new RegExp(pattern, `${pattern.flags}y`).exec(this.rest)?.[0];
    if (text === undefined) return undefined;
    const start = this.span.end - this.rest.length;
    this.end = start + text.length;
    this.rest = this.rest.slice(text.length).trimStart();
    return { text, start, end: this.end };
  }

  sees(pattern: RegExp): boolean {
    return new RegExp(pattern, `${pattern.flags}y`).test(this.rest);
  }

  /** A token exactly as it is written, whatever kind of spaces it has. */
  written({ start, end }: Span): string {
    return this.text.trim().slice(start - this.span.start, end - this.span.start);
  }

  expect(pattern: RegExp, what: string): Token {
    return this.take(pattern) ?? this.fail(`Expected ${what}.`);
  }

  /** Blames what is left of the line, or all of it when nothing is. */
  fail(message: string): never {
    throw new LineError(message, this.rest ? { ...this.span, start: this.span.end - this.rest.length } : this.span);
  }
}
