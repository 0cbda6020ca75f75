import type { Answer } from './answer';

/** The answer to a question that has none. The notes say why. */
export function notFound(question: string, notes: string[]): Answer {
  return {
    kind: 'value',
    question,
    status: 'not-found',
    value: null,
    unit: null,
    display: 'Not found',
    period: null,
    confidence: 0,
    generator: null,
    program: null,
    steps: [],
    presentation: {},
    facts: [],
    definitions: [],
    alternatives: [],
    notes,
  };
}
