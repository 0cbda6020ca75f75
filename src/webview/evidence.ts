import type { Alternative, Answer, SupportingFact } from '../engine/answer';
import { figuresOf } from '../program/operands';
import type { RetrievedDefinition } from '../retrieval/retrieved';
import { capitalise, confidenceOf, lineItemOf, shortSection } from '../server/wording';
import { button, dotted, element, list, section } from './elements';
import { icon } from './icons';

function alternativeRow(alternative: Alternative, index: number): HTMLElement {
  const { display, formula, period, steps } = alternative;
  const lineItems = [...new Set(figuresOf(steps).map(lineItemOf))].join(', ');
  const working = steps.flatMap(({ operation, text }) => (operation === 'lookup' ? [] : text)).join(', then ');
  return button(
    { className: 'row alternative', title: 'Use this answer instead', message: { type: 'takeAlternative', index } },
    element('strong', 'label', display),
    element('span', 'link', 'Use this'),
    element('span', 'detail', dotted(capitalise(formula?.name ?? lineItems), period, confidenceOf(alternative))),
    working && element('span', 'detail', working),
  );
}

/** Open when the answer is unsure, since one of them may then be right. */
export function alternatives({ alternatives: others, status }: Answer): HTMLElement | false {
  const open = status !== 'answered';
  const title = open ? 'It could also be' : 'Alternatives';
  return others.length > 0 && section({ title, count: others.length, open }, list('', others.map(alternativeRow)));
}

function factRow(fact: SupportingFact): HTMLElement {
  const where = dotted(shortSection(fact.section.split(' > ')), fact.page !== undefined && `page ${fact.page}`);
  return button(
    { className: 'row fact', title: fact.text, message: { type: 'reveal', citation: fact } },
    element('span', 'wide excerpt', fact.text),
    element('span', 'detail excerpt', fact.used && element('span', 'used', icon('tick'), 'Used'), where),
  );
}

export function facts({ facts: found, status }: Answer): HTMLElement | false {
  const title = status === 'not-found' ? 'Nearest facts' : 'Supporting facts';
  return found.length > 0 && section({ title, count: found.length }, list('', found.map(factRow)));
}

function definitionRow({ term, definition, source, score, named }: RetrievedDefinition): HTMLElement {
  return element(
    'div',
    'row definition',
    element('strong', 'label', capitalise(term)),
    element('span', 'wide', definition),
    element('span', 'detail', dotted(source, named && 'named in the question', `similarity ${score.toFixed(2)}`)),
  );
}

export function definitions({ definitions: found }: Answer): HTMLElement | false {
  return found.length > 0 && section({ title: 'Definitions', count: found.length }, list('', found.map(definitionRow)));
}
