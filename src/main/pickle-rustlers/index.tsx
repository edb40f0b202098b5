import { mount } from '../runtime/mount';
import { arcade } from './arcade';
import { Play } from './hud/play';
import { DayEnd, Lost } from './screens/day-posters';
import { Paused } from './screens/paused';
import { Title } from './screens/title';
import { Victory } from './screens/victory';
import { startSound } from './sound';
import './styles/paper.css';
import './styles/title.css';
import './styles/posters.css';
import './styles/hud.css';
import './styles/notices.css';
import './styles/touch.css';

function Game() {
  const view = arcade.view.value;
  switch (view?.screen) {
    case 'play':
      return <Play day={view.day} />;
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

startSound();
mount(arcade, { game: Game, pauseMenu: Paused });
