import type { Result } from '../../engine/result';
import { figureAt } from '../../filing/figureRef';
import type { Figure, Filing, Place } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import type { Step } from '../../program/program';
import { literal } from '../../text/literal';
import type { Citation, Excerpt } from '../protocol';
import { mapFigures, mapValues } from './parts';

/** The filing that has a `Filing.id`, as it is now. Undefined if it cannot be read. */
export type FilingOf = (id: string) => Filing | undefined;

const figureLists = new WeakMap<Filing, Figure[]>();

export function allFigures(filing: Filing): Figure[] {
  const figures = figureLists.get(filing) ?? filing.facts.flatMap((fact) => fact.figures);
  figureLists.set(filing, figures);
  return figures;
}

export function nearest<Kind extends Place>(places: Kind[], { span }: Place): Kind | undefined {
  const distance = (place: Place): number => Math.abs(place.span.start - span.start);
  return places.toSorted((left, right) => distance(left) - distance(right))[0];
}

/** An id holds a figure's digits but not its sign or its scale, and a change to either makes it another figure. */
function currentFigure(filing: Filing | undefined, cited: Figure): Figure | undefined {
  const figure = filing && figureAt(cited, filing);
  return figure?.value === cited.value ? figure : undefined;
}

/** A passage leaves out the spaces that align a table, so words are found however they are spaced. */
function placesOf(words: string, { text }: Filing): Place[] {
  const pattern = new RegExp(words.trim().split(/\s+/).map(literal).join('\\s+'), 'g');
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    span: { start: index, end: index + found.length },
  }));
}

function currentExcerpt(filing: Filing, cited: Excerpt): Place | undefined {
  const span = cited.text?.trim() ? nearest(placesOf(cited.text, filing), cited)?.span : cited.span;
  if (!span) return undefined;
  // A file that is read in place has its own offsets only for whole sentences and rows.
  const touched = filing.facts.filter((fact) => fact.span.start < span.end && span.start < fact.span.end);
  const [first, last] = [touched[0]?.sourceSpan, touched.at(-1)?.sourceSpan];
  return { span, sourceSpan: first && last && { start: first.start, end: last.end } };
}

/** Where a citation is in the filing as it is now. */
export function currentPlace(filing: Filing, cited: Citation): Place | undefined {
  if ('factId' in cited) return currentFigure(filing, cited);
  if (!('kind' in cited)) return currentExcerpt(filing, cited);
  const sameText = filing.facts.filter(({ text }) => text === cited.text);
  return filing.facts.find(({ id }) => id === cited.id) ?? nearest(sameText, cited);
}

/** The program over its filings' present figures, or undefined when one of its own is gone. */
export function currentProgram<Kind extends Step>(filingOf: FilingOf, program: Kind[]): Kind[] | undefined {
  const now = (figure: Figure): Figure | undefined => currentFigure(filingOf(figure.filing), figure);
  return figuresOf(program).every(now) ? mapFigures(program, (figure) => now(figure) ?? figure) : undefined;
}

/** A result to build on. A value that is out of date is lost, so that a follow-up looks for its figures afresh. */
export function currentResult(filingOf: FilingOf, result: Result): Result {
  return mapValues(result, (answer) => {
    const steps = currentProgram(filingOf, answer.steps);
    return steps ? { ...answer, steps } : { ...answer, value: null };
  });
}
