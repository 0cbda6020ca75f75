import { wordOfScale } from '../notation';
import type { InterpretedRow } from './interpret';

/** A row as a sentence: "Net sales, Products (in millions): 2024 is $294,866; 2023 is $298,085." */
export function rowSentence({ line, label, parents, readings }: InterpretedRow, headers: string[]): string {
  const subject = [...parents.filter((parent) => parent !== label), label].filter((part) => part !== '').join(', ');
  const scales = new Set(
    readings.flatMap((reading) =>
      reading?.scale && reading.scale > 0 && !/[a-z]/i.test(reading.printed) ? reading.scale : [],
    ),
  );
  const [word] = scales.size === 1 ? [...scales].map(wordOfScale) : [];
  const clauses = line.values.flatMap((entry, column) => {
    if (!entry) return [];
    const header = readings[column]?.header ?? headers[column] ?? '';
    const printed = readings[column]?.printed ?? entry.content.text;
    return header === '' ? printed : `${header} is ${printed}`;
  });
  const opening = [subject, word ? `(in ${word}s)` : ''].filter((part) => part !== '').join(' ');
  return `${opening === '' ? '' : `${opening}: `}${clauses.join('; ')}.`;
}
