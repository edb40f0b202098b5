import { useComputed } from '@preact/signals';
import { arcade } from '../arcade';
import { Icon, type IconName } from '../art/icons';

interface PipsProps {
  name: 'tears' | 'shells' | 'towing' | 'misses';
  /** The number to show, where it is one rider's among several. */
  source?: keyof typeof arcade.hud;
  icon: IconName;
  of: number;
  label: string;
}

/** A row of icons of which the first few are filled. The styles read `data-count`, so nothing is redrawn. */
export function Pips({ name, source = name, icon, of, label }: PipsProps) {
  const count = arcade.hud[source];
  const spoken = useComputed(() => `${count.value} of ${of} ${label}`);
  return (
    <span class={`pips ${name}`} role="img" aria-label={spoken} data-hud={source} data-count={count}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name={icon} />
      ))}
    </span>
  );
}
