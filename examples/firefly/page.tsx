import { createArcade } from '../../src/main/runtime/arcade';
import { mount } from '../../src/main/runtime/mount';
import { SaveNotice } from '../../src/main/runtime/screens/save-notice';
import { TitleButtons } from '../../src/main/runtime/screens/title-buttons';
import { Primary, Screen } from '../../src/main/runtime/ui/screen';
import { ActionButton } from '../../src/main/runtime/ui/touch';
import { english } from '../../src/main/runtime/words/english';
import { about, channels, type Firefly, save } from './shared';

const arcade = createArcade<Firefly>({
  about,
  channels,
  save,
  describeSave: ({ caught }) => `${caught} caught`,
  words: english,
  settings: { sound: { label: 'Sound', default: true } },
  bindings: {
    left: { label: 'Left', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'] },
    right: { label: 'Right', keys: ['ArrowRight', 'KeyD'], pad: ['Right'] },
    pause: { label: 'Pause', keys: ['KeyP', 'Escape'], pad: ['Start'], shellKey: 'p' },
  },
});
arcade.onCue(() => arcade.sound.play([{ wave: 'triangle', hz: 660, toHz: 1320, seconds: 0.2, gain: 0.4 }]));

function Game() {
  const saved = arcade.saves.data.value;
  return arcade.view.value === 'play' ? (
    <Screen kind="play">
      <h1>Caught: {arcade.hud.caught}</h1>
      <meter aria-label="Jar position" max={100} value={arcade.hud.jar} />
      <ActionButton action="left">Left</ActionButton>
      <ActionButton action="right">Right</ActionButton>
    </Screen>
  ) : (
    <Screen kind="title">
      <h1>{about.title}</h1>
      <Primary onClick={() => arcade.commands.start(Date.now(), saved?.caught ?? 0)}>
        {saved ? `Continue from ${saved.caught}` : 'Play'}
      </Primary>
      <TitleButtons />
      <SaveNotice />
    </Screen>
  );
}

mount(arcade, { game: Game });
