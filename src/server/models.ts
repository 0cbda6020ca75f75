import { createEngine, type Engine } from '../engine/engine';
import { createGlossary, type Glossary } from '../glossary/glossary';
import type { ServerSettings } from './protocol';

type EngineOptions = Parameters<typeof createEngine>[0];

/** A glossary, with whatever else the engine needs to search it. */
export type Knowledge = Partial<EngineOptions> & { glossary: Glossary };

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
      createEngine({ models, device, log: this.log, ...knowledge } as EngineOptions),
    );
    return this.current;
  }
}
