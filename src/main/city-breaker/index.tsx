import { effect } from '@preact/signals';
import { TEXT_SCALES } from '../../shared/city-breaker/protocol';
import { mount } from '../runtime/mount';
import { arcade } from './arcade';
import { RaidPause } from './parts/raid-pause';
import { Bunker } from './screens/bunker';
import { Cockpit } from './screens/cockpit';
import { Debrief } from './screens/debrief';
import { End } from './screens/end';
import { Headquarters } from './screens/headquarters';
import { Planning } from './screens/planning';
import { Title } from './screens/title';
import { startSound } from './sounds';
import './styles/theme.css';
import './styles/title.css';
import './styles/desk.css';
import './styles/dialogs.css';
import './styles/readouts.css';
import './styles/phone.css';
import './styles/cockpit.css';
import './styles/touch.css';
import './styles/bunker.css';
import './styles/papers.css';

function CurrentScreen() {
  const view = arcade.view.value;
  switch (view?.screen) {
    case 'hq':
      return <Headquarters {...view} />;
    case 'plan':
      return <Planning {...view} />;
    case 'play':
      return view.seat === 'air' ? <Cockpit {...view} /> : <Bunker {...view} />;
    case 'debrief':
      return <Debrief {...view} />;
    case 'end':
      return <End {...view} />;
    default:
      return <Title />;
  }
}

function Game() {
  return (
    <>
      <CurrentScreen />
      <p class="too-small" role="alert">
        City Breaker needs at least 300×260. Enlarge the window.
      </p>
    </>
  );
}

effect(() => {
  const { textSize, effects } = arcade.settings.values.value;
  document.documentElement.style.setProperty('--text-scale', String(TEXT_SCALES[textSize]));
  document.documentElement.classList.toggle('effects', effects);
});
// Nobody can fly behind the size notice.
addEventListener('resize', () => {
  if (document.querySelector('.too-small')?.getClientRects().length) arcade.pause.open();
});
startSound();
mount(arcade, { game: Game, pauseMenu: RaidPause });
