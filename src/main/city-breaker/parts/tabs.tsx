import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { commands } from '../arcade';
import { Choice } from './panel';

/**
 * A phone shows one part of a panel at a time, under a row of tabs. Anywhere else the tabs are hidden and
 * the parts follow each other.
 */
export function useTabs<Key extends string>(names: Record<Key, string>, first: NoInfer<Key>, hasCard: boolean) {
  const [chosen, choose] = useState<Key>(first);
  const shown = chosen in names ? chosen : first;
  const turnTo = (key: Key) => {
    choose(key);
    // On a small screen a site's card leaves the panel no room.
    if (hasCard) void commands.select(undefined);
  };
  return {
    tabs: <Choice label="Section" class="tabs" options={names} value={shown} onChoose={turnTo} />,
    part: (key: Key, children: ComponentChildren) => (
      <div class={key === shown ? 'part' : 'part behind'}>{children}</div>
    ),
  };
}
