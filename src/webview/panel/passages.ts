import type { Passage } from '../../engine/result';
import { describePage } from '../../filing/pageName';
import { markedIn } from '../../server/answers/parts';
import { shortSection } from '../../server/wording';
import { dotted, element, list, section } from '../elements';
import { button, cited } from './host';
import type { PanelResult } from './messages';

function quotation(passage: Passage, title?: string): HTMLElement {
  const { text, marked, section: path } = passage;
  const sentence = element('mark', '', text.slice(marked.start, marked.end));
  const quoted = element('blockquote', '', text.slice(0, marked.start), sentence, text.slice(marked.end));
  const where = dotted(title, shortSection(path.split(' > ')), describePage(passage)) || 'Show in the filing';
  const link = button(
    { className: 'link', title: 'Show in the filing', message: { type: 'reveal', citation: markedIn(passage) } },
    where,
  );
  // The words stay outside the button so that they can be selected, and a drag that selects them is no click.
  quoted.addEventListener('click', () => getSelection()?.isCollapsed && link.click());
  return element('div', 'passage', quoted, cited(markedIn(passage), link));
}

/** The filing's own words, with the sentence that answers marked. */
export function passages(found: Passage[], { titles }: PanelResult): HTMLElement | false {
  const quotations = found.map((passage) => quotation(passage, titles[passage.filing]));
  return found.length > 0 && section({ title: "In the filing's words", count: found.length }, list('', quotations));
}
