import { executeAsPrinted } from '../../program/finqa';
import { ProgramError } from '../../program/programError';
import { withoutScaling } from '../../program/scaling';
import { work } from '../../program/work';
import { evidenceOf, type Evidence, type Material } from './evidence';
import { shorten } from './failures';
import { LanguageModelError, type LanguageModel } from './languageModel';
import { programPrompt, repairPrompt, type PromptStyle } from './prompts';
import { readReply, type Proposal } from './reply';

/** Why a program that runs still does not answer the question, if it does not. */
export type Objection = (proposal: Exclude<Proposal, { missing: string }>) => string | undefined;

/** Asks for a program that runs over the material alone, with one chance to repair a reply that does not. */
export async function propose(
  model: LanguageModel,
  material: Material,
  style: PromptStyle,
  signal?: AbortSignal,
  objection?: Objection,
): Promise<Proposal & { repaired: boolean }> {
  const evidence = evidenceOf(material);
  const prompt = programPrompt(evidence, style);
  const reply = await model.complete(prompt, signal);
  const first = check(reply, evidence, style, objection);
  if (!(first instanceof ProgramError)) return { ...first, repaired: false };

  const repair = await model.complete(repairPrompt(prompt, reply, first.message), signal);
  const second = check(repair, evidence, style, objection);
  if (!(second instanceof ProgramError)) return { ...second, repaired: true };
  throw new LanguageModelError(
    'invalid',
    `The language model gave no usable program in two attempts (${shorten(second.message)}).`,
  );
}

/** Runs the program too, since a clash of units or a division by zero also shows a wrong choice of figure. */
function check(
  reply: string,
  { operands }: Evidence,
  { numbers }: PromptStyle,
  objection?: Objection,
): Proposal | ProgramError {
  try {
    const proposal = readReply(reply, operands);
    if ('missing' in proposal) return proposal;
    if (numbers === 'as-printed') {
      executeAsPrinted(proposal.program);
      return proposal;
    }
    const program = withoutScaling(proposal.program);
    work(program, proposal.presentation);
    const reason = objection?.({ ...proposal, program });
    return reason === undefined ? { ...proposal, program } : new ProgramError(reason);
  } catch (error) {
    if (error instanceof ProgramError) return error;
    throw error;
  }
}
