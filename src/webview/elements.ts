import type { PanelMessage } from './panel/messages';

declare function acquireVsCodeApi(): { postMessage(message: PanelMessage): void };

const host = acquireVsCodeApi();

export function send(message: PanelMessage): void {
  host.postMessage(message);
}

/** A string always becomes a text node, never markup. What is empty or false is left out. */
export type Child = Node | string | false | null | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children.filter((child): child is Node | string => Boolean(child)));
  return created;
}

interface ButtonOptions {
  className: string;
  message: PanelMessage;
  /** The tooltip. */
  title?: string;
}

export function button({ className, message, title }: ButtonOptions, ...children: Child[]): HTMLButtonElement {
  const created = element('button', className, ...children);
  created.type = 'button';
  if (title) created.title = title;
  if (title && !created.textContent) created.ariaLabel = title;
  created.addEventListener('click', () => send(message));
  return created;
}

export function list(className: string, items: Child[]): HTMLUListElement {
  return element('ul', className, ...items.map((item) => item && element('li', '', item)));
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

const openSections = new Map<string, boolean>();

/** A part of the panel that folds, and stays as the analyst left it from one answer to the next. */
export function section(
  { title, count, open = true }: { title: string; count?: number; open?: boolean },
  ...children: Child[]
): HTMLDetailsElement {
  const badge = count !== undefined && element('span', 'count', String(count));
  const summary = element('summary', '', element('h2', '', title), badge);
  const details = element('details', 'section', summary, ...children);
  details.open = openSections.get(title) ?? open;
  summary.addEventListener('click', () => openSections.set(title, !details.open));
  return details;
}
