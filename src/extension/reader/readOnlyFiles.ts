import * as vscode from 'vscode';

/** Makes the editor read UTF-8, whatever encoding the user's settings prefer. */
const BYTE_ORDER_MARK = '\uFEFF';

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}

/** Serves generated text as files. The editor restores a file's tab after a reload, but not a virtual document's. */
export class ReadOnlyFiles implements vscode.FileSystemProvider {
  private readonly changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  readonly onDidChangeFile = this.changed.event;
  readonly createDirectory = refuse;
  readonly writeFile = refuse;
  readonly delete = refuse;
  readonly rename = refuse;

  constructor(private readonly textOf: (uri: vscode.Uri) => Promise<string>) {}

  announceChange(uri: vscode.Uri): void {
    this.changed.fire([{ type: vscode.FileChangeType.Changed, uri }]);
  }

  /** Always new, so that the editor reads the text whenever it checks. */
  stat({ path }: vscode.Uri): vscode.FileStat {
    return {
      type: path === '/' ? vscode.FileType.Directory : vscode.FileType.File,
      ctime: 0,
      mtime: Date.now(),
      size: 0,
    };
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    return Buffer.from(BYTE_ORDER_MARK + (await this.textOf(uri)));
  }

  readDirectory(): [] {
    return [];
  }

  watch(): vscode.Disposable {
    return vscode.Disposable.from();
  }
}
