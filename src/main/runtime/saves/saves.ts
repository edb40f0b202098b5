import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { readSave, type SaveFormat, writeSave } from '../../../shared/runtime/save-format';
import type { TextStore } from '../hosts/host';
import { decide, type Holding, holdingOf, type SaveText } from './decision';
import { SaveSlots } from './slots';
import { StoreLoop } from './store-loop';

export type SaveStatus =
  | 'loading'
  /** Loaded, with nothing written since. */
  | 'ready'
  | 'saving'
  | 'saved'
  /** There is nowhere to keep progress. */
  | 'memory'
  | 'failed'
  /** The store is not as this game left it: another tab has changed it, or it is another account's. */
  | 'conflict';

/** On the title, a command that has not been answered may be starting a game. */
export type Whereabouts = 'title' | 'starting' | 'game';

/** Keeps one game's progress. `decide` says what to do; this carries it out and tells the truth about it. */
export class Saves<Save> {
  /** The newest progress, stored or not. */
  readonly data = signal<Save | null>(null);
  readonly status = signal<SaveStatus>('loading');
  /** In a conflict, what the store holds. */
  readonly rival = computed(() => this.parse(this.rivalText.value));
  /** The progress that last gave way to another, for the player to get back. */
  readonly replaced = computed(() => this.parse(this.slots.replaced.value));
  readonly slots: SaveSlots<Save>;
  private readonly rivalText = signal<SaveText>(null);
  private readonly loop = new StoreLoop(
    () => this.reconcile(),
    () => this.report('failed'),
  );
  private mine: Holding = holdingOf(null);
  private waitsForTitle = false;

  constructor(
    readonly format: SaveFormat<Save>,
    private readonly store: TextStore | undefined,
    private readonly whereabouts: ReadonlySignal<Whereabouts>,
  ) {
    this.slots = new SaveSlots(format, store);
    this.refresh();
  }

  /** `null` wipes the save. */
  write(data: Save | null): void {
    this.data.value = data;
    if (data !== null) this.store?.protect?.();
    this.mine = { ...this.mine, text: data === null ? null : writeSave(this.format, data), unsaved: true };
    if (this.status.value === 'ready' || this.status.value === 'saved') this.report('saving');
    this.refresh();
  }

  /** Puts other progress in this one's place, and keeps this one to be got back. */
  replace(data: Save): void {
    this.slots.setAside(this.mine.text, !this.mine.fromOtherAccount);
    this.write(data);
  }

  /** Brings memory and store in line. Call it whenever the store may have changed behind our back. */
  refresh(): void {
    if (this.store) void this.loop.run();
    else this.report('memory');
  }

  /** Call it when the whereabouts change. Stored progress that had to wait may be adopted on the title. */
  onMove(): void {
    const atTitle = this.whereabouts.peek() === 'title';
    if (!this.waitsForTitle || !(atTitle || this.status.peek() === 'loading')) return;
    this.report('loading');
    this.refresh();
  }

  onAccountChange(): void {
    this.slots.forgetAccount();
    this.mine = { ...this.mine, fromOtherAccount: this.mine.text !== null };
    this.report('loading');
    this.refresh();
  }

  /** Ends a conflict in favour of the stored progress, once `leaveGame` has brought the game to its title. */
  async takeStored(leaveGame: () => Promise<void>): Promise<void> {
    if (this.status.value !== 'conflict') return;
    const rival = this.rivalText.value;
    const { account } = this.slots;
    this.slots.setAside(this.mine.text, !this.mine.fromOtherAccount);
    await leaveGame();
    if (account !== this.slots.account) return;
    if (this.mine.text !== rival) this.slots.setAside(this.mine.text, !this.mine.fromOtherAccount);
    this.adopt(rival);
    this.refresh();
  }

  /** Ends a conflict in favour of this game, at the player's word. */
  keepMine(): void {
    if (this.status.value !== 'conflict') return;
    const rival = this.rivalText.value;
    this.slots.setAside(rival, true);
    this.mine = { text: this.mine.text, unsaved: true, ancestors: [rival], fromOtherAccount: false };
    this.report('saving');
    this.refresh();
  }

  private async reconcile(): Promise<number> {
    const visit = this.slots.visit();
    await visit.keepReplaced();
    const stored = await visit.read(this.mine.ancestors);
    // An answer from before a change of account says nothing about this one, and another run is already due.
    if (!visit.current) return 0;
    if (stored === undefined) {
      this.report('memory');
      return 0;
    }
    if (stored.standsIn) this.mine = { ...this.mine, ancestors: [...this.mine.ancestors, stored.text] };

    const decision = decide(this.mine, stored.text, this.whereabouts.peek() === 'title');
    this.waitsForTitle = decision === 'wait' || decision === 'ask';
    if (decision === 'adopt') this.adopt(stored.text);
    if (decision === 'wait') this.report(this.whereabouts.peek() === 'game' ? 'ready' : 'loading');
    if (decision === 'agree') this.confirm(stored.text);
    if (decision === 'ask') {
      this.rivalText.value = stored.text;
      this.report('conflict');
    }
    if (decision !== 'write') return 0;
    // The player's word may have come during the read, and what it replaces is kept first.
    if (this.slots.owesReplaced) return this.reconcile();

    const { text, ancestors } = this.mine;
    this.mine = { ...this.mine, unsaved: true, ancestors: [...new Set([...ancestors, text])] };
    await visit.write(text);
    if (visit.current) this.confirm(text);
    await visit.renewSpare(stored.text, text).catch(() => {});
    return this.store?.restMs ?? 0;
  }

  /** This text of ours is now known to stand in the store. */
  private confirm(stored: SaveText): void {
    const { text, unsaved: wasUnsaved } = this.mine;
    const unsaved = text !== stored;
    this.mine = { text, unsaved, ancestors: [stored, ...this.slots.unanswered], fromOtherAccount: false };
    const savedByUs = text !== null && (wasUnsaved || this.status.value === 'saved');
    this.report(unsaved ? 'saving' : savedByUs ? 'saved' : 'ready');
  }

  private adopt(text: SaveText): void {
    this.mine = holdingOf(text);
    this.waitsForTitle = false;
    batch(() => {
      this.data.value = this.parse(text);
      this.report('ready');
    });
  }

  private report(status: SaveStatus): void {
    this.status.value = status;
  }

  private parse(text: SaveText): Save | null {
    const reading = text === null ? undefined : readSave(this.format, text);
    return reading?.ok ? reading.data : null;
  }
}
