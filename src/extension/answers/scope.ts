import * as vscode from 'vscode';
import { latestFiling, type Company } from '../../library/company';
import type { AskParams } from '../../server/answers/protocol';
import type { Catalogue } from '../../server/library/protocol';
import { pathsOf } from '../library/library';

/** What a question is put to: one filing, or all the filings of one company or of several. */
export type Scope = { filing: vscode.Uri } | { companies: Company[] };

/** Names a scope, in the window and among the stored answers. */
export function keyOf(scope: Scope): string {
  if ('filing' in scope) return scope.filing.toString();
  return `companies:${JSON.stringify(scope.companies.map(({ id }) => id).sort())}`;
}

/** The filing that stands for a scope wherever one is needed: a company's is its latest annual report. */
export function homeOf(scope: Scope): vscode.Uri {
  return 'filing' in scope ? scope.filing : vscode.Uri.file(latestFiling(scope.companies[0]!, 'annual').path);
}

/** The rest of the library goes along, for a question that names a company outside the scope. */
export function paramsOf(scope: Scope, catalogue?: Catalogue): Pick<AskParams, 'filing' | 'companies'> {
  const filing = homeOf(scope).toString();
  if ('filing' in scope) return { filing };
  const listings = [...(catalogue?.companies ?? []), ...scope.companies].flatMap(({ filings }) => filings);
  const paths = [...new Set(listings.map(({ path }) => path))];
  return { filing, companies: { paths, about: scope.companies.map(({ id }) => id) } };
}

export function companyWith(companies: Company[], file: vscode.Uri): Company | undefined {
  return file.scheme === 'file' ? companies.find((company) => pathsOf(company).includes(file.fsPath)) : undefined;
}
