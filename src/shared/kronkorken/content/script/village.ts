import type { Choice, Script } from './node';

const WITH_NAT: Choice[] = [
  ['🐗 Ich fordere dich heraus!', 'nat.duel'],
  ['Wie geht’s deinen Mädels?', 'nat.girls'],
  ['Erzähl eine Heldentat.', 'nat.deed'],
];

/** The atelier and the market. */
export const VILLAGE: Script = {
  'amy.done': {
    opens: ['bannerDone'],
    says: ['amy: Fertig! Jetzt noch dein Porträt. Willst du es ähnlich oder schön?'],
  },
  'amy.gentian': {
    opens: ['gentian'],
    says: [
      'amy: Enzian! Genau das Blau, das ihr morgen früh alle seid. Ein Strich noch … RAVE THE KINGDOM!',
      'amy: Nimm den Korken hier, da hab ich Farben drin gemischt. Er ist jetzt heilig und abwaschbar.',
    ],
    gives: ['bannerDone'],
  },
  'amy.hello': {
    opens: [],
    says: [
      'amy: Nicht wackeln, ich male dein Banner! Bestellt war „Save the Kingdom“, aber es war so laut.',
      'amy: Mir fehlt nur Blau. Bring mir Enzian, dann kriegst du einen Korken. Die Blume, Sascha. Nicht den Schnaps.',
    ],
    gives: ['amyAsked'],
  },
  'banner.done': {
    opens: ['bannerDone'],
    says: ['*: „Rave the Kingdom!“ Das erste Regierungsprogramm, das alle verstehen.'],
  },
  'banner.look': {
    opens: [],
    says: ['*: „Rave the Kingdom!“ Die Farbe ist noch feucht. Dein Daumen weiß das jetzt auch.'],
  },
  'painting.look': {
    opens: [],
    says: [
      '*: „Berg bei Sonnenaufgang, Nr. 214“.',
      'amy: Das war meine Afterhour-Periode. Ich hab gemalt, was man halt so sieht auf dem Heimweg.',
    ],
  },
  'cat.look': {
    opens: [],
    says: ['*: Das ist Günther, der königliche Kater. Mit zwanzig blieb er bis mittags. Heute bleibt er drei Tage.'],
  },
  'mirror.known': { opens: ['mirror'], says: ['zuluman: {quote} Hauptsächlich dich. Geh mal aus dem Licht.'] },
  'mirror.look': {
    opens: [],
    says: ['*: Ein goldener Spiegel. Tief im Glas räuspert sich jemand.'],
    choices: [
      ['Ist das ein graues Haar?', 'mirror.hair'],
      ['Spieglein, Spieglein an der Wand …', 'mirror.zuluman'],
    ],
  },
  'mirror.hair': { says: ['*: Nein. Es sind elf.'] },
  'mirror.zuluman': {
    says: [
      'sascha: … wer hat den tiefsten Bass im Land?',
      'zuluman: Herr König, Ihr wummert am tiefsten allhier. Doch Euer Schnarchen nach dem siebten Bier …',
      'zuluman: … ist tausendmal tiefer als Ihr! Zuluman hat gesprochen. Und bitte nicht mehr mit Essigreiniger.',
    ],
    gives: ['mirror'],
  },

  'mario.helped': {
    opens: ['marioHelped'],
    says: [
      'mario: Ein Tipp unter Artisten: NAT kann nicht lügen. Also, mit dem Mund schon. Aber schau, was der Rest von ihm macht.',
    ],
  },
  'mario.hello': {
    opens: [],
    says: [
      'mario: Zwei Kettensägen, zwei Hopfendolden! Anfangen ist leicht. Aufhören kam im Kurs erst am zweiten Tag.',
      'mario: Unter meiner Kappe klemmt ein Korken. Er gehört dir, wenn du mich an der Nase kratzt. BITTE.',
    ],
    choices: [
      ['Sofort beherzt zugreifen', 'mario.ouch'],
      ['Bis vier zählen und auf die Eins kratzen', 'mario.scratched'],
    ],
  },
  'mario.ouch': { says: ['*: RRRÄNG! Dein Hermelin ist jetzt ärmellos. Vielleicht versuchst du es im Takt.'] },
  'mario.scratched': {
    says: ['mario: Ooooh ja. Das hat seit Pfingsten gejuckt. Vierzig Jahre Techno, und endlich war es für was gut!'],
    gives: ['marioHelped'],
  },
  'nat.beaten': {
    opens: ['boarWon'],
    says: ['nat: … und dann, Leute, hab ich den König gewinnen lassen! Mit verbundenen Augen! Ah, servus Sascha.'],
    choices: WITH_NAT,
  },
  'nat.hello': {
    opens: [],
    says: [
      'nat: … und der Keiler war SO groß, der hatte eine eigene Postleitzahl! Fünf Korken für den, der mich schlägt!',
    ],
    choices: WITH_NAT,
  },
  'nat.girls': {
    says: [
      'nat: Meine Mädels! Klüger als ich, schneller als ich, und ich darf trotzdem bei ihnen wohnen.',
      'nat: Drei Keiler hab ich niedergerungen. Aber wenn die mich anschauen, trag ich Glitzernagellack. Steht mir.',
    ],
  },
  'nat.deed': {
    says: [
      'nat: Einmal war ich am Samstag im Wertstoffhof. Um fünf vor zwölf. Mit GEMISCHTEM Müll.',
      '*: Ein Raunen geht über den Platz. Eine Magd fällt in Ohnmacht.',
    ],
  },
  'nat.duel': { says: ['nat: Ha! Mein Gesicht ist ein verschlossenes Buch!'], starts: 'boar' },
  'nat.rematch': { says: ['nat: Egal wie’s ausging: In meiner Version kommen ein Drache und Applaus vor.'] },
  'nat.revenge': {
    says: ['nat: Woher hast du das gewusst? Ich hab doch gar nicht geraschelt! Da, deine fünf Korken.'],
  },
  'nat.won': {
    says: ['nat: Sauber, du Wildsau! Nimm die Korken. Und Hansis G-Saite, mit der hab ich Radi geschnitten.'],
  },
  'nat.lost': {
    says: ['nat: Das erzähl ich noch meinen Enkeln! Zum Trost: Hansis G-Saite. Die Korken gibt’s bei der Revanche.'],
  },
  'steeple.look': {
    opens: [],
    says: [
      '*: Sankt Subwoofer. Die Glocke schlägt nicht die Stunde, sondern den Takt. Seit vierzig Jahren weiß hier keiner, wie spät es ist.',
    ],
  },
  'fountain.look': {
    opens: [],
    says: [
      '*: Der Haumdaucher, Wappenvogel des Reiches. Taucht ab, wenn die Rechnung kommt, und woanders mit Frisur wieder auf.',
    ],
  },
};
