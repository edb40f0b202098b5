import type { ComponentChildren } from 'preact';
import { MEDALS, starsByDay, starsOf } from '../../../shared/pickle-rustlers/medals';
import { HATS, HORSES, type Outfit } from '../../../shared/pickle-rustlers/outfits';
import { LAST_DAY } from '../../../shared/pickle-rustlers/save';
import { HAT_UNLOCKS, HORSE_UNLOCKS, type Unlock } from '../../../shared/pickle-rustlers/unlocks';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { HorseHead } from '../art/horse-head';
import { Medal } from '../art/medal';
import { dollars } from '../figures';
import { COLOURS, outfit, wear } from '../outfit';
import { progress } from '../rides';
import { Portrait } from '../together/portrait';

interface ChoiceProps<Part extends keyof Outfit> extends Unlock {
  part: Part;
  choice: Outfit[Part];
}

function Choice<Part extends keyof Outfit>({ part, choice, name, stars }: ChoiceProps<Part>) {
  const locked = stars > starsOf(progress());
  const tried = { ...outfit.value, [part]: choice };
  return (
    <Button
      class="choice"
      disabled={locked}
      aria-pressed={outfit.value[part] === choice}
      aria-label={locked ? `${name}, for ${stars} stars` : name}
      onClick={() => wear(part, choice)}
    >
      {part === 'horse' ? <HorseHead horse={tried.horse} /> : <Portrait outfit={tried} />}
      {locked && <small>★{stars}</small>}
    </Button>
  );
}

function BestDays() {
  const { bestDays } = progress();
  return (
    <ol class="medals best-days">
      {starsByDay(progress()).map((stars, index) => (
        <li key={index} data-earned={stars > 0}>
          <small>Day {index + 1}</small>
          <Medal medal={MEDALS[stars] ?? 'none'} />
          {dollars(bestDays.rodeo[index] || bestDays.pony[index] || 0)}
        </li>
      ))}
    </ol>
  );
}

/** The player's medals, and the hats and horses that they unlock. The rider behind it changes at once. */
function Stable({ onClose }: Closable) {
  const { hat, horse } = outfit.value;
  return (
    <Dialog title={`Stable ★ ${starsOf(progress())} of ${LAST_DAY * 3}`} name="stable" class="stable" onBack={onClose}>
      <BestDays />
      <h3>Hat: {HAT_UNLOCKS[hat].name}</h3>
      <div class="rack" data-repeats>
        {HATS.map((choice) => (
          <Choice key={choice} part="hat" choice={choice} {...HAT_UNLOCKS[choice]} />
        ))}
      </div>
      <h3>Horse: {HORSE_UNLOCKS[horse].name}</h3>
      <div class="rack" data-repeats>
        {HORSES.map((choice) => (
          <Choice key={choice} part="horse" choice={choice} {...HORSE_UNLOCKS[choice]} />
        ))}
      </div>
      <h3>Colour</h3>
      <div class="rack" data-repeats>
        {COLOURS.map((choice) => (
          <Choice key={choice} part="colour" choice={choice} name={choice} stars={0} />
        ))}
        <Primary onClick={onClose}>Done</Primary>
      </div>
    </Dialog>
  );
}

export function StableButton({ children }: { children: ComponentChildren }) {
  return (
    <Opener dialog={Stable} class="stable-door">
      {children}
    </Opener>
  );
}
