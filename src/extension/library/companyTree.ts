import path from 'node:path';
import * as vscode from 'vscode';
import type { Company } from '../../library/company';
import type { Skipped } from '../../library/library';
import type { Listing } from '../../library/listing';
import { timelineOf, type Slot, type Year } from '../../library/timeline';
import type { Library } from './library';

/** A line of the Companies view. Menus pass it to their commands. */
export interface CompanyNode extends vscode.TreeItem {
  children?: CompanyNode[];
  company?: Company;
}

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
const GAP = new vscode.ThemeIcon('circle-slash', new vscode.ThemeColor('list.warningForeground'));

const nameOf = ({ quarter, listings }: Slot): string =>
  quarter < 4 ? `Q${quarter}` : (listings.find(({ kind }) => kind === 'annual')?.form ?? 'annual report');

function filingNode({ kind, form, path: file }: Listing, slot: Slot): CompanyNode {
  const title = kind === 'release' ? 'Earnings release' : (form ?? 'Report');
  return {
    label: slot.quarter === 4 && kind !== 'release' ? title : `Q${slot.quarter} ${title}`,
    description: path.basename(file),
    tooltip: file,
    iconPath: new vscode.ThemeIcon(kind === 'release' ? 'megaphone' : 'file'),
    command: { command: 'tickmark.openFiling', title: 'Open Filing', arguments: [vscode.Uri.file(file)] },
  };
}

function gapNode({ quarter }: Slot): CompanyNode {
  return { label: quarter === 4 ? 'Annual report' : `Q${quarter} report`, description: 'missing', iconPath: GAP };
}

function yearNode({ fiscalYear, slots }: Year, company: Company): CompanyNode {
  const names = (missing: boolean): string =>
    slots
      .toReversed()
      .filter((slot) => slot.missing === missing)
      .map(nameOf)
      .join(' ');
  const [held, lacking] = [names(false), names(true)];
  return {
    id: `${company.id}/${fiscalYear}`,
    label: `FY${fiscalYear}`,
    description: [held, lacking && `missing: ${lacking}`].filter(Boolean).join(' · '),
    iconPath: lacking ? GAP : new vscode.ThemeIcon('calendar'),
    collapsibleState: Collapsed,
    children: slots.flatMap((slot) => [
      ...(slot.missing ? [gapNode(slot)] : []),
      ...slot.listings.map((each) => filingNode(each, slot)),
    ]),
  };
}

function companyNode(company: Company, isOnly: boolean): CompanyNode {
  const { id, shortName, name, tickers, filings } = company;
  return {
    id,
    company,
    label: shortName,
    description: [tickers[0], filings.length === 1 ? '1 filing' : `${filings.length} filings`]
      .filter(Boolean)
      .join(' · '),
    tooltip: name,
    contextValue: 'company',
    iconPath: new vscode.ThemeIcon('organization'),
    collapsibleState: isOnly ? Expanded : Collapsed,
    children: timelineOf(company).map((year) => yearNode(year, company)),
  };
}

function skippedNode(skipped: Skipped[]): CompanyNode {
  const children = skipped.map(({ path: file, reason }) => ({
    label: path.basename(file),
    description: reason,
    tooltip: `${file}\n${reason}`,
  }));
  return {
    id: '/skipped',
    label: 'Not read',
    description: String(skipped.length),
    iconPath: new vscode.ThemeIcon('warning'),
    collapsibleState: Collapsed,
    children,
  };
}

/** Each company's filings by period, with the gaps. Nothing is read until the view is opened. */
export class CompanyTree implements vscode.TreeDataProvider<CompanyNode> {
  private readonly changed = new vscode.EventEmitter<void>();
  private shown?: Library['catalogue'];
  readonly onDidChangeTreeData = this.changed.event;

  constructor(private readonly library: Library) {
    library.onDidChange(() => {
      if (library.catalogue !== this.shown) this.changed.fire();
    });
  }

  getTreeItem(node: CompanyNode): CompanyNode {
    return node;
  }

  async getChildren(node?: CompanyNode): Promise<CompanyNode[]> {
    if (node) return node.children ?? [];
    const { companies, skipped } = (this.shown = this.library.catalogue ?? (await this.library.read()));
    const nodes = companies.map((company) => companyNode(company, companies.length === 1));
    return [...nodes, ...(skipped.length > 0 && companies.length > 0 ? [skippedNode(skipped)] : [])];
  }
}
