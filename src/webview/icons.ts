const SVG = 'http://www.w3.org/2000/svg';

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
  undo: 'M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 010 8h-3',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGSVGElement {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', PATHS[name]);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.classList.add('icon');
  svg.ariaHidden = 'true';
  svg.append(path);
  return svg;
}
