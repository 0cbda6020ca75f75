import type { CrashRecord } from './crashRecord';
import type { Device, Provider } from './device';
import type { Model } from './model';
import { faultOf, timeTypical, type Clock, type Timing, type Trial } from './trial';

/** Opens the large graphs on one provider, and moves them all to the CPU if it ever fails. */
export interface Accelerator {
  provider(): Provider;
  open<Output extends string>(name: string): Promise<Model<Output>>;
}

export interface Host {
  /** The providers for `auto` to try, in order. */
  gpus: Provider[];
  open: (name: string, provider: Provider) => Promise<Model>;
  log: (message: string) => void;
  now: Clock;
  crashes?: CrashRecord;
}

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
      const sessionOn = (provider: Provider): Promise<Model> =>
        (sessions[provider] ??= watched(provider, host, () => open(name, provider)));
      await withFallback(sessionOn);
      // Only a graph's first run is watched, so that a run that the user interrupts is not taken for a crash.
      let hasRun = false;
      return {
        run: (inputs) =>
          withFallback(async (provider) => {
            const session = await sessionOn(provider);
            const outputs = await (hasRun ? session.run(inputs) : watched(provider, host, () => session.run(inputs)));
            hasRun = true;
            return outputs;
          }),
        release: async () => (await sessionOn(current)).release(),
      };
    },
  };
}

function watched<Result>(provider: Provider, { crashes }: Host, work: () => Promise<Result>): Promise<Result> {
  return crashes && provider !== 'cpu' ? crashes.watch(provider, work) : work();
}

async function fastestProvider(trial: Trial, host: Host): Promise<Provider> {
  const { gpus, open, log, now, crashes } = host;
  async function on<Result>(provider: Provider, use: (model: Model) => Promise<Result>): Promise<Result> {
    const model = await open(trial.name, provider);
    return use(model).finally(() => model.release());
  }
  let cpu: Promise<Timing> | undefined;
  const timeCpu = (): Promise<Timing> => (cpu ??= on('cpu', (model) => timeTypical(model, trial, now)));

  for (const provider of gpus) {
    const tryOut = (): Promise<string | undefined> => on(provider, (model) => faultOf(model, timeCpu, trial, now));
    const fault = (await crashes?.crashed(provider))
      ? `Tickmark stopped while it last tried it. To try again, choose the ${provider} device by name`
      : await watched(provider, host, tryOut).catch(reasonOf);
    if (fault === undefined) return provider;
    log(`Not using ${provider}: ${fault}`);
  }
  return 'cpu';
}

function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split('\n')[0]!;
}
