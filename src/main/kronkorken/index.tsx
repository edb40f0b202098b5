import type { View } from '../../shared/kronkorken/views';
import { mount } from '../runtime/mount';
import { Screen } from '../runtime/ui/screen';
import { arcade, leave } from './arcade';
import { Briefing } from './screens/briefing';
import { followFocus } from './screens/camera';
import { Casebook } from './screens/casebook';
import { Certificate } from './screens/certificate';
import { ClimbHud } from './screens/climb';
import { ConcertHud } from './screens/concert';
import { DiceTable } from './screens/dice';
import { Duel } from './screens/duel';
import { Header } from './screens/header';
import { Intro } from './screens/intro';
import { News } from './screens/news';
import { PourHud } from './screens/pour';
import { Room } from './screens/room';
import { SettingsMenu } from './screens/settings';
import { Ending, GagCaption, Talk } from './screens/talk';
import { playSoundtrack } from './sounds/soundtrack';
import './styles/frame.css';
import './styles/intro.css';
import './styles/talk.css';
import './styles/camera.css';
import './styles/room.css';
import './styles/bag.css';
import './styles/casebook.css';
import './styles/duel.css';
import './styles/dice.css';
import './styles/play.css';
import './styles/concert.css';
import './styles/certificate.css';

/** The real-time screens, each with the actions that it takes from the menus. */
const REAL_TIME: Record<string, string[] | undefined> = {
  climb: ['left', 'right', 'stick'],
  pour: ['pour'],
  concert: ['stringD', 'stringG', 'stringA'],
};

/** These lay themselves out. Every other panel stands at the foot of the screen, and scrolls if it is too tall. */
const UNDOCKED = ['title', 'explore', 'climb', 'concert', 'certificate'];

function Panel({ view: { panel, room, canLeave } }: { view: View }) {
  switch (panel.kind) {
    case 'explore':
      return room && <Room room={room} />;
    case 'talk':
      return <Talk {...panel} canLeave={canLeave} />;
    case 'gag':
      return <GagCaption {...panel} />;
    case 'casebook':
      return <Casebook {...panel} />;
    case 'ending':
      return <Ending {...panel} />;
    case 'briefing':
      return <Briefing {...panel} />;
    case 'gstanzl':
    case 'boar':
      return <Duel {...panel} />;
    case 'dice':
      return <DiceTable {...panel} />;
    case 'climb':
      return <ClimbHud {...panel} />;
    case 'pour':
      return <PourHud {...panel} />;
    case 'concert':
      return <ConcertHud {...panel} />;
    case 'certificate':
      return <Certificate {...panel} />;
  }
}

function Game() {
  const view = arcade.view.value;
  const kind = view?.panel.kind ?? 'title';
  const actions = REAL_TIME[kind];
  return (
    <Screen
      kind={actions ? 'play' : view ? 'menu' : 'title'}
      name={kind}
      actions={kind === 'explore' ? ['stomp'] : actions}
      onBack={view?.canLeave ? leave : undefined}
    >
      <Header view={view} />
      <div class={UNDOCKED.includes(kind) ? 'undocked' : 'dock'}>{view ? <Panel view={view} /> : <Intro />}</div>
      <News />
    </Screen>
  );
}

playSoundtrack();
followFocus();
mount(arcade, { game: Game, pauseMenu: SettingsMenu });
