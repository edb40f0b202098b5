import { type Outfit, USUAL_OUTFITS } from '../../../shared/pickle-rustlers/outfits';
import type { Action, PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import { NO_PROGRESS, type Progress } from '../../../shared/pickle-rustlers/save';
import type { Input } from '../../../shared/runtime/input';
import type { Link, Session } from '../../runtime/game';
import { TICKS_PER_SECOND } from '../rules/tuning';
import { createCommands } from './commands';
import type { Mode } from './mode';
import type { Scene } from './scene';
import { TitleMode } from './title-mode';

/** Holds the player's progress, and hands each tick to the current mode. It needs no canvas. */
export class PickleRustlersSession implements Session<PickleRustlers, Scene> {
  readonly commands: PickleRustlers['commands'] = createCommands(this);
  /** As the page last told it, or as it was last saved. */
  progress: Progress = NO_PROGRESS;
  outfit: Outfit = USUAL_OUTFITS[0];
  mode: Mode = new TitleMode(this);

  constructor(readonly link: Link<PickleRustlers>) {}

  get scene(): Scene {
    return this.mode.scene;
  }

  get ticksPerSecond(): number {
    return this.mode.ticksPerSecond ?? TICKS_PER_SECOND;
  }

  get still(): boolean {
    return this.mode.still ?? false;
  }

  tick(controls: Input<Action>): void {
    this.mode.tick(controls);
  }

  onPause(): void {
    this.mode.keep?.();
  }

  save(progress: Progress): void {
    this.progress = progress;
    this.link.save(progress);
  }
}
