import { wordOfScale } from '../notation';
import { HEADS_REFERENCES, type InterpretedRow } from './interpret';

/** A row as a sentence: "Net sales, Products (in millions): 2024 is $294,866; 2023 is $298,085." */
export function rowSentence({ line, label, parents, headers, readings }: InterpretedRow): string {
  const subject = [...parents.filter((parent) => parent !== label), label].filter((part) => part !== '').join(', ');
  const scaled = readings.flat().filter(({ scale, printed }) => (scale ?? 0) > 0 && !/[a-z]/i.test(printed));
  const scales = [...new Set(scaled.map(({ scale }) => scale ?? 0))];
  const [word] = scales.length === 1 ? scales.map(wordOfScale) : [];
  const clauses = line.values.flatMap((entry, column) => {
    if (!entry || HEADS_REFERENCES.test(headers[column] ?? '')) return [];
    const { amount, content } = entry;
    const printed = amount ? content.text.slice(amount.start, amount.end) : content.text;
    return headers[column] ? `${headers[column]} is ${printed}` : printed;
  });
  const opening = word ? `${subject} (in ${word}s)`.trim() : subject;
  return `${opening === '' ? '' : `${opening}: `}${clauses.join('; ')}.`;
}
