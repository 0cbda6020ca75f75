import { Refusal } from '../../refusal';
import type { Glossary } from '../glossary';
import { namesInFormula, parseFormula } from '../parseFormula';
import { expectedUnit, type Formula } from '../term';
import { tidy } from './cleaning';
import type { Entry } from './sheet';
import UNITS from './units.json';

type Unit = keyof typeof UNITS;

const ALTERNATIVES = /[;\n]/;
const NAME = /(?<=\[)[^\]]+(?=\])/g;
const TYPESET: [RegExp, string][] = [
  [/^=\s*/, ''],
  [/[−–]/g, '-'],
  [/×| x /g, ' * '],
  [/÷/g, '/'],
];
/** The words between two operators. A hyphen without spaces belongs to them. */
const BARE_NAME = /\p{L}[\p{L}\d&'’,]*(?:[ -][\p{L}\d&'’,]+)*(?![\p{L}\d]|\s*\()/gu;
const TIMES_HUNDRED = /\*\s*100(?![\d.])|\b100\s*\*/;
const NAME_OF_A_PERCENTAGE = /\b(?:margin|rate|return|yield|growth|percent(?:age)?)\b|%/i;

/**
 * A formula with its terms in square brackets is meant to run, so a fault in it is refused. One without may be a note
 * for people, so it is used only if it reads as arithmetic over known terms, and is otherwise undefined.
 */
export function readFormula(entry: Entry, glossary: Glossary): Formula | undefined {
  const written = entry.formula.split(ALTERNATIVES).map(tidy).filter(Boolean);
  const typed = written.map((text) => TYPESET.reduce((plain, [sign, key]) => plain.replace(sign, key), text));
  const meantToRun = entry.formula.includes('[');
  const expressions = meantToRun ? typed : typed.map((text) => text.replace(BARE_NAME, bracketed));
  try {
    for (const expression of expressions) check(expression, glossary);
  } catch (error) {
    if (meantToRun || !(error instanceof Refusal)) throw error;
    return undefined;
  }
  return expressions[0] === undefined ? undefined : { expressions, result: resultOf(entry, expressions[0], glossary) };
}

function bracketed(name: string): string {
  return name === 'days' ? name : `[${name}]`;
}

function check(expression: string, glossary: Glossary): void {
  parseFormula(expression);
  const names = namesInFormula(expression);
  if (names.length === 0) throw new Refusal(`The formula "${expression}" names no term.`);
  const unknown = names.find((name) => !glossary.lookup(name));
  if (unknown)
    throw new Refusal(`The formula names [${unknown}], which is no term. Add a row for it, with its row labels.`);
}

export function readUnit(cell: string): Unit | undefined {
  return (Object.keys(UNITS) as Unit[]).find((unit) => UNITS[unit].includes(tidy(cell).toLowerCase()));
}

/** The stated unit, or that of the formula being replaced, or what the arithmetic suggests. */
function resultOf({ term, unit }: Entry, expression: string, glossary: Glossary): Formula['result'] {
  const stated = readUnit(unit);
  if (stated && stated !== 'shares' && stated !== 'number') return stated;
  const replaced = glossary.lookup(term)?.formula;
  if (replaced) return replaced.result;
  const operators = expression.replace(NAME, '');
  if (
    namesInFormula(expression).every((name) => expectedUnit(glossary.lookup(name)) === 'percent') &&
    !operators.includes('/')
  )
    return 'percent';
  if (!operators.includes('/')) return 'money';
  if (/\b(?:days|36[05])\b/.test(operators)) return 'days';
  if (/per share/i.test(term)) return 'per-share';
  return NAME_OF_A_PERCENTAGE.test(term) || TIMES_HUNDRED.test(operators) ? 'percent' : 'ratio';
}

/** Whether working out a term needs that term. A line item ends the search, since it is read from the filing. */
export function reachesItself(name: string, glossary: Glossary): boolean {
  const start = glossary.lookup(name);
  const reached = new Set([start]);
  for (const term of reached) {
    if (!term?.formula || term.lineItem) continue;
    const parts = term.formula.expressions.flatMap(namesInFormula).map((part) => glossary.lookup(part));
    if (parts.includes(start)) return true;
    for (const part of parts) reached.add(part);
  }
  return false;
}
