import { button as plainButton, type ButtonOptions, type Child } from '../elements';
import { connectToHost } from '../host';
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
