import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import type { WatchView } from '../../../shared/pickle-rustlers/rides/protocol';
import { Button, Dialog, Primary, Screen } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import type { GhostRider } from './ghost-shelf';
import { openRide } from './opening';

const SPEEDS = [0.5, 1, 2, 4];
const STEERS_THE_FILM = ['left', 'right', 'faster', 'slower', 'shoot', 'lasso', 'pause'];

const watched = signal<{ known: KnownRide; rider: GhostRider } | undefined>(undefined);
/** The speed to go on at after a pause. */
const cruising = signal(1);

export async function watch(known: KnownRide, rider: GhostRider): Promise<void> {
  watched.value = { known, rider };
  cruising.value = 1;
  await arcade.commands.watch(known.ride);
  arcade.pause.close();
}

function playAt(speed: number): void {
  if (speed > 0) cruising.value = speed;
  void arcade.commands.setWatchSpeed(speed);
}

function speedAfter(steps: number): number {
  return SPEEDS[SPEEDS.indexOf(cruising.value) + steps] ?? (steps > 0 ? Math.min(...SPEEDS) : cruising.value);
}

function backToTheRide(): void {
  const { known, rider } = watched.value ?? {};
  void arcade.toTitle().then(() => known && rider && openRide(rider, Promise.resolve(known)));
}

function Days({ view }: { view: WatchView }) {
  return watched.value?.known.days.map((_, index) => (
    <Button
      key={index}
      aria-label={`Day ${index + 1}`}
      aria-pressed={view.day.number === index + 1}
      onClick={() => arcade.commands.watchDay(index + 1)}
    >
      {index + 1}
    </Button>
  ));
}

/** A ride played back under the usual HUD. The keys and pad that steer a horse steer the film. */
export function Watch({ view, children }: { view: WatchView; children: ComponentChildren }) {
  const { day, speed, ended } = view;
  const togglePause = () => playAt(speed > 0 ? 0 : cruising.value);
  useEffect(() => void (ended && backToTheRide()), [ended]);
  useEffect(
    () =>
      arcade.onAction((action) => {
        if (action === 'left') void arcade.commands.watchDay(Math.max(1, day.number - 1));
        if (action === 'right') void arcade.commands.watchDay(day.number + 1);
        if (action === 'faster') playAt(Math.max(cruising.value, speedAfter(1)));
        if (action === 'slower') playAt(speedAfter(-1));
        if (action === 'shoot') togglePause();
      }),
    [view],
  );
  return (
    <Screen kind="play" class="play watch" actions={STEERS_THE_FILM}>
      {children}
      <div class="watch-bar" data-repeats>
        <p>Watching: {watched.value?.rider.name}</p>
        <div class="buttons">
          <Button aria-label={speed > 0 ? 'Pause the ride' : 'Play the ride'} onClick={togglePause}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={speed > 0 ? 'M6 5h4v14H6zM14 5h4v14h-4z' : 'M7 4l13 8-13 8z'} fill="currentcolor" />
            </svg>
          </Button>
          <Button aria-label={`Speed ${cruising.value}×`} onClick={() => playAt(speedAfter(1))}>
            {cruising.value === 0.5 ? '½' : cruising.value}×
          </Button>
          <Button onClick={backToTheRide}>Done</Button>
        </div>
        <div class="buttons days">
          <span>Day</span>
          <Days view={view} />
        </div>
      </div>
    </Screen>
  );
}

/** Stands in for the pause menu, whose buttons are about the player's own run. */
export function WatchPaused() {
  const resume = () => arcade.pause.close();
  return (
    <Dialog kind="paused" title={`Watching: ${watched.value?.rider.name}`} class="pause" onBack={resume}>
      <div class="buttons stacked">
        <Primary onClick={resume}>Resume</Primary>
        <Button data-action="quit" onClick={backToTheRide}>
          Stop watching
        </Button>
      </div>
      <p>Left and right pick the day, gallop and slow down set the speed, and shoot holds the picture.</p>
    </Dialog>
  );
}
