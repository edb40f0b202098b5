import { computed, effect, signal } from '@preact/signals';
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
import { keepAwakeWhile } from './phone/wake-lock';
import { Saves, type Whereabouts } from './saves/saves';
import { StoredTable } from './saves/stored-table';
import type { Fields } from './settings/fields';
import { QualityMemory } from './settings/quality-memory';
import { Settings } from './settings/settings';
import { ActivityWatch } from './ui/activity';
import { holdEarlyPresses } from './ui/early-press';
import { Layers } from './ui/layers';
import { Pause } from './ui/pause';
import { SecondTapGuard } from './ui/second-tap';
import type { Words } from './words/english';

/** All that a game declares to get the engine link, input, sound, saves and settings. */
export interface GameDeclaration<P extends Protocol> {
  about: About;
  words: Words;
  channels: P['channels'];
  save: SaveFormat<P['save']>;
  /** A save in one short line, such as "Day 30, 14 raids", for a player who must choose between two. */
  describeSave(save: P['save']): string;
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

  const activity = new ActivityWatch(layers, pause);
  keepAwakeWhile(computed(() => activity.current.value === 'playing'));

  /** Whatever lives in storage follows it, whether another tab has played on or another account has signed in. */
  const followStorage = <Kept extends { refresh(): unknown; onAccountChange(): void }>(kept: Kept) => {
    host.onAccountChange(() => kept.onAccountChange());
    host.onStorageChange(() => kept.refresh());
    document.addEventListener('visibilitychange', () => kept.refresh());
    addEventListener('focus', () => kept.refresh());
    return kept;
  };
  const openTable = (name: string) => followStorage(new StoredTable(`${about.id}.${name}`, host.storage));

  const whereabouts = computed((): Whereabouts => {
    if (layers.screen.value !== 'title') return 'game';
    return engine.commandsUnderWay.value > 0 ? 'starting' : 'title';
  });
  const saves = followStorage(new Saves(game.save, host.storage, whereabouts));
  const preferences = openTable('preferences');
  const quality = new QualityMemory(preferences);
  const settings = new Settings<P['settings']>(game.settings, preferences, host.config);
  const sound = new Sound(settings.values, pause.active);

  const engine: EngineLink<P> = new EngineLink<P>({
    name: about.id,
    channels: game.channels,
    settings: settings.values,
    activity: activity.current,
    recalled: quality.recalled,
    onLearned: (learned) => quality.keep(learned),
    onSave: (data) => saves.write(data),
    onContextLost: () => pause.open(),
  });

  engine.view.subscribe(activity.stir);
  engine.failure.subscribe((failure) => failure === 'stalled' && pause.open());
  whereabouts.subscribe(() => saves.onMove());
  holdEarlyPresses(
    layers,
    computed(() => saves.status.value === 'loading'),
    () => guard.afterChange(),
  );
  const guard = new SecondTapGuard();
  effect(() => (layers.screen.value === 'play' ? () => guard.afterPlay() : undefined));

  const bindings = new Bindings(game.bindings, preferences);
  const controls = new Controls<ActionOf<P>>(
    (change) => engine.input(change),
    (action) => layers.allows(action),
  );
  const router = new Router(bindings, controls, layers, pause, guard);
  listenToKeyboard(router, host.keys);
  listenToPointers(controls.device);
  listenToPads(router, host.readPads, { onUse: activity.stir, onLoss: () => pause.open() });
  askForKeyLabels();
  // The release of a key is never heard once the focus or the screen has moved on.
  addEventListener('blur', () => controls.clear());
  layers.top.subscribe(() => controls.clear());
  // A pad press is no gesture to most browsers, but it is to some, and trying costs nothing.
  controls.device.subscribe((device) => device === 'pad' && sound.output.unlock());

  effect(() => {
    const marks = {
      host: host.kind,
      engine: engine.placement.value,
      screen: layers.name.value,
      device: controls.device.value,
    };
    for (const [name, value] of Object.entries(marks)) {
      if (value) document.documentElement.dataset[name] = value;
      else if (name === 'engine') delete document.documentElement.dataset[name];
    }
  });

  effect(
    () => void document.documentElement.toggleAttribute('data-left-handed', settings.values.value.leftHanded ?? false),
  );

  /** Resolves once the engine has left the game and anything that it saved on the way has arrived. */
  const toTitle = async () => {
    await (engine as unknown as EngineLink<Protocol>).commands.toTitle();
    pause.close();
  };

  layers.top.subscribe((layer) => layer && layer.kind !== 'title' && host.back?.catchNext());
  host.back?.listen(() => {
    const layer = layers.top.value;
    if (!layer || layer.kind === 'title') return false;
    if (layer.kind === 'play') pause.open();
    else if (layer.onBack) layer.onBack();
    else if (layer.kind === 'menu') void toTitle();
    return true;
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
    describeSave: game.describeSave,
    /** Another table in storage beside the save and the preferences, for what must never crowd them. */
    openTable,
    /** A line that shows over any screen for a moment. */
    notice: signal(''),
    /** A short buzz in milliseconds, for a player on touch who has not switched it off. */
    vibrate(pattern: number | number[]): void {
      if (settings.values.peek().vibration && controls.device.peek() === 'touch') navigator.vibrate?.(pattern);
    },
    onCue: (listener: CueListener<CueOf<P>>) => listen(engine.snapshots.cueListeners, listener),
    onAction: (listener: ActionListener<ActionOf<P>>) => listen(controls.listeners, listener),
    toTitle,
  };
}
