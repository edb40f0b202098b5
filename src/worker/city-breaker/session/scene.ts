import type { TargetId } from '../../../shared/city-breaker/places';
import type { Waypoint } from '../../../shared/city-breaker/plan';
import type { Campaign } from '../../../shared/city-breaker/save';
import type { Briefing } from '../../../shared/city-breaker/views';
import type { City } from '../rules/city/city';
import type { Raid } from '../rules/raid/state';
import type { MapCamera } from './map-camera';

/** What the session keeps and the painters read. */
export interface Scene {
  /** A demonstration flies behind the title. Neither it nor a practice is ever saved. */
  purpose: 'demonstration' | 'practice' | 'campaign';
  city: City;
  campaign: Campaign;
  briefing: Briefing;
  camera: MapCamera;
  selected: TargetId | undefined;
  held: Waypoint | undefined;
  /** The waypoint under a finger. */
  dragged: Waypoint | undefined;
  /** While a finger or a key works the map. */
  mapInUse: boolean;
  /** The last debrief has been opened again from HQ. */
  reviewing: boolean;
  /** The day that the end report's time-lapse has reached. */
  lapseDay: number | undefined;
  raid: Raid | undefined;
  seat: 'air' | 'bunker';
  mapOpen: boolean;
  timeScale: number;
  /** The size of the page's text, never under 12. */
  textPixels: number;
  /** The raid's second at its last save, and whether something has happened since that a reload must not undo. */
  ledger: { savedAt: number; due: boolean };
}
