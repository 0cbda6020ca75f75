import { dotted, element, list, section } from '../elements';
import { button, commandButton } from './host';
import { icon } from '../icons';
import type { EarlierAnswer, PanelFailure, PanelState } from './messages';

export function welcome(): HTMLElement {
  return element(
    'div',
    'welcome',
    element('h1', '', 'Ask about a company'),
    element('p', '', 'Get a worked answer, with every figure traced to its place in the filing.'),
    commandButton('primary', 'Open Company', 'tickmark.openCompany'),
    commandButton('secondary', 'Open Filing', 'tickmark.openFiling'),
    commandButton('secondary', 'Try the Sample Company', 'tickmark.openSampleCompany'),
    element(
      'p',
      'muted',
      'A company is fetched from the SEC by its ticker. A filing is your own 10-K, 10-Q, 20-F or earnings release, as HTML, PDF, text or Excel.',
    ),
  );
}

export function busy({ question, message }: NonNullable<PanelState['busy']>): HTMLElement {
  return element(
    'div',
    'card busy',
    element('p', 'question', question),
    element('div', 'progress'),
    element(
      'p',
      'spread',
      element('span', 'muted', `${message}…`),
      button({ className: 'link', message: { type: 'cancel' } }, 'Cancel'),
    ),
  );
}

export function failure({ question, message, remedy }: PanelFailure): HTMLElement {
  const retry = (className: string, label: string, local: boolean): HTMLElement =>
    button({ className, message: { type: 'retry', local } }, label);
  const title = question === undefined ? 'This filing cannot be read' : 'No answer';
  return element(
    'div',
    'card failure',
    element('p', 'question', question),
    element('p', 'standing', icon('warning'), element('strong', '', title)),
    element('p', '', message),
    remedy === 'models' && element('p', 'muted', 'The setting tickmark.modelsFolder says where the models are.'),
    element(
      'div',
      'choices',
      remedy === 'local' && retry('primary', 'Answer with the Local Models', true),
      remedy === 'models' && commandButton('primary', 'Use the Built-in Models', 'tickmark.useBuiltInModels'),
      remedy === 'restart' && commandButton('primary', 'Restart Server', 'tickmark.restartServer'),
      question !== undefined && retry('secondary', 'Try Again', false),
      commandButton('link', 'Show Log', 'tickmark.showLog'),
    ),
  );
}

export function suggestions(questions: string[]): HTMLElement | false {
  const rows = questions.map((question) =>
    button({ className: 'row suggestion', message: { type: 'ask', question } }, element('span', 'wide', question)),
  );
  return rows.length > 0 && section({ title: 'Try asking' }, list('', rows));
}

function earlierRow(
  { question, display, status, edited, selection, shown }: EarlierAnswer,
  index: number,
): HTMLElement {
  const row = button(
    { className: 'row earlier', title: question, message: { type: 'showEarlier', index } },
    element('span', 'wide excerpt', question),
    element(
      'span',
      'detail excerpt',
      dotted(
        status === 'not-found' ? 'Not found' : display,
        status === 'unsure' && 'unsure',
        edited && 'edited',
        selection && `only ${selection}`,
      ),
    ),
  );
  if (shown) row.ariaCurrent = 'true';
  return row;
}

export function earlierAnswers(answers: EarlierAnswer[]): HTMLElement | false {
  return (
    answers.some(({ shown }) => !shown) &&
    section(
      { title: 'Earlier answers', count: answers.length },
      list('', answers.map(earlierRow)),
      element('p', 'caption', commandButton('link', 'Clear', 'tickmark.clearAnswers')),
    )
  );
}
