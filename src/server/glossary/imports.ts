import { basename } from 'node:path';
import type { GlossaryStore } from '../../files/glossaryStore';
import { openGlossaryFile } from '../../files/loadGlossary';
import type { LanguageModel } from '../../generation/llm/languageModel';
import { awaitsSummary, summarise } from '../../generation/llm/summarise';
import { createGlossary } from '../../glossary/glossary';
import { brokenFormulas, freeName, termsOf } from '../../glossary/import/amongImports';
import type { StoredImport } from '../../glossary/import/storedImport';
import type { Term } from '../../glossary/term';
import { definitionVectors } from '../../inference/definitionVectors';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import type { Models } from '../models';
import type { ImportOutcome, ImportSummary, OnClash } from './protocol';

/** The editor's imported glossaries: changes them one at a time, and keeps the engine's glossary in step. */
export class GlossaryImports {
  private busy = false;

  constructor(
    private readonly store: GlossaryStore,
    private readonly models: Pick<Models, 'useGlossary' | 'engine'>,
    private readonly report: (problem: string) => void,
  ) {
    this.reload();
  }

  async list(): Promise<ImportSummary[]> {
    return (await this.stored()).map(summaryOf);
  }

  add(path: string, task: Task, onClash?: OnClash): Promise<ImportOutcome> {
    return this.change(async () => {
      task.progress?.('Reading the file');
      const stored = await this.stored();
      const staying = onClash === 'replace' ? stored.filter(({ name }) => name !== basename(path)) : stored;
      const reading = await openGlossaryFile(path, termsOf(staying));
      const clash = stored.find(({ name }) => name === reading.name);
      if (clash && !onClash) return { clash: summaryOf(clash) };
      await this.index(reading.terms, task);
      task.signal?.throwIfAborted();
      const name = onClash === 'keep-both' ? freeName(reading.name, stored) : reading.name;
      const saved = await this.store.save({ name, terms: reading.terms });
      return { ...summaryOf(saved), notices: [...brokenFormulas(await this.stored()), ...reading.notices] };
    });
  }

  remove(name: string): Promise<{ notices: string[] }> {
    return this.change(async () => {
      await this.store.remove(name);
      return { notices: brokenFormulas(await this.stored()) };
    });
  }

  summarise(name: string, model: LanguageModel, task: Task): Promise<ImportSummary> {
    return this.change(async () => {
      const stored = (await this.stored()).find((candidate) => candidate.name === name);
      if (!stored) throw new Refusal(`${name} is not imported.`);
      const save = async (terms: Term[]): Promise<void> =>
        void (await this.store.save({ name, terms }, stored.importedAt));
      const terms = await summarise(stored.terms, model, save, task);
      await this.index([], task);
      return summaryOf({ ...stored, terms });
    });
  }

  private stored(): Promise<StoredImport[]> {
    return this.store.imports(this.report);
  }

  private async storedTerms(): Promise<Term[]> {
    return termsOf(await this.stored());
  }

  /** Covers the stored terms too, so that their vectors outlive an import that is stopped. */
  private async index(added: Term[], task: Task): Promise<void> {
    const embedder = await (await this.models.engine()).embedder();
    await definitionVectors(
      [...(await this.storedTerms()), ...added],
      embedder,
      { cache: this.store.vectorCache },
      task,
    );
  }

  private async change<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.busy) throw new Refusal('Another glossary is being imported or summarised. Wait for it, or cancel it.');
    this.busy = true;
    try {
      return await work();
    } finally {
      this.busy = false;
      this.reload();
    }
  }

  private reload(): void {
    this.models.useGlossary(async () => ({
      glossary: createGlossary(await this.storedTerms()),
      vectorCache: this.store.vectorCache,
    }));
  }
}

function summaryOf({ name, importedAt, terms }: StoredImport): ImportSummary {
  return { name, importedAt, terms: terms.length, awaitingSummary: terms.filter(awaitsSummary).length };
}
