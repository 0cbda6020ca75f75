import type { Alternative, Answer, SupportingFact } from '../../engine/answer';
import { figuresOf } from '../../program/operands';
import type { RetrievedDefinition } from '../../retrieval/retrieved';
import { capitalise, confidenceOf, lineItemOf, shortSection } from '../../server/wording';
import { dotted, element, list, section } from '../elements';
import { button } from './host';
import { icon } from '../icons';

const FACTS_IN_VIEW = 5;

/** What sets an alternative apart from the answer: other figures, or else other steps over the same ones. */
function difference({ steps, formula }: Alternative, answer: Answer): string {
  const used = new Set(figuresOf(answer.steps).map(({ id }) => id));
  const others = figuresOf(steps).filter(({ id }) => !used.has(id));
  const figures = others.map((figure) => `${lineItemOf(figure)} (${figure.printed})`).join(', ');
  const working = steps.map(({ text }) => text).join(', then ');
  return dotted(formula?.name !== answer.formula?.name && formula?.name, figures ? `with ${figures}` : working);
}

function alternativeRow(alternative: Alternative, index: number, answer: Answer): HTMLElement {
  const { display, period } = alternative;
  return button(
    { className: 'row alternative', title: 'Use this answer instead', message: { type: 'takeAlternative', index } },
    element('strong', 'label', display),
    element('span', 'link', 'Use this'),
    element('span', 'wide excerpt', capitalise(difference(alternative, answer))),
    element('span', 'detail', capitalise(dotted(period !== answer.period && period, confidenceOf(alternative)))),
  );
}

/** Open when the answer is unsure, since one of them may then be right. */
export function alternatives(answer: Answer): HTMLElement | false {
  const rows = answer.alternatives.map((alternative, index) => alternativeRow(alternative, index, answer));
  const open = answer.status !== 'answered';
  const title = open ? 'It could also be' : 'Alternatives';
  return rows.length > 0 && section({ title, count: rows.length, open }, list('', rows));
}

function factRow(fact: SupportingFact): HTMLElement {
  const where = dotted(shortSection(fact.section.split(' > ')), fact.page !== undefined && `page ${fact.page}`);
  return button(
    { className: 'row fact', title: fact.text, message: { type: 'reveal', citation: fact } },
    element('span', 'wide excerpt', fact.text),
    element('span', 'detail excerpt', fact.used && element('span', 'used', icon('tick'), 'Used'), where),
  );
}

function factSection(title: string, found: SupportingFact[], open: boolean): HTMLElement | false {
  return found.length > 0 && section({ title, count: found.length, open }, list('', found.map(factRow)));
}

/** Every fact that was used and the best of the rest, with the others folded away. */
export function facts({ facts: found, status }: Answer): (HTMLElement | false)[] {
  const inView = Math.max(FACTS_IN_VIEW, found.filter(({ used }) => used).length);
  return [
    factSection(status === 'not-found' ? 'Nearest facts' : 'Supporting facts', found.slice(0, inView), true),
    factSection('Other facts retrieved', found.slice(inView), false),
  ];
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
