import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ImportedGlossary } from '../glossary/import/readGlossary';
import { parseStoredImport, printStoredImport, type StoredImport } from '../glossary/import/storedImport';
import { hashOf } from '../inference/vectorFile';
import { Refusal } from '../refusal';

const IMPORT_FILE = /^[\da-f]+\.json$/;

/** The glossaries imported into the editor. Each is one file, replaced whole, so an interrupted import loses nothing. */
export class GlossaryStore {
  /** The vectors of all of them. They can be computed again, so they need not be written in step with the terms. */
  readonly vectorCache: string;

  constructor(private readonly folder: string) {
    this.vectorCache = join(folder, 'imports.vectors');
  }

  /** Newest first. A file that cannot be read is reported and left as it is. */
  async imports(report: (problem: string) => void): Promise<StoredImport[]> {
    await mkdir(this.folder, { recursive: true });
    const imports: StoredImport[] = [];
    for (const file of (await readdir(this.folder)).filter((name) => IMPORT_FILE.test(name))) {
      const path = join(this.folder, file);
      try {
        imports.push(parseStoredImport(await readFile(path, 'utf8')));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        report(`The imported glossary in ${path} is not used. ${error.message}`);
      }
    }
    return imports.sort((a, b) => b.importedAt.localeCompare(a.importedAt));
  }

  /** Replaces any import of the same name. */
  async save({ name, terms }: ImportedGlossary, importedAt = new Date().toISOString()): Promise<StoredImport> {
    const stored = { name, importedAt, terms };
    await mkdir(this.folder, { recursive: true });
    await writeFileAtomic(this.pathOf(name), printStoredImport(stored));
    return stored;
  }

  async remove(name: string): Promise<void> {
    await rm(this.pathOf(name), { force: true });
    if (!(await readdir(this.folder)).some((file) => IMPORT_FILE.test(file)))
      await rm(this.vectorCache, { force: true });
  }

  private pathOf(name: string): string {
    return join(this.folder, `${hashOf(name)}.json`);
  }
}
