import { ownLookOf } from '../../shared/kronkorken/party/party';
import { type Draft, everyoneIn, idOf } from '../draft/draft';
import { pictureUrl } from '../portraits/canvas';
import { portraitOf } from '../portraits/framed-photo';
import { DRAFT_ELEMENT } from './marks';

/** What `virtual:kronkorken-photos` is in a party's file. Each portrait is painted when it is first asked for. */
const photos: Record<string, string | undefined> = {};
export default photos;

const { data: draft }: { data: Draft } = JSON.parse(document.getElementById(DRAFT_ELEMENT)?.textContent ?? '');
for (const guest of everyoneIn(draft)) {
  const look = ownLookOf(idOf(guest));
  if (!guest.photo || !look) continue;
  let url: string | undefined;
  Object.defineProperty(photos, idOf(guest), { get: () => (url ??= pictureUrl(portraitOf(look, guest.photo))) });
}
