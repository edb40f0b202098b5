import { useState } from 'preact/hooks';
import { looksLikeCode } from '../../../shared/pickle-rustlers/rides/ride-code';
import { PACES, type Pace, type Ride } from '../../../shared/pickle-rustlers/save';
import { readValley } from '../../../shared/pickle-rustlers/valley-names';
import { MAX_SEED_LENGTH } from '../../../shared/runtime/seed-text';
import type { Closable } from '../../runtime/screens/opener';
import { Button, Dialog } from '../../runtime/ui/screen';
import { dollars } from '../figures';
import { freshRide, progress } from '../rides';
import { openCode } from '../rides/opening';
import { PACE_NAMES } from '../rides/share-text';
import { RideButton } from './ride-button';

const PACE_TEXTS: Record<Pace, string> = {
  rodeo: 'The usual pace.',
  pony: 'For young riders: longer days, and fewer, slower onions.',
};
const PROBLEMS = {
  empty: 'A valley’s name needs a letter or a digit.',
  noValley: 'That link names no valley. Ask your friend for the one under Race a friend.',
  tooLong: `That is too long for a valley’s name, which has at most ${MAX_SEED_LENGTH} letters.`,
};

/** A new ride at either pace, in a fresh valley or in a friend's. */
export function RidesDialog({ onClose }: Closable) {
  const [pace, setPace] = useState<Pace>('rodeo');
  const [typed, setTyped] = useState('');
  const [message, setMessage] = useState('');
  const take = (text: string) => {
    const reading = readValley(text);
    const valley = 'valley' in reading && !looksLikeCode(text) ? reading : undefined;
    setTyped(text);
    setMessage(valley ? `You will ride ${valley.valley}.` : '');
    if (valley?.pace) setPace(valley.pace);
  };
  // A one-line field drops the line breaks by which a chat's headings and a card's lines are told apart.
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!looksLikeCode(text) && !text.trim().includes('\n')) return;
    event.preventDefault();
    if (looksLikeCode(text)) openCode(text);
    else take(text);
  };
  const ride = (): Ride | undefined => {
    if (!typed.trim()) return freshRide(pace);
    const reading = readValley(typed);
    if (looksLikeCode(typed)) openCode(typed);
    else if ('valley' in reading) return { valley: reading.valley, pace };
    else setMessage(PROBLEMS[reading.problem]);
    return undefined;
  };
  return (
    <Dialog title="New ride" onBack={onClose}>
      <div class="buttons">
        {PACES.map((option) => (
          <Button key={option} aria-pressed={option === pace} onClick={() => setPace(option)}>
            {PACE_NAMES[option]}
          </Button>
        ))}
      </div>
      <p>
        {PACE_TEXTS[pace]} Best: {dollars(progress().best[pace])}
      </p>
      <label>
        Racing a friend? Type their valley, or paste their link or ride.
        <input
          type="text"
          value={typed}
          placeholder="Any valley"
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => take(currentTarget.value)}
          onPaste={paste}
        />
      </label>
      <p class="message" role="status">
        {message}
      </p>
      <div class="buttons">
        <Button onClick={onClose}>Back</Button>
        <RideButton primary ride={ride}>
          Ride
        </RideButton>
      </div>
    </Dialog>
  );
}
