import { wordOfScale } from '../amounts/notation';
import type { InterpretedRow } from './interpret';

/** A row as a sentence: "Net sales, Products (in millions): 2024 is $294,866; 2023 is $298,085." */
export function rowSentence({ line, label, parents, columns, figures }: InterpretedRow): string {
  const subject = [...parents.filter((parent) => parent !== label), label].filter((part) => part !== '').join(', ');
  const scales = new Set<number>();
  const clauses: string[] = [];
  line.values.forEach((entry, column) => {
    const { header = '', references } = columns[column] ?? {};
    if (!entry || references) return;
    const figure = entry.amount && figures[column]?.[0];
    const printed = figure?.printed ?? entry.content.text;
    clauses.push(header === '' ? printed : `${header} is ${printed}`);
    if (figure?.scale && figure.scale > 0 && entry.amount?.scale === undefined) scales.add(figure.scale);
  });
  const [word] = scales.size === 1 ? [...scales].map(wordOfScale) : [];
  const opening = word ? `${subject} (in ${word}s)`.trim() : subject;
  return `${opening === '' ? '' : `${opening}: `}${clauses.join('; ')}.`;
}
