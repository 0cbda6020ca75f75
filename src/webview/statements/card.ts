import type { ShownCell } from '../../statements/shown';
import { element, list } from '../elements';

const GAP = 6;
const PAUSE_MS = 250;

/** The one card, which says where the cell under the pointer or the keyboard comes from. */
const card = Object.assign(element('div', 'about'), { id: 'about', role: 'tooltip', hidden: true });
let waiting: number | undefined;

document.body.append(card);

function recastOf({ label, values }: ShownCell['recasts'][number]): HTMLElement {
  const lines = values.flatMap(({ display, source }, at) => [
    element('span', 'muted', at === 0 ? 'Now' : 'Was'),
    element('strong', '', display),
    element('span', 'muted', source),
  ]);
  return element('div', 'both', element('p', '', `Recast: ${label}`), ...lines);
}

export function hideCard(): void {
  clearTimeout(waiting);
  card.hidden = true;
}

export function showCard(anchor: HTMLElement, title: string, cell: ShownCell): void {
  hideCard();
  waiting = window.setTimeout(() => {
    const { display, working, sources, recasts, notes } = cell;
    const parts = [
      element('p', 'muted', title),
      element('p', 'amount', display),
      working !== undefined && element('p', '', `= ${working}`),
      list('muted', sources),
      ...recasts.slice(0, 3).map(recastOf),
      recasts.length > 3 && element('p', 'muted', `And ${recasts.length - 3} more recast figures.`),
      notes.length > 0 && list('remarks', notes.slice(-3)),
      element(
        'p',
        'hint',
        working === undefined
          ? 'Click or Enter: go to the figure. With Shift: put it in the panel.'
          : 'Click or Enter: show the steps.',
      ),
    ];
    card.replaceChildren(element('div', '', ...parts));
    card.hidden = false;
    const [over, own] = [anchor.getBoundingClientRect(), card.getBoundingClientRect()];
    const fitsBelow = over.bottom + GAP + own.height <= innerHeight;
    card.style.top = `${fitsBelow ? over.bottom + GAP : Math.max(0, over.top - GAP - own.height)}px`;
    card.style.left = `${Math.max(GAP, Math.min(over.right, innerWidth - GAP) - own.width)}px`;
  }, PAUSE_MS);
}
