import { useEffect, useRef } from 'preact/hooks';
import type { ItemId } from '../../../shared/kronkorken/content/items';
import type { RoomView } from '../../../shared/kronkorken/views';
import { Button } from '../../runtime/ui/screen';
import { arcade, play } from '../arcade';

function ItemPicture({ id }: { id: ItemId }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void arcade.commands.itemPicture(id).then((image) => canvas.current?.getContext('2d')?.putImageData(image, 0, 0));
  }, [id]);
  return <canvas ref={canvas} width={24} height={24} />;
}

/** What the king carries. A tap takes an item in hand, and the next tap uses it. */
export function Bag({ room: { items, inHand } }: { room: RoomView }) {
  return (
    <>
      <p class="in-hand" role="status">
        {inHand && (
          <span>
            <b>{inHand.name}:</b> {inHand.remark} <b>Benutzen mit …?</b>
          </span>
        )}
      </p>
      <section class="bag" aria-label="Im Beutel" data-repeats>
        {items.map(({ id, name }) => (
          <Button
            key={id}
            data-item={id}
            aria-label={name}
            aria-pressed={id === inHand?.id}
            onClick={() => play({ do: 'take', item: id })}
          >
            <ItemPicture id={id} />
          </Button>
        ))}
      </section>
    </>
  );
}
