import { scanNumbers } from '../../filing/amounts/numbers';
import type { Fact, Figure, Filing } from '../../filing/filing';
import { describePeriod } from '../../period/period';
import { numbersInFormula } from '../../glossary/parseFormula';
import type { Operand } from '../../program/program';
import type { RetrievedDefinition } from '../../retrieval/retrieved';
import type { Method } from './methods';

/** A text with no sentence breaks can make one fact of a whole page. */
const LONGEST_FACT = 1200;

/** All that a model may know when it answers. */
export interface Material {
  question: string;
  filing: Filing;
  facts: Fact[];
  definitions: RetrievedDefinition[];
  methods?: Method[];
}

export interface Evidence {
  /** One JSON object, so that nothing a filing says can pass for part of the prompt. */
  message: string;
  /** What each id in the message stands for. */
  operands: Map<string, Operand>;
}

/** Lays out the material with an id for each figure (f1), table row (r1), and number in the question (q1) or a formula (c1). */
export function evidenceOf({ question, filing, facts, definitions, methods }: Material): Evidence {
  const operands = new Map<string, Operand>();
  const counts = { f: 0, r: 0, q: 0, c: 0 };
  const idFor = (letter: keyof typeof counts, operand: Operand): string => {
    const id = `${letter}${++counts[letter]}`;
    operands.set(id, operand);
    return id;
  };

  const describeFact = ({ text, section, figures, row }: Fact): object => ({
    section: section.at(-1),
    text: text.slice(0, LONGEST_FACT),
    row: row && figures.length > 1 ? idFor('r', { kind: 'row', label: row.label, figures }) : undefined,
    figures: figures.map((figure) => ({
      id: idFor('f', { kind: 'figure', figure }),
      ...describeFigure(figure, figures),
    })),
  });
  const numbers = scanNumbers(question)
    .filter(({ role }) => role === 'figure')
    .map(({ printed, number, value, unit }) => ({
      id: idFor('q', { kind: 'question', printed, number, value, unit }),
      printed,
    }));
  const constants = (methods ?? [])
    .flatMap(({ formulas = [] }) => formulas.flatMap(numbersInFormula))
    .map(({ printed, value }) => ({ id: idFor('c', { kind: 'constant', value }), printed }));

  const message = JSON.stringify({
    company: filing.company,
    latestPeriod: filing.period && describePeriod(filing.period),
    facts: facts.map(describeFact),
    definitions: definitions.map(({ term, definition }) => ({ term, definition })),
    methods,
    question,
    numbers: [...numbers, ...constants],
  });
  return { message, operands };
}

/** Only what the fact's text leaves unclear: a small model's context fills quickly. */
function describeFigure({ printed, period, header, label }: Figure, inFact: Figure[]): object {
  const when = period ? describePeriod(period) : undefined;
  const ofSamePeriod = inFact.filter((other) => other.period && describePeriod(other.period) === when);
  return { printed, period: when, of: ofSamePeriod.length === 1 ? undefined : header || label || undefined };
}
