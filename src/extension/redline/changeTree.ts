import * as vscode from 'vscode';
import { CHANGE_NAMES } from '../../redline/summary';
import type { ChangeList, ListedChange, ListedChapter } from '../../server/redline/protocol';

export interface ChangeNode {
  chapter: ListedChapter;
  change?: ListedChange;
  /** The group of a chapter's changes of only dates and amounts. */
  folded?: true;
}

export const SHOW_CHANGE = 'tickmark.showChange';

const ICONS = {
  added: ['diff-added', 'charts.green'],
  removed: ['diff-removed', 'charts.red'],
  changed: ['diff-modified', 'charts.blue'],
  same: ['circle', 'foreground'],
} as const;

function changeItem(node: ChangeNode, { change, gist, size, heading, excerpt }: ListedChange): vscode.TreeItem {
  const [icon, colour] = ICONS[change];
  const amount = `${size} ${size === 1 ? 'word' : 'words'} ${CHANGE_NAMES[change]}`;
  return {
    label: gist,
    description: amount,
    tooltip: `${amount}, under “${heading}”\n\n${excerpt.text?.replace(/ +/g, ' ')}`,
    iconPath: new vscode.ThemeIcon(icon, new vscode.ThemeColor(colour)),
    contextValue: 'change',
    command: { command: SHOW_CHANGE, title: 'Show the Change', arguments: [node] },
  };
}

/** The chapters that differ, and under each its changes, both largest first. */
export class ChangeTree implements vscode.TreeDataProvider<ChangeNode> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  list?: ChangeList;

  show(list: ChangeList | undefined): void {
    this.list = list;
    this.changed.fire();
  }

  getChildren(parent?: ChangeNode): ChangeNode[] {
    if (!parent) return this.list?.chapters.map((chapter) => ({ chapter })) ?? [];
    const { chapter, folded = false } = parent;
    const own = chapter.changes.filter((change) => change.folded === folded).map((change) => ({ chapter, change }));
    return own.length < chapter.changes.length && !folded ? [...own, { chapter, folded: true }] : own;
  }

  getTreeItem(node: ChangeNode): vscode.TreeItem {
    const { chapter, change, folded } = node;
    if (change) return changeItem(node, change);
    const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    if (folded) {
      const description = String(chapter.changes.filter((each) => each.folded).length);
      return { label: 'Only dates and amounts', description, collapsibleState: Collapsed };
    }
    const description = chapter.counts || 'only dates and amounts';
    return {
      label: chapter.title,
      description,
      tooltip: `${chapter.title}: ${description}`,
      collapsibleState: chapter === this.list?.chapters[0] ? Expanded : Collapsed,
    };
  }
}
