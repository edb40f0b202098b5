import { cos, sin } from '../../../../shared/runtime/exact-math';
import { length, lerp } from '../../../../shared/runtime/math';
import { chance, pick } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { ahead, distance, roll, scattered } from '../geometry';
import { isMarked } from './bombing';
import { hurt } from './damage';
import { emit, type Raid, rangeFrom, type Searchlight, say } from './state';

const { flak: FLAK, searchlights: LIGHTS, wave: WAVE } = CONFIG;

/** Gunners aim where a straight course will put the formation, so any turn spoils their sums. Low down, the light guns join in. */
export function fireFlak(raid: Raid, seconds: number): void {
  const { flight, rng } = raid;
  for (const gun of raid.defence.guns) {
    if (rangeFrom(raid, gun.at) > FLAK.range) continue;
    gun.reload -= seconds * (flight.clearance < FLAK.lightGunsBelow ? FLAK.lightGunsRate : 1);
    if (gun.reload > 0) continue;
    gun.reload += FLAK.reload;
    const error =
      (FLAK.error + flight.altitude * FLAK.errorPerMetre) *
      (raid.defence.coned ? 1 : lerp(FLAK.dark, 1, raid.conditions.light)) *
      lerp(FLAK.unwarned, 1, raid.defence.alert) *
      (isMarked(raid) ? FLAK.markerDraws : 1);
    const prey = pick(rng, raid.force.flying);
    const { x, y } = scattered(rng, ahead(prey, prey.heading, flight.speed * FLAK.flightSeconds), error);
    raid.defence.shells.push({
      x,
      y,
      altitude: prey.altitude,
      from: gun.at,
      burstsAt: raid.seconds + FLAK.flightSeconds,
      heavy: false,
    });
  }
}

export function burstShells(raid: Raid): void {
  for (let [shell] = raid.defence.shells; shell && shell.burstsAt <= raid.seconds; [shell] = raid.defence.shells) {
    raid.defence.shells.shift();
    emit(raid, 'flak', shell, shell.heavy ? 1.6 : 1);
    const { burst, damage } = shell.heavy ? CONFIG.barrage : FLAK;
    const reach = burst * Math.sqrt(CONFIG.formation[raid.force.formation].exposure);
    for (const plane of raid.force.flying) {
      // Out on the flanks, escorts find their own way round a barrage.
      if (shell.heavy && plane.aircraft.role === 'escort') continue;
      const miss = length(distance(shell, plane), (shell.altitude - plane.altitude) / 2);
      if (miss < reach) hurt(raid, plane, roll(raid.rng, damage), 'hit by flak');
    }
  }
}

function swing({ spot }: Searchlight, x: number, y: number, metres: number): void {
  const share = Math.min(1, metres / length(x - spot.x, y - spot.y));
  spot.x = lerp(spot.x, x, share);
  spot.y = lerp(spot.y, y, share);
}

/** A beam that finds the formation holds it until a hard turn slips it. The rest go on hunting. */
export function sweepSearchlights(raid: Raid): void {
  const { flight, defence, tickSeconds: dt } = raid;
  const slipping = Math.abs(flight.bank) > LIGHTS.hardTurn;
  defence.coned = false;
  let free: number = LIGHTS.cone;
  for (const light of defence.searchlights) if (light.holding) free--;
  for (const light of defence.searchlights) {
    const range = rangeFrom(raid, light.base);
    light.lit = range < LIGHTS.litWithin;
    if (!light.lit) continue;
    const hunting = range < LIGHTS.range;
    if (light.holding) {
      swing(light, flight.x, flight.y, LIGHTS.follow * dt);
      light.holding = !(slipping && chance(raid.rng, LIGHTS.slips * dt)) && hunting;
    } else {
      const phase = light.phase + raid.seconds * LIGHTS.circling;
      const orbit = LIGHTS.orbit + LIGHTS.wander * sin(phase * LIGHTS.wanderRate);
      const x = (hunting ? flight.x : light.base.x) + cos(phase) * orbit;
      const y = (hunting ? flight.y : light.base.y) + sin(phase) * orbit;
      swing(light, x, y, LIGHTS.sweep * dt);
      light.holding = hunting && !slipping && free > 0 && rangeFrom(raid, light.spot) < LIGHTS.catches;
      if (light.holding) free--;
    }
    defence.coned ||= light.holding;
  }
}

/** Another wing bombs the same target from above, and its stick falls through whoever flies straight on. */
export function higherWave(raid: Raid): void {
  const { defence, flight, rng } = raid;
  const { wave } = defence;
  if (defence.waveDue && raid.bay.drops.length > 0 && flight.altitude < WAVE.below) {
    const spot = ahead(flight, flight.heading, flight.speed * WAVE.warning);
    const fallsAt = raid.seconds + WAVE.warning;
    defence.waveDue = false;
    defence.wave = { ...spot, fallsAt };
    say(raid, 'Second Wing is bombing from above us. Turn away!');
    for (let index = 0; index < WAVE.bombs; index++) {
      const to = scattered(rng, spot, WAVE.radius / 2);
      const from = { ...to, altitude: CONFIG.flight.ceiling };
      raid.bay.bombs.push({
        store: 'fab250',
        from,
        to,
        releasedAt: raid.seconds,
        landsAt: fallsAt + WAVE.toGround + index / WAVE.bombs,
        ours: false,
      });
    }
  }
  if (!wave || raid.seconds < wave.fallsAt) return;
  for (const plane of raid.force.flying) {
    const struck = distance(plane, wave) < WAVE.radius && chance(rng, WAVE.strikes);
    if (struck) hurt(raid, plane, WAVE.damage, 'struck by bombs from above');
  }
  defence.wave = undefined;
}
