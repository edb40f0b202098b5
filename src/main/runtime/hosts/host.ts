/** What a game may ask of its surroundings. `#host` is `web.ts` or `napplet.ts`, chosen by the build. */
export interface Host {
  /** Shown as `<html data-host>`. */
  kind: 'web' | 'napplet';
  /** Absent where nothing can be kept. */
  storage?: TextStore;
  config?: ShellConfig;
  keys?: ShellKeys;
  readPads(): PadReading;
  /** Storage may belong to someone else from this moment. */
  onAccountChange(listener: () => void): void;
  /** Another tab has written to storage. A shell does not tell. */
  onStorageChange(listener: () => void): void;
  /** The page's address, where it has one that links can share and whose query can be read. */
  address?: URL;
  /** The arcade's menu, where the game stands under one. */
  menuUrl?: string;
  /** Absent in a shell, whose sandbox allows none of it. */
  files?: FileExport;
  /** Absent in any frame, whose history is its parent's. */
  back?: BackGesture;
}

/** Takes what the game was opened with: the fragment of its address on the web, an intent's payload in a shell. */
export type OpenListener = (parameters: Record<string, unknown>) => void;

export interface BackGesture {
  /** The next gesture comes to the game. */
  catchNext(): void;
  /** `goBack` returns whether the game had anywhere to go. If not, the gesture leaves it. */
  listen(goBack: () => boolean): void;
}

export interface TextStore {
  read(key: string): Promise<string | null>;
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  /** The pause that this store needs between two saves. */
  restMs: number;
  /** Shells start each release of a game with empty storage. */
  wipedByUpdates: boolean;
  /** Asks the browser not to evict what is stored. */
  protect?(): void;
}

export interface ShellConfig {
  /** Calls back with all values, first and after each change, if the shell accepts the schema. */
  follow(schema: object, listener: (values: unknown) => void): void;
  open(): void;
}

export interface ShellKeys {
  /** Resolves with the bound key, if any, once the shell owns the action. Rejects if it does not. */
  register(action: { id: string; label: string; defaultKey: string }, run: () => void): Promise<string | undefined>;
}

export interface Pad {
  index: number;
  id: string;
  mapping: string;
  connected: boolean;
  axes: readonly number[];
  buttons: readonly { value: number; pressed: boolean }[];
}

export interface PadReading {
  pads: readonly (Pad | null)[];
  /** False while a shell gives the pads to another napplet. */
  focused: boolean;
}

export interface FileExport {
  canShare(file: File): boolean;
  share(file: File, text: string): Promise<void>;
  /** Absent where there is no share sheet. */
  shareText?: (text: string) => Promise<void>;
  download(file: File): void;
  print(): void;
}
