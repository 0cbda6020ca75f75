import type { Choices, Report } from '../../server/statements/protocol';
import type { ShownSheet } from '../../statements/shown';
import { button, dotted, element, type Child } from '../elements';
import { icon } from '../icons';
import { send } from './host';
import type { Kept } from './messages';

const SHEETS = { income: 'Income statement', balance: 'Balance sheet', 'cash-flow': 'Cash flow', ratios: 'Ratios' };
const ROWS = { standardised: 'Standardised', printed: 'As printed' };
const FREQUENCIES = { years: 'Years', quarters: 'Quarters', 'to-date': 'Year to date' };
const MEASURES = { amounts: 'Amounts', 'common-size': 'Common size', growth: 'Growth' };
const MOST_YEARS = 5;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** One stop for Tab, in which the arrows move the choice. Each button's id lets it keep the focus through a redraw. */
function switcher<Key extends keyof Choices>(
  key: Key,
  label: string,
  options: [Choices[Key], string][],
  chosen: Choices[Key],
): HTMLElement {
  const isTabs = key === 'sheet';
  const buttons = options.map(([value, text]) => {
    const option = button({ className: '', onClick: () => send({ type: 'choose', choices: { [key]: value } }) }, text);
    Object.assign(option, {
      id: `${key}-${value}`,
      role: isTabs ? 'tab' : 'radio',
      tabIndex: value === chosen ? 0 : -1,
    });
    option[isTabs ? 'ariaSelected' : 'ariaChecked'] = String(value === chosen);
    return option;
  });
  const group = element('div', isTabs ? 'tabs' : 'switch', ...buttons);
  Object.assign(group, { role: isTabs ? 'tablist' : 'radiogroup', ariaLabel: label });
  group.addEventListener('keydown', (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length);
    next?.focus();
    next?.click();
  });
  return group;
}

const optionsOf = <Key extends string>(names: Record<Key, string>): [Key, string][] =>
  Object.entries(names) as [Key, string][];

function switches({ choices }: Kept, { years, frequencies = [], frequency }: Report): Child[] {
  if (years) {
    const periods: [Choices['period'], string][] = [
      ['latest', 'Latest year'],
      ['trailing', 'Trailing 12 months'],
      ...years.slice(0, MOST_YEARS).map((year): [number, string] => [year, `FY${year}`]),
    ];
    return [element('div', 'switches', switcher('period', 'Period', periods, choices.period))];
  }
  const isStatement = choices.sheet !== 'ratios';
  const held = optionsOf(FREQUENCIES).filter(([each]) => frequencies.includes(each));
  return [
    switcher('sheet', 'Statement', optionsOf(SHEETS), choices.sheet),
    element(
      'div',
      'switches',
      held.length > 1 &&
        switcher('frequency', 'Periods', held, held.find(([each]) => each === choices.frequency)?.[0] ?? frequency),
      isStatement && switcher('rows', 'Rows', optionsOf(ROWS), choices.rows),
      isStatement && switcher('measure', 'Cells', optionsOf(MEASURES), choices.measure),
    ),
  ];
}

/** A spreadsheet would take a label that starts like a formula for one. */
function asText(label: string): string {
  return label
    .replace(/[\s"]+/g, ' ')
    .trim()
    .replace(/^(?=[=+\-@])/, "'");
}

function tabSeparated({ title, units, columns, rows }: ShownSheet): string {
  const asNumber = (text = ''): string =>
    text
      .replace(/^\((.*)\)$/, '-$1')
      .replace(/,|x$/g, '')
      .replace('–', '0');
  return [
    [dotted(title, units), ...columns.map((column) => dotted(column.title, column.subtitle))].map(asText),
    ...rows.map(({ label, cells }) => [asText(label), ...cells.map((cell) => asNumber(cell?.text))]),
  ]
    .map((cells) => cells.join('\t'))
    .join('\n');
}

function action(id: string, onClick: () => void, ...children: Child[]): HTMLElement {
  return Object.assign(button({ className: 'action', onClick }, ...children), { id });
}

export function toolbar(kept: Kept, report: Report): HTMLElement {
  const actions = element(
    'div',
    'actions',
    'filing' in kept.about && action('widen', () => send({ type: 'widen' }), icon('clock'), 'All its filings'),
    report.years && action('peers', () => send({ type: 'choosePeers' }), icon('swap'), 'Other companies'),
    action('copy', () => send({ type: 'copy', text: tabSeparated(report.sheet) }), icon('copy'), 'Copy'),
    action('export', () => send({ type: 'export' }), icon('table'), 'Export to Excel'),
  );
  const title = element('div', 'title', element('h1', '', report.name), element('span', 'muted', report.basis));
  return element(
    'header',
    '',
    element('div', 'top', title, actions),
    element('div', 'controls', ...switches(kept, report)),
  );
}
