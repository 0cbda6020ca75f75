import type { Answer, SupportingFact } from '../../engine/answer';
import type { Passage } from '../../engine/passage';
import { describePage } from '../../filing/pageName';
import { figuresOf } from '../../program/operands';
import type { WorkedStep } from '../../program/program';
import { oneLine, print, printJson } from '../output';
import { resultJson } from './resultJson';

const LONGEST_QUOTATION = 400;
const NEAREST_FACTS = 3;

/** What to call a filing in a citation, if it needs naming. */
export type NameOf = (filing: string) => string | undefined;

/** Prints an answer as one line of JSON, or worked out for people, with each step tied to its sources. */
export function printAnswer(answer: Answer, json = false, nameOf: NameOf = () => undefined): void {
  if (json) return printJson(resultJson(answer, nameOf));
  const found = answer.status !== 'not-found';
  const cited = found ? answer.facts.filter(({ used }) => used) : answer.facts.slice(0, NEAREST_FACTS);
  const alternatives = answer.status === 'unsure' ? answer.alternatives : [];
  const blocks = [
    [oneLine(answer.question), ...(answer.readAs ? [`Read as: ${answer.readAs}`] : [])],
    indent([...headline(answer), ...answer.notes]),
    block('Formula', answer.formula ? [`${answer.formula.name} = ${answer.formula.expression}`] : []),
    block('Steps', stepLines(answer.steps, cited)),
    block(found ? 'Sources' : 'Nearest facts', citations(cited, nameOf)),
    block(
      'Other readings',
      alternatives.map(({ display, program }) => `${display} from ${program}`),
    ),
    block(
      'Definitions',
      answer.definitions.map(({ term, definition, source }) => `${term}: ${definition} (${source})`),
    ),
  ];
  printBlocks(blocks);
}

export function printBlocks(blocks: string[][]): void {
  for (const lines of blocks) if (lines.length > 0) print(`${lines.join('\n')}\n`);
}

/** Rounded down, since nothing here is certain. */
export function sureness(confidence: number): string {
  return `Confidence ${Math.min(99, Math.floor(confidence * 100))}%`;
}

function headline({ status, display, period, confidence, generator }: Answer): string[] {
  if (status === 'not-found') return ['Not found.'];
  const result = period === null ? display : `${display}  (${period})`;
  const credit = `${sureness(confidence)}, from the ${generator} generator.`;
  if (status === 'unsure') return [`Unsure. Best guess: ${result}`, ...(generator === 'worksheet' ? [] : [credit])];
  return generator === 'worksheet' ? [result] : [result, credit];
}

function stepLines(steps: WorkedStep[], cited: SupportingFact[]): string[] {
  const lines = steps.map((step, index) => {
    const used = new Set(figuresOf([step]).map(({ factId }) => factId));
    const outcome = step.operation === 'lookup' ? 'as printed' : `= ${step.display}`;
    return {
      work: `${index + 1}. ${step.text} ${outcome}`,
      marks: cited.flatMap(({ id }, source) => (used.has(id) ? [`[${source + 1}]`] : [])).join(''),
    };
  });
  const width = Math.max(...lines.map(({ work }) => work.length));
  return lines.map(({ work, marks }) => `${work.padEnd(width)}   ${marks}`.trimEnd());
}

export function placeOf(source: Passage | SupportingFact, nameOf: NameOf): string {
  return [nameOf(source.filing), source.section, describePage(source)].filter(Boolean).join(', ');
}

export function citations(facts: SupportingFact[], nameOf: NameOf): string[] {
  return facts.flatMap((fact, index) => {
    const mark = `[${index + 1}] `;
    const quotation = fact.text.length > LONGEST_QUOTATION ? `${fact.text.slice(0, LONGEST_QUOTATION)}…` : fact.text;
    const place = placeOf(fact, nameOf);
    return [mark + quotation, ...(place ? [' '.repeat(mark.length) + place] : [])];
  });
}

export function block(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...indent(lines)] : [];
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
