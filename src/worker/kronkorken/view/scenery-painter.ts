import type { Look } from '../../../shared/kronkorken/content/look';
import type { Box } from '../../../shared/kronkorken/layout';
import { lineOf } from '../rules/talk';
import { perform } from './gags/performance';
import { FIGURE_BOX, type Pose, paintFigure } from './people/figure';
import { CLEAR, mix } from './pixels/colour';
import { illuminate, type Lamp } from './pixels/light';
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

/** One scenery at one size: everything still is painted once, and only copied from then on. */
export class SceneryPainter {
  private readonly frame: Pixels;
  private readonly backdrop: Pixels;
  private readonly props: Pixels[];
  private readonly figures = new Map<Look, { lamps: Lamp[]; poses: Map<string, Pixels> }>();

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
    const actors = scenery.actors?.(moment) ?? [];
    const gag = moment.adventure?.gag && perform(moment.adventure.gag, actors, moment);
    const standing = [...this.props, ...(gag?.actors ?? actors)];
    const depthOf = (thing: Pixels | Actor) => (thing instanceof Pixels ? thing.bottom : thing.place[1]);
    for (const thing of standing.sort((one, other) => depthOf(one) - depthOf(other))) {
      if (thing instanceof Pixels) p.stamp(thing);
      else this.drawActor(p, thing, moment);
    }
    scenery.overlay?.(p, moment);
    gag?.finish(p);
    return p;
  }

  private lit(box: Box, paint: (p: Pixels) => void): Pixels {
    const pixels = sprite(box, paint);
    illuminate(pixels, this.scenery.ambient, this.scenery.lamps);
    return pixels;
  }

  private drawActor(p: Pixels, actor: Actor, moment: Moment): void {
    const { id, look, mirrored, pose, lift = 0, recolour } = actor;
    const [x, y] = actor.place;
    if (actor.hidden || x + FIGURE_BOX[2] < p.left || x - FIGURE_BOX[2] > p.right || y + FIGURE_BOX[1] > p.bottom)
      return;
    const activity = moment.adventure?.progress.activity;
    const speaks = activity?.kind === 'talk' && !moment.adventure?.gag && lineOf(activity).by === id;
    const mouthOpen = speaks && Math.floor(moment.time * MOUTH_FLAPS_PER_SECOND) % 2 === 0;
    const gesture = GESTURES[look.idle ?? (speaks ? 'explain' : 'rest')];
    const offset = look.idle === 'toast' ? Math.abs(Math.round(x)) * 2 : 0;
    const figure = this.figure(
      actor,
      pose ?? gesture[(Math.floor(moment.beat * 2) + offset) % gesture.length],
      mouthOpen,
    );
    p.oval(SHADE, x, y, 12, 3);
    if (recolour) stampRecoloured(p, figure, Math.round(x), Math.round(y - lift), Boolean(mirrored), recolour);
    else p.stamp(figure, x, y - lift, mirrored);
  }

  /** All poses of one person are lit as at the place where they were first seen, so that a walk does not flicker. */
  private figure({ look, place: [x, y] }: Actor, pose: Pose | undefined, mouthOpen: boolean): Pixels {
    const { ambient, lamps } = this.scenery;
    const known = this.figures.get(look) ?? {
      lamps: lamps.map(([atX, atY, reach, colour]): Lamp => [atX - x, atY - y, reach, mix(colour, 0, PEOPLE_LIFT)]),
      poses: new Map<string, Pixels>(),
    };
    this.figures.set(look, known);
    const key = `${pose}${mouthOpen}`;
    let figure = known.poses.get(key);
    if (!figure) {
      figure = sprite(FIGURE_BOX, (own) => paintFigure(own, look, pose, mouthOpen));
      illuminate(figure, mix(ambient, 0xffffff, PEOPLE_LIFT), known.lamps);
      known.poses.set(key, figure);
    }
    return figure;
  }
}

function stampRecoloured(
  p: Pixels,
  figure: Pixels,
  x: number,
  y: number,
  mirrored: boolean,
  recolour: NonNullable<Actor['recolour']>,
): void {
  const { data, width, height } = figure;
  const [left, top] = [x + (mirrored ? -figure.right : figure.left), y + figure.top];
  const paint = (atX: number, atY: number) => {
    const colour = data[(atY - top) * width + (mirrored ? left + width - 1 - atX : atX - left)] ?? CLEAR;
    return colour === CLEAR ? CLEAR : recolour(colour, atX, atY);
  };
  p.rect(paint, left, top, width, height);
}
