import { useState } from 'preact/hooks';
import { checkRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import type { WonMedal } from '../../../shared/pickle-rustlers/rides/protocol';
import { isSameCourse } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { readRideCode } from '../../../shared/pickle-rustlers/rides/ride-code';
import type { Ride } from '../../../shared/pickle-rustlers/save';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { Medal } from '../art/medal';
import { dollars } from '../figures';
import { dailyRide, invitation } from '../rides';
import { OWN_BEST, type Rival } from './ghost-shelf';
import { type Opening, openCode, openRide } from './opening';
import { replay, rival, runOnScreen, shelf } from './racing';
import { courseName } from './share-text';

const MEDAL_NAMES: Record<WonMedal, string> = { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' };

/** Bots take a moment to ride, and ride the same way each time. */
const medalRides = new Map<string, Opening['checked']>();

function openMedalGhost({ valley, pace }: Ride, medal: WonMedal): void {
  const key = `${medal} ${pace} ${valley}`;
  const checked =
    medalRides.get(key) ??
    arcade.commands.rideForMedal({ valley, pace }, medal).then((ride) => checkRide(ride, replay));
  medalRides.set(key, checked);
  checked.catch(() => medalRides.delete(key));
  openRide({ kind: 'medal', name: `${MEDAL_NAMES[medal]} ghost` }, checked);
}

function MedalGhosts() {
  const own = runOnScreen() ?? invitation();
  const courses = own && !isSameCourse(own, dailyRide()) ? [own, dailyRide()] : [dailyRide()];
  return courses.map((course) => (
    <fieldset key={courseName(course)}>
      <legend>Learn from a bot: {isSameCourse(course, dailyRide()) ? 'daily ride' : courseName(course)}</legend>
      <div class="buttons">
        {(Object.keys(MEDAL_NAMES) as WonMedal[]).map((medal) => (
          <Button key={medal} aria-label={MEDAL_NAMES[medal]} onClick={() => openMedalGhost(course, medal)}>
            <Medal medal={medal} />
            {MEDAL_NAMES[medal]}
          </Button>
        ))}
      </div>
    </fieldset>
  ));
}

function KeptGhosts({ title, ghosts }: { title: string; ghosts: Rival[] }) {
  if (ghosts.length === 0) return null;
  return (
    <fieldset>
      <legend>{title}</legend>
      {ghosts.map((ghost) => (
        <Button key={ghost.code} class="ride-row" onClick={() => openCode(ghost.code, ghost.rider)}>
          <span>{courseName(ghost)}</span>
          {ghost.rider.kind === 'board' && <bdi>{ghost.rider.name}</bdi>} <b>{dollars(ghost.bounty)}</b>
        </Button>
      ))}
    </fieldset>
  );
}

function GhostsDialog({ onClose }: Closable) {
  const [pasted, setPasted] = useState('');
  const take = (text: string) => {
    setPasted(text);
    if ('ride' in readRideCode(text)) openCode(text);
  };
  return (
    <Dialog title="Ghosts" class="ghosts" onBack={onClose}>
      <label>
        Paste a friend’s ride
        <textarea
          class="code"
          rows={1}
          value={pasted}
          placeholder="Link or code"
          spellcheck={false}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </label>
      {pasted && <Primary onClick={() => openCode(pasted)}>Open the ride</Primary>}
      <MedalGhosts />
      <KeptGhosts title="Rides that you raced" ghosts={shelf.challenges} />
      <KeptGhosts title="Race your best" ghosts={shelf.bests.map((best) => ({ ...best, rider: OWN_BEST }))} />
      <div class="buttons">
        {rival.value && <Button onClick={() => shelf.sendRivalHome()}>Ride without a ghost</Button>}
        {pasted ? <Button onClick={onClose}>Back</Button> : <Primary onClick={onClose}>Back</Primary>}
      </div>
    </Dialog>
  );
}

export function GhostsButton() {
  return <Opener dialog={GhostsDialog}>Ghosts…</Opener>;
}
