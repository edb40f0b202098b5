/**
 * The bard's farewell song. Each word is a bar of eight quavers: D, G or A is a chord to strum, a dot is a rest.
 * A part's lyric shows while it is played.
 */
export const SONG = [
  { bars: '........ ........', lyric: 'Oans, zwoa, drei, vier …' },
  { bars: 'D...D... G...G... D...D... A...A...', lyric: 'I pack mei Laute und mei Bier,' },
  { bars: 'D...D... G...G... A...A... D.......', lyric: 'mei Herz, des lass i aber dir.' },
  { bars: 'D...D.D. G...G.G. D...D.D. A...A.A.', lyric: 'In Münchanien, do is’s schee,' },
  { bars: 'D...D.D. G...G.G. A.A.A.A. D.......', lyric: 'do schlaf i in da Küch im Steh.' },
  { bars: 'G.G.G... D.D.D... A.A.A.A. D...D...', lyric: 'Servus, {place}, pfiat di, Bass!' },
  { bars: 'G.G.G... D.D.D... A.A.G.G. D.......', lyric: 'Wer {ageBavarian} werd, der zoiht a Fass!' },
  { bars: 'D..D..D. G..G..G. D..D..D. A..A..A.', lyric: 'Lautensolo! {bard} sucht ein Taschentuch.' },
  { bars: 'G.G.GG.. D.D.DD.. A.G.A.G. D.D.D...', lyric: 'Und is {king:da|de} {king} oid und grau,' },
  { bars: 'G.G.GG.. D.D.DD.. A.A.G.A. D.......', lyric: 'mia tanzn weiter wia de Sau!' },
] as const;
