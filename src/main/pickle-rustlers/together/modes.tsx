import { useLayoutEffect, useState } from 'preact/hooks';
import { USUAL_OUTFITS } from '../../../shared/pickle-rustlers/outfits';
import type { ModeName } from '../../../shared/pickle-rustlers/together/lineup';
import { newPosse, type PosseRun } from '../../../shared/pickle-rustlers/together/posse-save';
import { Confirm } from '../../runtime/screens/confirm';
import { Opener } from '../../runtime/screens/opener';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { Icon, type IconName } from '../art/icons';
import { dollars } from '../figures';
import { valleyToRide } from './flow';
import { Portrait } from './portrait';
import { PosseCodeDialog } from './posse-code';
import { loadPosse, posseSave, posseUnderWay } from './posse-save';

interface ModesProps {
  /** `run` is the Posse to ride, and `replaces` says that it ends the saved one. */
  onChoice(mode: ModeName, run?: PosseRun, replaces?: boolean): void;
  onBack(): void;
}

function Emblem({ icon }: { icon: IconName }) {
  return (
    <span class="row">
      <Portrait outfit={USUAL_OUTFITS[0]} />
      <Icon name={icon} />
      <Portrait outfit={USUAL_OUTFITS[1]} />
    </span>
  );
}

export function Modes({ onChoice, onBack }: ModesProps) {
  const [loaded, setLoaded] = useState(false);
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => void loadPosse().then(() => setLoaded(true)), []);
  const { best } = posseSave.value;
  const underWay = posseUnderWay.value;
  const startOver = () => onChoice('posse', newPosse(valleyToRide()), asking);
  return (
    <Screen name="modes" class="saloon" onBack={onBack}>
      <section class="poster">
        <h1>Ride together</h1>
        <div class="modes">
          <Primary data-mode="showdown" onClick={() => onChoice('showdown')}>
            <Emblem icon="gun" />
            <b>Showdown</b>
            Rustle each other’s pickles. Best of three, for 1 to 4.
          </Primary>
          <Button
            data-mode="posse"
            disabled={!loaded}
            onClick={underWay ? () => onChoice('posse', underWay) : startOver}
          >
            <Emblem icon="jar" />
            <b>Posse{underWay && `: day ${underWay.day}`}</b>
            Five days and one jar. Nobody gets left behind.
            {best > 0 && <small>Best {dollars(best)}</small>}
          </Button>
        </div>
        <div class="buttons">
          <Button onClick={onBack}>Back</Button>
          {underWay && <Button onClick={() => setAsking(true)}>New Posse</Button>}
          {loaded && <Opener dialog={PosseCodeDialog}>Posse code</Opener>}
        </div>
        {underWay && arcade.host.storage?.wipedByUpdates && <p>An update may wipe this Posse. Keep its code.</p>}
      </section>
      {asking && (
        <Confirm
          title="Start a new Posse?"
          text={`Your Posse stands at day ${underWay?.day}. A new one ends it. Its best bounty is kept.`}
          yes="Start over"
          onYes={startOver}
          onNo={() => setAsking(false)}
        />
      )}
    </Screen>
  );
}
