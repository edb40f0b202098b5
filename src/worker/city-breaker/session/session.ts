import type { Plan } from '../../../shared/city-breaker/plan';
import type { Action, CityBreaker } from '../../../shared/city-breaker/protocol';
import type { Campaign } from '../../../shared/city-breaker/save';
import type { Input } from '../../../shared/runtime/input';
import type { Link, Session } from '../../runtime/game';
import { brief } from '../rules/campaign/briefing';
import { endDay } from '../rules/campaign/calendar';
import { type City, createCity } from '../rules/city/city';
import { CONFIG } from '../rules/config';
import { distance } from '../rules/geometry';
import { routeOf } from '../rules/planning/check';
import { handsOff } from '../rules/raid/controls';
import { PRACTICE_SEED, practiceRaid } from '../rules/raid/practice';
import { resumeRaid, saveRaid } from '../rules/raid/sortie';
import type { Raid } from '../rules/raid/state';
import { takeOff } from '../rules/raid/takeoff';
import { flyOut, tickRaid } from '../rules/raid/tick';
import { yardstickFor } from '../rules/raid/yardstick';
import { paceOf, tickDemonstration, tickSortie } from './cockpit';
import { createCommands } from './commands';
import { writeHud, writeToll } from './hud';
import { MapCamera } from './map-camera';
import type { Scene } from './scene';
import { viewOf } from './views';

/** The title's raid is shown while it is within this many metres of its target. */
export const DEMONSTRATION_RANGE = 3000;

/** The end report's time-lapse shows a day for this many ticks, and the last day for as long as this many days. */
const LAPSE = { ticksPerDay: 5, restDays: 16 };

/** Metres of map around a route. */
export const ROUTE_MARGIN = 1800;
const { radiusX, radiusY } = CONFIG.city;
export const CITY_CORNERS = [
  { x: -radiusX, y: -radiusY },
  { x: radiusX + 500, y: radiusY - 300 },
];

function raidInProgress(city: City, campaign: Campaign): Raid | undefined {
  const { stage, plan, sortie } = campaign;
  return stage === 'raid' && plan && sortie ? resumeRaid(city, campaign, plan, sortie) : undefined;
}

/** Holds the scene, and tells the page and the store when it changes. */
export class CityBreakerSession implements Session<CityBreaker, Scene> {
  scene: Scene;
  readonly commands: CityBreaker['commands'];
  private readonly workMap: (input: Input<Action>) => void;
  private readonly camera = new MapCamera();
  private readonly practiceCity = createCity(PRACTICE_SEED);
  private lapseTicks = 0;
  private textPixels = 12;

  constructor(readonly link: Link<CityBreaker>) {
    const { commands, workMap } = createCommands(this);
    this.commands = commands;
    this.workMap = workMap;
    this.scene = this.demonstration();
  }

  get ticksPerSecond(): number {
    return CONFIG.raid.ticksPerSecond * paceOf(this.scene);
  }

  /** A debrief hides the map, and without screen effects nothing on it moves by itself. */
  get still(): boolean {
    const { raid, campaign, reviewing, mapInUse, lapseDay } = this.scene;
    if (raid || mapInUse || lapseDay !== undefined) return false;
    return reviewing || campaign.stage === 'debrief' || !this.link.settings.effects;
  }

  tick(input: Input<Action>): void {
    const { raid, purpose, lapseDay } = this.scene;
    if (lapseDay !== undefined) this.tickTimeLapse();
    if (!raid) this.workMap(input);
    else if (purpose === 'demonstration') tickDemonstration(this, raid);
    else if (raid.over) this.land();
    else tickSortie(this, raid, input);
  }

  onPause(): void {
    if (this.scene.raid) this.save();
  }

  /** Every command asks this first, so that a double click cannot act twice. */
  isAt(stage: Campaign['stage']): boolean {
    return this.scene.purpose !== 'demonstration' && this.scene.campaign.stage === stage;
  }

  open(purpose: Scene['purpose'], city: City, campaign: Campaign, raid = raidInProgress(city, campaign)): Scene {
    this.lapseTicks = 0;
    this.scene = {
      purpose,
      city,
      campaign,
      raid,
      briefing: brief(city, campaign),
      camera: this.camera,
      selected: undefined,
      held: undefined,
      dragged: undefined,
      mapInUse: false,
      reviewing: false,
      lapseDay: campaign.stage === 'end' ? 0 : undefined,
      seat: campaign.sortie?.flown === false ? 'bunker' : 'air',
      mapOpen: false,
      timeScale: 1,
      textPixels: this.textPixels,
      ledger: { savedAt: raid?.seconds ?? 0, due: false },
    };
    this.frameMap();
    if (raid) writeToll(this.link, campaign, raid);
    return this.scene;
  }

  practice(purpose: Scene['purpose']): Scene {
    const { campaign, raid } = practiceRaid(this.practiceCity, purpose === 'demonstration');
    return this.open(purpose, this.practiceCity, campaign, raid);
  }

  /** The practice raid, flown by the autopilot until it is so many metres from its target. */
  demonstration(range = DEMONSTRATION_RANGE): Scene {
    const scene = this.practice('demonstration');
    const { raid, campaign } = scene;
    while (raid && !raid.over && distance(raid.flight, raid.course.aim) > range) {
      tickRaid(raid, campaign, handsOff());
    }
    return scene;
  }

  launch(plan: Plan, seat: Scene['seat']): void {
    const { purpose, city, campaign } = this.scene;
    campaign.plan = plan;
    campaign.stage = 'raid';
    this.open(purpose, city, campaign, takeOff(city, campaign, plan, seat === 'bunker'));
    this.scene.seat = seat;
    this.commit();
  }

  /** Ends the day with the raid, of which the autopilot flies whatever is left. */
  land(): void {
    const { city, campaign, raid } = this.scene;
    if (!this.isAt('raid') || !raid) return;
    flyOut(raid, campaign);
    const yardstick = yardstickFor(raid, campaign);
    endDay(city, campaign, raid);
    campaign.report?.findings.unshift(...yardstick);
    this.advance();
  }

  /** For a campaign that has moved to another stage. */
  advance(): void {
    const { purpose, city, campaign } = this.scene;
    this.open(purpose, city, campaign);
    this.commit();
  }

  setTextSize(pixels: number): void {
    this.textPixels = pixels;
    this.scene.textPixels = pixels;
  }

  frameMap(): void {
    const { campaign, briefing, camera } = this.scene;
    if (campaign.plan && campaign.stage !== 'hq')
      camera.frame([...routeOf(briefing, campaign.plan), ...CITY_CORNERS], ROUTE_MARGIN);
    else camera.frame([...CITY_CORNERS, ...briefing.projects.map(({ at }) => at)], 300);
  }

  show(): void {
    const { raid } = this.scene;
    if (raid) writeHud(this.link, this.scene, raid);
    this.link.show(viewOf(this.scene));
  }

  save(): void {
    const { purpose, campaign, raid, seat } = this.scene;
    if (purpose !== 'campaign') return;
    if (raid) campaign.sortie = { flown: seat === 'air', raid: saveRaid(raid, campaign) };
    this.link.save(campaign);
  }

  commit(): void {
    this.save();
    this.show();
  }

  private tickTimeLapse(): void {
    const lastDay = this.scene.campaign.history.length - 1;
    const day = Math.floor(this.lapseTicks++ / LAPSE.ticksPerDay) % (lastDay + LAPSE.restDays);
    this.scene.lapseDay = Math.min(lastDay, day);
    this.link.hud.lapseDay = this.scene.lapseDay;
  }
}
