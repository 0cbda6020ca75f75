import type { Fact } from '../../filing/filing';
import { contentWords } from '../../question/words';
import type { Line } from './lines';

const REFERS_BACK = /^(?:these|such|this|those|of (?:this|these|that|which))\b/i;
/** Where the words after one figure give way to those that lead up to the next. */
const CLAUSE_BREAK = /[,;(]| (?:and|or|while|but|compared) /;

/** The sentence that says what "These costs were $396 million" is about. */
export function antecedentOf({ row, text }: Fact, previous?: Fact): string[] {
  return !row && previous && !previous.row && REFERS_BACK.test(text) ? [previous.text] : [];
}

const clauses = new WeakMap<Line, { stems: Set<string> }>();

/** The words of a sentence that go with one line's figures, and not with the others'. */
export function clauseOf(line: Line): { stems: Set<string> } {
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
    clause = { stems: new Set(contentWords(pieces.join(' ')).map((word) => word.stem)) };
    clauses.set(line, clause);
  }
  return clause;
}
