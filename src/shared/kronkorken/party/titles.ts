/** Templates for what a party's game is called. */
export const TITLES = {
  game: "{king's} Kronkorken Kreuzzug",
  subtitle: '{age} Jahre Bass & Gerstensaft',
  description: 'Ein Party-Abenteuer in fünf Akten: Hol die {age} heiligen Kronkorken zurück und rette das Jubiläum.',
  nameless: 'Ein namenloser Held',
};
