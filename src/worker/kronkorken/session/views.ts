import { BRIEFINGS } from '../../../shared/kronkorken/content/briefings';
import { BARKEEP_SAYS } from '../../../shared/kronkorken/content/duel-talk';
import { GAGS } from '../../../shared/kronkorken/content/gags';
import { HECKLES } from '../../../shared/kronkorken/content/heckles';
import { ITEMS } from '../../../shared/kronkorken/content/items';
import { CLUE_FACTS, CLUES, SUSPECTS } from '../../../shared/kronkorken/content/mystery';
import { CAPS } from '../../../shared/kronkorken/content/rewards';
import { ROOMS, TRAPDOOR } from '../../../shared/kronkorken/content/rooms';
import { SONG } from '../../../shared/kronkorken/content/song';
import { personOf, say } from '../../../shared/kronkorken/party/party';
import { type Minigame, type Progress, ROOM_IDS, type Talk } from '../../../shared/kronkorken/save';
import type { Panel, RoomView, View } from '../../../shared/kronkorken/views';
import type { Adventure } from '../rules/adventure';
import { certificateOf } from '../rules/certificate';
import { LEVELS, levelAt } from '../rules/climb-course';
import { carried, countOf, has } from '../rules/facts';
import { hotspotsOf, isKnown } from '../rules/hotspots';
import { STEINS } from '../rules/pour';
import { steinsPoured } from '../rules/real-time';
import { choicesNow, lineOf, nodeNamed } from '../rules/talk';
import { trapdoorIsHidden } from '../rules/village';
import { duelPanel } from './duel-views';
import { newsOf } from './news';
import { speakerOf, worded } from './wording';

/** The feet of the people in the scenes that have no hotspots. */
const USUAL_FOCUS_Y = 184;

export function viewOf(adventure: Adventure): View {
  const { progress, events, gag, pour, inHand, wing } = adventure;
  const inVillage = progress.act === 3;
  return {
    act: progress.act,
    caps: countOf(progress, 'caps'),
    helles: countOf(progress, 'helles'),
    canLeave: Boolean(gag || (inVillage && (progress.activity || pour || inHand || wing))),
    focusY: inVillage ? focusInRoom(adventure) : USUAL_FOCUS_Y,
    news: events.flatMap((event) => (event.type === 'earned' ? newsOf(event.fact) : [])),
    room: inVillage ? roomView(adventure) : undefined,
    panel: panelOf(adventure),
  };
}

/** The foot of whatever the king is dealing with. */
function focusInRoom({ progress, wing, king }: Adventure): number {
  const area = hotspotsOf(progress, wing).find(({ id }) => id === king.goal)?.area;
  return area ? area[1] + area[3] : 0;
}

function roomView({ progress, wing, inHand }: Adventure): RoomView {
  const id = progress.room;
  const known = ROOM_IDS.filter((room) => isKnown(progress, room));
  return {
    id,
    name: ROOMS[id].name,
    wing,
    hotspots: hotspotsOf(progress, wing),
    items: carried(progress).map((item) => ({ id: item, name: ITEMS[item].name })),
    inHand: inHand && { id: inHand, name: ITEMS[inHand].name, remark: worded(ITEMS[inHand].remark, progress) },
    tabs: known.map((room) => ({ id: room, label: ROOMS[room].tab, icon: ROOMS[room].icon })),
    hiddenTrapdoor: trapdoorIsHidden(progress) ? TRAPDOOR : undefined,
  };
}

function panelOf({ progress, gag, climb, pour, concert }: Adventure): Panel {
  const { activity } = progress;
  if (gag) return { kind: 'gag', caption: say(GAGS[gag.name].caption ?? '') };
  if (activity?.kind === 'talk') return talkPanel(progress, activity);
  if (activity?.kind === 'briefing') return briefingPanel(progress, activity.game);
  if (activity) return duelPanel(activity);
  if (climb) {
    const { title, captive } = levelAt(climb.level);
    const captives = LEVELS.map((level) => speakerOf(level.captive));
    const heckles = HECKLES[captive].map((heckle) => say(heckle));
    return { kind: 'climb', title, level: climb.level, captives, caps: CAPS[captive], heckles };
  }
  if (pour)
    return { kind: 'pour', poured: steinsPoured(progress), steins: STEINS.length, says: BARKEEP_SAYS[pour.verdict] };
  if (concert) return { kind: 'concert', fromSeconds: concert.seconds, lyrics: SONG.map(({ lyric }) => say(lyric)) };
  return progress.act === 5 ? { kind: 'certificate', ...certificateOf(progress) } : { kind: 'explore' };
}

function talkPanel(progress: Progress, talk: Talk): Panel {
  const { by, words } = lineOf(talk);
  const { ending, casebook } = nodeNamed(talk.node) ?? {};
  const text = worded(words, progress, { item: '', target: '', ...talk.about, quote: personOf(by).quote });
  const choices = choicesNow(progress, talk).map(([choice]) => worded(choice, progress));
  if (ending) return { kind: 'ending', title: ending.title, text, button: ending.button };
  if (!casebook) return { kind: 'talk', speaker: by === '*' ? undefined : speakerOf(by), text, choices };
  return {
    kind: 'casebook',
    text,
    choices,
    suspects: Object.entries(SUSPECTS).map(([role, trait]) => ({ ...speakerOf(role), trait })),
    clues: CLUE_FACTS.map((fact) => (has(progress, fact) ? CLUES[fact] : { where: CLUES[fact].where })),
  };
}

function briefingPanel(progress: Progress, game: Minigame): Panel {
  const { host, title, rules, button } = BRIEFINGS[game];
  const duel = progress.adjourned.find(({ kind }) => kind === game);
  const goesOn = duel
    ? `Weiter bei ${duel.wins}:${duel.losses}`
    : game === 'concert' && progress.song && 'Weiter im Lied!';
  return {
    kind: 'briefing',
    game,
    title: say(title),
    rules: rules.map((rule) => say(rule)),
    button: goesOn || button,
    host: speakerOf(host),
  };
}
