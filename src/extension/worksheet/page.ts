import { resultText, type Column } from '../../worksheet/comparison';

/** The only command that the page may run. It takes a `ResultsAction`. */
export const RESULTS_COMMAND = 'tickmark.worksheetResults';

export type ResultsAction = { show: [column: number, row: number] } | { save: number } | { export: true };

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function link(text: string, action: ResultsAction, title: string): string {
  const address = `command:${RESULTS_COMMAND}?${encodeURIComponent(JSON.stringify([action]))}`;
  return `<a href="${address}" title="${title}">${escape(text)}</a>`;
}

function cell({ answers }: Column, column: number, row: number): string {
  const answer = answers[row];
  if (answer === undefined) return '<td></td>';
  const details = [answer.period ?? '', ...answer.notes].filter(Boolean);
  return `<td class="${answer.status}">
    ${link(resultText(answer), { show: [column, row] }, 'Show the steps in the panel')}
    ${details.map((detail) => `<small>${escape(detail)}</small>`).join('')}
  </td>`;
}

/** A row for each question and a column for each filing. It has no script: its links are commands. */
export function resultsPage(name: string, columns: Column[], styles: { address: string; source: string }): string {
  const rows = (columns[0]?.answers ?? []).map(
    ({ question }, row) =>
      `<tr><th scope="row">${escape(question)}</th>${columns.map((each, column) => cell(each, column, row)).join('')}</tr>`,
  );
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
          <thead>
            <tr><th scope="col">Question</th>${columns.map(({ title }) => `<th scope="col">${escape(title)}</th>`).join('')}</tr>
          </thead>
          <tbody>${rows.join('')}</tbody>
          ${columns.length > 1 ? `<tfoot><tr><td></td>${saving.join('')}</tr></tfoot>` : ''}
        </table>
      </body>
    </html>`;
}
