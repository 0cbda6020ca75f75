import { button, element } from '../elements';
import type { Viewer } from './viewer';

const ZOOMS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 2, 3];
/** A PDF is drawn again at its new size once the window has kept that for so long. */
const SETTLING_MS = 150;

/** The number of the page in sight, in which another can be typed. */
export function pageBox(viewer: Viewer): HTMLElement {
  const box = Object.assign(element('input', ''), { type: 'text', ariaLabel: 'Page', value: '1', size: 3 });
  viewer.element.addEventListener('scroll', () => (box.value = String(viewer.current + 1)));
  box.addEventListener('change', () => {
    const index = Number(box.value) - 1;
    if (viewer.pages[index]) void viewer.scrollTo(index);
    else box.value = String(viewer.current + 1);
  });
  return element('label', 'muted', 'PDF page ', box, ` of ${viewer.pages.length}`);
}

/** At 100% a page fits the window's width. */
export function zoomButtons(viewer: Viewer): HTMLElement {
  const pane = viewer.element;
  const label = element('span', 'muted', '100%');
  let [level, width] = [ZOOMS.indexOf(1), 0];
  let settling: number | undefined;

  function resize(by = 0): void {
    const page = viewer.pages[viewer.current]!.element;
    const middle = pane.clientHeight / 2;
    const share = (pane.scrollTop + middle - page.offsetTop) / page.offsetHeight;
    const wasSized = width > 0;
    level = Math.max(0, Math.min(ZOOMS.length - 1, level + by));
    width = pane.clientWidth;
    pane.style.setProperty('--zoom', String(ZOOMS[level]));
    pane.style.setProperty('--room', String(width));
    if (wasSized) pane.scrollTop = page.offsetTop + share * page.offsetHeight - middle;
    label.textContent = `${Math.round(ZOOMS[level]! * 100)}%`;
    clearTimeout(settling);
    settling = window.setTimeout(() => viewer.redraw(), SETTLING_MS);
  }

  // A tab that is out of sight has no width.
  const fit = (): unknown => pane.clientWidth > 0 && pane.clientWidth !== width && resize();
  new ResizeObserver(fit).observe(pane);
  fit();
  const step = (by: number, title: string, sign: string): HTMLElement =>
    Object.assign(button({ className: 'action', title, onClick: () => resize(by) }, sign), { ariaLabel: title });
  return element('div', 'zoom', step(-1, 'Zoom Out', '−'), label, step(1, 'Zoom In', '+'));
}
