import { type FunctionComponent, render } from 'preact';
import type { Protocol } from '../../shared/runtime/protocol';
import type { Arcade } from './arcade';
import { FrameMeter } from './screens/frame-meter';
import { PauseMenu } from './screens/pause-menu';
import { SaveConflict } from './screens/save-notice';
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
  const { engine, pause, settings, words } = useArcade();
  const failure = engine.failure.value;
  if (failure) {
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
  return (
    <>
      <Game />
      {pause.menuOpen.value && <Paused />}
      <SaveConflict />
      <Signs />
      {settings.values.value.profiling && <FrameMeter />}
    </>
  );
}

/** Troubles that must be seen on any screen. The title has room to tell them itself. */
function Signs() {
  const { saves, sound, settings, layers, words } = useArcade();
  const status = saves.status.value;
  const saveTrouble = (status === 'failed' || status === 'conflict') && layers.screen.value !== 'title';
  const { sound: wanted = true, volume = 100 } = settings.values.value;
  return (
    <div class="signs" role="status">
      {saveTrouble && <p class="sign">{words.saves.status[status]}</p>}
      {wanted && volume > 0 && sound.output.blocked.value && <p class="sign">{words.soundBlocked}</p>}
    </div>
  );
}
