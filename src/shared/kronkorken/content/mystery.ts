import type { Role } from '../party/description';
import type { Fact } from './rewards';

/** What everybody knows about each suspect. One clue rules out each of them but the thief. */
export const SUSPECTS = {
  devil: 'zündet alles an',
  vampire: 'flieht vor Knoblauch',
  partner: 'hat alles im Griff',
  rhymer: 'tropft immer',
  hunter: 'prahlt mit allem',
} as const satisfies Partial<Record<Role, string>>;

/** As the casebook has them. `where` stands there until the clue is found. */
export const CLUES = {
  clueCandle: { where: 'Nebenraum', note: 'Hat aus Vorsicht die Kerze gelöscht.' },
  cluePrints: { where: 'Marktplatz', note: 'Hinterlässt staubtrockene Spuren.' },
  clueBook: { where: 'Hinterland', note: 'Findet die Tat „nicht der Rede wert“.' },
  clueGarlic: { where: 'Hinter den Bergen', note: 'Bestellt dreifach Knoblauch.' },
} as const satisfies Partial<Record<Fact, { where: string; note: string }>>;

export const CLUE_FACTS = Object.keys(CLUES) as (keyof typeof CLUES)[];
