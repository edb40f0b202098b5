import type { PostingState } from '../share/posting';

const states: Record<PostingState, string> = {
  editing: 'What you see here will be public.',
  preparing: 'Getting it ready. Your shell may ask you first.',
  publishing: 'Posting. Your shell may ask you first.',
  tooLong: 'The note is too long. Shorten it to 10,000 characters.',
  uploadDeclined: 'The upload was declined, so nothing was posted.',
  uploadFailed: 'Your shell could not upload the picture, so nothing was posted.',
  uploadSilent: 'Your shell did not answer the upload, so nothing was posted.',
  signedOut: 'You are no longer signed in as the same person, so this try was not posted.',
  declined: 'Signing was declined, so this try was not posted. You can try again.',
  noRelays: 'No relay took this try. Check your relay list and try again.',
  noRelayList: 'Your account has no relay list that this shell can use.',
  notAllowed: 'This shell does not allow the game to post this.',
  noReply: 'Your shell did not answer, so the note may or may not be out. Trying again cannot post it twice.',
  posted: 'Posted!',
  partlyPosted: 'Posted, though some of the relays did not take it.',
};

/** What the screens for score cards and posting say. Only games in English post, so the others carry none of it. */
export const postingWords = {
  states,
  mayBeOut: 'An earlier try may be out already. Trying again sends that same note, so it cannot appear twice.',
  publicRelays: (names: string) => `It can go to these public relays instead: ${names}.`,
  post: 'Post',
  postThere: 'Post there',
  tryAgain: 'Try again',
  done: 'Done',
  card: {
    title: 'Score card',
    share: 'Share score card',
    post: 'Post score card',
    posted: 'Score card posted',
    note: 'Your note',
  },
};
