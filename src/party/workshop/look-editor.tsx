import { HAIR, LOOK_OPTIONS, type Look, type OptionOf } from '../../shared/kronkorken/content/look';
import { FIGURE_BOX, paintFigure } from '../../worker/kronkorken/view/people/figure';
import { sprite } from '../../worker/kronkorken/view/pixels/pixels';
import type { Guest } from '../draft/draft';
import { lookOfGuest } from '../draft/party-of';
import { CLOTHES, SKINS } from '../portraits/game-colours';
import { PixelPicture } from '../ui/pixel-picture';
import { editGuest } from './store';

type Shape = 'hair' | 'beard' | 'glasses' | 'hat' | 'outfit' | 'holds';

// biome-ignore format: one trait a line
const SHAPES: { [Name in Shape]: { label: string; none?: string; names: Record<OptionOf<Name>, string> } } = {
  hair: { label: 'Frisur', names: { bald: 'Glatze', short: 'Kurz', quiff: 'Tolle', spiky: 'Igel', curls: 'Locken', slick: 'Gegelt', pixie: 'Kurz und frech', long: 'Lang', bob: 'Bob', bun: 'Dutt', braids: 'Zöpfe', ponytail: 'Pferdeschwanz' } },
  beard: { label: 'Bart', none: 'Keiner', names: { stubble: 'Stoppeln', full: 'Vollbart', moustache: 'Schnauzer', goatee: 'Kinnbart' } },
  glasses: { label: 'Brille', none: 'Keine', names: { sun: 'Sonnenbrille', party: 'Partybrille', square: 'Eckig', round: 'Rund' } },
  hat: { label: 'Hut', none: 'Keiner', names: { crown: 'Krone', tiara: 'Diadem', feathered: 'Federhut', horns: 'Hörner', beret: 'Barett', jester: 'Narrenkappe', wizard: 'Zauberhut', headband: 'Stirnband', wreath: 'Kranz', phones: 'Kopfhörer' } },
  outfit: { label: 'Gewand', names: { tunic: 'Wams', robe: 'Robe', gown: 'Kleid', apron: 'Schürze', overalls: 'Latzhose', jacket: 'Janker', suit: 'Anzug', cape: 'Umhang', bare: 'Oben ohne' } },
  holds: { label: 'In der Hand', none: 'Nichts', names: { stein: 'Maßkrug', hammer: 'Hammer', brush: 'Pinsel', stick: 'Wanderstab', lute: 'Laute', staff: 'Kristallstab', torch: 'Fackel', cup: 'Stamperl' } },
};

const COLOURS = [
  { trait: 'skin', label: 'Haut', swatches: SKINS },
  { trait: 'hairColour', label: 'Haare', swatches: [...Object.values(HAIR), 0xeeeae4] },
  { trait: 'cloth', label: 'Stoff', swatches: CLOTHES },
] as const;

const hex = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;

export function Figure({ look }: { look: Look }) {
  return (
    <PixelPicture
      class="figure"
      label="Die Spielfigur"
      version={JSON.stringify(look)}
      paint={() => sprite(FIGURE_BOX, (p) => paintFigure(p, look))}
    />
  );
}

function ShapeChoice({ guest, trait }: { guest: Guest; trait: Shape }) {
  const { label, none, names } = SHAPES[trait];
  const choose = (value: string) => {
    const without = guest.without.filter((other) => other !== trait);
    if (value) editGuest(guest.number, { look: { ...guest.look, [trait]: value }, without });
    else if (trait !== 'hair' && trait !== 'outfit') editGuest(guest.number, { without: [...without, trait] });
  };
  return (
    <label class="field">
      {label}
      <select value={lookOfGuest(guest)[trait] ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {LOOK_OPTIONS[trait].map((option) => (
          <option key={option} value={option}>
            {(names as Record<string, string>)[option]}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The small figure that stands in the rooms, with all that can be changed about it. */
export function LookEditor({ guest }: { guest: Guest }) {
  const look = lookOfGuest(guest);
  return (
    <div class="look">
      <Figure look={look} />
      <div class="shapes">
        {(Object.keys(SHAPES) as Shape[]).map((trait) => (
          <ShapeChoice key={trait} guest={guest} trait={trait} />
        ))}
      </div>
      {COLOURS.map(({ trait, label, swatches }) => {
        const set = (colour: number) => editGuest(guest.number, { look: { ...guest.look, [trait]: colour } });
        return (
          <fieldset key={trait} class="swatches">
            <legend>{label}</legend>
            {swatches.map((colour, index) => (
              <button
                key={colour}
                type="button"
                style={{ background: hex(colour) }}
                aria-label={`${label} ${index + 1}`}
                aria-current={colour === look[trait]}
                onClick={() => set(colour)}
              />
            ))}
            <input
              type="color"
              aria-label={`${label}: eigene Farbe`}
              value={hex(look[trait])}
              onInput={(event) => set(Number.parseInt(event.currentTarget.value.slice(1), 16))}
            />
          </fieldset>
        );
      })}
    </div>
  );
}
