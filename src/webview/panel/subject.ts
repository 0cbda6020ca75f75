import { element, list, section, type Child } from '../elements';
import { icon, type IconName } from '../icons';
import { button, commandButton } from './host';
import type { PanelState, PanelSubject, ScopeKind } from './messages';

const SCOPES: { kind: ScopeKind; label: string; title: string }[] = [
  { kind: 'filing', label: 'Filing', title: 'Ask this filing alone' },
  { kind: 'company', label: 'Company', title: "Ask all of the company's filings in this folder and the workspace" },
  { kind: 'peers', label: 'Peers', title: 'Ask several companies side by side' },
];

export function notice(name: IconName, ...children: Child[]): HTMLElement {
  return element('p', `notice ${name}`, icon(name), element('span', '', ...children));
}

function scopeSwitch(current: ScopeKind): HTMLElement {
  const choices = SCOPES.map(({ kind, label, title }) => {
    const choice = button({ className: '', title, message: { type: 'scope', kind } }, label);
    choice.ariaPressed = String(kind === current);
    return choice;
  });
  const group = element('div', 'scopes', ...choices);
  group.role = 'group';
  group.ariaLabel = 'Questions go to';
  return group;
}

function reading({ message, fraction }: NonNullable<PanelState['reading']>): HTMLElement {
  const done = fraction === undefined ? '' : ` (${Math.round(fraction * 100)}%)`;
  const cancel = button({ className: 'link', message: { type: 'cancelReading' } }, 'Stop');
  const line = element('p', 'spread muted', element('span', '', `${message}…${done}`), cancel);
  return element('div', 'reading', element('div', 'progress'), line);
}

/** What the next question goes to, and where its text is sent. */
export function heading(subject: PanelSubject, state: PanelState): Child[] {
  const { kind, title, detail, selection, notices } = subject;
  const widen = (label: string, to: ScopeKind): HTMLElement =>
    button({ className: 'link', message: { type: 'scope', kind: to } }, label);
  return [
    scopeSwitch(state.switchingTo ?? kind),
    element('h1', '', title),
    element('p', 'muted', detail, kind === 'peers' && ' · ', kind === 'peers' && widen('Change peers', 'peers')),
    state.reading && reading(state.reading),
    selection && notice('table', `Questions go only to ${selection}. `, widen('Ask the whole filing', 'filing')),
    ...notices.map((text) => notice('warning', text)),
    state.destination &&
      notice(
        'sent',
        `Questions and the text retrieved for them are sent to ${state.destination}. `,
        commandButton('link', 'Change', 'tickmark.chooseGenerator'),
      ),
  ];
}

/** The files beside a company's that no question can draw on. */
export function skippedFiles(skipped: PanelState['skipped'] = []): HTMLElement | false {
  const rows = skipped.map(({ path, reason }) =>
    element('div', 'row', element('span', 'wide', path.split(/[\\/]/).at(-1)), element('span', 'detail', reason)),
  );
  return rows.length > 0 && section({ title: 'Files left out', count: rows.length, open: false }, list('', rows));
}
