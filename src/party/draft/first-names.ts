import { tidySeed } from '../../shared/runtime/seed-text';

const words = (list: string) => new Set(list.split(' '));

/** Only the names that the ending would get wrong. The podium takes them into every party's file. */
const WOMEN = words(
  'mama mutti oma omi tante frau agnes alice almut amy annett astrid barbel beatrix berit birgit brit carmen carolin cathrin cindy conny dagmar doris dorit edith eileen elisabeth ellen elif emily ester esther evelyn gertrud gudrun hanni heidi heidrun helen hildegard ines ingeborg ingrid iris irmgard isabel isabell jasmin jennifer jenny judith karen karin kathrin katrin kerstin kim kirsten kristin leni lilly lucy madeleine mandy maren margit margot margret marion marlen marlies mary meryem moni mascha nancy natascha nelly peggy rachel resi rosi ruth sandy sigrid steffi susi uschi vroni waltraud yasmin gabi evi elli anni kathi franzi betti biggi chrissi babsi geli gitti traudl zeynep',
);
const MEN = words(
  'papa papi opa onkel herr andre arne attila bela eike elia elijah fiete giuseppe hauke ilja jesse joe jona jonah joshua kalle luca luka malte mattia micha mika mike mustafa nikita nikola noah ole pierre rene sonke steve uwe helge dave maurice jose jorge jerome',
);

/** A guess that saves the host most taps. The list shows it, to be put right. */
export function soundsFemale(name: string): boolean {
  const [first = ''] = tidySeed(name.replace(/^(?:\S+\.\s+)+/, '')).split('-');
  if (WOMEN.has(first)) return true;
  return !MEN.has(first) && /(?:a|e|ah|r[ij]am)$/.test(first) && !first.endsWith('scha');
}
