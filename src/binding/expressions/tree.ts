import type { Figure } from '../../filing/filing';
import type { Operand, Program, Step } from '../../program/program';

export type Tree = Operand | Operated;

interface Operated extends Pick<Step, 'operation' | 'period'> {
  kind: 'operation';
  operands: Tree[];
  /** The values that it was chosen from, whose steps are shown before its own. */
  among?: Tree[];
}

/** Lists a tree's operations as steps, working a repeated one only once. */
export function programOf(tree: Tree): Program {
  const program: Program = [];
  const indexes = new Map<string, number>();
  function emit(node: Tree): Operand {
    if (node.kind !== 'operation') return node;
    node.among?.forEach(emit);
    const step = {
      operation: node.operation,
      operands: node.operands.map(emit),
      ...(node.period && { period: node.period }),
    };
    const key = JSON.stringify(step, (name, value: { id?: string }) => (name === 'figure' ? value.id : value));
    if (!indexes.has(key)) indexes.set(key, program.push(step) - 1);
    return { kind: 'step', index: indexes.get(key)! };
  }
  const result = emit(tree);
  return result.kind === 'step' ? program : [{ operation: 'lookup', operands: [result] }];
}

/** A tree over one figure, with another in its place. */
export function withFigure(tree: Tree, figure: Figure): Tree {
  if (tree.kind === 'operation') return { ...tree, operands: tree.operands.map((each) => withFigure(each, figure)) };
  return tree.kind === 'figure' ? { ...tree, figure } : tree;
}
