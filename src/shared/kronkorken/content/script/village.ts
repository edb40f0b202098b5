import type { Choice, Script } from './node';

const WITH_NAT: Choice[] = [
  ['🐗 Ich fordere dich heraus!', 'hunter.duel'],
  ['Wie geht’s deinen Mädels?', 'hunter.girls'],
  ['Erzähl eine Heldentat.', 'hunter.deed'],
];

/** The atelier and the market. */
export const VILLAGE: Script = {
  'painter.done': {
    opens: ['bannerDone'],
    says: ['painter: Fertig! Jetzt noch dein Porträt. Willst du es ähnlich oder schön?'],
  },
  'painter.gentian': {
    opens: ['gentian'],
    says: [
      'painter: Enzian! Genau das Blau, das ihr morgen früh alle seid. Ein Strich noch … RAVE THE KINGDOM!',
      'painter: Nimm den Korken hier, da hab ich Farben drin gemischt. Er ist jetzt heilig und abwaschbar.',
    ],
    gives: ['bannerDone'],
  },
  'painter.hello': {
    opens: [],
    says: [
      'painter: Nicht wackeln, ich male dein Banner! Bestellt war „Save the Kingdom“, aber es war so laut.',
      'painter: Mir fehlt nur Blau. Bring mir Enzian, dann kriegst du einen Korken. Die Blume, Sascha. Nicht den Schnaps.',
    ],
    gives: ['painterAsked'],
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
      'painter: Das war meine Afterhour-Periode. Ich hab gemalt, was man halt so sieht auf dem Heimweg.',
    ],
  },
  'cat.look': {
    opens: [],
    says: ['*: Das ist Günther, der königliche Kater. Mit zwanzig blieb er bis mittags. Heute bleibt er drei Tage.'],
  },
  'mirror.known': { opens: ['mirror'], says: ['spirit: {quote} Hauptsächlich dich. Geh mal aus dem Licht.'] },
  'mirror.look': {
    opens: [],
    says: ['*: Ein goldener Spiegel. Tief im Glas räuspert sich jemand.'],
    choices: [
      ['Ist das ein graues Haar?', 'mirror.hair'],
      ['Spieglein, Spieglein an der Wand …', 'mirror.spirit'],
    ],
  },
  'mirror.hair': { says: ['*: Nein. Es sind elf.'] },
  'mirror.spirit': {
    says: [
      'king: … wer hat den tiefsten Bass im Land?',
      'spirit: Herr König, Ihr wummert am tiefsten allhier. Doch Euer Schnarchen nach dem siebten Bier …',
      'spirit: … ist tausendmal tiefer als Ihr! Zuluman hat gesprochen. Und bitte nicht mehr mit Essigreiniger.',
    ],
    gives: ['mirror'],
  },

  'juggler.helped': {
    opens: ['jugglerHelped'],
    says: [
      'juggler: Ein Tipp unter Artisten: NAT kann nicht lügen. Also, mit dem Mund schon. Aber schau, was der Rest von ihm macht.',
    ],
  },
  'juggler.hello': {
    opens: [],
    says: [
      'juggler: Zwei Kettensägen, zwei Hopfendolden! Anfangen ist leicht. Aufhören kam im Kurs erst am zweiten Tag.',
      'juggler: Unter meiner Kappe klemmt ein Korken. Er gehört dir, wenn du mich an der Nase kratzt. BITTE.',
    ],
    choices: [
      ['Sofort beherzt zugreifen', 'juggler.ouch'],
      ['Bis vier zählen und auf die Eins kratzen', 'juggler.scratched'],
    ],
  },
  'juggler.ouch': { says: ['*: RRRÄNG! Dein Hermelin ist jetzt ärmellos. Vielleicht versuchst du es im Takt.'] },
  'juggler.scratched': {
    says: ['juggler: Ooooh ja. Das hat seit Pfingsten gejuckt. Vierzig Jahre Techno, und endlich war es für was gut!'],
    gives: ['jugglerHelped'],
  },
  'hunter.beaten': {
    opens: ['boarWon'],
    says: ['hunter: … und dann, Leute, hab ich den König gewinnen lassen! Mit verbundenen Augen! Ah, servus Sascha.'],
    choices: WITH_NAT,
  },
  'hunter.hello': {
    opens: [],
    says: [
      'hunter: … und der Keiler war SO groß, der hatte eine eigene Postleitzahl! Fünf Korken für den, der mich schlägt!',
    ],
    choices: WITH_NAT,
  },
  'hunter.girls': {
    says: [
      'hunter: Meine Mädels! Klüger als ich, schneller als ich, und ich darf trotzdem bei ihnen wohnen.',
      'hunter: Drei Keiler hab ich niedergerungen. Aber wenn die mich anschauen, trag ich Glitzernagellack. Steht mir.',
    ],
  },
  'hunter.deed': {
    says: [
      'hunter: Einmal war ich am Samstag im Wertstoffhof. Um fünf vor zwölf. Mit GEMISCHTEM Müll.',
      '*: Ein Raunen geht über den Platz. Eine Magd fällt in Ohnmacht.',
    ],
  },
  'hunter.duel': { says: ['hunter: Ha! Mein Gesicht ist ein verschlossenes Buch!'], starts: 'boar' },
  'hunter.rematch': { says: ['hunter: Egal wie’s ausging: In meiner Version kommen ein Drache und Applaus vor.'] },
  'hunter.revenge': {
    says: ['hunter: Woher hast du das gewusst? Ich hab doch gar nicht geraschelt! Da, deine fünf Korken.'],
  },
  'hunter.won': {
    says: ['hunter: Sauber, du Wildsau! Nimm die Korken. Und Hansis G-Saite, mit der hab ich Radi geschnitten.'],
  },
  'hunter.lost': {
    says: ['hunter: Das erzähl ich noch meinen Enkeln! Zum Trost: Hansis G-Saite. Die Korken gibt’s bei der Revanche.'],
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
