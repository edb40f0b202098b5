import type { Action, Judgement, Kronkorken, Lane, Move } from '../../../shared/kronkorken/protocol';
import type { Progress } from '../../../shared/kronkorken/save';
import { TICKS_PER_SECOND } from '../../../shared/kronkorken/tempo';
import type { Input } from '../../../shared/runtime/input';
import type { Link, Session } from '../../runtime/game';
import { type Adventure, newAdventure, play, resume } from '../rules/adventure';
import { strum } from '../rules/concert';
import { hearSong, tick } from '../rules/real-time';
import { commandsOf } from './commands';
import { fillHud, sendCues } from './hud';
import type { Scene } from './scene';
import { viewOf } from './views';

/** Between the page's reports the song runs on by ticks, and leans toward each report by this share. */
const SONG = { easing: 0.2, snapSeconds: 0.1, mostAheadSeconds: 0.15 };

/** Joins one adventure to the page: its events become views, saves and cues. */
export class KronkorkenSession implements Session<Kronkorken, Scene> {
  readonly commands = commandsOf(this);
  readonly ticksPerSecond = TICKS_PER_SECOND;
  scene: Scene;
  private reportedSeconds = 0;

  constructor(private readonly link: Link<Kronkorken>) {}

  start(seed: number, saved: Progress | null): void {
    this.scene = saved ? resume(saved) : newAdventure(seed);
    this.scene.events.push({ type: 'changed' });
    this.report(this.scene);
  }

  end(): void {
    this.scene = undefined;
    this.link.show(null);
  }

  play(move: Move): void {
    if (!this.scene) return;
    play(this.scene, move);
    this.reportedSeconds = this.scene.concert?.seconds ?? 0;
    this.report(this.scene);
  }

  hear(seconds: number): void {
    const concert = this.scene?.concert;
    if (!concert) return;
    this.reportedSeconds = seconds;
    const error = seconds - concert.seconds;
    concert.seconds += Math.abs(error) > SONG.snapSeconds ? error : error * SONG.easing;
  }

  strum(lane: Lane, seconds: number): Judgement | undefined {
    const concert = this.scene?.concert;
    return concert && strum(concert, lane, seconds);
  }

  tick(input: Input<Action>): void {
    const adventure = this.scene;
    if (!adventure) return;
    tick(adventure, input);
    const { concert } = adventure;
    if (concert) {
      const latest = this.reportedSeconds + SONG.mostAheadSeconds;
      hearSong(adventure, concert, Math.min(concert.seconds + 1 / TICKS_PER_SECOND, latest));
    }
    if (adventure.events.length > 0) this.report(adventure);
    fillHud(this.link, adventure);
  }

  private report(adventure: Adventure): void {
    const changed = adventure.events.some(({ type }) => type === 'changed');
    if (changed || adventure.events.some(({ type }) => type === 'progressed')) this.link.save(adventure.progress);
    if (changed) this.link.show(viewOf(adventure));
    sendCues(this.link, adventure);
  }
}
