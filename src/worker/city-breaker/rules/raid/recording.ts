import { type Action, channels } from '../../../../shared/city-breaker/protocol';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { checksumOf } from '../../../../shared/runtime/checksum';
import type { Input } from '../../../../shared/runtime/input';
import { newRecording, Playback, type Recording, record } from '../../../../shared/runtime/recording';
import { controlsOf } from './controls';
import type { Raid } from './state';
import { tickRaid } from './tick';

/** Raise it with any change that makes the same inputs fly another raid. */
export const RAID_RULES = 2;

/** Every bit of a raid but its city, which no raid changes. */
export const checksumOfRaid = (raid: Raid) => checksumOf({ ...raid, city: undefined });

/** Flies a raid to its end with a pilot's inputs, and keeps them. */
export function recordRaid(raid: Raid, campaign: Campaign, pilot: (raid: Raid) => Input<Action>): Recording {
  const recording = newRecording(RAID_RULES, channels.actions);
  while (!raid.over) {
    const input = pilot(raid);
    record(recording, channels.actions, input);
    tickRaid(raid, campaign, controlsOf(input));
  }
  recording.checksum = checksumOfRaid(raid);
  return recording;
}

/** Flies a recording on a raid that has just taken off as the recorded one did. */
export function replayRaid(raid: Raid, campaign: Campaign, recording: Recording): Raid {
  const playback = new Playback(recording, channels.actions);
  while (!playback.ended) tickRaid(raid, campaign, controlsOf(playback.next()));
  return raid;
}
