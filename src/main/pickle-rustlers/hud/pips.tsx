import { useComputed } from '@preact/signals';
import { arcade } from '../arcade';
import { Icon, type IconName } from '../art/icons';

interface PipsProps {
  name: 'tears' | 'shells' | 'towing' | 'misses';
  icon: IconName;
  of: number;
  label: string;
}

/** A row of icons of which the first few are filled. The styles read `data-count`, so nothing is redrawn. */
export function Pips({ name, icon, of, label }: PipsProps) {
  const count = arcade.hud[name];
  const spoken = useComputed(() => `${count.value} of ${of} ${label}`);
  return (
    <span class={`pips ${name}`} role="img" aria-label={spoken} data-hud={name} data-count={count}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name={icon} />
      ))}
    </span>
  );
}
