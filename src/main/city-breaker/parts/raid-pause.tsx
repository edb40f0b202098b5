import { Opener } from '../../runtime/screens/opener';
import { PauseMenu } from '../../runtime/screens/pause-menu';
import { arcade } from '../arcade';
import { Legend } from './legend';

const HOW_TO = {
  air: 'The stick steers, climbs and dives. Do what the crew calls: the button for it lights up. Near the target, DOORS, then FIRE when the sight turns green.',
  bunker: 'Drag and pinch the map, and tap an order. Take over puts you in the leader’s seat.',
};

export function RaidPause() {
  const view = arcade.view.value;
  if (view?.screen !== 'play') return <PauseMenu />;
  return (
    <PauseMenu
      kept={view.practice ? 'A practice raid is not saved.' : undefined}
      buttons={view.seat === 'air' && <Opener dialog={Legend}>Legend</Opener>}
    >
      {arcade.controls.device.value === 'touch' && <p class="note">{HOW_TO[view.seat]}</p>}
    </PauseMenu>
  );
}
