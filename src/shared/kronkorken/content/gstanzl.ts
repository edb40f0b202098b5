import { SHADES } from './address';

/**
 * The taunt, the retort that answers it, and two that rhyme as well and miss the point. Each line has two stresses,
 * marked ˈ, which fall on the first beats of its two bars. `verse.ts` finds the syllables; · parts two where it cannot.
 */
// biome-ignore format: one exchange a line
export const VERSES = [
  ['Du ˈwerst heit scho ˈ{ageBavarian},\nde ˈHaar wern scho ˈgrau!', 'Des is ˈSuiba, du ˈBadgast,\ndes ˈtrog i zur ˈSchau!', 'Mei ˈRadl hod ˈLuft,\ndes ˈwoaß i geˈnau!', 'Vor ˈRosenheim ˈsteh i\njedn ˈSamstag im ˈStau!'],
  ['Friara ˈhost du no ˈdurch·gmacht,\nheit ˈschlafst scho um ˈacht!', 'I ˈschlaf ja bloß ˈvor,\nfür de ˈrestliche ˈNacht!', 'Den ˈKnödl, den ˈhob i\nfei ˈselber so ˈgmacht!', 'Mei ˈNachbar, der ˈhod ma\nan ˈRadi mitˈbracht!'],
  ['Dei ˈKron sitzt so ˈschiaf\nwia a ˈGamsbart im ˈWind!', 'De ˈrutscht bloß vom ˈHeadbangen,\nˈmerk da des, ˈKind!', 'Im ˈSommer mog ˈi\nhoid a ˈSchnitzl vom ˈRind!', 'Mei ˈStei·er, de ˈmach i\nim ˈMai no ganz ˈgschwind!'],
  ['Beim ˈBucka, o ˈmei,\ndo ˈkracht’s dir im ˈKnia!', 'Des ˈis mei Perˈcussion,\nso an ˈTakt host du ˈnia!', 'Des ˈGras auf da ˈOim,\ndes ˈfressn de ˈKiah!', 'Mei ˈWecker, der ˈläut\num ˈsechse in da ˈFriah!'],
  [`${SHADES ? 'Dei ˈSonna·brilln ˈtrogst du' : 'Du ˈzwickst deine ˈAugn zamm'}\nsoˈgar in da ˈNacht!`, 'Weil mi ˈsonst dei Bauch ˈblendt\nin ˈkasweißer ˈPracht!', 'Mei ˈOma hod ˈgestern\nbeim ˈKartln laut ˈglacht!', 'Mei ˈBettstatt is ˈoid,\nund auf ˈoamoi hod’s ˈkracht!'],
  ['Dei ˈTechno macht ˈbumm,\nund ˈsonst macht er ˈnix!', 'Mehr ˈText hod dei ˈGstanzl\ndoch ˈaa ned, zeˈfix!', 'Mei ˈBrotzeit, de ˈhob i\ndaˈbei in da ˈBix!', 'Beim ˈEinparkn ˈkenn i\nde ˈollerbestn ˈTricks!'],
  ['Nach ˈzwoa kloane ˈHelle\nhost ˈdrei Dog an ˈKater!', 'Der is ˈzahm und hoaßt ˈGün·ther,\njetz ˈmach koa The·ˈater!', 'Mei ˈGeld liegt ganz ˈsicher,\ndes ˈsogt mei Beˈrater!', 'Im ˈKloster, do ˈbraut uns\ndes ˈStarkbier a ˈPater!'],
  ['Drei ˈStufn bloß ˈgstiegn,\nund du ˈschnaufst wia a ˈStier!', 'Und ˈdu kimmst ins ˈSchwitzn\nbeim ˈGriff nach am ˈBier!', 'I ˈspui seit da ˈSchui\nrecht ˈsauber Klaˈvier!', 'Fürs ˈChrist·kindl ˈhob i\nscho a ˈgoidas Paˈpier!'],
  ['Dei ˈSixpack von ˈfriara\nis ˈheit scho a ˈFass!', 'Des ˈis Resoˈnanzraum,\nden ˈbrauch i fürn ˈBass!', 'Wenn’s ˈdraußn recht ˈrengt,\ndann ˈwerd ma hoid ˈnass!', 'Fürn ˈUrlaub in ˈSüdtirol\nˈbrauch i koan ˈPass!'],
  ['Du ˈredst auf da ˈParty\nvom ˈBau·sparverˈtrog!', 'Und ˈdu von deim ˈBadsoiz,\nund ˈdes jedn ˈDog!', 'A ˈSemme mit ˈSenf\nis des, ˈwos i gern ˈmog!', 'De ˈMuckn am ˈWeiher\nsan ˈhei·er a ˈPlog!'],
  ['Dei ˈTanz·stil schaugt ˈaus\nwia a ˈStorch im Saˈlat!', 'Des ˈnennt ma Balˈlett,\nund glei ˈkimmt da Spaˈgat!', 'Mei ˈOnkel, der ˈwar amoi\nˈdrei Johr Soiˈdat!', 'Des ˈKleingeld, des ˈschluckt\nma da ˈPark·autoˈmat!'],
  ['So vui ˈKerzn am ˈKuacha,\ndo ˈkimmt d’Fei·erˈwehr!', 'De ˈlöscht mit deim ˈZuber,\ndann ˈhost koa Bod ˈmehr!', 'Im ˈSommer, do ˈfahr i\nmi’m ˈBus bis ans ˈMeer!', 'Wo ˈkriag i um ˈde Zeit\nan ˈLeberkaas ˈher?'],
  ['Du ˈhost deine ˈKorkn\nverˈlorn, so a ˈSchand!', 'Mir ˈfehln bloß de ˈKorkn,\ndir ˈfehlt glei des ˈGwand!', 'Im ˈUrlaub, do ˈlieg i\nam ˈliabstn am ˈStrand!', 'Mei ˈKuckucks·uhr ˈhängt\nrecht ˈschee an da ˈWand!'],
  ['Im ˈReich host as ˈSogn,\nbloß daˈhoam klappt des ˈschlecht!', 'Wer ˈgscheit is, lasst ˈherrschn,\nmir ˈis des ganz ˈrecht!', 'Im ˈWoid hinterm ˈHaus,\ndo ˈklopft oft a ˈSpecht!', 'Am ˈFreitag, do ˈgibt’s\nbeim ˈWirt oiwei ˈHecht!'],
] as const;

export const GSTANZL_CHEERS = [
  'Holladiria, holladiro! Der Stammtisch klopft auf den Tisch.',
  'Treffer! {rhymer} schluckt Badewasser.',
  'Sitzt! {rhymer} rutscht tiefer in den Zuber.',
  'Die Stube tobt. Sogar die Quietscheente nickt.',
  'Volltreffer! Der Pegel steigt.',
];

export const GSTANZL_GROANS = [
  'Reimt sich. Aber was hat das damit zu tun?',
  'Stille. Irgendwo wird ein Bier schal.',
  '{partner} tut, als kenne man dich nur beruflich.',
];
