import type { Mark, Original } from '../../server/original/protocol';
import type { Span } from '../../text/span';
import { element } from '../elements';
import { mark } from './marking';
import { once, rangeOf, type Page, type Piece } from './page';
import { mayBeOn, placingOf, type Placing } from './placing';

/** A page whose text is in the document. */
export interface Laid {
  index: number;
  text: string;
  pieces: Piece[];
  placing: Placing;
  figures: () => { start: number; range: Range }[];
}

/** No figure is this long, so a longer mark is a sentence or a passage, and gets a lighter colour. */
const LONGEST_FIGURE = 40;
/** A mark is sought on no more pages than this, however many have nothing to tell them apart. */
const MOST_PAGES_TRIED = 12;
/** Pixels kept between the window's edge and what it was scrolled to. */
const MARGIN = 50;

/** A filing's pages in one scrolling column, of which only those near the window are drawn. */
export class Viewer {
  readonly element: HTMLElement;
  readonly laid = new Map<number, Laid>();
  /** Called when another page's text is in the document. */
  onLaid?: () => void;
  private readonly near = new Set<number>();
  private evidence: Mark[] = [];
  private target?: Mark;

  constructor(
    private readonly original: Original,
    readonly pages: Page[],
  ) {
    this.element = element('main', 'pages', ...pages.map((page) => page.element));
    this.element.tabIndex = 0;
  }

  /** Draws the page in sight, and from then on whichever come near the window. */
  async follow(): Promise<void> {
    const { pages, current } = this;
    this.near.add(current);
    await this.draw(current);
    const indexes = new Map<Element, number>(pages.map((page, index) => [page.element, index]));
    const crossed = ({ target, isIntersecting }: IntersectionObserverEntry): void => {
      const index = indexes.get(target)!;
      this.near[isIntersecting ? 'add' : 'delete'](index);
      if (isIntersecting) void this.draw(index);
      else pages[index]!.release?.();
    };
    const margin = { root: this.element, rootMargin: '50% 0px' };
    const observer = new IntersectionObserver((entries) => entries.forEach(crossed), margin);
    for (const page of pages) observer.observe(page.element);
  }

  /** The page that is a third of the way down the window, from 0. */
  get current(): number {
    const line = this.element.scrollTop + this.element.clientHeight / 3;
    return Math.max(
      0,
      this.pages.findLastIndex((page) => page.element.offsetTop <= line),
    );
  }

  async lay(index: number): Promise<Laid> {
    const page = this.pages[index]!;
    const [text, pieces] = await Promise.all([page.text(), page.lay()]);
    if (!this.laid.has(index)) {
      const placing = placingOf(this.original, index, text);
      const figures = once(() =>
        this.original.figures.flatMap((figure) =>
          placing.find(figure).map((span) => ({ start: figure.start, range: rangeOf(pieces, span) })),
        ),
      );
      this.laid.set(index, { index, text, pieces, placing, figures });
      this.colour();
      this.onLaid?.();
    }
    return this.laid.get(index)!;
  }

  redraw(): void {
    for (const index of this.near) void this.draw(index);
  }

  setEvidence(evidence: Mark[]): void {
    // The place that was gone to belongs to the answer before.
    if (JSON.stringify(evidence) !== JSON.stringify(this.evidence)) this.target = undefined;
    this.evidence = evidence;
    this.colour();
  }

  /** Goes to a mark, and says whether it was found. If it was not, its page is shown. */
  async goTo(target: Mark): Promise<boolean> {
    this.target = target;
    const candidates = [...this.pages.keys()].filter((index) => mayBeOn(this.original, index, target));
    const laid = await Promise.all(candidates.slice(0, MOST_PAGES_TRIED).map((index) => this.lay(index)));
    const printed = ({ placing }: Laid): number =>
      placing.find(target).reduce((sum, { start, end }) => sum + end - start, 0);
    const [best] = laid.sort((a, b) => printed(b) - printed(a));
    if (this.target !== target) return true;
    this.colour();
    const [span] = best?.placing.find(target) ?? [];
    const [heading] = best?.placing.find({ start: target.tableStart ?? target.start, end: target.end }) ?? [];
    if (best) await this.scrollTo(best.index, span, heading?.start);
    return span !== undefined;
  }

  /** Brings a span of a page's text to the middle of the window, with what is `above` it if that fits too. */
  async scrollTo(index: number, span?: Span, above?: number): Promise<void> {
    const { pieces } = await this.lay(index);
    // An HTML page has its true height only once it is laid out, and the one above would push this one away.
    if (index > 0 && this.original.pages.kind === 'html') await this.lay(index - 1);
    if (!span) return this.pages[index]!.element.scrollIntoView();
    const [box, view] = [rangeOf(pieces, span).getBoundingClientRect(), this.element.getBoundingClientRect()];
    const lead =
      above === undefined ? 0 : box.top - rangeOf(pieces, { start: above, end: above + 1 }).getBoundingClientRect().top;
    const centred = Math.max(0, view.height - box.height) / 2;
    const fitsToo = lead + box.height + 2 * MARGIN <= view.height;
    const top = box.top - view.top - (fitsToo ? Math.max(centred, lead + MARGIN) : centred);
    // As far to the left as keeps it in sight, where its row's label is.
    const left = this.element.scrollLeft + box.right - view.right + MARGIN;
    this.element.scrollTo({ top: this.element.scrollTop + top, left: box.width < view.width / 2 ? left : 0 });
  }

  /** The reader's place for the first words in the window. */
  async placeInSight(): Promise<Span | undefined> {
    const { pieces, placing } = await this.lay(this.current);
    const { top } = this.element.getBoundingClientRect();
    const inSight = pieces.find(
      ({ node }) => node.parentElement && node.parentElement.getBoundingClientRect().top >= top,
    );
    return placing.readerSpanAt(inSight?.start ?? 0);
  }

  private async draw(index: number): Promise<void> {
    await this.lay(index);
    if (this.near.has(index)) await this.pages[index]!.paint?.();
  }

  private colour(): void {
    const rangesOf = (marks: Mark[]): Range[] =>
      [...this.laid.values()].flatMap(({ placing, pieces }) =>
        marks.flatMap((each) => placing.find(each).map((span) => rangeOf(pieces, span))),
      );
    const isShort = ({ start, end }: Mark): boolean => end - start <= LONGEST_FIGURE;
    const targets = this.target ? [this.target] : [];
    mark('evidence', rangesOf(this.evidence.filter(isShort)));
    mark('passage', rangesOf([...this.evidence, ...targets].filter((each) => !isShort(each))));
    mark('target', rangesOf(targets.filter(isShort)));
  }
}
