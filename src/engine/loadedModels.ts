import type { Device } from '../inference/device';
import type { Embedder } from '../inference/embedder';
import { openEmbedder } from '../inference/sentenceEmbedder';
import { lazy } from './lazy';
import { openLocalModels, type LocalModels } from './localModels';

export interface LoadOptions {
  /** The models folder. */
  models: string;
  device?: Device;
  /** A folder in which `auto` notes the GPU that it is trying, so as not to try one again that ended the process. */
  deviceNotes?: string;
  log?: (message: string) => void;
}

export interface LoadedModels {
  localModels: () => Promise<LocalModels>;
  embedder: () => Promise<Embedder>;
}

/** Half a gigabyte of native memory, which garbage collection is slow to notice and which no glossary changes. */
const loaded = new Map<string, LoadedModels>();

/** A process opens the models of one folder and device once, at first use, and all of its engines share them. */
export function loadedModels({
  models,
  device = 'auto',
  deviceNotes,
  log = (): void => undefined,
}: LoadOptions): LoadedModels {
  const key = `${device} ${models}`;
  const shared = loaded.get(key) ?? {
    localModels: lazy(() => openLocalModels(models, device, log, deviceNotes)),
    embedder: lazy(() => openEmbedder(models)),
  };
  loaded.set(key, shared);
  return shared;
}
