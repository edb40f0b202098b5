import { createPublisher } from '#host';
import type { StoredTable } from '../saves/stored-table';
import { Attempts } from './attempts';
import { Posting } from './posting';
import type { Publisher } from './publisher';

export interface PostOffice {
  publisher: Publisher;
  /** The signed-in account's posting of one subject. It outlives the screen that asked for it. */
  postingOf(subject: string): Posting;
}

let office: PostOffice | undefined;

/** Undefined where nothing can be posted. It opens on first use, so that a game's start spends no shell call on it. */
export function postOffice(arcade: { openTable(name: string): StoredTable }): PostOffice | undefined {
  if (office) return office;
  const publisher = createPublisher();
  if (!publisher) return undefined;
  const attempts = new Attempts(arcade.openTable('posts'));
  const postings = new Map<string, Posting>();
  office = {
    publisher,
    postingOf(subject) {
      const account = publisher.account.value;
      const key = `${account} ${subject}`;
      const posting = postings.get(key) ?? new Posting(subject, account, publisher, attempts);
      postings.set(key, posting);
      return posting;
    },
  };
  return office;
}
