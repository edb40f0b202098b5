import { mount } from '../runtime/mount';
import { arcade } from './arcade';
import { Hud, Play } from './hud/play';
import { keepRiderDressed } from './outfit';
import { OpenedRide } from './rides/opened-dialog';
import { listenForRides } from './rides/opening';
import { followRides } from './rides/racing';
import { Watch, WatchPaused } from './rides/watch';
import { DayEnd, Lost } from './screens/day-posters';
import { Paused } from './screens/paused';
import { Title } from './screens/title';
import { Victory } from './screens/victory';
import { startSound } from './sound';
import { startVibrations } from './vibrations';
import './styles/paper.css';
import './styles/title.css';
import './styles/posters.css';
import './styles/medals.css';
import './styles/hud.css';
import './styles/streak.css';
import './styles/notices.css';
import './styles/touch.css';
import './rides/rides.css';
import { togetherPause, togetherScreen } from './together';

function CurrentScreen() {
  const together = togetherScreen();
  if (together) return together;
  const view = arcade.view.value;
  switch (view?.screen) {
    case 'play':
      return <Play key={view} {...view} />;
    case 'watch':
      return (
        <Watch view={view}>
          <Hud key={`${view.day.number} ${view.evening}`} {...view} />
        </Watch>
      );
    case 'day-end':
      return <DayEnd {...view} />;
    case 'lost':
      return <Lost {...view} />;
    case 'victory':
      return <Victory run={view.run} />;
    default:
      return <Title />;
  }
}

function Game() {
  return (
    <>
      <CurrentScreen />
      <OpenedRide />
    </>
  );
}

function CurrentPauseMenu() {
  return togetherPause() ?? (arcade.view.value?.screen === 'watch' ? <WatchPaused /> : <Paused />);
}

startSound();
startVibrations();
keepRiderDressed();
followRides();
listenForRides();
mount(arcade, { game: Game, pauseMenu: CurrentPauseMenu });
