import { type FunctionComponent, render } from 'preact';
import type { Protocol } from '../../shared/runtime/protocol';
import type { Arcade } from './arcade';
import { FrameMeter } from './screens/frame-meter';
import { PauseMenu } from './screens/pause-menu';
import { SaveConflict } from './screens/save-conflict';
import { Signs } from './screens/signs';
import { ArcadeContext, useArcade } from './ui/context';
import { Dialog, Primary } from './ui/screen';
import './ui/base.css';
import './screens/screens.css';

interface Screens {
  /** Renders the current `Screen`, and the title while the engine has shown nothing yet. */
  game: FunctionComponent;
  pauseMenu?: FunctionComponent;
}

export function mount<P extends Protocol>(arcade: Arcade<P>, screens: Screens): void {
  document.getElementById('splash')?.remove();
  const root = document.body.appendChild(document.createElement('div'));
  // A browser's translation swaps out text nodes, after which counters and dialogue would never change again.
  root.translate = false;
  render(
    <ArcadeContext.Provider value={arcade as unknown as Arcade<Protocol>}>
      <Root {...screens} />
    </ArcadeContext.Provider>,
    root,
  );
}

function Root({ game: Game, pauseMenu: Paused = PauseMenu }: Screens) {
  const { engine, pause, settings } = useArcade();
  const failure = engine.failure.value;
  if (failure === 'crashed' || failure === 'cannotStart') return <Failure failure={failure} />;
  return (
    <>
      <Game />
      {pause.menuOpen.value && <Paused />}
      <SaveConflict />
      {failure && <Failure failure={failure} />}
      <Signs />
      {settings.values.value.profiling && <FrameMeter />}
    </>
  );
}

function Failure({ failure }: { failure: 'crashed' | 'cannotStart' | 'stalled' }) {
  const { engine, pause, words } = useArcade();
  const restart = () => {
    pause.close();
    engine.restart();
  };
  return (
    <Dialog name="error" title={words.failure[failure].title} pauses>
      <p>{words.failure[failure].text}</p>
      <Primary onClick={restart}>{words.failure.restart}</Primary>
    </Dialog>
  );
}
