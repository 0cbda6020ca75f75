import type { Arithmetic, Operand, Program } from './program';

/** A program's result, that result without its sign, or an operation on two such parts. */
export type Part = Program | { size: Program; value: number } | { operation: Arithmetic; parts: [Part, Part] };

/** One program that works several out and then puts their results together. One that is used twice is worked once. */
export function joinPrograms(whole: Part): Program {
  const joined: Program = [];
  const results = new Map<Program, Operand>();
  const step = (operation: Arithmetic, operands: Operand[]): Operand => ({ kind: 'step', index: joined.push({ operation, operands }) - 1 });

  function append(program: Program): Operand {
    if (program.length === 1 && program[0]!.operation === 'lookup') return program[0]!.operands[0]!;
    const offset = joined.length;
    const moved = (operand: Operand): Operand => (operand.kind === 'step' ? { kind: 'step', index: operand.index + offset } : operand);
    joined.push(...program.map(({ operation, operands }) => ({ operation, operands: operands.map(moved) })));
    return { kind: 'step', index: joined.length - 1 };
  }

  function emit(part: Part): Operand {
    if ('parts' in part) return step(part.operation, part.parts.map(emit));
    if ('size' in part) return part.value < 0 ? step('multiply', [emit(part.size), { kind: 'constant', value: -1 }]) : emit(part.size);
    if (!results.has(part)) results.set(part, append(part));
    return results.get(part)!;
  }

  const result = emit(whole);
  return result.kind === 'step' ? joined : [{ operation: 'lookup', operands: [result] }];
}
