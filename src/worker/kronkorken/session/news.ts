import { ITEMS } from '../../../shared/kronkorken/content/items';
import { CLUES } from '../../../shared/kronkorken/content/mystery';
import { type Fact, REWARDS } from '../../../shared/kronkorken/content/rewards';
import { POINTS } from '../../../shared/kronkorken/party/certificate';
import { say } from '../../../shared/kronkorken/party/party';

/** The lines that announce a fact as it is won. Many facts have none. */
export function newsOf(fact: Fact): string[] {
  const { caps, helles, secret, honour } = REWARDS[fact];
  const item = Object.values(ITEMS).find(({ from }) => from.includes(fact));
  return [
    caps && `👑 +${caps} Kronkorken`,
    helles && `🍻 +${helles} Helles`,
    item === ITEMS.strings ? `🎸 ${fact.at(-1)}-Saite` : item && !helles && `🎒 ${item.name}`,
    fact in CLUES && '🔎 Neue Spur im Steckbrief',
    secret && `✨ Geheimnis: ${say(secret)} (+${POINTS.secret})`,
    honour && `🏅 ${honour}`,
  ].filter((line) => typeof line === 'string');
}
