/**
 * Hansi's farewell song. Each word is a bar of eight quavers: D, G or A is a chord to strum, a dot is a rest.
 * A part's lyric shows while it is played.
 */
export const SONG = [
  { bars: '........ ........', lyric: 'Oans, zwoa, drei, vier …' },
  { bars: 'D...D... G...G... D...D... A...A...', lyric: 'I pack mei Laute und mei Bier,' },
  { bars: 'D...D... G...G... A...A... D.......', lyric: 'mei Herz, des lass i aber hier.' },
  { bars: 'D...D.D. G...G.G. D...D.D. A...A.A.', lyric: 'In Münchanien, da is’s fein,' },
  { bars: 'D...D.D. G...G.G. A.A.A.A. D.......', lyric: 'da passt mei Bett fast ganz hinein.' },
  { bars: 'G.G.G... D.D.D... A.A.A.A. D...D...', lyric: 'Servus, Haumdaucher, pfiat di, Bass!' },
  { bars: 'G.G.G... D.D.D... A.A.G.G. D.......', lyric: 'Wer vierzge werd, der zahlt a Fass!' },
  { bars: 'D..D..D. G..G..G. D..D..D. A..A..A.', lyric: 'Lautensolo! Hansi sucht ein Taschentuch.' },
  { bars: 'G.G.GG.. D.D.DD.. A.G.A.G. D.D.D...', lyric: 'Und is da Sascha grau und oid,' },
  { bars: 'G.G.GG.. D.D.DD.. A.A.G.A. D.......', lyric: 'mia tanzen, bis de Burg umfoit!' },
] as const;
