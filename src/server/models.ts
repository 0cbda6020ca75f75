import { createEngine, type Engine, type EngineOptions } from '../engine/engine';
import { lazy } from '../engine/lazy';
import { passageVectors } from '../files/passageVectors';
import type { Filing } from '../filing/filing';
import { prepareFinancials } from '../financials/prepare';
import { createGlossary, type Glossary } from '../glossary/glossary';
import type { ModelsState, ServerSettings } from './protocol';

/** A glossary, with whatever else the engine needs to search it. */
export type Knowledge = Pick<EngineOptions, 'vectorCache'> & { glossary: Glossary };

/** The glossary and the engine, each made when it is first needed. */
export class Models {
  private knowledge = lazy((): Promise<Knowledge> => Promise.resolve({ glossary: createGlossary() }));
  private readonly engines = new WeakMap<Knowledge, Engine>();
  private indexing?: { filing: Filing; controller: AbortController };
  private preparing?: AbortController;
  private checked?: (state: ModelsState) => void;

  constructor(
    private readonly settings: ServerSettings,
    private readonly log: (message: string) => void,
  ) {}

  onDidCheck(listener: (state: ModelsState) => void): void {
    this.checked = listener;
  }

  /** Loads the models if they are not loaded yet, and reports where they run or why they cannot. */
  async check(): Promise<ModelsState> {
    const state = await this.engine()
      .then(async (engine) => ({ device: (await Promise.all([engine.device(), engine.embedder()]))[0] }))
      .catch((error: unknown) => ({ problem: error instanceof Error ? error.message : String(error) }));
    this.checked?.(state);
    return state;
  }

  /** Works out what a filing's figures mean, in the background, and stops doing so for any other. */
  prepare(filing: Filing): void {
    this.preparing?.abort();
    const { signal } = (this.preparing = new AbortController());
    void this.glossary()
      .then((glossary) => prepareFinancials(filing, glossary, signal))
      .catch((error: unknown) => signal.aborted || this.log(`The filing was not prepared: ${String(error)}`));
  }

  /** Prepares a filing for questions that want its words, in the background, and stops preparing any other. */
  index(filing: Filing): void {
    if (this.indexing?.filing === filing) return;
    this.indexing?.controller.abort();
    const { signal } = (this.indexing = { filing, controller: new AbortController() }).controller;
    void this.engine()
      .then((engine) => engine.index(filing, signal))
      .catch((error: unknown) => signal.aborted || this.log(`Passages were not indexed: ${String(error)}`));
  }

  /** Replaces the glossary, and with it the engine, for every later request. */
  useGlossary(load: () => Promise<Knowledge>): void {
    this.knowledge = lazy(load);
  }

  async glossary(): Promise<Glossary> {
    return (await this.knowledge()).glossary;
  }

  async engine(): Promise<Engine> {
    const knowledge = await this.knowledge();
    const { models, device, storage: deviceNotes } = this.settings;
    const engine =
      this.engines.get(knowledge) ??
      createEngine({ models, device, deviceNotes, log: this.log, passageVectors, ...knowledge });
    this.engines.set(knowledge, engine);
    return engine;
  }
}
