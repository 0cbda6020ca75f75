import { element, type Child } from '../elements';
import { onMessage, send } from './host';
import type { PanelState } from './messages';
import { questionForm } from './questionForm';
import { standingOf } from './result';
import { shownResult } from './shown';
import { busy, earlierAnswers, failure, suggestions, welcome } from './states';
import { heading, notice, skippedFiles } from './subject';
import { fitTable } from './table';

const CONTROLS = 'button, summary';

const header = element('header', '');
const { form, box } = questionForm();
const main = element('main', '');
/** Tells a screen reader the outcome, without reading out the whole panel. */
const announcement = element('p', 'unseen');
announcement.role = 'status';

let last: PanelState | undefined;

function content(state: PanelState): Child[] {
  const { subject, shown } = state;
  if (!subject) return [welcome()];
  if (state.busy) return [busy(state.busy)];
  const below = [
    earlierAnswers(state.earlier),
    ...state.storageNotices.map((text) => notice('warning', text)),
    skippedFiles(state.skipped),
  ];
  if (state.failure) return [failure(state.failure), ...below];
  const suggested = (!shown || shown.result.status === 'not-found') && suggestions(subject.suggestions);
  return [...(shown ? shownResult(shown, subject) : []), suggested, ...below];
}

function outcome({ busy: working, failure: failed, shown }: PanelState): string {
  if (working) return 'Working';
  return failed?.message ?? (shown ? `${standingOf(shown)}: ${shown.result.display}` : '');
}

/** A part is drawn anew on each change, so the keyboard's place is carried over by hand. */
function redraw(part: HTMLElement, children: Child[]): void {
  const controls = (): HTMLElement[] => [...part.querySelectorAll<HTMLElement>(CONTROLS)];
  const focused = document.hasFocus() ? controls().indexOf(document.activeElement as HTMLElement) : -1;
  part.replaceChildren(element('div', '', ...children));
  fitTable();
  if (focused !== -1) (controls()[focused] ?? box).focus({ preventScroll: true });
}

function placeholder({ shown, subject, switchingTo }: PanelState): string {
  const asked = { selection: 'the selection', filing: 'this filing', company: 'the company', peers: 'the peers' };
  return `Ask ${asked[switchingTo ?? subject?.kind ?? 'filing']}${shown ? ', or follow up' : ' a question'}`;
}

function render(state: PanelState): void {
  const changed = (part: (each: PanelState) => unknown): boolean =>
    !last || JSON.stringify(part(state)) !== JSON.stringify(part(last));
  header.hidden = form.hidden = !state.subject;
  document.body.classList.toggle('in-tab', state.inTab === true);
  box.placeholder = placeholder(state);
  if (changed((each) => [each.subject, each.switchingTo, each.reading, each.destination])) {
    redraw(header, state.subject ? heading(state.subject, state) : []);
  }
  const isNew = changed((each) => [each.shown?.result.question, each.failure, !each.busy]);
  if (changed((each) => ({ ...each, reading: undefined, switchingTo: undefined }))) redraw(main, content(state));
  if (outcome(state) !== announcement.textContent) announcement.textContent = outcome(state);
  if (isNew) window.scrollTo(0, 0);
  if (changed(({ shown }) => [shown?.cell, shown?.step])) {
    (main.querySelector('.step[aria-current]') ?? main.querySelector('.cell-name ~ .steps .step'))?.scrollIntoView({
      block: 'nearest',
    });
  }
  last = state;
}

header.hidden = form.hidden = true;
document.body.append(header, form, main, announcement);
window.addEventListener('resize', fitTable);
onMessage(render);
send({ type: 'ready' });
