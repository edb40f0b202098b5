import type { Look } from '../../../shared/kronkorken/content/look';
import type { Box } from '../../../shared/kronkorken/layout';
import { lineOf } from '../rules/talk';
import { FIGURE_BOX, type Pose, paintFigure } from './people/figure';
import { mix } from './pixels/colour';
import { illuminate } from './pixels/light';
import { SHADE } from './pixels/paints';
import { Pixels, sprite } from './pixels/pixels';
import type { Actor, Moment, Scenery } from './scenery';

/** People are lit this much closer to white than their room, so that faces stay readable in the dark. */
const PEOPLE_LIFT = 0.72;
const MOUTH_FLAPS_PER_SECOND = 7;

/** One pose for each half beat. */
const GESTURES: Record<NonNullable<Look['idle']> | 'rest' | 'explain', readonly Pose[]> = {
  rest: ['stand', 'stand', 'breathe', 'breathe'],
  toast: [
    'stand',
    'stand',
    'breathe',
    'breathe',
    'stand',
    'stand',
    'breathe',
    'breathe',
    'reach',
    'raise',
    'raise',
    'raise',
  ],
  explain: ['reach', 'reach', 'stand', 'raise', 'raise', 'reach'],
  work: ['reach', 'raise'],
  dance: ['sway', 'stand', 'raise', 'stand', 'sway', 'cheer', 'raise', 'cheer'],
  juggle: ['sway', 'raise'],
};

/** One scene at one size: everything still is painted once, and only copied from then on. */
export class SceneryPainter {
  private readonly frame: Pixels;
  private readonly backdrop: Pixels;
  private readonly props: Pixels[];
  private readonly figures = new Map<Look, Map<string, Pixels>>();

  constructor(
    private readonly scenery: Scenery,
    screen: Box,
  ) {
    const view = scenery.reframe?.(screen) ?? screen;
    this.frame = new Pixels(view);
    this.backdrop = sprite(view, (p) => {
      p.band(0);
      scenery.sky?.(p);
      p.stamp(this.lit(view, scenery.paint));
      scenery.shine?.(p);
    });
    this.props = (scenery.props ?? []).map(({ box: [x, y, width, height], paint }) => {
      const left = Math.max(x, view[0]);
      return this.lit([left, y, Math.max(0, Math.min(x + width, view[0] + view[2]) - left), height], paint);
    });
  }

  draw(moment: Moment): Pixels {
    const { scenery, frame: p } = this;
    p.data.set(this.backdrop.data);
    scenery.animate?.(p, moment);
    const standing = [...this.props, ...(scenery.actors?.(moment) ?? [])];
    const depthOf = (thing: Pixels | Actor) => (thing instanceof Pixels ? thing.bottom : thing.place[1]);
    for (const thing of standing.sort((one, other) => depthOf(one) - depthOf(other))) {
      if (thing instanceof Pixels) p.stamp(thing);
      else this.drawActor(p, thing, moment);
    }
    scenery.overlay?.(p, moment);
    return p;
  }

  private lit(box: Box, paint: (p: Pixels) => void): Pixels {
    const pixels = sprite(box, paint);
    illuminate(pixels, this.scenery.ambient, this.scenery.lamps);
    return pixels;
  }

  private drawActor(p: Pixels, { id, look, place: [x, y], mirrored, pose }: Actor, moment: Moment): void {
    if (x + FIGURE_BOX[2] < p.left || x - FIGURE_BOX[2] > p.right || y + FIGURE_BOX[1] > p.bottom) return;
    const activity = moment.adventure?.progress.activity;
    const speaks = activity?.kind === 'talk' && lineOf(activity).by === id;
    const mouthOpen = speaks && Math.floor(moment.time * MOUTH_FLAPS_PER_SECOND) % 2 === 0;
    const gesture = GESTURES[look.idle ?? (speaks ? 'explain' : 'rest')];
    const offset = look.idle === 'toast' ? Math.abs(Math.round(x)) * 2 : 0;
    const now = pose ?? gesture[(Math.floor(moment.beat * 2) + offset) % gesture.length];

    const poses = this.figures.get(look) ?? new Map<string, Pixels>();
    this.figures.set(look, poses);
    let figure = poses.get(`${now}${mouthOpen}`);
    if (!figure) {
      figure = sprite(FIGURE_BOX, (own) => paintFigure(own, look, now, mouthOpen));
      const lamps = this.scenery.lamps.map(
        ([atX, atY, reach, colour]) => [atX - x, atY - y, reach, mix(colour, 0, PEOPLE_LIFT)] as const,
      );
      illuminate(figure, mix(this.scenery.ambient, 0xffffff, PEOPLE_LIFT), lamps);
      poses.set(`${now}${mouthOpen}`, figure);
    }
    p.oval(SHADE, x, y, 12, 3);
    p.stamp(figure, x, y, mirrored);
  }
}
