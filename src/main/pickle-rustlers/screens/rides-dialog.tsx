import { useState } from 'preact/hooks';
import type { Pace, Ride } from '../../../shared/pickle-rustlers/save';
import { readValley } from '../../../shared/pickle-rustlers/valley-names';
import { MAX_SEED_LENGTH } from '../../../shared/runtime/seed-text';
import type { Closable } from '../../runtime/screens/opener';
import { Button, Dialog } from '../../runtime/ui/screen';
import { dollars } from '../figures';
import { freshRide, progress } from '../rides';
import { RideButton } from './ride-button';

const PACES: Record<Pace, { name: string; text: string }> = {
  rodeo: { name: 'Rodeo', text: 'The usual pace.' },
  pony: { name: 'Pony ride', text: 'For young riders: longer days, and fewer, slower onions.' },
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
  const ride = (): Ride | undefined => {
    if (!typed.trim()) return freshRide(pace);
    const reading = readValley(typed);
    if ('valley' in reading) return { valley: reading.valley, pace };
    setMessage(PROBLEMS[reading.problem]);
    return undefined;
  };
  return (
    <Dialog title="New ride" onBack={onClose}>
      <div class="buttons">
        {(Object.keys(PACES) as Pace[]).map((option) => (
          <Button key={option} aria-pressed={option === pace} onClick={() => setPace(option)}>
            {PACES[option].name}
          </Button>
        ))}
      </div>
      <p>
        {PACES[pace].text} Best: {dollars(progress().best[pace])}
      </p>
      <label>
        Racing a friend? Type their valley or paste their link.
        <input
          type="text"
          value={typed}
          placeholder="Any valley"
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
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
