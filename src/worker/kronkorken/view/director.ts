import type { Box } from '../../../shared/kronkorken/layout';
import type { Adventure } from '../rules/adventure';
import { nodeNamed } from '../rules/talk';
import { ClimbPainter } from './climb-painter';
import type { Pixels } from './pixels/pixels';
import type { Moment, Scenery } from './scenery';
import { SceneryPainter } from './scenery-painter';
import { balcony, sunrise } from './scenes/balcony';
import { castle, inferno } from './scenes/castle';
import { concertStage } from './scenes/concert';
import { tap } from './scenes/tap';
import { throneHall } from './scenes/throne-hall';
import { VILLAGE_SCENES } from './village';

const ENDINGS = { inferno, sunrise };

function sceneryOf(adventure: Adventure | undefined): Scenery {
  if (!adventure) return castle;
  const { act, room, activity } = adventure.progress;
  const ending = activity?.kind === 'talk' && nodeNamed(activity.node)?.ending;
  if (ending) return ENDINGS[ending.scene];
  if (adventure.pour) return tap;
  return act === 3 ? VILLAGE_SCENES[room] : act === 4 ? concertStage : act === 5 ? throneHall : balcony;
}

/** Picks the scene for a moment of the story, and draws it at one size. */
export class Director {
  private readonly painters = new Map<Scenery, SceneryPainter>();
  private climbPainter: ClimbPainter | undefined;

  constructor(readonly view: Box) {}

  draw(moment: Moment): Pixels {
    const climb = moment.adventure?.climb;
    if (climb) {
      if (this.climbPainter?.level !== climb.level) this.climbPainter = new ClimbPainter(climb.level, this.view);
      return this.climbPainter.draw(climb, moment);
    }
    const scenery = sceneryOf(moment.adventure);
    const painter = this.painters.get(scenery) ?? new SceneryPainter(scenery, this.view);
    this.painters.set(scenery, painter);
    return painter.draw(moment);
  }
}
