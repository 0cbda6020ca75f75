import type { Original } from '../../server/original/protocol';
import { button, element } from '../elements';
import { connectToHost } from '../host';
import { Find } from './find';
import { htmlPages } from './htmlPages';
import { MARK_STYLES } from './marking';
import type { FromOriginal, Marked, ToOriginal } from './messages';
import { pdfPages } from './pdfPages';
import { Pointing } from './pointing';
import { pageBox, zoomButtons } from './toolbar';
import { Viewer } from './viewer';

const GONE = 'The filing has changed, and that is no longer in it. Ask the question again.';
const NOT_PLACED = 'That could not be matched to the words of the page. It should be on this page or near it.';

const host = connectToHost<FromOriginal, ToOriginal, { page: number }>();
const notice = Object.assign(element('p', 'banner'), { role: 'alert' });
let shown: { viewer: Viewer; find: Find; pointing: Pointing } | undefined;

function say(message: string): void {
  document.body.replaceChildren(element('p', 'message', message));
  shown = undefined;
}

/** The filing's contents page leads to its Items. No other link is followed. */
function followLinks(viewer: Viewer, anchors: Map<string, number>): void {
  async function follow(name: string, index: number): Promise<void> {
    await viewer.scrollTo(index);
    const content = viewer.pages[index]!.element.firstElementChild?.shadowRoot;
    content?.querySelector(`[data-anchor="${CSS.escape(name)}"]`)?.scrollIntoView();
  }
  viewer.element.addEventListener('click', (event) => {
    const name = (event.composedPath()[0] as Element).closest('[data-link]')?.getAttribute('data-link') ?? '';
    const index = anchors.get(name);
    if (index !== undefined && viewer.pages[index]) void follow(name, index);
  });
}

async function load(original: Original): Promise<void> {
  const { pages } = original;
  const viewer = new Viewer(original, pages.kind === 'pdf' ? await pdfPages(pages) : htmlPages(pages));
  const find = new Find(viewer);
  const toolbar = element('header', 'toolbar', find.element, pages.kind === 'pdf' && pageBox(viewer));
  notice.textContent = '';
  document.body.replaceChildren(toolbar, notice, viewer.element);
  const onClick = (): void =>
    void viewer.placeInSight().then((span) => span && host.send({ type: 'showInReader', span }));
  toolbar.append(zoomButtons(viewer), button({ className: 'link', onClick }, 'Show in Reader'));
  if (pages.kind === 'html') followLinks(viewer, new Map(pages.anchors));
  viewer.element.addEventListener('scrollend', () => host.keep({ page: viewer.current }));
  viewer.pages[host.kept()?.page ?? 0]?.element.scrollIntoView();
  shown = { viewer, find, pointing: new Pointing(viewer, host.send) };
  if (document.hasFocus()) viewer.element.focus();
}

async function show({ original, evidence, target }: Marked & { original?: Original }): Promise<void> {
  if (original) await load(original);
  if (!shown) return;
  const { viewer, pointing } = shown;
  viewer.setEvidence(evidence);
  if (target !== undefined) {
    pointing.close();
    notice.textContent = target === null ? GONE : '';
    if (target && !(await viewer.goTo(target))) notice.textContent = NOT_PLACED;
  }
  if (original) await viewer.follow();
}

async function receive(message: ToOriginal): Promise<void> {
  if (message.type === 'show') await show(message);
  else if (message.type === 'card') shown?.pointing.show(message.card, message.canSwap);
  else say(message.message);
}

window.addEventListener('keydown', ({ key, ctrlKey, metaKey, shiftKey }) => {
  if (key === 'f' && (ctrlKey || metaKey)) shown?.find.focus();
  else if (key === 'F3') shown?.find.step(shiftKey ? -1 : 1);
  else if (key === 'Escape') shown?.pointing.close();
});

const markStyles = new CSSStyleSheet();
markStyles.replaceSync(MARK_STYLES);
document.adoptedStyleSheets = [markStyles];
say('Reading the filing…');
let received = Promise.resolve();
host.onMessage((message) => {
  received = received
    .then(() => receive(message))
    .catch((error: Error) => say(`This filing cannot be shown. ${error.message}`));
});
host.send({ type: 'ready' });
