import type { Kronkorken } from '../../../shared/kronkorken/protocol';
import { pictureCommands, toImageData } from '../view/pictures';
import { paintItem } from '../view/props/items';
import type { KronkorkenSession } from './session';

export function commandsOf(session: KronkorkenSession): Kronkorken['commands'] {
  return {
    toTitle: () => session.end(),
    start: (seed, saved) => session.start(seed, saved),
    play: (move) => session.play(move),
    hear: (seconds) => session.hear(seconds),
    strum: (lane, seconds) => session.strum(lane, seconds),
    itemPicture: (item) => toImageData(paintItem(item)),
    ...pictureCommands,
  };
}
