import { element } from '../elements';
import { send } from './host';
import { icon } from '../icons';

/** The box at the top of the panel. It is made once, so that what is typed in it outlives each update. */
export function questionForm(): { form: HTMLFormElement; box: HTMLTextAreaElement } {
  const box = element('textarea', '');
  box.rows = 1;
  box.ariaLabel = 'Question';
  const submit = element('button', 'primary', icon('ask'));
  submit.title = submit.ariaLabel = 'Ask';
  const form = element('form', 'ask', box, submit);

  box.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') send({ type: 'cancel' });
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const question = box.value.trim();
    if (question) send({ type: 'ask', question });
    box.value = '';
    box.focus();
  });
  return { form, box };
}
