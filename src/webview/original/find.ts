import type { Span } from '../../text/span';
import { button, element } from '../elements';
import { mark } from './marking';
import { rangeOf } from './page';
import { patternOf } from './pattern';
import type { Viewer } from './viewer';

interface Hit extends Span {
  page: number;
}

const MOST_HITS = 5000;
/** The search lets the window draw, and the analyst type, this often. */
const SLICE_MS = 30;

/** Finds words on every page, drawn or not, which the editor's own Find cannot. */
export class Find {
  readonly element: HTMLElement;
  private readonly box = element('input', '');
  private readonly count = element('span', 'muted tally');
  private hits: Hit[] = [];
  private current?: Hit;
  private searching = false;

  constructor(private readonly viewer: Viewer) {
    Object.assign(this.box, { type: 'search', placeholder: 'Find', ariaLabel: 'Find' });
    this.count.role = 'status';
    const step = (by: number, title: string, arrow: string): HTMLElement =>
      Object.assign(button({ className: 'action', title, onClick: () => this.step(by) }, arrow), { ariaLabel: title });
    this.element = element(
      'div',
      'find',
      this.box,
      step(-1, 'Previous Match', '↑'),
      step(1, 'Next Match', '↓'),
      this.count,
    );
    this.box.addEventListener('input', () => void this.search());
    this.box.addEventListener('keydown', ({ key, shiftKey }) => key === 'Enter' && this.step(shiftKey ? -1 : 1));
    viewer.onLaid = () => this.show();
  }

  focus(): void {
    this.box.focus();
    this.box.select();
  }

  step(by: number): void {
    if (this.current) this.select(this.hits.at((this.hits.indexOf(this.current) + by) % this.hits.length));
  }

  /** From the page in sight to the last, and then from the first. */
  private async search(): Promise<void> {
    const { pages, current: first } = this.viewer;
    const pattern = patternOf(this.box.value);
    const hits: Hit[] = (this.hits = []);
    this.current = undefined;
    this.searching = true;
    let rested = performance.now();
    for (let turn = 0; pattern && turn < pages.length && hits.length < MOST_HITS; turn++) {
      const page = (first + turn) % pages.length;
      const text = await pages[page]!.text();
      if (this.hits !== hits) return;
      for (const { 0: words, index } of text.matchAll(pattern))
        hits.push({ page, start: index, end: index + words.length });
      if (!this.current) this.select(hits[0]);
      hits.sort((a, b) => a.page - b.page);
      if (performance.now() - rested < SLICE_MS) continue;
      this.show();
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    if (this.hits === hits) this.searching = false;
    this.show();
  }

  private select(hit?: Hit): void {
    if (!hit) return;
    this.current = hit;
    void this.viewer.scrollTo(hit.page, hit);
    this.show();
  }

  private show(): void {
    const { hits, current, searching } = this;
    const rangesOf = (hit: Hit): Range[] => {
      const laid = this.viewer.laid.get(hit.page);
      return laid ? [rangeOf(laid.pieces, hit)] : [];
    };
    mark('found', hits.flatMap(rangesOf));
    mark('current', current ? rangesOf(current) : []);
    const more = searching || hits.length >= MOST_HITS ? '+' : '';
    const none = searching ? 'Searching…' : 'No matches';
    this.count.textContent = current
      ? `${hits.indexOf(current) + 1} of ${hits.length}${more}`
      : this.box.value.trim() && none;
  }
}
