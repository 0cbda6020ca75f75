import { chosenIn, notesOf, resultText, rowTitle, type Comparison } from '../../worksheet/comparison';
import { leadingRows, resultsIn } from '../../worksheet/results';
import { oneLine } from '../output';

const QUESTION_WIDTH = 60;

function shortened(question: string): string {
  const text = oneLine(question);
  return text.length > QUESTION_WIDTH ? `${text.slice(0, QUESTION_WIDTH - 1)}…` : text;
}

/** A row for each question and a column for each filing. Notes are numbered, and those that are warnings come first. */
export function sideBySide(comparison: Comparison): string {
  const { rows, columns } = comparison;
  const footnotes = { warnings: [] as string[], remarks: [] as string[] };
  let marks = 0;
  const body = rows.map((row, index) => [
    (row.cell ? '  ' : '') +
      shortened(rowTitle(row, comparison)) +
      (row.whose && !row.cell ? ` (${oneLine(row.whose)})` : ''),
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
  const results = columns.map((column) => resultsIn(column, rows));
  for (const [at, index] of [...leadingRows(rows).entries()].reverse()) {
    const { cell, whose } = rows[index]!;
    const title = cell && shortened(columns[0]!.tables[cell.table]!.question) + (whose ? ` (${oneLine(whose)})` : '');
    if (title) body.splice(index, 0, [title, ...results.map((each) => oneLine(chosenIn(each[at])))]);
  }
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
