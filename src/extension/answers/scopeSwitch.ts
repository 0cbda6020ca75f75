import * as vscode from 'vscode';
import type { Company } from '../../library/company';
import type { ScopeKind } from '../../webview/panel/messages';
import { nameOf } from '../reader/reader';
import { withoutIcons } from '../errors';
import type { Desk } from './desk';
import type { Desks } from './desks';
import { companyWith } from './scope';

const PEER_GROUP = 'peerGroup';
/** A library of no more companies than this is taken for a peer group without asking. */
const SMALL_LIBRARY = 5;

async function pickPeers(companies: Company[], chosen: Company[]): Promise<Company[] | undefined> {
  const items = companies.map((company) => ({
    company,
    label: withoutIcons(company.shortName),
    description: withoutIcons(company.tickers.join(', ')),
    picked: chosen.includes(company),
  }));
  const options = { title: 'Choose the Peer Group', canPickMany: true, matchOnDescription: true } as const;
  const picked = await vscode.window.showQuickPick(items, options);
  return picked?.length ? picked.map(({ company }) => company) : undefined;
}

/** Moves between a filing, its company and its peers. The library may have to be read first. */
export class ScopeSwitch {
  private switching?: Promise<unknown>;
  /** Where it is going. */
  pending?: ScopeKind;

  constructor(
    private readonly desks: Desks,
    private readonly memory: vscode.Memento,
  ) {}

  /** The desk that a question goes to, once any switch that is under way has ended. Undefined if that failed. */
  async settled(): Promise<Desk | undefined> {
    this.desks.followEditor();
    const arrived = await this.switching?.catch(() => false);
    return arrived === false ? undefined : this.desks.current;
  }

  /** Whether it got there. Choosing the peers when they are the scope already asks who they are. */
  async to(kind: ScopeKind): Promise<boolean> {
    const { current, filing } = this.desks;
    if (!current || !filing || kind === 'selection') return false;
    this.pending = kind === 'filing' ? undefined : kind;
    if (kind === 'filing') {
      this.switching = undefined;
      this.desks.select({ filing }).update({ selection: undefined });
      return true;
    }
    const switching = (this.switching = this.widen(current, filing, kind));
    try {
      return await switching;
    } finally {
      if (this.switching === switching) this.switching = this.pending = undefined;
      current.update({});
    }
  }

  private async widen(from: Desk, filing: vscode.Uri, kind: ScopeKind): Promise<boolean> {
    if (filing.scheme !== 'file') throw new Error(`Save ${nameOf(filing)} among the company's filings first.`);
    const { companies, skipped } = await this.desks.library.read(filing);
    if (this.pending !== kind || this.desks.current !== from) return false;
    const own = companyWith(companies, filing);
    if (!own) {
      const reason = skipped.find(({ path }) => path === filing.fsPath)?.reason ?? '';
      throw new Error(`${nameOf(filing)} is not among any company's filings. ${reason}`);
    }
    const group = kind === 'company' ? [own] : await this.peersOf(own, companies, from);
    if (group) this.desks.select({ companies: group });
    return group !== undefined;
  }

  private async peersOf(own: Company, companies: Company[], from: Desk): Promise<Company[] | undefined> {
    if (companies.length < 2) {
      throw new Error(
        `There are only ${own.shortName}'s filings here. Add a peer's to this folder or to the workspace.`,
      );
    }
    const last = companies.filter(({ id }) => this.memory.get<string[]>(PEER_GROUP, []).includes(id));
    const isKnown = last.includes(own) && last.length > 1;
    const usual = isKnown ? last : companies.length <= SMALL_LIBRARY ? companies : [own];
    const group = usual.length > 1 && from.kind !== 'peers' ? usual : await pickPeers(companies, usual);
    if (group)
      await this.memory.update(
        PEER_GROUP,
        group.map(({ id }) => id),
      );
    return group?.toSorted((left, right) => Number(right === own) - Number(left === own));
  }
}
