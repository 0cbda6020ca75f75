import { element, list } from '../elements';
import { button } from './host';
import type { PanelMessage } from './messages';

export interface Bar {
  label: string;
  display: string;
  /** Zero, except in a waterfall. */
  from: number;
  to: number;
  /** Decides its colour. */
  tone?: 'current' | 'faint' | 'rise' | 'fall';
  action?: { title: string; message: PanelMessage };
}

/** Bars lie on their sides, which leaves room for long labels and amounts in a narrow panel. The scale includes zero. */
export function bars(all: Bar[]): HTMLElement {
  const ends = all.flatMap(({ from, to }) => [from, to]);
  const lowest = Math.min(0, ...ends);
  const extent = Math.max(0, ...ends) - lowest || 1;
  const percent = (length: number): string => `${(100 * length) / extent}%`;

  const rows = all.map(({ label, display, from, to, tone = '', action }) => {
    const bar = element('span', 'bar');
    bar.style.marginLeft = `min(${percent(Math.min(from, to) - lowest)}, 100% - 2px)`;
    bar.style.width = percent(Math.abs(to - from));
    const track = element('span', 'track', bar);
    if (lowest < 0) track.style.setProperty('--zero', percent(-lowest));
    const className = `row point ${tone}`;
    const content = [element('span', 'label', label), element('span', 'amount', display), track];
    return action ? button({ className, ...action }, ...content) : element('div', className, ...content);
  });
  return list('chart', rows);
}
