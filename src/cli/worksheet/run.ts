import type { Command } from 'commander';
import { saveAnswer } from '../../files/saveAnswer';
import { resultText, type Column } from '../../worksheet/comparison';
import { printAnswer } from '../ask/printAnswer';
import { glossaryOption, jsonOption } from '../options';
import { oneLine, print } from '../output';
import { filingsOption, runColumns, type WorksheetOptions } from './worksheets';

const QUESTION_WIDTH = 60;

interface RunOptions extends WorksheetOptions {
  json?: boolean;
  save?: string;
}

export function register(program: Command): void {
  program
    .command('run')
    .description("work a worksheet's questions again, on its own filing or on others")
    .argument('<sheet>', 'the worksheet')
    .addOption(filingsOption())
    .option('--save <sheet>', 'add the answers to another worksheet')
    .addOption(glossaryOption())
    .addOption(jsonOption())
    .action(async (sheet: string, options: RunOptions) => {
      const [columns, library] = await runColumns(sheet, options);
      const answers = columns.flatMap((column) => column.answers);
      if (columns.length > 1 && !options.json) print(sideBySide(columns));
      else for (const answer of answers) printAnswer(answer, options.json);
      if (options.save === undefined) return;
      for (const answer of answers)
        await saveAnswer(options.save, answer.filing, await library.open(answer.filing), answer);
    });
}

function shortened(question: string): string {
  const text = oneLine(question);
  return text.length > QUESTION_WIDTH ? `${text.slice(0, QUESTION_WIDTH - 1)}…` : text;
}

/** A row for each question and a column for each filing. What needs saying about a result is a numbered note. */
function sideBySide(columns: Column[]): string {
  const notes: string[] = [];
  const rows = (columns[0]?.answers ?? []).map(({ question }, index) => [
    shortened(question),
    ...columns.flatMap(({ answers }) => {
      const answer = answers[index];
      if (answer === undefined) return [];
      const mark = answer.notes.length > 0 ? ` [${notes.push(oneLine(answer.notes.join(' ')))}]` : '';
      return resultText(answer) + mark;
    }),
  ]);
  const table = [['Question', ...columns.map(({ title }) => oneLine(title))], ...rows];
  const widthOf = (column: number): number => Math.max(...table.map((row) => row[column]?.length ?? 0));
  const widths = [0, ...columns].map((_each, column) => widthOf(column));
  const lines = table.map((row) =>
    row.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0)).join('   '),
  );
  return [...lines, ...(notes.length > 0 ? [''] : []), ...notes.map((note, index) => `[${index + 1}] ${note}`)].join(
    '\n',
  );
}
