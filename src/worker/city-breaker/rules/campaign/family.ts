import { DISTRICTS, LINK_IDS, nameOf, type SiteId } from '../../../../shared/city-breaker/places';
import type { Campaign, Report } from '../../../../shared/city-breaker/save';
import { pick } from '../../../../shared/runtime/random';
import type { Block } from '../city/blocks';
import { type City, rngFor } from '../city/city';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, least, sortedBy } from '../geometry';
import { capacity } from './economy';
import { offensiveIsOn } from './offensive';
import type { RaidAccount } from './raid-account';
import { isGranted } from './requisitions';

const { newspaper: NEWS } = CONFIG;
const SURNAMES = ['Harms', 'Lüders', 'Petersen', 'Wendland', 'Kröger', 'Dahl', 'Tiedemann', 'Rehder'];
/** What a family column is filed under among all that has been printed. */
const FILED = 'family ';

/** Käthe writes the column. Otto is her husband, Greta is nine, Jens is at the front, and Opa keeps pigeons. */
interface Family {
  surname: string;
  workplace: SiteId;
  home: Block;
}

/** They live by the gates of a works that the player has reason to bomb. */
export function familyOf(city: City, seed: string): Family {
  const rng = rngFor(seed, 'family');
  const links = LINK_IDS.filter((link) => link !== 'bridges');
  const link = pick(rng, sortedBy(links, (one) => city.links[one].fallback).slice(0, 3));
  const [workplace] = pick(rng, city.network.chains[link]);
  const plot = city.plots[workplace];
  const doorstep = ahead(plot, bearing(plot, CENTRE), plot.radius);
  const homes = city.blocks.filter((block) => !block.industrial);
  return { surname: pick(rng, SURNAMES), workplace, home: least(homes, (block) => distance(block, doorstep)) };
}

const hasTold = ({ printed }: Campaign, beat: string) => printed.includes(FILED + beat);

/** Every instalment that the night and the story so far allow, most pressing first. Each is told once. */
function instalments(city: City, campaign: Campaign, raid: RaidAccount, family: Family) {
  const { home, workplace } = family;
  const { day, toll, daysBelow } = campaign;
  const told = (beat: string) => hasTold(campaign, beat);
  const works = nameOf(workplace);
  const ruin = campaign.ruin[home.index] ?? 0;
  const nearMiss = raid.craters.some(([x, y]) => distance({ x, y }, home) < NEWS.nearMiss);
  const worksHit = raid.damageTo[workplace] > NEWS.denial;
  const worksStopped = working(campaign.sites[workplace].health) < NEWS.denial;
  const warned = isGranted(campaign, 'leaflets');
  const homeLost = ruin >= NEWS.homeLostAt;
  const atHome = !homeLost && !told('grave');
  const hasOpa = !told('grave');
  const hasGreta = !told('train');
  const deliveries = campaign.history.at(-1)?.deliveries ?? 1;
  const isHomeFatal = ruin >= NEWS.graveAt && nearMiss && raid.toll.dead > 0 && !warned && !told('roofless');

  // biome-ignore format: one instalment to a row
  const all: [beat: string, applies: boolean, text: string][] = [
    ['grave', isHomeFatal, 'The house is gone. Opa would not come down to the cellar, because of the pigeons. They found him at noon. I have nothing else to write this week.'],
    ['roofless', homeLost && hasOpa, 'We came up from the cellar and there was sky where the stairs had been. We are all alive. Otto keeps asking who has the key.'],
    ['meet', !homeLost, `The editor wants an ordinary household. Otto works at the ${works}, across the road. Greta is nine, our Jens is at the front, and Opa keeps pigeons on the roof.`],
    ['cracked', ruin > 0 && atHome, 'One fell in our own street. The kitchen ceiling came down in the soup. Otto has nailed the wardrobe door over the window.'],
    ['works', worksHit, `They came for the ${works}. Otto’s shift was in the trench. He came home grey from head to foot and sat for an hour with his cap on.`],
    ['near', nearMiss && hasGreta, 'Greta counts between the whistle and the bang, as for thunder. Last night she did not get to one.'],
    ['funeral', told('grave'), 'We buried Opa with eleven others. The pigeons still circle where the roof was.'],
    ['school', told('roofless') || told('grave'), 'We live in the school gymnasium, between the wall bars and a family from the next street. Otto has chalked a line and calls it the parlour.'],
    ['leaflet', warned, 'Paper fell instead, telling us to sleep away from the works. It is forbidden to read it. We happen to be sleeping at my sister’s.'],
    ['hospital', raid.damageTo.hospital > NEWS.hospital, 'My sister nurses at the hospital. She came to us at dawn in one shoe, and has not spoken yet.'],
    ['idle', worksStopped && told('works'), `Nothing turns at the ${works}. Otto still leaves at six, and passes bricks from hand to hand until dark.`],
    ['again', worksHit && told('idle'), 'They had just got the roof back on. Otto says that the airmen must have a man like him, who tells them when it is ready.'],
    ['mended', told('idle') && campaign.sites[workplace].health > NEWS.shortage, `The hooter went at the ${works}. Otto was so pleased. I thought only: now they will come back.`],
    ['dark', campaign.supply < NEWS.dark, 'No current again. We eat at dusk and talk in the dark. I had not known that Otto was afraid of it.'],
    ['dry', campaign.fuelShare < NEWS.dark, 'The buses have stopped, and the milk comes by handcart, when it comes. The street is so quiet that one hears the river.'],
    ['ferry', capacity(city, campaign, 'bridges') < NEWS.shortage, 'My mother lives across the river. I can see her chimney. It smoked today, so that is all right.'],
    ['lathe', campaign.projects.some(({ kind }) => kind === 'dispersal'), 'Men are putting lathes into a dance hall, among the houses. They say that it is safer so. They did not say for whom.'],
    ['train', toll.dead > NEWS.mourning, 'Greta left on the children’s train with a label on her coat. She did not cry, so I could not.'],
    ['postcard', told('train') && day % 3 === 0, 'A card from Greta. There are geese. She asks if it is always so quiet at night in the country, and when it will start.'],
    ['attack', offensiveIsOn(campaign), 'Jens writes that they are moving up, and that I am not to worry. He has sent home his watch.'],
    ['silence', told('attack') && !told('halted') && daysBelow === 0, 'The paper says that we are advancing. No letter. I wind the watch.'],
    ['halted', told('attack') && daysBelow > 2, 'Jens is alive. They have nothing to fire, he says, so they are sitting in a wood. May I be forgiven for how glad I am.'],
    ['boots', deliveries < NEWS.shortage, 'Jens asks for socks, and whether we are still making anything here, since none of it reaches him.'],
    ['neighbour', raid.toll.dead > NEWS.boast && day > 8, 'Frau Ahlers from the fish stall was among last night’s. She owed me an egg. I cannot stop thinking of the egg.'],
    ['camera', raid.plan.mission === 'recon' && hasGreta, 'Greta waved to the little silver aeroplane. I slapped her hand. Then I wondered if he has a daughter.'],
    ['airman', raid.planes.some((plane) => plane.lostTo), 'They led one of the airmen past the queue. I had thought that I would spit. He had ears like Jens.'],
    ['spared', !nearMiss && raid.dropped > 0 && day > 4, 'It was another district’s turn. One lies there and is thankful, and then one thinks what one is thankful for.'],
    ['pigeons', atHome && day > 12, 'Opa says that his pigeons know a quarter of an hour before the sirens. Half the street now watches our roof.'],
    ['birthday', hasGreta && day > 22, 'Greta is ten. There was a cake, of a kind, and the alarm waited until she had blown out the candle. We needed it afterwards.'],
    ['soup', deliveries < NEWS.dark, 'The works canteen has closed, so Otto eats at home. I have learned what he was given there, and that it was more.'],
    ['lodger', atHome && toll.homeless > NEWS.mourning, 'We have been sent a lodger, bombed out. He has a suitcase with nothing in it, and carries it to the shelter every time.'],
    ['quiet', day > 26, 'There was one night without sirens, and none of us could sleep. We sat on the stairs in our coats and waited to be told.'],
    ['calendar', day > 34, 'Otto marks each raid on the calendar. He says that there is a pattern, and that any foreman could see where they will come next.'],
    ['bag', day > 30, 'The shelter bag used to hold the silver. Now it holds bread, the photographs and dry stockings.'],
    ['radishes', daysBelow > 4, 'No train has whistled for days. I have sown radishes. They take four weeks, and Otto says that this shows confidence.'],
    ['editor', day > 48, 'The editor asks for something cheerful. It did not rain on Tuesday.'],
  ];
  return all.filter(([beat, applies]) => applies && !told(beat));
}

export function familyColumn(city: City, campaign: Campaign, raid: RaidAccount): Report['paper']['column'] {
  const family = familyOf(city, campaign.seed);
  const [next] = instalments(city, campaign, raid, family);
  if (!next) return null;
  const [beat, , text] = next;
  campaign.printed.push(FILED + beat);
  return { title: `Käthe ${family.surname} writes from ${DISTRICTS[family.home.district]}`, text };
}

export function epilogue(city: City, campaign: Campaign): string {
  const { surname, home, workplace } = familyOf(city, campaign.seed);
  const ruin = campaign.ruin[home.index] ?? 0;
  const house = ruin >= NEWS.homeLostAt ? 'is gone' : ruin > 0 ? 'is damaged, and stands' : 'was never hit';
  const told = (beat: string) => hasTold(campaign, beat);
  return [
    `The ${surname} family’s house by the ${nameOf(workplace)} ${house}.`,
    told('grave') && 'Opa died in it.',
    told('train') && 'Greta is still in the country.',
    told('halted') ? 'Jens is alive.' : told('attack') && 'There is no word of Jens.',
  ]
    .filter(Boolean)
    .join(' ');
}
