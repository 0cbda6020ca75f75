import type { Answer, SupportingFact } from '../../engine/answer';
import { figuresOf } from '../../program/operands';
import type { WorkedStep } from '../../program/program';
import { oneLine, print, printJson } from '../output';

const LONGEST_QUOTATION = 400;
const NEAREST_FACTS = 3;

/** Prints an answer as one line of JSON, or worked out for people, with each step tied to its sources. */
export function printAnswer(answer: Answer, json = false): void {
  if (json) return printJson(answer);
  const found = answer.status !== 'not-found';
  const cited = found ? answer.facts.filter(({ used }) => used) : answer.facts.slice(0, NEAREST_FACTS);
  const alternatives = answer.status === 'unsure' ? answer.alternatives : [];
  const blocks = [
    [oneLine(answer.question), ...(answer.readAs ? [`Read as: ${answer.readAs}`] : [])],
    indent([...headline(answer), ...answer.notes]),
    block('Formula', answer.formula ? [`${answer.formula.name} = ${answer.formula.expression}`] : []),
    block('Steps', stepLines(answer.steps, cited)),
    block(found ? 'Sources' : 'Nearest facts', cited.flatMap(citation)),
    block(
      'Other readings',
      alternatives.map(({ display, program }) => `${display} from ${program}`),
    ),
    block(
      'Definitions',
      answer.definitions.map(({ term, definition, source }) => `${term}: ${definition} (${source})`),
    ),
  ];
  for (const lines of blocks) if (lines.length > 0) print(`${lines.join('\n')}\n`);
}

function headline({ status, display, period, confidence, generator }: Answer): string[] {
  if (status === 'not-found') return ['Not found.'];
  const result = period === null ? display : `${display}  (${period})`;
  // Rounded down, since nothing here is certain.
  const sureness = `Confidence ${Math.min(99, Math.floor(confidence * 100))}%, from the ${generator} generator.`;
  if (status === 'unsure') return [`Unsure. Best guess: ${result}`, ...(generator === 'worksheet' ? [] : [sureness])];
  return generator === 'worksheet' ? [result] : [result, sureness];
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

function citation({ text, section, page }: SupportingFact, index: number): string[] {
  const mark = `[${index + 1}] `;
  const quotation = text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text;
  const place = [section, page && `page ${page}`].filter(Boolean).join(', ');
  return [mark + quotation, ...(place ? [' '.repeat(mark.length) + place] : [])];
}

function block(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...indent(lines)] : [];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
