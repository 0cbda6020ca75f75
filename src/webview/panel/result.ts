import type { Answer } from '../../engine/answer';
import { capitalise, confidenceOf, OUT_OF_DATE } from '../../server/wording';
import { element, list } from '../elements';
import { button } from './host';
import { icon, type IconName } from '../icons';
import type { PanelCommand } from './messages';

const STANDINGS: Record<Answer['status'] | 'edited' | 'outdated', { icon: IconName; label: string }> = {
  answered: { icon: 'tick', label: 'Answered' },
  unsure: { icon: 'warning', label: 'Unsure' },
  'not-found': { icon: 'missing', label: 'Not found' },
  outdated: { icon: 'warning', label: 'Out of date' },
  edited: { icon: 'edited', label: 'Edited by you' },
};

const GENERATORS: Record<NonNullable<Answer['generator']>, string> = {
  neural: 'Steps chosen by the local model',
  formula: 'Steps from a formula',
  gemini: 'Steps chosen by Gemini',
  editor: "Steps chosen by the editor's language model",
  openai: 'Steps chosen by your language model',
  worksheet: 'Steps from a worksheet',
};

function action(name: IconName, label: string, title: string, command: PanelCommand): HTMLElement {
  return button({ className: 'action', title, message: { type: 'command', command } }, icon(name), label);
}

function actions({ edited }: Answer): HTMLElement {
  return element(
    'div',
    'actions',
    action('copy', 'Copy', 'Copy as Markdown, with citations', 'tickmark.copyAnswer'),
    action('save', 'Save', 'Save to a worksheet', 'tickmark.saveToWorksheet'),
    action('table', 'Excel', 'Export to Excel, with live formulas', 'tickmark.exportAnswer'),
    edited &&
      button(
        { className: 'action', title: 'Go back to the answer as it was', message: { type: 'undoEdits' } },
        icon('undo'),
        'Undo',
      ),
  );
}

/** The value in base units, for an amount that is shown rounded or scaled. */
function exactValue({ value, unit }: Answer): string | undefined {
  if (typeof value !== 'number') return undefined;
  return `${value.toLocaleString('en-US', { maximumSignificantDigits: 15 })} (${unit})`;
}

export function result(answer: Answer, outdated = false): HTMLElement {
  const { status, question, readAs, period, notes, edited, generator } = answer;
  const kind = outdated ? 'outdated' : edited ? 'edited' : status;
  const found = status !== 'not-found';
  const standing = element(
    'p',
    'standing',
    icon(STANDINGS[kind].icon),
    element('strong', '', STANDINGS[kind].label),
    found && !outdated && element('span', 'muted', confidenceOf(answer)),
  );
  if (generator) standing.title = GENERATORS[generator];
  const value = element('p', 'value', answer.display);
  value.title = exactValue(answer) ?? '';
  return element(
    'article',
    `card result ${kind}`,
    element('p', 'question', question),
    readAs && element('p', 'muted', `Read as: ${readAs}`),
    found && value,
    found && period && element('p', 'period', capitalise(period)),
    standing,
    kind === 'unsure' && element('p', 'note', 'This is a best guess. Check its figures before you use it.'),
    outdated &&
      element(
        'p',
        'note',
        `${OUT_OF_DATE} `,
        button({ className: 'link', message: { type: 'ask', question: readAs ?? question } }, 'Ask again'),
      ),
    notes.length > 0 && list('notes', notes),
    found && actions(answer),
  );
}
