import { scanNumbers } from '../../filing/amounts/numbers';
import type { RetrievedDefinition } from '../retrieved';
import { sizeFeatures } from './figureFeatures';
import { ROLE, type Segment } from './token';
import { wordsIn, wordTokens, type Encoding } from './wordTokens';

/** A longer question keeps its end, where the asking usually is. */
const LONGEST_QUESTION = 72;

/** The question's numbers keep their digits, and the first token of each can be pointed at. */
export function questionSegment(encoding: Encoding): Segment {
  const { query, vocabulary } = encoding;
  const features = { role: ROLE.question };
  const prose = (start: number, end?: number): Segment =>
    wordTokens(wordsIn(query.text.slice(start, end)), features, encoding);

  const tokens: Segment = [];
  let read = 0;
  for (const { start, end, role, printed, number, value, unit } of scanNumbers(query.text)) {
    const [first, ...rest] = prose(start, end);
    if (first === undefined || (role !== 'figure' && role !== 'year')) continue;
    first.features = { ...first.features, ...sizeFeatures({ number, unit }), role: ROLE.questionNumber };
    first.operand = { kind: 'question', printed, number, value, unit };
    tokens.push(...prose(read, start), first, ...rest);
    read = end;
  }
  tokens.push(...prose(read));
  return [
    { id: vocabulary.start, features },
    ...tokens.slice(-LONGEST_QUESTION),
    { id: vocabulary.separator, features },
  ];
}

export function definitionSegment({ term, definition }: RetrievedDefinition, encoding: Encoding): Segment {
  const features = { role: ROLE.definition };
  return [
    ...wordTokens(wordsIn(`${term}: ${definition}`), features, encoding),
    { id: encoding.vocabulary.separator, features },
  ];
}
