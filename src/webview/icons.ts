import { shape } from './elements';

/** Strokes on a grid of 16. */
const PATHS = {
  tick: 'M2.5 8.5l3.5 3.5 7.5-8',
  warning: 'M8 2L1.5 13.5h13zM8 6.5v3.2M8 11.5v.2',
  missing: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.3 10.3L14 14M5 7h4',
  edited: 'M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.5 4l2.5 2.5',
  ask: 'M8 13.5v-11M3.5 7L8 2.5 12.5 7',
  swap: 'M2.5 5h11M11 2.5L13.5 5 11 7.5M13.5 11h-11M5 8.5L2.5 11 5 13.5',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1',
  save: 'M3.5 1.5h6l3 3v10h-9zM8 6.5v5M5.5 9h5',
  table: 'M1.5 2.5h13v11h-13zM1.5 6.2h13M1.5 9.8h13M6 2.5v11',
  markdown: 'M1.5 3.5h13v9h-13zM4 10.2V5.8l2 2.4 2-2.4v4.4M11.5 5.8v4.4M10 8.8l1.5 1.5L13 8.8',
  file: 'M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3',
  clock: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 4.8V8l2.2 1.5',
  away: 'M9.5 2.5h4v4M13.5 2.5L7.5 8.5M11.5 9.5v4h-9v-9h4',
  sent: 'M4.5 12a3 3 0 01-.4-6 4 4 0 017.8 0 3 3 0 01-.4 6M8 14V8M5.8 10L8 7.8l2.2 2.2',
  undo: 'M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 010 8h-3',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGSVGElement {
  return shape(
    'svg',
    { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': 'true' },
    shape('path', { d: PATHS[name] }),
  );
}
