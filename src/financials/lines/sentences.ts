import { stemsOf } from '../../text/words';
import type { Line } from './line';

const INTO_PARTS = /\b(?:of wh(?:ich|om)|including|consisting of|comprised of|comprising|with an?)\b|, with $/;
/** Where the words after one figure give way to those that lead up to the next. */
const CLAUSE_BREAK = /[,;(]| (?:and|or|while|but|compared) /;

/** The words of a sentence that go with one line's figures, and not with the others'. */
interface Clause {
  stems: Set<string>;
  /** The sentence's first clause. */
  opening: { stems: Set<string> };
  /** It gives a part of the first figure, and so shares that figure's name. */
  isPart: boolean;
}

const clauses = new WeakMap<Line, Clause>();

export function clauseOf(line: Line): Clause {
  let clause = clauses.get(line);
  if (!clause) {
    const { text, span, figures } = line.fact;
    const offsets = figures.map((figure) => figure.span.start - span.start);
    const breakAfter = (index: number): number => {
      const [end, next] = [figures[index]!.span.end - span.start, offsets[index + 1]];
      return next === undefined ? text.length : end + Math.max(0, text.slice(end, next).search(CLAUSE_BREAK));
    };
    const pieces = figures.flatMap((figure, index) =>
      line.figures.includes(figure) ? [text.slice(index > 0 ? breakAfter(index - 1) : 0, breakAfter(index))] : [],
    );
    clause = {
      stems: stemsOf(pieces.join(' ')),
      opening: { stems: stemsOf(text.slice(0, breakAfter(0))) },
      isPart: INTO_PARTS.test(text.slice(offsets[0], offsets[figures.indexOf(line.figures[0]!)])),
    };
    clauses.set(line, clause);
  }
  return clause;
}
