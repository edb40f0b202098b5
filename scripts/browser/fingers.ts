import type { CDPSession, Locator, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

export async function centreOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touches, several at once. The page needs `hasTouch`. */
export class Fingers {
  private readonly points = new Map<number, Point>();

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts a finger down, or moves it if it is down already. */
  async touch(id: number, point: Point): Promise<void> {
    const type = this.points.has(id) ? 'touchMove' : 'touchStart';
    this.points.set(id, point);
    const touchPoints = [...this.points].map(([finger, at]) => ({ id: finger, ...at }));
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async lift(id: number): Promise<void> {
    const point = this.points.get(id);
    if (!point) return;
    this.points.delete(id);
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ id, ...point }] });
  }

  /** What the system does on an app switch. */
  async cancel(): Promise<void> {
    this.points.clear();
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }
}
