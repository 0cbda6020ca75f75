import { element, type Child } from '../elements';
import { send } from './host';
import { chart } from './chart';
import { alternatives, definitions, facts } from './evidence';
import type { PanelState } from './messages';
import { questionForm } from './questionForm';
import { result } from './result';
import { busy, earlierAnswers, failure, heading, suggestions, welcome } from './states';
import { steps } from './steps';

const CONTROLS = 'button, summary';

const header = element('header', '');
const { form, box } = questionForm();
const main = element('main', '');
/** Tells a screen reader the outcome, without reading out the whole panel. */
const announcement = element('p', 'unseen');
announcement.role = 'status';

let last: PanelState | undefined;

function content(state: PanelState): Child[] {
  const { filing, answer, review } = state;
  if (!filing) return [welcome()];
  if (state.busy) return [busy(state.busy)];
  const earlier = earlierAnswers(state.earlier);
  if (state.failure) return [failure(state.failure), earlier];
  const suggested = suggestions(filing.summary?.suggestions ?? []);
  if (!answer) return [suggested, earlier];
  return [
    result(answer, review?.outdated),
    steps(answer, state.selectedStep),
    alternatives(answer),
    review?.chart && chart(review.chart),
    ...facts(answer),
    definitions(answer),
    answer.status === 'not-found' && suggested,
    earlier,
  ];
}

function outcome({ busy: working, failure: failed, answer }: PanelState): string {
  if (working) return 'Working';
  return failed?.message ?? (answer ? `${answer.status}: ${answer.display}` : '');
}

/** The page is drawn anew on each change, so the keyboard's place is carried over by hand. */
function redraw(children: Child[]): void {
  const controls = (): HTMLElement[] => [...main.querySelectorAll<HTMLElement>(CONTROLS)];
  const focused = document.hasFocus() ? controls().indexOf(document.activeElement as HTMLElement) : -1;
  main.replaceChildren(element('div', '', ...children));
  if (focused !== -1) (controls()[focused] ?? box).focus({ preventScroll: true });
}

function render(state: PanelState): void {
  if (JSON.stringify(state) === JSON.stringify(last)) return;
  header.hidden = form.hidden = !state.filing;
  header.replaceChildren(element('div', '', ...(state.filing ? heading(state.filing) : [])));
  box.placeholder = state.answer ? 'Ask another, or follow up' : 'Ask a numerical question';
  redraw(content(state));
  if (outcome(state) !== announcement.textContent) {
    announcement.textContent = outcome(state);
    window.scrollTo(0, 0);
  }
  if (state.selectedStep !== last?.selectedStep) {
    main.querySelector('.step[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }
  last = state;
}

header.hidden = form.hidden = true;
document.body.append(header, form, main, announcement);
window.addEventListener('message', ({ data }: MessageEvent<PanelState>) => render(data));
send({ type: 'ready' });
