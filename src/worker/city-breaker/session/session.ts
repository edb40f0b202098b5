import type { CityBreaker } from '../../../shared/city-breaker/protocol';
import type { Campaign } from '../../../shared/city-breaker/save';
import type { Link } from '../../runtime/game';
import { brief } from '../rules/campaign/briefing';
import { type City, createCity } from '../rules/city/city';
import { CONFIG } from '../rules/config';
import { distance } from '../rules/geometry';
import { routeOf } from '../rules/planning/check';
import { handsOff } from '../rules/raid/controls';
import { PRACTICE_SEED, practiceRaid } from '../rules/raid/practice';
import type { Raid } from '../rules/raid/state';
import { tickRaid } from '../rules/raid/tick';
import { MapCamera } from '../view/map/map-camera';
import type { Scene } from '../view/scene';
import { viewOf, writeHud } from './publish';

/** The title's raid is shown while it is within this many metres of its target. */
export const DEMONSTRATION_RANGE = 3000;

/** Metres of map around a route. */
export const ROUTE_MARGIN = 1800;
const { radiusX, radiusY } = CONFIG.city;
export const CITY_CORNERS = [
  { x: -radiusX, y: -radiusY },
  { x: radiusX + 500, y: radiusY - 300 },
];

/** Holds the scene, and tells the page and the store when it changes. */
export class Session {
  scene: Scene;
  private readonly camera = new MapCamera();
  private readonly practiceCity = createCity(PRACTICE_SEED);

  constructor(readonly link: Link<CityBreaker>) {
    this.scene = this.demonstration();
  }

  open(purpose: Scene['purpose'], city: City, campaign: Campaign, raid?: Raid): Scene {
    this.scene = {
      ...{ purpose, city, campaign, raid },
      briefing: brief(city, campaign),
      camera: this.camera,
      selected: undefined,
      held: undefined,
      lapseDay: campaign.stage === 'end' ? 0 : undefined,
      seat: campaign.sortie?.flown === false ? 'bunker' : 'air',
      mapOpen: false,
      timeScale: 1,
      events: [],
    };
    this.frameMap();
    return this.scene;
  }

  practice(purpose: Scene['purpose']): Scene {
    const { campaign, raid } = practiceRaid(this.practiceCity, purpose === 'demonstration');
    return this.open(purpose, this.practiceCity, campaign, raid);
  }

  demonstration(): Scene {
    const scene = this.practice('demonstration');
    const { raid, campaign } = scene;
    while (raid && !raid.over && distance(raid.flight, raid.aim) > DEMONSTRATION_RANGE)
      tickRaid(raid, campaign, handsOff());
    return scene;
  }

  /** For a campaign that has moved to another stage. */
  advance(raid?: Raid): void {
    const { purpose, city, campaign } = this.scene;
    this.open(purpose, city, campaign, raid);
    this.commit();
  }

  frameMap(): void {
    const { campaign, briefing, camera } = this.scene;

    if (campaign.plan) camera.frame([...routeOf(briefing, campaign.plan), ...CITY_CORNERS], ROUTE_MARGIN);
    else camera.frame(CITY_CORNERS, 150);
  }

  show(): void {
    if (this.scene.raid) writeHud(this.link, this.scene, this.scene.raid);
    this.link.show(viewOf(this.scene));
  }

  save(): void {
    if (this.scene.purpose === 'campaign') this.link.save(this.scene.campaign);
  }

  commit(): void {
    this.show();
    this.save();
  }
}
