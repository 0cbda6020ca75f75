import type { Operation } from '../../program/program';

/** What each operation takes and gives, for completion and hover. */
export const OPERATION_HELP: Record<Operation, { takes: string[]; gives: string }> = {
  add: { takes: ['a', 'b'], gives: 'a plus b.' },
  subtract: { takes: ['a', 'b'], gives: 'a minus b.' },
  multiply: { takes: ['a', 'b'], gives: 'a times b.' },
  divide: { takes: ['a', 'b'], gives: 'a divided by b.' },
  exp: { takes: ['a', 'b'], gives: 'a to the power b.' },
  greater: { takes: ['a', 'b'], gives: 'Yes if a is greater than b, otherwise no.' },
  table_sum: { takes: ['figures'], gives: 'The sum of any number of figures.' },
  table_average: { takes: ['figures'], gives: 'The average of any number of figures.' },
  table_max: { takes: ['figures'], gives: 'The largest of any number of figures.' },
  table_min: { takes: ['figures'], gives: 'The smallest of any number of figures.' },
  lookup: { takes: ['figure'], gives: 'One figure, as the answer.' },
};
