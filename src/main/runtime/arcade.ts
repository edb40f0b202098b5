import { effect } from '@preact/signals';
import { createHost } from '#host';
import type { About } from '../../shared/runtime/about';
import type { ActionOf, CueOf, Protocol } from '../../shared/runtime/protocol';
import type { SaveFormat } from '../../shared/runtime/save-format';
import { Sound } from './audio/sound';
import { Bindings, type BindingTable } from './input/bindings';
import { type ActionListener, Controls } from './input/controls';
import { listenToPads } from './input/gamepads';
import { askForKeyLabels } from './input/key-labels';
import { listenToKeyboard } from './input/keyboard';
import { listenToPointers } from './input/pointers';
import { Router } from './input/router';
import { EngineLink } from './link/engine-link';
import type { CueListener } from './link/snapshot-reader';
import { Saves } from './saves/saves';
import type { Fields } from './settings/fields';
import { Preference } from './settings/preference';
import { Settings } from './settings/settings';
import { Layers } from './ui/layers';
import { Pause } from './ui/pause';
import type { Words } from './words/english';

/** All that a game declares to get the engine link, input, sound, saves and settings. */
export interface GameDeclaration<P extends Protocol> {
  about: About;
  words: Words;
  channels: P['channels'];
  save: SaveFormat<P['save']>;
  settings: Fields<P['settings']>;
  bindings: BindingTable<ActionOf<P>>;
}

export type Arcade<P extends Protocol> = ReturnType<typeof createArcade<P>>;

/** Wires the page's side of a game together and starts its engine. Nothing here waits for the host. */
export function createArcade<P extends Protocol>(game: GameDeclaration<P>) {
  const { about, words } = game;
  const host = createHost(about.id);
  const layers = new Layers();
  const pause = new Pause(layers);

  const saves = new Saves(game.save, host.storage, () => (layers.screen.peek() ?? 'title') === 'title');
  host.onAccountChange(() => saves.refresh());
  // Another tab may have played on meanwhile.
  document.addEventListener('visibilitychange', () => saves.refresh());

  const preferences = new Preference(`${about.id}.preferences`, host.storage);
  const settings = new Settings<P['settings']>(game.settings, preferences, host.config);
  const sound = new Sound(settings.values, pause.active);

  const engine = new EngineLink<P>({
    name: about.id,
    channels: game.channels,
    settings: settings.values,
    paused: pause.active,
    onSave: (data) => saves.write(data),
    onContextLost: () => pause.open(),
  });

  const bindings = new Bindings(game.bindings, preferences);
  const controls = new Controls<ActionOf<P>>(
    (change) => engine.input(change),
    (action) => layers.allows(action),
  );
  const router = new Router(bindings, controls, layers, () => pause.toggle());
  listenToKeyboard(router, host.keys);
  listenToPointers(controls.device);
  listenToPads(router, host.readPads);
  askForKeyLabels();
  // The release of a key is never heard once the focus or the screen has moved on.
  addEventListener('blur', () => controls.clear());
  layers.top.subscribe(() => controls.clear());
  // A pad press is no gesture to most browsers, but it is to some, and trying costs nothing.
  controls.device.subscribe((device) => device === 'pad' && sound.output.unlock());

  effect(() => {
    const marks = { engine: engine.placement.value, screen: layers.name.value, device: controls.device.value };
    for (const [name, value] of Object.entries(marks)) {
      if (value) document.documentElement.dataset[name] = value;
      else if (name === 'engine') delete document.documentElement.dataset[name];
    }
  });

  const listen = <Listener>(listeners: Set<Listener>, listener: Listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };

  return {
    about,
    words,
    host,
    layers,
    pause,
    saves,
    preferences,
    settings,
    sound,
    engine,
    bindings,
    controls,
    router,
    commands: engine.commands,
    view: engine.view,
    hud: engine.snapshots.hud,
    /** Shells start each release with empty storage. */
    wipesOnUpdate: host.storage !== undefined && host.files === undefined,
    onCue: (listener: CueListener<CueOf<P>>) => listen(engine.snapshots.cueListeners, listener),
    onAction: (listener: ActionListener<ActionOf<P>>) => listen(controls.listeners, listener),
    /** Resolves once the engine has left the game and anything that it saved on the way has arrived. */
    async toTitle(): Promise<void> {
      await (engine as unknown as EngineLink<Protocol>).commands.toTitle();
      pause.close();
    },
  };
}
