import { minutes } from '../../shared/runtime/minutes';
import type { Standing } from './standings';

interface Category {
  icon: string;
  title: string;
  /** The highest wins. Nobody wins with zero. */
  score(standing: Standing): number;
  reason(standing: Standing): string;
}

export interface Award {
  icon: string;
  title: string;
  reason: string;
  winner: Standing;
}

const times = (count: number) => (count === 1 ? 'einmal' : `${count}-mal`);
export const percent = (accuracy: number) => `${(accuracy / 10).toLocaleString('de')} %`;

// biome-ignore format: one award a line
const CATEGORIES: readonly Category[] = [
  { icon: '🪂', title: 'Orden der Schwerkraft', score: ({ feats }) => feats.falls, reason: ({ feats }) => `Ist ${times(feats.falls)} abgestürzt und hat es Abkürzung genannt.` },
  { icon: '🍶', title: 'Die Eiserne Leber', score: ({ feats }) => feats.shots, reason: ({ feats }) => `Hat ${times(feats.shots)} Gaoliang gekippt und steht noch.` },
  { icon: '🎸', title: 'Die Goldene Laute', score: ({ accuracy }) => accuracy, reason: ({ accuracy }) => `${percent(accuracy)} der Töne getroffen. Absichtlich!` },
  { icon: '👆', title: 'Der Neugierige Finger', score: ({ feats }) => feats.pokes, reason: ({ feats }) => `Hat ${times(feats.pokes)} etwas angefasst, das dem Dorf gehört.` },
  { icon: '⚡', title: 'Die Rasende Kutsche', score: ({ seconds }) => seconds && 1 / seconds, reason: ({ seconds }) => `In ${minutes(seconds)} Minuten durch. Das Bier war noch kalt.` },
  { icon: '🧽', title: 'Der Nasse Tresen', score: ({ feats }) => feats.spills, reason: ({ feats }) => `Hat ${times(feats.spills)} den Boden mit eingeladen.` },
  { icon: '⚖️', title: 'Der Justizirrtum des Jahres', score: ({ feats }) => feats.wrongAccusations, reason: ({ feats }) => `Hat ${times(feats.wrongAccusations)} Unschuldige verdächtigt. Mit Überzeugung.` },
  { icon: '🔧', title: 'Das Patent für groben Unfug', score: ({ feats }) => feats.wrongUses, reason: ({ feats }) => `Hat ${times(feats.wrongUses)} ausprobiert, was nie gehen konnte.` },
  { icon: '🔥', title: 'Der Albtraum der Versicherung', score: ({ feats }) => feats.mishaps, reason: ({ feats }) => `Hat die Krone ${times(feats.mishaps)} ins Verderben geschickt.` },
  { icon: '🎤', title: 'Die Rampensau', score: ({ feats }) => feats.encores, reason: ({ feats }) => `Ist ${times(feats.encores)} zurück auf die Bühne. Es gibt nur das eine Lied.` },
  { icon: '💡', title: 'Der Telefonjoker', score: ({ feats }) => feats.hints, reason: ({ feats }) => `Hat ${times(feats.hints)} nach dem Weg gefragt. Das ist Größe.` },
  { icon: '🐌', title: 'Die Gemütliche Schnecke', score: ({ seconds }) => seconds, reason: ({ seconds }) => `${minutes(seconds)} Minuten. Wer genießt, hetzt nicht.` },
  { icon: '🎷', title: 'Der Preis für freien Jazz', score: ({ accuracy }) => Math.max(0, 700 - accuracy), reason: ({ accuracy }) => `${percent(accuracy)} der Töne standen im Lied. Der Rest war Kunst.` },
  { icon: '🪶', title: 'Die Flinke Feder', score: ({ greeting }) => greeting.length, reason: ({ greeting }) => `„${greeting}“` },
  { icon: '🧭', title: 'Der Sture Kompass', score: ({ feats, seconds }) => Number(seconds > 0 && feats.hints === 0), reason: () => 'Kein einziger Tipp. Fragt auch im Urlaub nie nach dem Weg.' },
  { icon: '🐐', title: 'Die Trittsichere Gams', score: ({ feats, seconds }) => Number(seconds > 0 && feats.falls === 0), reason: () => 'Kein einziger Absturz. Jedenfalls nicht im Spiel.' },
];

/** For whoever is left, so that nobody goes home with nothing. */
// biome-ignore format: one award a line
const CONSOLATIONS = [
  ['🥨', 'Die Ehrenbrezn', 'Verschlungene Wege, gutes Ende.'],
  ['🍺', 'Der Krug der Herzen', 'Halb voll. Immer.'],
  ['🕺', 'Die Beste B-Note', 'Die Punkte sagen wenig. Die Haltung sagt alles.'],
  ['🧦', 'Die Wollsocke am Bande', 'Hält den ganzen Laden warm.'],
  ['🎖️', 'Das Kronkorken-Verdienstkreuz', 'Für Verdienste, über die der Hof schweigt.'],
] as const;

export const MEDAL_PLACES = 3;

/**
 * One award for each guest off the podium. Each category goes to whoever leads it among those who have nothing yet,
 * and its reason says only what that guest did. With few guests, the podium's three may win one as well.
 */
export function awardsOf(standings: readonly Standing[]): Award[] {
  const offPodium = standings.filter(({ place }) => place > MEDAL_PLACES);
  const waiting = new Set(offPodium.length < MEDAL_PLACES ? standings : offPodium);
  const awards: Award[] = [];
  for (const { icon, title, score, reason } of CATEGORIES) {
    const [winner] = [...waiting].sort((one, other) => score(other) - score(one));
    if (!winner || score(winner) <= 0) continue;
    waiting.delete(winner);
    awards.push({ icon, title, reason: reason(winner), winner });
  }
  const consoled = [...waiting].map((winner, index) => {
    const [icon, title, reason] = CONSOLATIONS[index % CONSOLATIONS.length] ?? CONSOLATIONS[0];
    return { icon, title, reason, winner };
  });
  return [...awards, ...consoled];
}
