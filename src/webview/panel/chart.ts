import type { Chart } from '../../server/protocol';
import { capitalise } from '../../server/wording';
import { element, list, section } from '../elements';
import { button } from './host';

/** Bars lie on their sides, which leaves room for long periods and amounts in a narrow panel. They start at zero. */
export function chart({ title, points }: Chart): HTMLElement {
  const values = points.map(({ value }) => value);
  const lowest = Math.min(0, ...values);
  const extent = Math.max(0, ...values) - lowest || 1;
  const percent = (length: number): string => `${(100 * length) / extent}%`;

  const rows = points.map(({ period, value, display, current, figure }) => {
    const bar = element('span', 'bar');
    bar.style.marginLeft = percent(Math.min(0, value) - lowest);
    bar.style.width = percent(Math.abs(value));
    const className = `row point${current ? ' current' : ''}`;
    const content = [
      element('span', 'label', capitalise(period)),
      element('span', 'amount', display),
      element('span', 'track', bar),
    ];
    if (!figure) return element('div', className, ...content);
    return button(
      { className, title: 'Show in the filing', message: { type: 'reveal', citation: figure } },
      ...content,
    );
  });
  return section({ title: 'Over time' }, element('p', 'caption muted', title), list('chart', rows));
}
