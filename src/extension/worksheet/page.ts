import {
  chosenIn,
  notesOf,
  resultText,
  rowTitle,
  type Column,
  type Comparison,
  type Row,
} from '../../worksheet/comparison';
import { leadingRows, resultsIn } from '../../worksheet/results';

/** The only command that the page may run. It takes a `ResultsAction`. */
export const RESULTS_COMMAND = 'tickmark.worksheetResults';

type Address = [column: number, row: number];

export type ResultsAction = { show: Address } | { undo: Address } | { save: number } | { export: true };

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const small = (text: string | null | undefined, kind = ''): string =>
  text ? `<small class="${kind}">${escape(text)}</small>` : '';

function link(text: string, action: ResultsAction, title: string): string {
  const address = `command:${RESULTS_COMMAND}?${encodeURIComponent(JSON.stringify([action]))}`;
  return `<a href="${address}" title="${title}">${escape(text)}</a>`;
}

function cell({ answers }: Column, column: number, row: number): string {
  const answer = answers[row];
  if (!answer) return '<td></td>';
  const { warnings, remarks } = notesOf(answer);
  return `<td class="${answer.status}">
    ${link(resultText(answer), { show: [column, row] }, 'Show the steps in the panel')}
    ${small(answer.period)}
    ${answer.edited ? `<small>${link('Undo', { undo: [column, row] }, 'Go back to what the worksheet gives')}</small>` : ''}
    ${[...warnings.map((note) => small(note, 'warning')), ...remarks.map((note) => small(note, 'remark'))].join('')}
  </td>`;
}

/** A table's question stands over its cells, with the name that each filing chooses. */
function tableHeading({ whose, cell: place }: Row, chosen: string[], { columns }: Comparison): string {
  const { question } = columns[0]!.tables[place!.table]!;
  const names = chosen.map((name) => `<td>${escape(name)}</td>`).join('');
  return `<tr class="table"><th scope="rowgroup">${escape(question)}${small(whose)}</th>${names}</tr>`;
}

function rowHeading(row: Row, comparison: Comparison): string {
  const title = escape(rowTitle(row, comparison));
  return row.cell ? `<th scope="row" class="cell">${title}</th>` : `<th scope="row">${title}${small(row.whose)}</th>`;
}

function body(comparison: Comparison): string {
  const { rows, columns } = comparison;
  const leading = leadingRows(rows);
  const results = columns.map((column) => resultsIn(column, rows));
  const lines = rows.map((row, index) => {
    const at = row.cell ? leading.indexOf(index) : -1;
    const chosen = results.map((each) => chosenIn(each[at]));
    const cells = columns.map((each, column) => cell(each, column, index)).join('');
    return `${at < 0 ? '' : tableHeading(row, chosen, comparison)}<tr>${rowHeading(row, comparison)}${cells}</tr>`;
  });
  return lines.join('');
}

function columnHeading({ title, answers }: Column): string {
  const count = (status: string, words: string): string[] => {
    const { length } = answers.filter((answer) => answer?.status === status);
    return length > 0 ? [`${length} ${words}`] : [];
  };
  return `<th scope="col">${escape(title)}${small([...count('unsure', 'to check'), ...count('not-found', 'not found')].join(', '), 'warning')}</th>`;
}

/** A row for each question and a column for each filing. It has no script: its links are commands. */
export function resultsPage(name: string, comparison: Comparison, styles: { address: string; source: string }): string {
  const { columns, whose } = comparison;
  const asked = whose && columns.some(({ title }) => title !== whose) ? `As asked of ${whose}` : undefined;
  const saving = columns.map((_each, save) => `<td>${link('Save to Worksheet', { save }, 'Keep this column')}</td>`);
  return `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${styles.source}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <link rel="stylesheet" href="${styles.address}">
        <title>${escape(name)}</title>
      </head>
      <body>
        <header><h1>${escape(name)}</h1>${link('Export to Excel', { export: true }, 'With live formulas')}</header>
        <table>
          <thead><tr><th scope="col">Question${small(asked)}</th>${columns.map(columnHeading).join('')}</tr></thead>
          <tbody>${body(comparison)}</tbody>
          <tfoot><tr><td></td>${saving.join('')}</tr></tfoot>
        </table>
      </body>
    </html>`;
}
