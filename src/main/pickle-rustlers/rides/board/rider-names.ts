import { signal } from '@preact/signals';
import { tidyName } from '../../../runtime/share/picture';
import type { RelayReader } from '../../../runtime/share/relay-reader';

const NAME_LETTERS = 24;
/** A shell's message budget is shared with the save and the post, which must never queue behind names. */
const AT_ONCE = 2;

/** Profile names, looked up only for rows that are shown. */
export class RiderNames {
  private readonly names = signal<ReadonlyMap<string, string>>(new Map());
  private readonly asked = new Set<string>();
  private readonly lanes = Array.from({ length: AT_ONCE }, () => Promise.resolve());

  constructor(private readonly reader: RelayReader) {}

  /** Until a name arrives, or without one, a rider goes by the start of their key. */
  of(pubkey: string): string {
    if (!this.asked.has(pubkey)) this.ask(pubkey);
    return this.names.value.get(pubkey) || `Rider ${pubkey.slice(0, 6)}`;
  }

  private ask(pubkey: string): void {
    this.asked.add(pubkey);
    const lookUp = async () => {
      const name = tidyName((await this.reader.nameOf(pubkey)) ?? '', NAME_LETTERS);
      this.names.value = new Map(this.names.value).set(pubkey, name);
    };
    this.lanes.push(Promise.resolve(this.lanes.shift()).then(lookUp));
  }
}
