import { signal } from '@preact/signals';
import { readSave, type SaveFormat } from '../../../shared/runtime/save-format';
import type { TextStore } from '../hosts/host';
import type { SaveText } from './decision';

const SPARE_EVERY_MS = 60_000;
/** So many failed writes are remembered, in case one lands late. */
const MOST_UNANSWERED = 8;

/**
 * The three keys of one game's progress. The main key holds the save. `.spare` holds a recent good copy, and takes
 * over while the main key is unreadable. `.replaced` holds what last gave way at the player's word.
 */
export class SaveSlots<Save> {
  /** A stored save that is kept untouched because this release cannot read it. */
  readonly unreadable = signal<{ problem: 'damaged' | 'newer'; text: string } | undefined>(undefined);
  readonly replaced = signal<SaveText>(null);
  /** Writes that failed or timed out. One that lands after all is ours, and no rival's. */
  unanswered: readonly SaveText[] = [];
  /** Counts the changes of account. */
  account = 0;
  private readonly spareKey: string;
  private readonly replacedKey: string;
  private key: string;
  private owed: SaveText = null;
  private spareWrittenAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly format: SaveFormat<Save>,
    private readonly store: TextStore | undefined,
  ) {
    this.key = format.key;
    this.spareKey = `${format.key}.spare`;
    this.replacedKey = `${format.key}.replaced`;
  }

  get owesReplaced(): boolean {
    return this.owed !== null;
  }

  /** @param belongsHere False for another account's progress, which is kept only while the game is open. */
  setAside(text: SaveText, belongsHere: boolean): void {
    if (text === null) return;
    this.replaced.value = text;
    if (belongsHere) this.owed = text;
  }

  async loadReplaced(): Promise<void> {
    const { account } = this;
    const text = await this.store?.read(this.replacedKey).catch(() => null);
    if (account === this.account) this.replaced.value ??= text ?? null;
  }

  forgetAccount(): void {
    this.account++;
    this.owed = this.replaced.value = null;
    this.key = this.format.key;
  }

  /** The steps of one round with the store. Once the account has changed, they write nothing more. */
  visit() {
    const { account } = this;
    const isCurrent = () => account === this.account;
    const put = async (key: string, text: SaveText) => {
      if (isCurrent()) await (text === null ? this.store?.remove(key) : this.store?.write(key, text));
    };
    return {
      get current() {
        return isCurrent();
      },
      read: (known: readonly SaveText[]) => this.read(known),
      keepReplaced: async () => {
        const { owed } = this;
        if (owed !== null) await put(this.replacedKey, owed);
        if (this.owed === owed) this.owed = null;
      },
      write: (text: SaveText) =>
        put(this.key, text).catch((error: unknown) => {
          this.unanswered = [text, ...this.unanswered].slice(0, MOST_UNANSWERED);
          throw error;
        }),
      renewSpare: async (before: SaveText, now: SaveText) => {
        const due = before !== null && Date.now() - this.spareWrittenAt > SPARE_EVERY_MS;
        if (this.key === this.spareKey || (now !== null && !due)) return;
        this.spareWrittenAt = now === null ? Number.NEGATIVE_INFINITY : Date.now();
        await put(this.spareKey, now === null ? null : before);
      },
    };
  }

  /**
   * The text under the first key that is empty or readable, or undefined if neither is. It `standsIn` when the spare
   * has taken over in mid-play, and is then our own older copy and no rival's.
   */
  private async read(known: readonly SaveText[]): Promise<{ text: SaveText; standsIn: boolean } | undefined> {
    for (const key of [this.format.key, this.spareKey]) {
      const text = (await this.store?.read(key)) ?? null;
      const reading = text === null || known.includes(text) ? undefined : readSave(this.format, text);
      const problem = reading?.ok === false ? reading.problem : undefined;
      if (key === this.format.key) this.unreadable.value = problem && text !== null ? { problem, text } : undefined;
      if (problem) continue;
      const standsIn = key === this.spareKey && key !== this.key && this.spareWrittenAt > Number.NEGATIVE_INFINITY;
      this.key = key;
      return { text, standsIn };
    }
    return undefined;
  }
}
