import type { Action, Cue, Judgement, Kronkorken, Lane, Move } from '../../../shared/kronkorken/protocol';
import type { Progress } from '../../../shared/kronkorken/save';
import type { Input } from '../../../shared/runtime/input';
import { clamp } from '../../../shared/runtime/math';
import type { Link, Session } from '../../runtime/game';
import { type Adventure, newAdventure, play, resume } from '../rules/adventure';
import { shareClimbed } from '../rules/climb';
import { multiplierFor, pointsOf, SONG_SECONDS, strum } from '../rules/concert';
import { hearSong, TICKS_PER_SECOND, tick } from '../rules/real-time';
import { commandsOf } from './commands';
import type { Scene } from './scene';
import { viewOf } from './views';

/** Between the page's reports the song runs on by ticks, and leans toward each report by this share. */
const SONG = { easing: 0.2, snapSeconds: 0.1, mostAheadSeconds: 0.15 };

/** Joins one adventure to the page: every change is shown and saved. */
export class KronkorkenSession implements Session<Kronkorken, Scene> {
  readonly commands = commandsOf(this);
  readonly ticksPerSecond = TICKS_PER_SECOND;
  scene: Scene;
  private factsSeen = 0;
  private reportedSeconds = 0;

  constructor(private readonly link: Link<Kronkorken>) {}

  start(seed: number, saved: Progress | null): void {
    this.scene = saved ? resume(saved) : newAdventure(seed);
    this.factsSeen = this.scene.progress.facts.length;
    this.publish(this.scene);
  }

  end(): void {
    this.scene = undefined;
    this.link.show(null);
  }

  play(move: Move): void {
    if (!this.scene) return;
    play(this.scene, move);
    this.reportedSeconds = this.scene.concert?.seconds ?? 0;
    this.publish(this.scene);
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
    const { scene: adventure, cue } = this;
    if (!adventure) return;
    const { concert } = adventure;
    const songSeconds = Math.min(
      (concert?.seconds ?? 0) + 1 / TICKS_PER_SECOND,
      this.reportedSeconds + SONG.mostAheadSeconds,
    );
    if (concert ? hearSong(adventure, concert, songSeconds, cue) : tick(adventure, input, cue)) this.publish(adventure);
    this.fillHud(adventure);
  }

  private readonly cue = (cue: Cue) => this.link.cue(cue);

  private publish(adventure: Adventure): void {
    this.link.show(viewOf(adventure, this.factsSeen));
    this.link.save(adventure.progress);
    this.factsSeen = adventure.progress.facts.length;
  }

  private fillHud({ climb, pour, concert }: Adventure): void {
    const { hud } = this.link;
    const percent = (share: number) => Math.round(clamp(share, 0, 1) * 100);
    hud.height = climb ? percent(shareClimbed(climb)) : 0;
    hud.found = climb?.found ?? 0;
    hud.fill = percent(pour?.fill ?? 0);
    hud.flowing = Number(pour?.flowing ?? false);
    hud.points = concert ? pointsOf(concert) : 0;
    hud.combo = concert?.combo ?? 0;
    hud.multiplier = multiplierFor(hud.combo);
    hud.crowd = percent(concert?.crowd ?? 0);
    hud.played = percent((concert?.seconds ?? 0) / SONG_SECONDS);
  }
}
