import type { Answer, Status } from '../../engine/answer';
import type { Result } from '../../engine/result';
import { gridOf } from '../../server/answers/parts';
import { authorOf, capitalise, confidenceOf, isEdited } from '../../server/wording';
import { element, list, type Child } from '../elements';
import { icon, type IconName } from '../icons';
import { button, commandButton } from './host';
import type { PanelCommand, PanelResult, PanelSubject } from './messages';
import { notice } from './subject';
import { table } from './table';

type Standing = Status | 'edited' | 'outdated' | 'checking';

const STANDINGS: Record<Standing, { icon: IconName; label: string }> = {
  answered: { icon: 'tick', label: 'Answered' },
  unsure: { icon: 'warning', label: 'Unsure' },
  'not-found': { icon: 'missing', label: 'Not found' },
  outdated: { icon: 'warning', label: 'Out of date' },
  edited: { icon: 'edited', label: 'Edited by you' },
  checking: { icon: 'clock', label: 'Checking against the filing…' },
};

/** An earlier answer is never called answered until its figures have been found again. */
export function standingOf({ result, review }: PanelResult): Standing {
  if (result.status === 'not-found') return 'not-found';
  if (!review) return 'checking';
  if (review.outdated) return 'outdated';
  return isEdited(result) && result.status === 'answered' ? 'edited' : result.status;
}

function action(name: IconName, label: string, title: string, command: PanelCommand): HTMLElement {
  return button({ className: 'action', title, message: { type: 'command', command } }, icon(name), label);
}

function actions({ result, canUndo }: PanelResult): HTMLElement {
  const hasTable = gridOf(result) !== undefined;
  const undo = {
    className: 'action',
    title: 'Go back to the answer as it was',
    message: { type: 'undoEdits' },
  } as const;
  return element(
    'div',
    'actions',
    hasTable && action('copy', 'Copy', 'Copy the table, to paste into Excel', 'tickmark.copyAnswerTable'),
    action(
      hasTable ? 'markdown' : 'copy',
      hasTable ? '' : 'Copy',
      'Copy as Markdown, with citations',
      'tickmark.copyAnswer',
    ),
    action('save', 'Save', 'Save to a worksheet', 'tickmark.saveToWorksheet'),
    action('table', 'Excel', 'Export to Excel, with live formulas', 'tickmark.exportAnswer'),
    canUndo && button(undo, icon('undo'), 'Undo'),
  );
}

function value({ value: exact, unit, display, period }: Answer): Child[] {
  const shown = element('p', 'value', display);
  if (typeof exact === 'number')
    shown.title = `${exact.toLocaleString('en-US', { maximumSignificantDigits: 15 })} (${unit})`;
  return [shown, period && element('p', 'period', capitalise(period))];
}

/** What the answer is in a word or a number. A table follows its standing, which a long one would push out of sight. */
function headline(result: Result): Child[] {
  if (result.status === 'not-found') return [];
  if (result.kind === 'value') return value(result);
  if (result.kind !== 'passage') return [result.kind === 'choice' && element('p', 'value', result.name)];
  if (!result.about) return [];
  const { question } = result.about;
  const caption = question !== result.question && element('p', 'muted', capitalise(question));
  const doubt =
    result.about.status === 'unsure' && result.status !== 'unsure' && notice('warning', 'This figure is a best guess.');
  return [caption, ...headline(result.about), doubt];
}

export function resultCard(shown: PanelResult, { wider }: PanelSubject): HTMLElement {
  const { result, review } = shown;
  const { question, readAs, notes } = result;
  const standing = standingOf(shown);
  const author = authorOf(result);
  const grid = standing !== 'not-found' && gridOf(result);
  const guess =
    result.kind === 'passage'
      ? 'These passages may not answer the question.'
      : 'This is a best guess. Check its figures before you use it.';
  return element(
    'article',
    `card result ${standing}`,
    element('p', 'question', question),
    readAs && element('p', 'muted', `Read as: ${readAs}`),
    ...headline(result),
    element(
      'p',
      'standing',
      icon(STANDINGS[standing].icon),
      element('strong', '', STANDINGS[standing].label),
      (standing === 'answered' || standing === 'unsure') &&
        element('span', 'muted', isEdited(result) ? 'edited by you' : confidenceOf(result)),
    ),
    author && notice('sent', author),
    standing === 'unsure' && element('p', 'note', guess),
    standing === 'outdated' &&
      element(
        'p',
        'note',
        `${review?.outdated} `,
        button({ className: 'link', message: { type: 'askAgain' } }, 'Ask again'),
      ),
    grid && table(grid, shown.cell),
    grid && element('p', 'caption widen', commandButton('link', 'Open in a tab', 'tickmark.openPanelInTab')),
    notes.length > 0 && list('notes', notes),
    standing === 'not-found' &&
      wider &&
      button({ className: 'link', message: { type: 'scope', kind: wider.kind, askAgain: true } }, wider.label),
    standing !== 'not-found' && actions(shown),
  );
}
