/** The part of every scene that all screens show, in art pixels. Scenery goes on beyond it to fill the rest. */
export const CORE = { width: 192, height: 240 };

/** The header, the bag and the room tabs, in CSS pixels. Held sideways, bag and tabs stand beside the scene. */
export const BARS = { header: 52, wideHeader: 46, bag: 46, tabs: 62 };

/** A whole-number scale keeps pixels square, and is worth giving up this share of the size. */
const SNAP_SHARE = 0.06;
/** How much of the spare height goes above the core. Dialogue takes the rest. */
const SKY_SHARE = 0.55;

/** Left, top, width and height in art pixels, from the core's corner. */
export type Box = readonly [x: number, y: number, width: number, height: number];
export type Point = readonly [x: number, y: number];

/** The part of the scenery that fills a screen. The painter and the DOM hotspots both go by it. */
export function visibleBox(cssWidth: number, cssHeight: number): Box {
  const wide = cssWidth > cssHeight;
  const header = wide ? BARS.wideHeader : BARS.header;
  const free = Math.max(1, cssHeight - header - (wide ? 0 : BARS.bag + BARS.tabs));
  const fitting = Math.max(0.5, Math.min(cssWidth / CORE.width, free / CORE.height));
  const scale = fitting % 1 < fitting * SNAP_SHARE ? Math.floor(fitting) : fitting;
  const width = Math.max(1, Math.round(cssWidth / scale));
  const top = header / scale + (free / scale - CORE.height) * SKY_SHARE;
  return [Math.ceil((CORE.width - width) / 2), -Math.round(top), width, Math.max(1, Math.round(cssHeight / scale))];
}

/** A room goes on for one core's width to the left (-1) and to the right (1). Further guests stand there. */
export type Wing = -1 | 0 | 1;

/** Held sideways, tabs and bag cover up to this many art pixels at each side. */
export const SIDE_BARS = 54;

/** Moves a view just far enough to show all of a wing. */
export function panned([left, top, width, height]: Box, wing: Wing): Box {
  return [left + wing * Math.max(0, CORE.width + left + (width > height ? SIDE_BARS : 0)), top, width, height];
}

export function contains([left, top, width, height]: Box, [x, y]: Point): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

export const middleOf = ([left, top, width, height]: Box): Point => [left + width / 2, top + height / 2];
