import type { Role } from '../party/description';
import type { Minigame } from '../save';

/** The rules that are shown before each minigame. */
export const BRIEFINGS: Record<Minigame, { host: Role; title: string; rules: string[]; button: string }> = {
  gstanzl: {
    host: 'rhymer',
    title: 'Bayerisches Gstanzl-Fechten',
    rules: [
      '🎤 {rhymer} singt einen Spottvers, du singst zurück.',
      '👂 Alle Antworten reimen sich, aber nur eine geht auf den Spott ein.',
      '🏆 Sechs Treffer gewinnen, drei Patzer verlieren.',
    ],
    button: 'Aufgspuit!',
  },
  boar: {
    host: 'hunter',
    title: 'Wildschwein-Schnick-Schnack-Schnuck',
    rules: [
      '🐗 Keiler bricht 🌿 Dickicht',
      '🌿 Dickicht fängt 🏹 Lanze',
      '🏹 Lanze erlegt 🐗 Keiler',
      '👀 Zwei von drei Runden gewinnen. {hunter} verrät sich vor jedem Wurf.',
    ],
    button: 'Waidmannsheil!',
  },
  dice: {
    host: 'elder',
    title: 'Lügenwürfeln: Chui\u00a0Niu\u00a0(吹\u2060牛)',
    rules: [
      '🎲 Jeder hat fünf verdeckte Würfel. Einser sind Joker.',
      '📣 Bietet abwechselnd, wie oft eine Zahl unter allen zehn liegt: immer mehr Würfel, oder gleich viele mit höherer Zahl.',
      '🐄 Du glaubst es nicht? Ruf „Chui Niu!“, und es wird aufgedeckt.',
      '🍶 Wer falsch lag, trinkt 58% Kinmen Gaoliang. Du bist beim dritten Stamperl raus, {elder} schon beim zweiten.',
    ],
    button: 'Gānbēi!',
  },
  pour: {
    host: 'barkeep',
    title: 'Ein Helles zapfen',
    rules: [
      '🍺 Halte den Knopf gedrückt, dann läuft das Bier.',
      '🎯 Lass los, wenn der Schaum zwischen den grünen Pfeilen steht.',
      '🍻 Vier Krüge zählen. Fehlversuche trinkt {barkeep}.',
    ],
    button: 'O’zapft is!',
  },
  concert: {
    host: 'bard',
    title: "{bard's} Abschiedskonzert",
    rules: [
      '🎸 Tippe D, G oder A, wenn die Note ihren Ring erreicht. Jeder Treffer ist ein Akkord: Das Lied machst du.',
      '🔥 Serien zählen bis zu vierfach. Durchfallen kann keiner.',
      '🔇 Nichts zu hören? Prüfe den Stummschalter am Handy. Es geht auch ohne Ton.',
    ],
    button: 'Oans, zwoa, drei, vier!',
  },
};
