import { groupPicture } from '../../worker/kronkorken/view/group-picture';
import { everyoneIn, idOf } from '../draft/draft';
import { lookOfGuest } from '../draft/party-of';
import { PixelPicture } from '../ui/pixel-picture';
import { draft, party } from './store';
import { useSettled } from './use-settled';

const SETTLE_MS = 400;

/** The coronation with whoever is invited so far. */
export function CourtPicture() {
  const court = everyoneIn(useSettled(draft.value, SETTLE_MS)).map((guest) => ({
    id: idOf(guest),
    look: lookOfGuest(guest),
  }));
  const age = useSettled(party.value.age, SETTLE_MS);
  return (
    <PixelPicture
      class="court"
      label="Der Thronsaal mit allen Gästen"
      version={JSON.stringify([court, age])}
      paint={() => groupPicture(court, age)}
    />
  );
}
