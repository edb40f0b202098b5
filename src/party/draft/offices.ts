/** A title and a quote for each guest whom the host gives none. They are templates, in which `me` is the guest. */
// biome-ignore format: one office a line
export const OFFICES: readonly (readonly [title: string, quote: string])[] = [
  ['{me:Königlicher Vorkoster|Königliche Vorkosterin}', 'Das Buffet ist sicher. Ich hab alles probiert. Zweimal.'],
  ['{me:Hüter|Hüterin} des letzten Knödels', 'Den nimmt aus Anstand keiner. Ich hab keinen.'],
  ['{me:Minister|Ministerin} für Absacker', 'Einen noch. Das sag ich seit Dienstag.'],
  ['{me:Graf|Gräfin} von Tanzbein', 'Das ist kein Krampf. Das ist Choreografie.'],
  ['{me:Hofchronist|Hofchronistin}', 'Ich weiß alles über {king}. Mein Schweigen kostet ein Helles.'],
  ['{me:Wächter|Wächterin} der Garderobe', 'Jeder kriegt eine Jacke zurück. Von „seine“ war nie die Rede.'],
  ['{me:Oberster Kerzenzähler|Oberste Kerzenzählerin}', '{age} Stück. Die Feuerwehr weiß Bescheid.'],
  ['{me:Baron|Baronin} vom Gruppenchat', 'Ich hab dazu eine Sprachnachricht gemacht. Nur elf Minuten.'],
  ['{me:Ritter|Ritterin} der Verspätung', 'Ich bin gleich da! Ach so. Ich bin schon da.'],
  ['{me:Anführer|Anführerin} der Polonaise', 'Schau nicht hin, aber hinter mir ist seit einer Stunde keiner mehr.'],
  ['{me:Herzog|Herzogin} von Pfand', 'Andere sehen Leergut. Ich sehe Altersvorsorge.'],
  ['{me:Hofsterndeuter|Hofsterndeuterin}', 'Die Sterne stehen gut. Besser als die meisten hier.'],
  ['{me:Gesandter|Gesandte} der Küchenparty', 'Die echte Feier ist immer neben dem Kühlschrank.'],
  ['{me:Verwalter|Verwalterin} der Playlist', 'Dein Musikwunsch ist notiert. Auf einer Serviette. Die ist weg.'],
  ['{me:Fürst|Fürstin} zu Nudelsalat', 'Die Schüssel hätte ich gern wieder. Noch vom letzten Fest.'],
  ['{me:Königlicher Trinkspruchrat|Königliche Trinkspruchrätin}', 'Auf {king}! Länger wird die Rede nicht, das Bier wird warm.'],
  ['{me:Hofporträtist|Hofporträtistin}', 'Noch eins! Irgendwer hatte die Augen offen.'],
  ['{me:Meister|Meisterin} des leisen Abgangs', 'Ich hol nur kurz was aus der Kutsche.'],
  ['{me:Leibarzt|Leibärztin} der Krone', 'Das Knacken ist normal. Das gehört zum Beat.'],
  ['{me:Schatzmeister|Schatzmeisterin}', 'Fürs Geschenk haben alle zusammengelegt. Sagen alle.'],
  ['{me:Markgraf|Markgräfin} von Konfetti', 'Das findet ihr noch in zehn Jahren. Gern geschehen.'],
  ['{me:Bezwinger|Bezwingerin} der Torte', 'Nur ein ganz schmales Stück. Davon aber fünf.'],
  ['Stimme der Vernunft', 'Trinkt zwischendurch ein Wasser! Hallo? Hört mich wer?'],
  ['{me:Königlicher Kutscher|Königliche Kutscherin}', 'Ich bleib nüchtern und merk mir alles.'],
  ['{me:Zeuge|Zeugin} der wilden Jahre', 'Es gibt keine Fotos von damals. {king} weiß, warum.'],
  ['{me:Freiherr|Freifrau} von Feierabend', 'Ich bin nicht müde. Ich hör nur mit geschlossenen Augen zu.'],
  ['{me:Erster Tenor|Erster Sopran} der Theke', 'Text kann ich keinen. Aber laut.'],
  ['{me:Hüter|Hüterin} des Flaschenöffners', 'Ohne mich wär das hier eine Ausstellung.'],
  ['{me:Geheimrat|Geheimrätin} für Gerüchte', 'Von mir hast du’s nicht. Aber setz dich.'],
  ['{me:Oberhofgratulant|Oberhofgratulantin}', '{age}? Ich verlange eine Nachzählung.'],
];

/** Added to a title from the second time that it is given out. */
export const DEPUTY = ' a. D.';
