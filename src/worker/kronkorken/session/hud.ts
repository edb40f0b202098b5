import { REWARDS } from '../../../shared/kronkorken/content/rewards';
import { seedOf } from '../../../shared/kronkorken/party/party';
import type { Kronkorken } from '../../../shared/kronkorken/protocol';
import { clamp } from '../../../shared/runtime/math';
import type { Link } from '../../runtime/game';
import type { Adventure } from '../rules/adventure';
import { shareClimbed } from '../rules/climb';
import { multiplierFor, pointsOf, SONG_SECONDS } from '../rules/concert';
import { newsOf } from './news';

/** Everyone babbles at a pitch of their own, within this many semitones. */
const VOICE_RANGE = 14;
/** A prize of more Kronkorken than this gets a fanfare. */
const MODEST_CAPS = 2;

const percent = (share: number) => Math.round(clamp(share, 0, 1) * 100);

export function fillHud({ hud }: Link<Kronkorken>, { climb, pour, concert }: Adventure): void {
  hud.height = climb ? percent(shareClimbed(climb)) : 0;
  hud.found = climb?.found ?? 0;
  hud.fill = percent(pour?.fill ?? 0);
  hud.flowing = Number(pour?.flowing ?? false);
  hud.points = concert ? pointsOf(concert) : 0;
  hud.combo = concert?.combo ?? 0;
  hud.multiplier = multiplierFor(hud.combo);
  hud.crowd = percent(concert?.crowd ?? 0);
  hud.played = percent((concert?.seconds ?? 0) / SONG_SECONDS);
}

export function sendCues(link: Link<Kronkorken>, { events }: Adventure): void {
  for (const event of events) {
    if (event.type === 'sound') link.cue(event.cue);
    else if (event.type === 'spoke') link.cue('babble', (seedOf(event.by) % VOICE_RANGE) - VOICE_RANGE / 2);
    else if (event.type === 'earned' && newsOf(event.fact).length > 0) {
      const { secret, caps = 0 } = REWARDS[event.fact];
      link.cue(secret || caps > MODEST_CAPS ? 'fanfare' : 'reward');
    }
  }
}
