import type { JSX } from 'preact';
import { arcade } from '../arcade';
import { chooseMode, gathering, leave, startRiding } from './flow';
import { Lobby } from './lobby';
import { Modes } from './modes';
import { PausedTogether } from './paused';
import { PlayTogether } from './play';
import { PossePoster } from './posse-poster';
import { mode } from './seats';
import { ShowdownPoster } from './showdown-poster';
import './lobby.css';
import './play.css';
import './scoreboard.css';
import './notices.css';
import './results.css';

/** The current screen, if it is one of riding together. */
export function togetherScreen(): JSX.Element | undefined {
  const view = arcade.view.value;
  if (view?.screen === 'showdown' || view?.screen === 'posse') return <PlayTogether view={view} />;
  if (view?.screen === 'showdown-end') return <ShowdownPoster {...view} />;
  if (view?.screen === 'posse-end') return <PossePoster {...view} />;
  if (!gathering.value) return undefined;
  if (!mode.value) return <Modes onChoice={chooseMode} onBack={leave} />;
  return <Lobby onStart={startRiding} onBack={() => chooseMode(undefined)} />;
}

export function togetherPause(): JSX.Element | undefined {
  const view = arcade.view.value;
  return view?.screen === 'showdown' || view?.screen === 'posse' ? <PausedTogether view={view} /> : undefined;
}
