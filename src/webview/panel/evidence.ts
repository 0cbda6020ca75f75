import type { Alternative, Answer, SupportingFact } from '../../engine/answer';
import type { Result } from '../../engine/result';
import { describePage } from '../../filing/pageName';
import { figuresOf } from '../../program/operands';
import type { RetrievedDefinition } from '../../retrieval/retrieved';
import { capitalise, chanceOf, figureName, shortSection } from '../../server/wording';
import { dotted, element, list, section } from '../elements';
import { button, cited } from './host';
import { icon } from '../icons';
import type { PanelResult } from './messages';

const FACTS_IN_VIEW = 5;

/** What sets an alternative apart from the answer: its other figures, or else its steps and the figures that they use. */
function difference({ steps, formula }: Alternative, answer: Answer): string {
  const used = new Set(figuresOf(answer.steps).map(({ id }) => id));
  const others = figuresOf(steps).filter(({ id }) => !used.has(id));
  const isLookup = steps.every(({ operation }) => operation === 'lookup');
  const working = others.length === 0 && !isLookup && steps.map(({ text }) => text).join(', then ');
  const figures = (others.length > 0 ? others : figuresOf(steps)).map(
    (figure) => `${figureName(figure)}: ${figure.printed}`,
  );
  return [formula?.name !== answer.formula?.name && formula?.name, working, ...figures].filter(Boolean).join('; ');
}

function alternativeRow(alternative: Alternative, index: number, answer: Answer): HTMLElement {
  const { display, period } = alternative;
  return button(
    { className: 'row alternative', title: 'Use this answer instead', message: { type: 'takeAlternative', index } },
    element('strong', 'label', display),
    element('span', 'link', 'Use this'),
    element('span', 'wide excerpt', capitalise(difference(alternative, answer))),
    element('span', 'detail', capitalise(dotted(period !== answer.period && period, chanceOf(alternative.confidence)))),
  );
}

/** Open when the answer is unsure, since one of them may then be right. */
export function alternatives(answer: Answer): HTMLElement | false {
  const rows = answer.alternatives.map((alternative, index) => alternativeRow(alternative, index, answer));
  const open = answer.status !== 'answered';
  const title = open ? 'It could also be' : 'Alternatives';
  return rows.length > 0 && section({ title, count: rows.length, open }, list('', rows));
}

function factRow(fact: SupportingFact, title?: string): HTMLElement {
  const where = dotted(title, shortSection(fact.section.split(' > ')), describePage(fact));
  return button(
    { className: 'row fact', title: fact.text, message: { type: 'reveal', citation: fact } },
    element('span', 'wide excerpt', fact.text),
    element('span', 'detail excerpt', fact.used && element('span', 'used', icon('tick'), 'Used'), where),
  );
}

/** Every fact that was used and the best of the rest, with the others folded away. Under a table or passages, all are folded. */
export function facts({ kind, facts: found, status }: Result, titles: PanelResult['titles']): (HTMLElement | false)[] {
  const rows = found.map((fact) => cited(fact, factRow(fact, titles[fact.filing])));
  const factSection = (title: string, listed: HTMLElement[], open: boolean): HTMLElement | false =>
    listed.length > 0 && section({ title, count: listed.length, open }, list('', listed));
  const isSecondary = kind !== 'value' && status !== 'not-found';
  if (isSecondary) return [factSection('Facts retrieved', rows, false)];
  const inView = Math.max(FACTS_IN_VIEW, found.filter(({ used }) => used).length);
  return [
    factSection(status === 'not-found' ? 'Nearest facts' : 'Supporting facts', rows.slice(0, inView), true),
    factSection('Other facts retrieved', rows.slice(inView), false),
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

export function definitions({ definitions: found }: Result): HTMLElement | false {
  return found.length > 0 && section({ title: 'Definitions', count: found.length }, list('', found.map(definitionRow)));
}
