import type { Device, Provider } from './device';
import type { Inputs, Model } from './model';

/** Opens the large graphs on one provider, and moves them all to the CPU if it ever fails. */
export interface Accelerator {
  provider(): Provider;
  open<Output extends string>(name: string): Promise<Model<Output>>;
}

/** A graph, and inputs for it of any length, with which `auto` tries a GPU against the CPU. */
export interface Trial {
  name: string;
  inputs(tokens: number): Promise<Inputs> | Inputs;
}

export interface Host {
  /** The providers for `auto` to try, in order. */
  gpus: Provider[];
  open: (name: string, provider: Provider) => Promise<Model>;
  log: (message: string) => void;
  /** In milliseconds. */
  now: () => number;
}

const TRIAL_TOKENS = { glance: 2, typical: 256 };
/** A software driver passes for a GPU but takes seconds over a typical input; a glance gives it away. */
const SLOWEST_GLANCE_MS = 60;
const WORTHWHILE_SPEEDUP = 1.3;
const TOLERANCE = 0.05;

export async function createAccelerator(device: Device, trial: Trial, host: Host): Promise<Accelerator> {
  const { open, log } = host;
  let current = device === 'auto' ? await fastestProvider(trial, host) : device;

  /** Does the work on the current provider, and again on the CPU if that was a GPU and it failed. */
  async function withFallback<Result>(work: (provider: Provider) => Promise<Result>): Promise<Result> {
    const tried = current;
    try {
      return await work(tried);
    } catch (error) {
      if (tried === 'cpu') throw error;
      if (current !== 'cpu') log(`The ${tried} device failed, so the models run on the CPU: ${reasonOf(error)}`);
      current = 'cpu';
      return work('cpu');
    }
  }

  return {
    provider: () => current,
    async open(name) {
      const sessions: Partial<Record<Provider, Promise<Model>>> = {};
      const sessionOn = (provider: Provider): Promise<Model> => (sessions[provider] ??= open(name, provider));
      await withFallback(sessionOn);
      return {
        run: (inputs) => withFallback(async (provider) => (await sessionOn(provider)).run(inputs)),
        release: async () => (await sessionOn(current)).release(),
      };
    },
  };
}

async function fastestProvider(trial: Trial, { gpus, open, log, now }: Host): Promise<Provider> {
  for (const provider of gpus) {
    const sessions: Model[] = [];
    const timeOn = async (each: Provider): Promise<Timing> => {
      const model = await open(trial.name, each);
      sessions.push(model);
      const glance = await timed(model, await trial.inputs(TRIAL_TOKENS.glance), now);
      if (each !== 'cpu' && glance.milliseconds > SLOWEST_GLANCE_MS) throw new Error('it is slower than the CPU');
      return timed(model, await trial.inputs(TRIAL_TOKENS.typical), now);
    };
    try {
      const [gpu, cpu] = [await timeOn(provider), await timeOn('cpu')];
      if (!gpu.values.every((value, at) => Math.abs(value - cpu.values[at]!) < TOLERANCE))
        throw new Error("its results differ from the CPU's");
      if (cpu.milliseconds < gpu.milliseconds * WORTHWHILE_SPEEDUP) throw new Error('it is no faster than the CPU');
      return provider;
    } catch (error) {
      log(`Not using ${provider}: ${reasonOf(error)}`);
    } finally {
      await Promise.all(sessions.map((model) => model.release()));
    }
  }
  return 'cpu';
}

interface Timing {
  milliseconds: number;
  values: number[];
}

async function timed(model: Model, inputs: Inputs, now: Host['now']): Promise<Timing> {
  // The first run compiles kernels.
  await model.run(inputs);
  const start = now();
  const outputs = await model.run(inputs);
  return { milliseconds: now() - start, values: Object.values(outputs).flatMap(({ data }) => [...data]) };
}

function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split('\n')[0]!;
}
