import type { ComponentChildren } from 'preact';
import type { Member } from '../../../shared/pickle-rustlers/together/lineup';
import { Button, Primary } from '../../runtime/ui/screen';
import { changeRiders, leave } from './flow';
import { nameOf, Portrait, tint } from './portrait';

export function Line({ member, note, children }: { member: Member; note: string; children: ComponentChildren }) {
  return (
    <li style={tint(member.outfit)}>
      <Portrait {...member} />
      <span>
        <b>{nameOf(member)}</b>
        <i>{note}</i>
      </span>
      {children}
    </li>
  );
}

interface OnwardProps {
  primary: string;
  onClick(): void;
  /** Another way on. */
  children?: ComponentChildren;
}

export function Onward({ primary, onClick, children }: OnwardProps) {
  return (
    <div class="buttons">
      <Primary onClick={onClick}>{primary}</Primary>
      {children}
      <Button onClick={changeRiders}>Change riders</Button>
      <Button onClick={leave}>Title</Button>
    </div>
  );
}
