import type { TargetId } from './places';
import type { Difficulty, Plan, Role, Waypoint } from './plan';
import type { Campaign, RequisitionId } from './save';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What the page may ask of the engine between raids. */
export type DeskCommands = {
  toTitle(): void;
  begin(seed: string, difficulty: Difficulty): void;
  resume(campaign: Campaign): void;
  select(target: TargetId | undefined): void;
  /** Takes one of the week's offers, or declines them all. */
  requisition(id: RequisitionId | undefined): void;
  reopenDebrief(): void;
  openPlan(): void;
  closePlan(): void;
  amend(change: Partial<Plan>): void;
  /** Relative, so that taps which come faster than the views all count. */
  addAircraft(role: Role, count: number): void;
  restoreProposal(): void;
  launch(seat: 'air' | 'bunker'): void;
  closeDebrief(): void;
  strikePhotos(): Promise<ImageBitmap[]> | [];
  cityPortrait(width: number, height: number): Promise<ImageBitmap>;
  /** The part of the screen, in CSS pixels, that no panel covers. */
  frameMap(box: Box): void;
  /** A pointer went down, moved or tapped, in CSS pixels. */
  grab(x: number, y: number): void;
  drag(byX: number, byY: number): void;
  drop(tapped: boolean): void;
  zoom(factor: number, x?: number, y?: number): void;
  /** Gives the pan keys to a waypoint, or back to the map. */
  holdWaypoint(waypoint: Waypoint | undefined): void;
};
