import type { Box } from '../../../shared/kronkorken/layout';
import type { Adventure } from '../rules/adventure';
import { nodeNamed } from '../rules/talk';
import { ClimbStage } from './climb-stage';
import type { Pixels } from './pixels/pixels';
import type { Moment, Scene } from './scene';
import { balcony, sunrise } from './scenes/balcony';
import { castle, inferno } from './scenes/castle';
import { concertStage } from './scenes/concert';
import { tap } from './scenes/tap';
import { throneHall } from './scenes/throne-hall';
import { Stage } from './stage';
import { VILLAGE_SCENES } from './village-scenes';

const ENDINGS = { inferno, sunrise };

function sceneOf(adventure: Adventure | undefined): Scene {
  if (!adventure) return castle;
  const { act, room, activity } = adventure.progress;
  const ending = activity?.kind === 'talk' && nodeNamed(activity.node)?.ending;
  if (ending) return ENDINGS[ending.scene];
  if (adventure.pour) return tap;
  return act === 3 ? VILLAGE_SCENES[room] : act === 4 ? concertStage : act === 5 ? throneHall : balcony;
}

/** Picks the scene for a moment of the story, and draws it at one size. */
export class Director {
  private readonly stages = new Map<Scene, Stage>();
  private climbStage: ClimbStage | undefined;

  constructor(readonly view: Box) {}

  draw(moment: Moment): Pixels {
    const climb = moment.adventure?.climb;
    if (climb) {
      if (this.climbStage?.level !== climb.level) this.climbStage = new ClimbStage(climb.level, this.view);
      return this.climbStage.draw(climb, moment);
    }
    const scene = sceneOf(moment.adventure);
    const stage = this.stages.get(scene) ?? new Stage(scene, this.view);
    this.stages.set(scene, stage);
    return stage.draw(moment);
  }
}
