import type { RideRefusal } from './ride-code';

/** Why a code was not taken, on screen and on the command line. */
export const REFUSALS: Record<RideRefusal['problem'], string> = {
  notACode: 'There is no ride in that. A ride’s code begins with PR1- and ends with -yeehaw.',
  saveCode: 'That is a save code, not a ride. Load it under Save code.',
  otherGame: 'That code belongs to another game.',
  cutOff: 'That ride was cut off on the way. Copy all of it, from PR1- to -yeehaw.',
  altered: 'That ride was changed on the way. Ask for it again.',
  doesNotReplay: 'That ride was altered: its moves do not lead to its ending.',
  tooLarge: 'That is too large for a ride. The limits are 100,000 pasted characters and 15 kB unpacked.',
  endless: 'That ride is too long. The limit is five days of five minutes each.',
  olderRules: 'That ride was made under older rules, so it cannot be replayed.',
  newerRules: 'That ride was made under newer rules. Update the game to replay it.',
};
