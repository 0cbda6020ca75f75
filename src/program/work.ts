import { unitName, type Unit } from '../filing/amounts/unit';
import { display } from './display';
import { execute } from './execute';
import { PLAIN, unitOf } from './measure';
import type { Presentation, Program, Value, WorkedStep, Working } from './program';
import { ProgramError } from './programError';
import { measuresOf, readAs } from './units';
import { periodText, programText, stepText } from './wording';

/** A step's result in base units, with all that decides how it is written. */
export interface StepResult {
  value: Value;
  unit: Unit;
  presentation: Presentation;
  printedScale?: number;
}

/** Executes a program in base units, carrying units. Throws `ProgramError`. */
export function resultsOf(program: Program, presentation: Presentation = {}): StepResult[] {
  const values = execute(program, ({ value }) => value);
  const measures = measuresOf(program, values, presentation);
  return values.map((value, index) => {
    const measure = measures[index] ?? PLAIN;
    const isLast = index === values.length - 1;
    return {
      value,
      unit: unitOf(isLast ? readAs(measure, presentation.as) : measure),
      presentation: isLast ? presentation : {},
      printedScale: measure.scale,
    };
  });
}

/** Executes a program and words its steps and result. Throws `ProgramError`, also when units clash. */
export function work(program: Program, presentation: Presentation = {}): Working {
  const results = resultsOf(program, presentation);
  const shown = results.map(({ value, unit, presentation: wishes, printedScale }) =>
    typeof value === 'number'
      ? { value, unit: unitName(unit), display: display(value, unit, wishes, printedScale) }
      : { value, unit: null, display: value },
  );
  const displays = shown.map((result) => result.display);
  const steps = program.flatMap(({ operation, operands, period }, index): WorkedStep[] => {
    const result = shown[index];
    return result
      ? [
          {
            operation,
            operands,
            ...(period && { period }),
            text: stepText({ operation, operands }, displays),
            ...result,
          },
        ]
      : [];
  });
  const result = shown.reduce((_earlier, later) => later);
  return { ...result, period: periodText(program), program: programText(program), steps, presentation };
}

export interface Attempt {
  working?: Working;
  error?: ProgramError;
}

export function attempt(program: Program, presentation: Presentation): Attempt {
  try {
    return { working: work(program, presentation) };
  } catch (error) {
    if (error instanceof ProgramError) return { error };
    throw error;
  }
}
