import type { Report } from '../../server/statements/protocol';
import type { ShownCell, ShownSheet } from '../../statements/shown';
import { dotted, element } from '../elements';
import { hideCard, showCard } from './card';
import { send } from './host';
import { trend } from './trend';

export const MARKS = { recast: 'Recast', derived: 'Worked out', doubtful: 'Check it' };
const DEEPEST = 3;
const PAGE = 10;
const FAR = 1000;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

export function marksOf({ recasts, derived, doubtful }: ShownCell): (keyof typeof MARKS)[] {
  const has = { recast: recasts.length > 0, derived, doubtful };
  return (Object.keys(MARKS) as (keyof typeof MARKS)[]).filter((mark) => has[mark]);
}

function dateText(end: string): string {
  return new Date(end).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
}

function head({ title, units, columns }: ShownSheet, hasTrend: boolean): HTMLElement {
  const header = (name: string, detail: string): HTMLElement =>
    Object.assign(element('th', '', element('div', '', name), element('div', 'detail', detail || '\u00a0')), {
      scope: 'col',
    });
  const periods = columns.map(({ title: name, subtitle, end }) => header(name, dotted(subtitle, end && dateText(end))));
  return element('thead', '', element('tr', '', header(title, units), ...periods, hasTrend && element('td', 'trend')));
}

function valueCell({ id, sheet }: Report, row: number, column: number): HTMLElement {
  const cell = sheet.rows[row]!.cells[column];
  const marks = cell ? marksOf(cell) : [];
  const spoken = marks.length > 0 && element('span', 'unseen', `, ${marks.map((mark) => MARKS[mark]).join(', ')}`);
  const digits = cell && element('span', cell.text.endsWith(')') ? 'digits negative' : 'digits', cell.text);
  const created = element('td', ['value', ...(cell ? ['filled', ...marks] : [])].join(' '), digits, spoken);
  Object.assign(created, { id: `cell-${row}-${column}`, tabIndex: -1 });
  created.addEventListener('blur', hideCard);
  if (!cell) return created;
  const describe = (): void => showCard(created, dotted(sheet.rows[row]!.label, sheet.columns[column]!.title), cell);
  const open = ({ shiftKey }: MouseEvent | KeyboardEvent): void => {
    hideCard();
    send({ type: 'open', report: id, row, column, steps: shiftKey });
  };
  created.setAttribute('aria-describedby', 'about');
  created.addEventListener('mouseenter', describe);
  created.addEventListener('mouseleave', hideCard);
  created.addEventListener('focus', () => created.matches(':focus-visible') && describe());
  created.addEventListener('click', open);
  created.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    open(event);
  });
  return created;
}

/** The table is one stop for Tab, and the arrows move from cell to cell as in a spreadsheet. */
function moveByKeys(table: HTMLElement, cells: HTMLElement[][]): void {
  let current = cells[0]?.at(-1);
  if (current) current.tabIndex = 0;
  table.addEventListener('focusin', ({ target }) => {
    if (current) current.tabIndex = -1;
    (current = target as HTMLElement).tabIndex = 0;
    table.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    current.ariaSelected = 'true';
  });
  table.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') hideCard();
    const [down, right] = MOVES[event.key] ?? [];
    const row = cells.findIndex((each) => each.includes(current!));
    if (down === undefined || right === undefined || row < 0 || event.altKey) return;
    event.preventDefault();
    const reach = event.ctrlKey || event.metaKey ? FAR : 1;
    const within = <Each>(all: Each[], at: number): Each => all[Math.max(0, Math.min(all.length - 1, at))]!;
    const next = within(within(cells, row + down * reach), cells[row]!.indexOf(current!) + right * reach);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}

export function grid(report: Report): HTMLElement {
  const { sheet } = report;
  const hasTrend = !report.years && sheet.columns.length > 2;
  const values: HTMLElement[][] = [];
  const rows = sheet.rows.map(({ label, kind, depth, cells }, row) => {
    const name = element('th', `depth-${Math.min(depth, DEEPEST)}`, element('div', '', label));
    Object.assign(name, { scope: 'row', title: label });
    const own = cells.map((_, column) => (kind === 'heading' ? element('td', '') : valueCell(report, row, column)));
    if (kind !== 'heading') values.push(own);
    return element('tr', kind, name, ...own, hasTrend && element('td', 'trend', trend(cells)));
  });
  const table = element('table', '', head(sheet, hasTrend), element('tbody', '', ...rows));
  Object.assign(table, { role: 'grid', ariaLabel: sheet.title });
  moveByKeys(table, values);
  return table;
}
