import { PLAIN_LOOK } from '../../shared/kronkorken/content/look';
import { groupPicture } from '../../worker/kronkorken/view/group-picture';
import { PixelPicture } from '../ui/pixel-picture';
import { party } from './store';
import { useSettled } from './use-settled';

const SETTLE_MS = 400;

/** The certificate's group picture, with whoever is invited so far. */
export function CourtPicture() {
  const { people, age } = useSettled(party.value, SETTLE_MS);
  const court = Object.entries(people).map(([id, { look }]) => ({ id, look: { ...PLAIN_LOOK, ...look } }));
  return (
    <PixelPicture
      class="court"
      label="Der Thronsaal mit allen Gästen"
      version={JSON.stringify([court, age])}
      paint={() => groupPicture(court, age)}
    />
  );
}
