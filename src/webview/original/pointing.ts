import type { FigureCard } from '../../server/original/protocol';
import { button, element } from '../elements';
import { mark } from './marking';
import type { FromOriginal } from './messages';
import type { Viewer } from './viewer';

/** Pixels around a figure that count as on it. */
const REACH = 3;

function figureAt(
  viewer: Viewer,
  { target, clientX: x, clientY: y }: MouseEvent,
): { start: number; range: Range } | undefined {
  const isAround = ({ left, right, top, bottom }: DOMRect): boolean =>
    left - REACH <= x && x <= right + REACH && top <= y && y <= bottom;
  const page = viewer.pages.findIndex((each) => each.element.contains(target as Node));
  return viewer.laid
    .get(page)
    ?.figures()
    .find(({ range }) => [...range.getClientRects()].some(isAround));
}

/** A figure lights up under the pointer, and a click on it opens a card that says what it is. */
export class Pointing {
  private card?: HTMLElement;
  private clicked?: { start: number; range: Range };

  constructor(
    private readonly viewer: Viewer,
    private readonly send: (message: FromOriginal) => void,
  ) {
    viewer.element.addEventListener('mousemove', (event) => {
      const figure = figureAt(viewer, event);
      viewer.element.classList.toggle('on-figure', figure !== undefined);
      mark(
        'pointed',
        [figure, this.clicked].flatMap((each) => each?.range ?? []),
      );
    });
    viewer.element.addEventListener('click', (event) => {
      if (this.card?.contains(event.target as Node)) return;
      this.close();
      this.clicked = getSelection()?.toString() ? undefined : figureAt(viewer, event);
      if (this.clicked) send({ type: 'describe', start: this.clicked.start });
    });
  }

  close(): void {
    this.card?.remove();
    this.card = this.clicked = undefined;
    mark('pointed', []);
  }

  show({ figure, value, name, details }: FigureCard, canSwap: boolean): void {
    const { clicked, viewer } = this;
    if (clicked?.start !== figure.span.start) return;
    const action = (className: string, label: string, message: FromOriginal): HTMLElement => {
      const onClick = (): void => {
        this.close();
        this.send(message);
      };
      return button({ className, onClick }, label);
    };
    const actions = [
      canSwap && action('primary', 'Swap into Answer', { type: 'swap' }),
      action('secondary', 'Show in Reader', { type: 'showInReader', span: figure.span }),
    ];
    this.card?.remove();
    const card = (this.card = element(
      'div',
      'card',
      element('h1', '', value),
      element('p', '', name),
      ...details.map((detail) => element('p', 'detail', detail)),
      element('div', 'buttons', ...actions),
    ));
    Object.assign(card, { role: 'dialog', ariaLabel: `${value}, ${name}` });
    const pane = viewer.element;
    pane.append(card);
    const [box, view] = [clicked.range.getBoundingClientRect(), pane.getBoundingClientRect()];
    const fitsBelow = box.bottom + card.offsetHeight + 2 * REACH < view.bottom;
    const top = fitsBelow ? box.bottom + REACH : box.top - card.offsetHeight - REACH;
    const left = Math.max(0, Math.min(box.left - view.left, pane.clientWidth - card.offsetWidth - REACH));
    Object.assign(card.style, { top: `${pane.scrollTop + top - view.top}px`, left: `${pane.scrollLeft + left}px` });
    mark('pointed', [clicked.range]);
  }
}
