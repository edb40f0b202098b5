import { useState } from 'preact/hooks';
import type { KnownRide } from '../../../../shared/pickle-rustlers/rides/known-ride';
import type { Ride } from '../../../../shared/pickle-rustlers/save';
import type { PostOffice } from '../../../runtime/share/post-office';
import { isPosted } from '../../../runtime/share/posting';
import { PostingDialog } from '../../../runtime/share/posting-dialog';
import { Button } from '../../../runtime/ui/screen';
import { dollars } from '../../figures';
import { keptRide, shelf } from '../racing';
import { shareText } from '../share-text';
import { StartButton } from '../start-button';
import { useAnswer } from '../use-answer';
import { BOARD_RELAYS, type DailyBoard } from './daily-board';
import { composeEntry } from './entries';

interface PostEntryProps {
  office: PostOffice | undefined;
  course: Ride;
  board: DailyBoard;
  onPosted(): void;
}

const RELAY_NAMES = BOARD_RELAYS.map((url) => new URL(url).host).join(', ');

function PostButton({ office, best, board, onPosted }: PostEntryProps & { office: PostOffice; best: KnownRide }) {
  const [open, setOpen] = useState(false);
  const viewer = office.publisher.account.value;
  const earlier = board.entries.value?.find(({ pubkey }) => pubkey === viewer);
  const posting = office.postingOf(`board ${best.ride.valley} ${best.bounty}`);
  const posted = isPosted(posting.state.value);
  // Relays keep the later of two entries, even if this device's clock is behind the one that posted the other.
  const compose = async () =>
    composeEntry(best, viewer, Math.max(Math.floor(Date.now() / 1000), (earlier?.postedAt ?? 0) + 1));
  const close = () => {
    setOpen(false);
    if (posted) onPosted();
  };
  return (
    <>
      <Button data-action="post" disabled={posted} onClick={() => setOpen(true)}>
        {posted ? 'Posted' : 'Post'} your {dollars(best.bounty)}
      </Button>
      {open && (
        <PostingDialog title="Post your ride" posting={posting} compose={compose} relays={BOARD_RELAYS} onClose={close}>
          <p>
            This goes to {RELAY_NAMES} under your public key. Its code holds every move of your ride.
            {earlier && ' It replaces your earlier entry.'}
            {!earlier &&
              !board.complete.value &&
              ' If a relay that did not answer holds an entry of yours, this replaces it.'}
          </p>
          <textarea class="code" rows={5} readOnly aria-label="Your entry" value={shareText(best, undefined)} />
        </PostingDialog>
      )}
    </>
  );
}

/** Offers the player's best ride of the day, once it is known to beat whatever they have on the board. */
export function PostEntry(props: PostEntryProps) {
  const { office, course, board } = props;
  const code = shelf.bestOn(course)?.code;
  const best = useAnswer(() => keptRide(code), code);
  const viewer = office?.publisher.account.value;
  const entries = board.entries.value;
  if (!office || !entries || best === 'waiting') return null;
  if (!best) {
    return (
      <StartButton course={course} primary={false}>
        Ride today’s valley
      </StartButton>
    );
  }
  if (!viewer) return <p>Sign in to post your {dollars(best.bounty)}.</p>;
  if (!board.knowsOwnEntry.value) return <p>Posting has to wait until your own entry can be read.</p>;

  const earlier = entries.find(({ pubkey }) => pubkey === viewer);
  const verdict = earlier ? board.verdicts.value.get(earlier.id) : null;
  if (verdict === undefined || (verdict && verdict.bounty >= best.bounty)) return null;
  return <PostButton key={viewer} {...props} office={office} best={best} />;
}
