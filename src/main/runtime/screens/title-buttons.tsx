import { useArcade } from '../ui/context';
import { Opener } from './opener';
import { SaveCodeDialog } from './save-code-dialog';
import { SettingsDialog } from './settings-dialog';

/** The way back to the arcade's menu, where there is one. */
export function MenuLink() {
  const { host, words } = useArcade();
  if (!host.menuUrl) return null;
  return (
    <a class="button menu-link" href={host.menuUrl}>
      {words.arcade}
    </a>
  );
}

/** The small buttons that a title needs beside its own. */
export function TitleButtons() {
  const { words } = useArcade();
  return (
    <>
      <Opener dialog={SettingsDialog}>{words.settings.title}</Opener>
      <Opener dialog={SaveCodeDialog}>{words.codes.title}</Opener>
      <MenuLink />
    </>
  );
}
