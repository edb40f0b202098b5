import { HAIR, type Look, SKIN } from '../../shared/kronkorken/content/look';
import type { Role } from '../../shared/kronkorken/party/description';

export interface Part {
  /** For the host who casts it. */
  label: string;
  about: string;
  /** Templates, in which `me` is whoever plays the part. */
  title: string;
  quote: string;
  costume: Partial<Look>;
  /** Who plays it when no guest does. */
  villager: { name: string; female?: boolean; look?: Partial<Look> };
  /** The question that decides `related`. Parts that have one are never cast by lot. */
  kinship?: string;
}

const SIBLING = 'Schwester oder Bruder von {king}';

// biome-ignore format: one costume a line
export const PARTS: Record<Role, Part> = {
  king: {
    label: 'Ehrengast', about: 'Trägt die Krone und rettet das Jubiläum.',
    title: '{me:Herrscher|Herrscherin} über {place}', quote: 'Ich werde nicht älter. Ich werde basslastiger.',
    costume: { glasses: 'sun', hat: 'crown', mood: 'grin', outfit: 'robe', cloth: 0xb82a3c },
    villager: { name: 'Majestät' },
  },
  partner: {
    label: 'Bessere Hälfte', about: 'Regiert heimlich und schreibt das geheime P.S.', kinship: 'Ein Paar mit {king}',
    title: 'Die eigentliche Regierung', quote: '{king:Er|Sie} herrscht. Ich entscheide.',
    costume: { hat: 'tiara', outfit: 'cape', cloth: 0x2f8fa8, holds: 'stein', idle: 'toast' },
    villager: { name: 'Kunigunde', female: true },
  },
  elder: {
    label: 'Würfel-Legende', about: 'Mama, Papa oder die graue Eminenz: blufft hinter den Bergen.', kinship: 'Mutter oder Vater von {king}',
    title: '{me~{me:Königsvater|Königsmutter}|Graue Eminenz} und {me:Würfelmeister|Würfelmeisterin}', quote: 'Gānbēi, {me~{king:mein Sohn|meine Tochter}|Majestät}!',
    costume: { mood: 'smirk', outfit: 'jacket', cloth: 0x323a52, trim: 0x22222e, holds: 'cup', idle: 'toast' },
    villager: { name: 'Korbinian', look: { hairColour: HAIR.grey, beard: 'full' } },
  },
  captive1: {
    label: 'Im Hopfengarten', about: 'Wird als Erstes gerettet.', kinship: SIBLING,
    title: '{me:Prinz|Prinzessin} der Hopfengärten', quote: 'Ich hätte es auch allein runtergeschafft.',
    costume: { hat: 'wreath', mood: 'smirk', cloth: 0x4a9a48 },
    villager: { name: 'Burgl', female: true },
  },
  captive2: {
    label: 'In der Brezenwand', about: 'Wird als Zweites gerettet.', kinship: SIBLING,
    title: '{me:Prinz|Prinzessin} der Brezenwand', quote: 'Die Brezn waren schon so, als ich kam.',
    costume: { mood: 'laugh', cloth: 0xe8788f },
    villager: { name: 'Zenzi', female: true },
  },
  captive3: {
    label: 'Auf dem Bassturm', about: 'Wird zum Schluss gerettet.', kinship: SIBLING,
    title: '{me:Prinz|Prinzessin} des Bassturms', quote: 'Das Beste kommt zum Schluss. Also ich.',
    costume: { hat: 'phones', hatColour: 0x35d0e0, mood: 'wink', cloth: 0x7a4cc8 },
    villager: { name: 'Traudl', female: true },
  },
  rhymer: {
    label: 'Spottdrossel', about: 'Sitzt im Badezuber und fordert zum Gstanzl-Duell.',
    title: '{me:Reimfürst|Reimfürstin} zu Zuber', quote: 'Ich bade nicht. Ich ziehe.',
    costume: { glasses: 'party', hat: 'feathered', hatColour: 0x3f7d3a, mood: 'laugh', outfit: 'tunic', cloth: 0xe06a9a, holds: 'stein', idle: 'toast' },
    villager: { name: 'Wastl' },
  },
  bard: {
    label: 'Rockstar', about: 'Gibt das große Abschiedskonzert.',
    title: '{me:Barde|Bardin} auf dem Absprung', quote: 'Münchanien ruft. Und will drei Kaltmieten Kaution.',
    costume: { hat: 'feathered', hatColour: 0x35589e, cloth: 0x35589e, holds: 'lute', backpack: true },
    villager: { name: 'Walther', look: { hair: 'long' } },
  },
  barkeep: {
    label: 'Am Zapfhahn', about: 'Führt die Gaststube.',
    title: '{me:Königlicher Schankwirt|Königliche Schankwirtin}', quote: 'Schaum ist auch Bier. Nur mit Träumen drin.',
    costume: { outfit: 'apron', cloth: 0xe9e2d0, trim: 0x2f6b45, holds: 'stein', idle: 'toast' },
    villager: { name: 'Vroni', female: true },
  },
  hunter: {
    label: 'Heldengeschichten', about: 'Prahlt auf dem Marktplatz und duelliert sich.',
    title: '{me:Bezwinger|Bezwingerin} des Keilers', quote: 'Und das war erst der Dienstag!',
    costume: { mood: 'laugh', outfit: 'jacket', cloth: 0x4f6b2f, trim: 0xe9e2d0, holds: 'stein', idle: 'toast' },
    villager: { name: 'Hubertus' },
  },
  devil: {
    label: 'Feierdeifl', about: 'Legt auf und zündelt gern.',
    title: '{me:Der Feierdeifl|Die Feierdeiflin}', quote: 'Wo i aufleg, do brennt d’Hüttn.',
    costume: { hat: 'horns', mood: 'grin', outfit: 'jacket', cloth: 0xcf3a24, trim: 0x2a1c26, idle: 'dance' },
    villager: { name: 'Luzi', female: true },
  },
  vampire: {
    label: 'Partyvampir', about: 'Geht immer als Letztes heim.',
    title: '{me:Partyvampir und Nachtwächter|Partyvampirin und Nachtwächterin}', quote: 'Ich gehe, wenn es hell wird. Aus Gründen.',
    costume: { eyes: 0xd02840, mood: 'fangs', outfit: 'cape', cloth: 0x32284a, trim: 0xc02444 },
    villager: { name: 'Vladimir', look: { skin: SKIN.pale, hair: 'slick', hairColour: HAIR.black } },
  },
  painter: {
    label: 'An der Staffelei', about: 'Malt das Festbanner.',
    title: '{me:Hofmaler|Hofmalerin}', quote: 'Das ist kein Klecks. Das ist ein Drop.',
    costume: { hat: 'beret', hatColour: 0x7b3fa0, mood: 'wink', outfit: 'overalls', cloth: 0xf0c93c, trim: 0x3a62b0, holds: 'brush', idle: 'work' },
    villager: { name: 'Pinselinde', female: true },
  },
  smith: {
    label: 'Am Amboss', about: 'Schmiedet Kronkorken und hat Durst.',
    title: '{me:Hofschmied|Hofschmiedin} der 21 Zacken', quote: 'Jeder ist seines Korkens Schmied.',
    costume: { hat: 'headband', hatColour: 0xc23b2e, mood: 'grin', outfit: 'apron', cloth: 0x6d7280, trim: 0x6b3f22, holds: 'hammer', idle: 'work' },
    villager: { name: 'Xaver' },
  },
  juggler: {
    label: 'Kettensägen-Show', about: 'Jongliert auf dem Marktplatz.',
    title: '{me:Gaukler|Gauklerin} ohne Haftpflicht', quote: 'Zehn Finger. Stand heute früh.',
    costume: { hat: 'jester', hatColour: 0xd23a3a, mood: 'laugh', outfit: 'tunic', cloth: 0xd23a3a, trim: 0xf3c63f, idle: 'juggle' },
    villager: { name: 'Kasimir' },
  },
  hiker: {
    label: 'Auf Bergtour', about: 'Kennt jeden Gipfel und jede Blume.',
    title: '{me:Gipfelstürmer|Gipfelstürmerin} der Krone', quote: 'Nur noch ums Eck, dann sind wir da.',
    costume: { hat: 'headband', hatColour: 0x2fb3b0, mood: 'grin', outfit: 'jacket', cloth: 0xe0662c, trim: 0xf3e3b0, holds: 'stick', backpack: true },
    villager: { name: 'Wally', female: true },
  },
  oracle: {
    label: 'Orakel', about: 'Sagt im Party-Bunker die Zukunft voraus.',
    title: 'Orakel vom Kristallstab', quote: 'Ich sehe … Kopfweh. Morgen. Bei allen.',
    costume: { hat: 'wizard', hatColour: 0x5a36b0, mood: 'calm', outfit: 'gown', cloth: 0x6a44c0, trim: 0x63f0e0, holds: 'staff' },
    villager: { name: 'Sibylla', female: true },
  },
  spirit: {
    label: 'Spiegelgeist', about: 'Spukt im goldenen Spiegel.',
    title: 'Der Geist im Spiegel', quote: 'Ich reflektiere viel in letzter Zeit.',
    costume: { eyes: 0xf5c431, mood: 'smirk', outfit: 'cape', cloth: 0x4a3aa8, trim: 0xf5c431 },
    villager: { name: 'Spekulatius', look: { skin: 0x74d6d0, hair: 'spiky', hairColour: 0xe8f4ff } },
  },
};

/** In the order in which a host thinks of them. */
export const OPEN_ROLES = (Object.keys(PARTS) as Role[]).filter((role) => role !== 'king');
