import { URI } from 'vscode-uri';
import type { Filing } from '../../filing/filing';
import { createLibrary, holdingOf, type Library } from '../../library/library';
import { Refusal } from '../../refusal';
import { tooManyToCompare } from '../../statements/comparables';
import { Statements } from '../../statements/statements';
import type { Task } from '../../task';
import type { ServerContext } from '../context';
import type { Whose } from './protocol';

/** The statements of each company that was asked for, with the way to their files. */
export interface Books {
  peers: Statements[];
  library: Library;
  uriOf(filing: string): string;
}

/** Each company's statements hold on to its filings. */
const COMPANIES_KEPT = 2;

/** Keeps statements for as long as their filings stay as they are, so that going from view to view costs little. */
export class Shelf {
  private readonly alone = new WeakMap<Filing, Library>();
  private readonly kept = new WeakMap<Library, Map<string, Statements>>();

  constructor(private readonly context: ServerContext) {}

  async open(whose: Whose, task: Task): Promise<Books> {
    const glossary = await this.context.models.glossary();
    const library = await this.libraryOf(whose, task);
    const ids = 'filing' in whose ? library.companies.map(({ id }) => id) : whose.companies;
    const tooMany = tooManyToCompare(library.companies.filter(({ id }) => ids.includes(id)));
    if (tooMany) throw new Refusal(tooMany);
    const known = this.kept.get(library) ?? new Map<string, Statements>();
    const peers = new Map<string, Statements>();
    for (const id of ids) {
      const company = library.companies.find((each) => each.id === id);
      if (!company) throw new Refusal("This company's filings are no longer in the folder.");
      const old = known.get(id);
      peers.set(id, old?.glossary === glossary ? old : new Statements(await library.open(company, task), glossary));
    }
    const spare = [...known].filter(([id]) => !peers.has(id)).slice(-COMPANIES_KEPT);
    this.kept.set(library, new Map([...spare, ...peers]));
    const uriOf = (id: string): string =>
      'filing' in whose ? whose.filing : URI.file(library.find(id)!.listing.path).toString();
    return { peers: [...peers.values()], library, uriOf };
  }

  private async libraryOf(whose: Whose, task: Task): Promise<Library> {
    if (!('filing' in whose)) return this.context.libraries.get(whose.paths, task);
    const filing = await this.context.filings.get(whose.filing, task);
    const library = this.alone.get(filing) ?? createLibrary([holdingOf(filing, URI.parse(whose.filing).fsPath)]);
    this.alone.set(filing, library);
    return library;
  }
}
