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

/** An element of a drawing. The content policy forbids a `style` attribute, so colours come from classes. */
export function shape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const created = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

export interface ButtonOptions {
  className: string;
  onClick: () => void;
  /** The tooltip. */
  title?: string;
}

export function button({ className, onClick, title }: ButtonOptions, ...children: Child[]): HTMLButtonElement {
  const created = element('button', className, ...children);
  created.type = 'button';
  if (title) created.title = title;
  if (title && !created.textContent) created.ariaLabel = title;
  created.addEventListener('click', onClick);
  return created;
}

export function list(className: string, items: Child[]): HTMLUListElement {
  return element('ul', className, ...items.map((item) => item && element('li', '', item)));
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

const openSections = new Map<string, boolean>();

/** A part of a page that folds, and stays as the analyst left it when the page is drawn again. */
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
