import type { Reply } from './reply';

interface Example {
  /** In the form that `evidenceOf` gives. */
  evidence: object;
  reply: Reply;
  /** The bare answer, for prompts that ask for no program. */
  direct?: string;
}

/**
 * Invented companies. No id here can be offered with a real question (each has a leading zero), so a model that
 * copies from an example names an operand that does not exist, and is caught.
 */
export const EXAMPLES: Example[] = [
  {
    evidence: {
      facts: [
        {
          text: 'Freight revenue (in millions): 2012 is 846; 2011 is 752.',
          row: 'r01',
          figures: [
            { id: 'f01', printed: '846', period: 'fiscal 2012' },
            { id: 'f02', printed: '752', period: 'fiscal 2011' },
          ],
        },
      ],
      question: 'How fast did freight revenue grow in 2012?',
    },
    reply: {
      steps: [
        { operation: 'subtract', operands: ['f01', 'f02'] },
        { operation: 'divide', operands: ['#0', 'f02'] },
      ],
      show: 'percent',
      missing: '',
    },
    direct: '12.5%',
  },
  {
    evidence: {
      facts: [
        {
          text: 'Additions to vessels (in millions): 2016 is (58).',
          figures: [{ id: 'f01', printed: '(58)', period: 'fiscal 2016' }],
        },
        {
          text: 'Operations provided $203 million of cash in 2016.',
          figures: [{ id: 'f02', printed: '$203 million', period: 'fiscal 2016' }],
        },
      ],
      definitions: [{ term: 'free cash flow', definition: 'Operating cash flow less capital spending.' }],
      question: 'Would 2016 free cash flow have covered a $150 million dividend?',
      numbers: [{ id: 'q01', printed: '$150 million' }],
    },
    reply: {
      steps: [
        { operation: 'subtract', operands: ['f02', '|f01|'] },
        { operation: 'greater', operands: ['#0', 'q01'] },
      ],
      show: 'plain',
      missing: '',
    },
    direct: 'no',
  },
  {
    evidence: {
      facts: [
        {
          text: 'We ran 319 bakeries at the end of 2009.',
          figures: [{ id: 'f01', printed: '319', period: 'fiscal 2009' }],
        },
      ],
      question: 'How many bakeries were there in 2009?',
    },
    reply: { steps: [{ operation: 'lookup', operands: ['f01'] }], show: 'plain', missing: '' },
    direct: '319',
  },
  {
    evidence: {
      facts: [
        {
          text: 'Rent expense (in millions): 2014 is 27.4.',
          figures: [{ id: 'f01', printed: '27.4', period: 'fiscal 2014' }],
        },
      ],
      question: 'What was rent expense in 2010?',
    },
    reply: { steps: [], show: 'plain', missing: 'rent expense for 2010' },
  },
];
