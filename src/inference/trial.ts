import type { Inputs, Model } from './model';

/** A graph, and inputs for it of any length, with which `auto` tries a GPU against the CPU. */
export interface Trial {
  name: string;
  inputs(tokens: number): Promise<Inputs> | Inputs;
}

/** In milliseconds. */
export type Clock = () => number;

export interface Timing {
  milliseconds: number;
  values: number[];
}

const GLANCE_TOKENS = 2;
const WARM_UP_TOKENS = 128;
/** No two real inputs are of one length, and DirectML compiles its kernels again for each new one. */
const TIMED_TOKENS = [72, 256, 112, 184];
/** A software driver passes for a GPU but takes seconds over a typical input; a glance gives it away. */
const SLOWEST_GLANCE_MS = 60;
const WORTHWHILE_SPEEDUP = 1.3;
const TOLERANCE = 0.05;

/** Times one run at each length, after a run that pays for what is compiled only once. */
async function timed(model: Model, trial: Trial, warmUp: number, lengths: number[], now: Clock): Promise<Timing> {
  await model.run(await trial.inputs(warmUp));
  const timing: Timing = { milliseconds: 0, values: [] };
  for (const tokens of lengths) {
    const inputs = await trial.inputs(tokens);
    const start = now();
    const outputs = await model.run(inputs);
    timing.milliseconds += now() - start;
    timing.values = timing.values.concat(Object.values(outputs).flatMap(({ data }) => [...data]));
  }
  return timing;
}

export function timeTypical(model: Model, trial: Trial, now: Clock): Promise<Timing> {
  return timed(model, trial, WARM_UP_TOKENS, TIMED_TOKENS, now);
}

/** Why a GPU is not worth using, if it is not. The CPU is timed only once the GPU has shown some promise. */
export async function faultOf(
  gpu: Model,
  timeCpu: () => Promise<Timing>,
  trial: Trial,
  now: Clock,
): Promise<string | undefined> {
  const glance = await timed(gpu, trial, GLANCE_TOKENS, [GLANCE_TOKENS], now);
  if (glance.milliseconds > SLOWEST_GLANCE_MS) return 'it is slower than the CPU';
  const [own, cpu] = [await timeTypical(gpu, trial, now), await timeCpu()];
  if (!own.values.every((value, at) => Math.abs(value - cpu.values[at]!) < TOLERANCE))
    return "its results differ from the CPU's";
  return cpu.milliseconds < own.milliseconds * WORTHWHILE_SPEEDUP ? 'it is no faster than the CPU' : undefined;
}
