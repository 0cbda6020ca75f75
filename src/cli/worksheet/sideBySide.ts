import { notesOf, resultText, type Comparison } from '../../worksheet/comparison';
import { oneLine } from '../output';

const QUESTION_WIDTH = 60;

/** A table's cell has its row and column at its end, so the middle goes. */
function shortened(question: string, isCell: boolean): string {
  const text = oneLine(question);
  if (text.length <= QUESTION_WIDTH) return text;
  const kept = isCell ? Math.floor((QUESTION_WIDTH * 2) / 3) : 0;
  return `${text.slice(0, QUESTION_WIDTH - 1 - kept)}…${text.slice(text.length - kept)}`;
}

/** A row for each question and a column for each filing. Notes are numbered, and those that are warnings come first. */
export function sideBySide({ rows, columns }: Comparison): string {
  const footnotes = { warnings: [] as string[], remarks: [] as string[] };
  let marks = 0;
  const body = rows.map(({ question, whose, cell }, index) => [
    shortened(question, cell !== undefined) + (whose ? ` (${oneLine(whose)})` : ''),
    ...columns.map(({ answers }) => {
      const answer = answers[index];
      if (!answer) return '';
      if (answer.notes.length === 0) return resultText(answer);
      const mark = `[${++marks}]`;
      const notes = notesOf(answer);
      for (const kind of ['warnings', 'remarks'] as const) {
        if (notes[kind].length > 0) footnotes[kind].push(`${mark} ${oneLine(notes[kind].join(' '))}`);
      }
      return `${resultText(answer)} ${mark}`;
    }),
  ]);
  const table = [['Question', ...columns.map(({ title }) => oneLine(title))], ...body];
  const widths = table[0]!.map((_title, column) => Math.max(...table.map((row) => row[column]!.length)));
  const lines = table.map((row) =>
    row
      .map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]!))
      .join('   ')
      .trimEnd(),
  );
  const under = (title: string, notes: string[]): string[] => (notes.length > 0 ? ['', title, ...notes] : []);
  return [...lines, ...under('To check', footnotes.warnings), ...under('Notes', footnotes.remarks)].join('\n');
}
