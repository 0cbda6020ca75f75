import { createEngine, type Engine, type EngineOptions } from '../engine/engine';
import { createGlossary, type Glossary } from '../glossary/glossary';
import type { ServerSettings } from './protocol';

/** A glossary, with whatever else the engine needs to search it. */
export type Knowledge = Pick<EngineOptions, 'vectorCache'> & { glossary: Glossary };

/** The glossary and the engine, each made when it is first needed. */
export class Models {
  private load = (): Promise<Knowledge> => Promise.resolve({ glossary: createGlossary() });
  private knowledge?: Promise<Knowledge>;
  private current?: Promise<Engine>;

  constructor(
    private readonly settings: ServerSettings,
    private readonly log: (message: string) => void,
  ) {}

  /** Replaces the glossary for every later request. */
  useGlossary(load: () => Promise<Knowledge>): void {
    this.load = load;
    this.knowledge = undefined;
    this.current = undefined;
  }

  async glossary(): Promise<Glossary> {
    return (await (this.knowledge ??= this.load())).glossary;
  }

  engine(): Promise<Engine> {
    const { models, device } = this.settings;
    this.current ??= (this.knowledge ??= this.load()).then((knowledge) =>
      createEngine({ models, device, log: this.log, ...knowledge }),
    );
    return this.current;
  }
}
