import { figuresOf } from '../../program/operands';
import { describe, topicOf } from '../../query/describe';
import { subjectOf } from '../../query/followUp/edits';
import type { Said } from '../../query/followUp/said';
import { keepQuery } from '../../query/kept';
import type { Query } from '../../query/query';
import { itemsIn } from '../../query/rewrite';
import type { Answer } from '../answer';
import { notFound } from '../notFound';
import { answerFrom, buildingOn } from './builtOn';
import { CLEAR } from './combination';
import { queryAnswered, subjectWords, type Quantity } from './quantity';
import { reusedSteps } from './reuse';
import type { Setting } from './setting';

const NOT_IN_CHOSEN_ROWS = 'The rows that you chose for the earlier answer do not give this. Ask it in full.';

/** The answer to an edited query from an earlier quantity's own rows, unless there is reason to look elsewhere. */
export function fromSameRows(query: Query, earlier: Quantity, said: Said, setting: Setting): Answer | undefined {
  const { filing, within, hasHistory } = setting;
  const base = earlier.answer;
  const looksAfresh = said.basis ?? said.statements.length + Object.keys(said.inputs).length > 0;
  if (!base || looksAfresh || ((hasHistory === true || query.basis) && !base.edited)) return undefined;
  const reused = reusedSteps(query.select, earlier, setting);
  if (!reused) return undefined;
  if (within && figuresOf(reused.steps).some(({ span }) => span.end < within.start || span.start > within.end))
    return undefined;
  const presentation = { ...reused.presentation, ...query.presentation };
  const answer = answerFrom({ ...query, presentation }, reused.steps, [base], filing);
  const formula = topicOf(query.select) === topicOf(earlier.select) && earlier.steps === base.steps && base.formula;
  return answer && { ...answer, ...(formula && { formula }) };
}

/** Whether a query still holds an item whose figure the analyst swapped. Looking afresh would bring the old one back. */
function keepsChosenItem({ select }: Query, earlier: Quantity): boolean {
  const chosen = earlier.answer?.edited ? itemsIn(earlier.select).map(({ text }) => text) : [];
  return itemsIn(select).some(({ text }) => chosen.includes(text));
}

/** Answers an edit of an earlier query: "and in 2023?", "what about Europe?". */
export async function answerEdit(query: Query, earlier: Quantity, said: Said, setting: Setting): Promise<Answer> {
  const bases = earlier.answer ? [earlier.answer] : [];
  const reused = fromSameRows(query, earlier, said, setting);
  if (reused) return buildingOn(bases, reused, CLEAR);
  const answer = keepsChosenItem(query, earlier)
    ? notFound(query.text, [NOT_IN_CHOSEN_ROWS])
    : await setting.value(query);
  const isDescribed = answer.expression && query.text === describe(query.select);
  const readAs = isDescribed ? queryAnswered(answer, setting).text : query.text;
  // A whole question about something else takes only its period from the earlier answer, and none of its doubt.
  const buildsOn = !said.isSentence || subjectWords(earlier) === topicOf(subjectOf(query.select));
  return buildingOn(buildsOn ? bases : [], { expression: keepQuery(query).expression, ...answer, readAs });
}
