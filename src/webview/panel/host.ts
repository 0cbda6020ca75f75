import type { Citation } from '../../server/protocol';
import { button as plainButton, element, type ButtonOptions, type Child } from '../elements';
import { connectToHost } from '../host';
import { icon } from '../icons';
import type { PanelCommand, PanelMessage, PanelState } from './messages';

export const { send, onMessage } = connectToHost<PanelMessage, PanelState>();

/** A button that tells the extension, which decides what the panel shows next. */
export function button(
  { message, ...options }: Omit<ButtonOptions, 'onClick'> & { message: PanelMessage },
  ...children: Child[]
): HTMLButtonElement {
  return plainButton({ ...options, onClick: () => send(message) }, ...children);
}

export function commandButton(className: string, label: string, command: PanelCommand): HTMLElement {
  return button({ className, message: { type: 'command', command } }, label);
}

/** Something cited, with its small buttons beside it. A file that is read in place is its own original. */
export function cited(citation: Citation, content: HTMLElement, tool?: Child): HTMLElement {
  const message = { type: 'reveal', citation, inOriginal: true } as const;
  const isInPlace = 'sourceSpan' in citation && citation.sourceSpan !== undefined;
  const original = !isInPlace && button({ className: 'action', title: 'Show in Original', message }, icon('away'));
  return element('div', 'cited', content, element('div', 'tools', tool, original));
}
