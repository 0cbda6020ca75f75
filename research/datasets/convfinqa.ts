import { z } from 'zod';
import type { Filing } from '../../src/filing/filing';
import type { Example, Gold } from './example';
import { verifiedGold } from './finqa/examples';
import { createPageReader } from './finqa/page';
import { executedAnswer, pageFields } from './finqa/record';
import { restoreQuestion } from './finqa/restore';
import { readRecords } from './records';

const dialogueRecord = pageFields.extend({
  id: z.string(),
  annotation: z.object({
    dialogue_break: z.array(z.string()),
    turn_program: z.array(z.string()),
    exe_ans_list: z.array(executedAnswer),
  }),
});

export interface Dialogue {
  id: string;
  page: string;
  filing: Filing;
  turns: Turn[];
}

export interface Turn {
  question: string;
  /** On FinQA's terms: from the numbers as printed, with no scale, to five decimals. */
  answer: number | string;
  /** The whole program, with the steps of earlier turns. Absent when a number is not on the page. */
  gold?: Gold;
}

const YEAR = /\b(?:19|20)\d\d\b/g;
const CONNECTIVE = /^(?:and|so|now),? |, (?:then|again),/g;
const ONLY_A_NEW_YEAR =
  /^(?:and,? )?(?:what (?:about|(?:was|is) (?:it|that|(?:the|this|that) (?:value|amount|balance|number)))|how about)? ?(?:in|for|of|during)? ?((?:19|20)\d\d)\??$/;
const REFERS_BACK =
  /\b(?:it|its|that|this|these|those|they|them|their|same|about|including|adding|previous|prior|now|also|again|then|as well)\b/;
const SAYS_NOTHING =
  /\b(?:what|was|is|were|are|the|an?|in|of|for|to|from|and|by|at|between|over|during|how|much|value|amount|balance|number|total|sum|net|change|difference|percent|percentage|ratio|average|divided|years?|end|less|times|price|\d+)\b|\W/g;

export function convfinqaDialogues(path: string, pageOf = createPageReader()): Dialogue[] {
  return readRecords(path, dialogueRecord, 'ConvFinQA dialogue').map((record) => {
    const page = pageOf(record);
    const { dialogue_break, turn_program, exe_ans_list } = record.annotation;
    const turns = dialogue_break.map((text, index): Turn => {
      const question = restoreQuestion(text);
      const [program = '', answer = ''] = [turn_program[index], exe_ans_list[index]];
      // The opening turn names the subject, which a later one may leave out.
      const asked = standsAlone(question) ? question : `${dialogue_break[0]} ${question}`;
      const gold = verifiedGold(page, asked, program.includes('(') ? program : `lookup(${program})`, answer);
      return { question, answer, gold };
    });
    return { id: record.id, page: page.id, filing: page.filing, turns };
  });
}

/** The turns that can be understood without the dialogue, and those that only move such a turn to another year. */
export function convfinqaExamples(path: string, pageOf = createPageReader()): Example[] {
  return convfinqaDialogues(path, pageOf).flatMap(({ id, page, filing, turns }) => {
    let previous: string | undefined;
    return turns.flatMap(({ question: turn, gold }, index): Example[] => {
      const question = (previous = alone(turn, previous, index === 0));
      if (question === undefined || !gold?.facts.length) return [];
      return [{ id: `${id}-${index}`, source: 'convfinqa', page, filing, question, gold }];
    });
  });
}

function alone(turn: string, previous: string | undefined, first: boolean): string | undefined {
  if (first) return turn;
  const year = ONLY_A_NEW_YEAR.exec(turn)?.[1];
  if (year !== undefined) return previous?.match(YEAR)?.length === 1 ? previous.replace(YEAR, year) : undefined;
  const question = turn.replace(CONNECTIVE, '');
  return standsAlone(question) ? question : undefined;
}

/** It names a year and a subject of its own, and points at nothing said before. */
function standsAlone(question: string): boolean {
  const namesYear = question.match(YEAR) !== null;
  return namesYear && !REFERS_BACK.test(question) && question.replace(SAYS_NOTHING, '').length > 5;
}
