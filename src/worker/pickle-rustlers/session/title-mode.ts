import { tick } from '../rules/tick';
import { titleScene } from '../rules/title-scene';
import type { Mode } from './mode';
import { type Scene, soloScene } from './scene';
import type { PickleRustlersSession } from './session';

export class TitleMode implements Mode {
  readonly scene: Scene;

  constructor(private readonly session: PickleRustlersSession) {
    this.scene = soloScene(titleScene(), session.outfit);
  }

  tick(): void {
    const { scene } = this;
    // The title's camera circles with the horse, so for a player who wants no sway the scene stands still.
    if (this.session.link.settings.shake) tick(scene.world, []);
    else if (scene.world.ticks > 0) scene.world = titleScene();
  }
}
