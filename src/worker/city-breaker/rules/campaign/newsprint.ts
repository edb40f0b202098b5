type Article = readonly [headline: string, story: string];

/** No article runs twice in a campaign while another that fits the night is still unprinted. */
// biome-ignore format: one article to a row
export const ARTICLES = {
  hospital: [
    ['Bombs on the Sick', 'The city hospital was struck {when}. Nurses carried patients down to the cellars in their sheets. The enemy will say that he was aiming at the {target}.'],
    ['Surgeons Work by Candlelight', 'The hospital has been hit again. The maternity ward is now the boiler room. Anyone who can hold a lamp steady is asked to come.'],
  ],
  massacre: [
    ['{district} Mourns {dead}', 'The bombers came {when} and left {dead} dead in and around {district}. Another {homeless} have no roof. At the works gates this morning, nobody was late.'],
    ['A City Digs With Its Hands', 'Rescue squads in {district} ask for silence at the top of each hour, so that they can listen. They have found {dead} so far.'],
    ['The Streets They Chose', 'There is a bakery on the enemy’s map of {district}, and a school. We print the names of the {dead} on pages two and three.'],
    ['One Grave for {district}', 'There is no more wood for coffins. The {dead} will be buried together on Sunday. If this was meant to break us, it has done the opposite.'],
    ['We Will Remember {district}', 'A postman walked his round in {district} this morning and brought every letter back. The dead number {dead}.'],
  ],
  offensive: [
    ['The Great Attack Begins', 'Our armies are moving. Every shell that they fire was made here. All leave is cancelled, and the shift is fourteen hours.'],
    ['Everything for the Front', 'Schoolboys serve the guns and clerks mend the rails. The Ministry asks for one more week, as it did last week.'],
    ['Advance Goes to Plan', 'The army is pausing only to admire its gains. Those who raided the {target} {when} cannot save their front.'],
  ],
  aborted: [
    ['They Turned and Ran', 'Raiders bound for the {target} thought better of it {when}. The all-clear found many citizens still looking for their shoes.'],
    ['An Alarm for Nothing', 'The sirens sounded {when} and no bomb fell. Air defence takes the credit.'],
  ],
  project: [
    ['Enemy Bombs a Building Site', 'A great force was sent {when} against some scaffolding near {district}. Nothing was being built there, and it will be built again.'],
    ['Volunteers Undaunted', 'Work near {district} was interrupted {when}. Cement is regrettably unavailable for private repairs.'],
    ['Who Told Them?', 'The enemy knew of works that this paper has never mentioned. Two surveyors and a waitress are helping the police.'],
    ['Allotments Attacked', 'What was hit near {district} {when} was a vegetable garden. The cranes were for the beans.'],
  ],
  downed: [
    ['{downed} Raiders Brought Down', 'Air defence destroyed {downed} of the machines sent against the {target} {when}. Children are reminded that wreckage is state property.'],
    ['Our Gunners Take Their Toll', 'Crowds watched {downed} bombers fall {when}. A captured airman, hardly twenty, is said to have asked what city this was.'],
    ['Wreckage Litters the Hills', 'Farmers count {downed} wrecks. In one they found a thermos, still warm. The crews will be buried by the north wall.'],
    ['A Wall of Steel Over the City', 'The missile troops claim {downed} and the gunners claim the same {downed}. The Ministry has added the two together.'],
  ],
  spy: [
    ['Spy Plane Chased Off', 'A single aircraft crossed the {target} {when} and fled from our guns. Experts agree that nothing can be seen from such a height.'],
    ['Lone Intruder Sees Nothing', 'The alarm {when} was caused by one enemy photographer. He will have recorded a city at work.'],
    ['Do Not Look Up', 'Faces show white on film. When the lone aircraft comes, as it did {when}, citizens will study the pavement.'],
    ['Washing Is Not a Signal', 'A woman in {district} has been released. Her sheets, seen by the enemy’s camera {when}, were found to be sheets.'],
    ['The Photographer Again', 'People have begun to call him the Postman. They say that where he goes, parcels follow. Such talk is an offence.'],
  ],
  repelled: [
    ['Raiders Turned Away', 'Faced with our barrage, the formation sent against the {target} {when} lost its nerve. Air defence claims {downed} destroyed.'],
    ['Not One Hit on the {target}', 'The enemy’s bombs fell {when} on everything else. For once this paper has nothing to add.'],
  ],
  dark: [
    ['An Evening by Candle Does No Harm', 'The interruption of current is a planned economy and has nothing to do with any raid. Doctors note that an early bedtime is healthy.'],
    ['Trams Rest for Maintenance', 'All forty trams fell due on the same day. They may be left where they stand.'],
    ['Save Current, Serve the Front', 'Each household may burn one bulb. This edition was printed by hand, in honour of tradition.'],
  ],
  dry: [
    ['The Horse Returns', 'Brewery teams are to pull the works’ lorries, as an experiment. There is no shortage of fuel.'],
    ['Fighters Lie in Wait', 'Citizens ask why our airmen stayed on the ground {when}. It is a ruse.'],
  ],
  bridges: [
    ['Ferry Service Revived', 'By popular demand, the river may again be crossed by boat. The bridges are being painted.'],
    ['Engineers Defy the River', 'Sappers stand in the water to their chests. Barges, doors and barrels are to be handed in.'],
  ],
  shortage: [
    ['Front Has All It Needs, Says Minister', 'Fewer trains are leaving because each is better loaded. The attack on the {target} {when} had no effect.'],
    ['Rumours of Shortage Are Treason', 'Talk of empty sidings is enemy talk. Three persons were arrested in {district} for counting wagons.'],
    ['Workers Granted Surprise Holiday', 'In thanks for their efforts, the second shift need not come in. It will report for rubble duty.'],
    ['Bells to Be Collected', 'The churches have offered their bells, and the parks their railings. Door handles remain voluntary.'],
    ['Minister of Supply Takes a Rest', 'He retires at his own wish, at the height of his success. His figures are being checked.'],
    ['Gunners Praised for Thrift', 'At the front, a battery that fires five rounds a day aims each one better, a general explains.'],
  ],
  again: [
    ['Back to the {target}', 'The enemy has now destroyed the {target} {times} times, by his own account. One wonders what he finds to aim at.'],
    ['The Menders', 'They sleep beside the {target} in their boots. What took them a week was undone {when}, and they have begun again.'],
    ['A Wall Around the {target}', 'After {times} raids the machines stand behind two metres of sandbags. The houses opposite have been promised some.'],
    ['Rents Fall in {district}', 'Rooms with a view of the {target} are to be had for the asking. The view is wider than it was.'],
  ],
  denial: [
    ['{target} Works On', 'An attack on the {target} {when} damaged a canteen and a bicycle shed. The road is closed for unrelated reasons. Civilian dead: {dead}.'],
    ['Only Windows Broken at {target}', 'The director of the {target} laughed when told of the enemy’s claims. Visitors cannot be received at present.'],
    ['Smoke Over {target} Was a Drill', 'The fire brigade thanks the public for its interest. The exercise will continue for some days.'],
    ['{target} Beats Its Quota', 'The quota was revised this morning, and has been exceeded. Air defence claims {downed} raiders.'],
    ['Back at the Bench by Noon', 'Hands at the {target} swept up and carried on. Many say that they prefer working in the open air.'],
    ['Rebuilding Brought Forward', 'The {target} was long due for renewal. The enemy has saved the city the cost of demolition.'],
    ['A Medal for the Night Watchman', 'He stayed at his post at the {target}, where nothing happened. His widow will receive it.'],
  ],
  homes: [
    ['Homes Hit in {district}', 'Bombs meant, we are told, for the {target} fell on {district} {when}. The dead number {dead}, the homeless {homeless}. Blankets may be left at the school.'],
    ['{district} Takes In Its Own', 'By noon all {homeless} who lost their homes had a bed, or half of one. Nobody had to be asked twice.'],
    ['What Did {district} Do to Them?', 'A piano stands in the road, unharmed, and nobody has come for it. The raid {when} left {dead} dead.'],
    ['A Near Miss, the Enemy Calls It', 'It is a few hundred metres from the {target} to the kitchens of {district}. The dead number {dead}.'],
    ['Found Alive', 'A boy was lifted from a cellar in {district} after nine hours. He asked if he was late for school. For {dead} others help came too late.'],
  ],
  steady: [
    ['Hafenstadt Stands', 'Enemy aircraft were reported near the {target} {when}. The population went to the shelters in good order and came out again to work.'],
    ['The Sirens Do Not Frighten Us', 'The cinema resumed its film {when} at the very kiss where the alarm had stopped it.'],
    ['Market Opens as Usual', 'There were turnips. The noise from the direction of the {target} did not affect prices.'],
    ['The River Still Runs', 'Anglers report a fine catch after the raid {when}, much of it already on the bank.'],
    ['Shelter Manners', 'Wardens ask that places not be reserved with cushions. Snoring is not sabotage and should not be reported.'],
    ['Our Sons Can Count on Us', 'The girls of {district} have knitted four hundred socks, mostly underground, and mostly in pairs.'],
    ['Lessons Go On', 'Pupils in {district} can now tell six kinds of aircraft by ear. Arithmetic has suffered.'],
    ['The Clock Is Right Again', 'The town hall clock, stopped by the raid {when}, was started by a man of eighty with a ladder.'],
    ['One City, One Will', 'A rally in {district} demanded longer hours. Attendance was complete, and was taken.'],
    ['Football Resumes', 'The match in {district} was decided by a crater. The referee ruled it part of the pitch.'],
    ['The Library Is Open', 'Books overdue from addresses that no longer exist need not be returned.'],
    ['A Quiet Word on Queues', 'Citizens are asked not to join a queue without learning what it is for. Yesterday’s was for a bomb.'],
    ['Storks Return', 'The pair that nests by the {target} is back. The Ministry sees in this a vote of confidence.'],
  ],
} satisfies Record<string, Article[]>;
export type Topic = keyof typeof ARTICLES;

export const SMALL_ADS = {
  early: [
    'Saturday’s concert in the Altstadt goes ahead. Bring a cushion for the shelter.',
    'Found in {district}: a grey cat, answers to nothing. Ask at the bakery.',
    'Herring is off the ration until Friday.',
    'The swimming club regrets that the pool is now a fire reservoir.',
    'Married: Lotte Brandt, crane driver, and Paul Ahrens, on two days’ leave.',
    'Glaziers wanted. No experience needed.',
    'Will swap dancing shoes, worn once, for candles.',
    'Lost in the shelter: upper teeth.',
  ],
  late: [
    'Anyone with news of Anni Sommer, 9, last seen in {district}: her father waits at the school.',
    'Death notices are now limited to three lines.',
    'Found in {district}: a door key on a red ribbon. The house could not be found.',
    'The children’s trains leave at six. One bag each, with the name sewn in.',
    'Chalk your new address on what is left of the old one. The post will find you.',
    'The choir needs altos, tenors and basses.',
    'Black dye is sold out.',
    'For sale: a pram, and a man’s winter coat.',
  ],
};
