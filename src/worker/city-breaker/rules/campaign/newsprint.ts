/** `steady` alone has more headlines than a week has days, so the editor never has to repeat one. */
// biome-ignore format: one topic to a row
export const HEADLINES = {
  hospital: ['Bombs on the Sick', 'They Saw the Red Cross', 'Surgeons Work by Candlelight'],
  massacre: ['{district} Mourns {dead}', 'Terror Over {district}', 'We Will Remember {district}', 'The Streets They Chose', 'A City Digs With Its Hands'],
  downed: ['{downed} Raiders Brought Down', 'Our Gunners Take Their Toll', 'Wreckage Litters the Hills', 'A Wall of Steel Over the City'],
  spy: ['Spy Plane Chased Off', 'Lone Intruder Sees Nothing', 'Keep Your Curtains Drawn'],
  repelled: ['Raiders Turned Away', 'Enemy Bombs Fall Wide', 'Not One Hit on the {target}'],
  dark: ['An Evening by Candle Does No Harm', 'Save Current, Serve the Front', 'Trams Rest for Maintenance'],
  shortage: ['Front Has All It Needs, Says Minister', 'Timetable Adjusted for Efficiency', 'Rumours of Shortage Are Treason', 'Workers Granted Surprise Holiday'],
  denial: ['{target} Works On', 'Only Windows Broken at {target}', '{target} Beats Its Quota', 'Smoke Over {target} Was a Drill', 'Back at the Bench by Noon'],
  homes: ['Homes Hit in {district}', '{district} Takes In Its Own', 'What Did {district} Do to Them?'],
  steady: ['Hafenstadt Stands', 'The Sirens Do Not Frighten Us', 'Another Shift, Another Train', 'The River Still Runs', 'Calm in Every Street', 'One City, One Will', 'Market Opens as Usual', 'Our Sons Can Count on Us'],
};
export type Topic = keyof typeof HEADLINES;

export const STORIES: Record<Topic, string[]> = {
  hospital: [
    'The city hospital was struck {when}. Nurses carried patients down to the cellars in their sheets. The raid left {dead} dead. The enemy will say that he was aiming at the {target}.',
  ],
  massacre: [
    'The bombers came {when} and left {dead} dead in and around {district}. Another {homeless} have no roof. At the works gates this morning, nobody was late.',
    'Rescue squads in {district} ask for silence at the top of each hour, so that they can listen. They have found {dead} so far. If this was meant to break us, it has done the opposite.',
  ],
  downed: [
    'Air defence destroyed {downed} of the machines sent against the {target} {when}. The rest scattered their loads and fled. Children are reminded that wreckage is state property.',
    'Crowds watched {downed} bombers fall {when}. A captured airman, hardly twenty, is said to have asked what city this was.',
  ],
  spy: [
    'A single aircraft crossed the {target} {when} and fled from our guns. Experts agree that nothing can be seen from such a height.',
    'The alarm {when} was caused by one enemy photographer. He will have recorded a city at work.',
  ],
  repelled: [
    'Faced with our barrage, the formation sent against the {target} {when} lost its nerve. Air defence claims {downed} destroyed.',
  ],
  dark: [
    'The interruption of current is a planned economy and has nothing to do with the raid on the {target}. Doctors note that an early bedtime is healthy.',
  ],
  shortage: [
    'Fewer trains are leaving because each is better loaded, the Ministry explains. The attack on the {target} {when} had no effect. Idle hands will report for rubble duty.',
    'Talk of empty sidings is enemy talk. Three persons were arrested in {district} for counting wagons.',
  ],
  denial: [
    'An attack on the {target} {when} damaged a canteen and a bicycle shed. The road is closed for unrelated reasons. Civilian dead: {dead}. Air defence claims {downed} raiders.',
    'The director of the {target} laughed when told of the enemy’s claims. Visitors cannot be received at present. Nearby {district} counts {dead} dead.',
  ],
  homes: [
    'Bombs meant, we are told, for the {target} fell on {district} {when}. The dead number {dead}, the homeless {homeless}. Blankets may be left at the school.',
  ],
  steady: [
    'Enemy aircraft were reported near the {target} {when}. The population went to the shelters in good order and came out again to work.',
  ],
};

export const ASIDES = {
  early: [
    'Saturday’s concert in the Altstadt goes ahead. Bring a cushion for the shelter.',
    'Found in {district}: a grey cat, answers to nothing. Ask at the bakery.',
    'Herring is off the ration until Friday.',
    'The swimming club regrets that the pool is now a fire reservoir.',
    'Married: Lotte Brandt, crane driver, and Paul Ahrens, on two days’ leave.',
    'Glaziers wanted. No experience needed.',
  ],
  late: [
    'Anyone with news of Greta Sommer, 9, last seen in {district}: her father waits at the school.',
    'Death notices are now limited to three lines.',
    'Found in {district}: a door key on a red ribbon. The house could not be found.',
    'The children’s trains leave at six. One bag each, with the name sewn in.',
    'Chalk your new address on what is left of the old one. The post will find you.',
    'The choir needs altos, tenors and basses.',
  ],
};
