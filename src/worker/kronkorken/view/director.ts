import { type Box, panned, type Wing } from '../../../shared/kronkorken/layout';
import { nodeNamed } from '../rules/talk';
import type { Scene } from '../session/scene';
import { ClimbPainter } from './climb-painter';
import type { Pixels } from './pixels/pixels';
import type { Moment, Scenery } from './scenery';
import { SceneryPainter } from './scenery-painter';
import { balcony, sunrise } from './scenes/balcony';
import { castle, inferno } from './scenes/castle';
import { concertStage } from './scenes/concert';
import { lineup } from './scenes/lineup';
import { tap } from './scenes/tap';
import { throneHall } from './scenes/throne-hall';
import { VILLAGE_SCENES } from './village';

const ENDINGS = { inferno, sunrise };

function sceneryOf(adventure: Scene): Scenery {
  if (!adventure) return castle;
  const { act, room, activity } = adventure.progress;
  const node = activity?.kind === 'talk' ? activity.node : '';
  const ending = !adventure.gag && nodeNamed(node)?.ending;
  if (ending) return ENDINGS[ending.scenery];
  if (adventure.pour) return tap;
  if (node.startsWith('trial.')) return lineup;
  return act === 3 ? VILLAGE_SCENES[room] : act === 4 ? concertStage : act === 5 ? throneHall : balcony;
}

/** Picks the scenery for a moment of the story, and draws it at one size. */
export class Director {
  private readonly painters: Record<Wing, Map<Scenery, SceneryPainter>> = {
    [-1]: new Map(),
    0: new Map(),
    1: new Map(),
  };
  private climbPainter: ClimbPainter | undefined;

  constructor(readonly view: Box) {}

  draw(moment: Moment): Pixels {
    const { adventure } = moment;
    const climb = adventure?.climb;
    if (climb) {
      if (this.climbPainter?.level !== climb.level) this.climbPainter = new ClimbPainter(climb.level, this.view);
      return this.climbPainter.draw(climb, moment);
    }
    const scenery = sceneryOf(adventure);
    const wing = adventure && scenery === VILLAGE_SCENES[adventure.progress.room] ? adventure.wing : 0;
    const painter = this.painters[wing].get(scenery) ?? new SceneryPainter(scenery, panned(this.view, wing));
    this.painters[wing].set(scenery, painter);
    return painter.draw(moment);
  }
}
