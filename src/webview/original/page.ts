import type { Span } from '../../text/span';

/** A text node, and where it starts in its page's text. */
export interface Piece {
  node: Text;
  start: number;
}

/** One page of a filing, in HTML or PDF. Nothing is done for it until it is wanted. */
export interface Page {
  /** It has about the right height before it is drawn. */
  element: HTMLElement;
  text(): Promise<string>;
  /** Makes its text part of the document, where it can be marked and measured. */
  lay(): Promise<Piece[]>;
  /** It has come into sight, or its size has changed. */
  paint?(): Promise<void>;
  /** It has gone out of sight. */
  release?(): void;
}

export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

export function rangeOf(pieces: Piece[], { start, end }: Span): Range {
  const range = new Range();
  const [first, last] = [
    pieces.findLast((piece) => piece.start <= start),
    pieces.findLast((piece) => piece.start < end),
  ];
  if (first) range.setStart(first.node, Math.min(start - first.start, first.node.length));
  if (last) range.setEnd(last.node, Math.min(end - last.start, last.node.length));
  return range;
}
