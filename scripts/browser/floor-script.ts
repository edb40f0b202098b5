import { isOnFloor, membersOf, OWNERS } from '../build/compat-data';

/** Every browser has these. MDN's data marks them for a part that is missing, or under a mixin's name. */
const KEPT = /^(Touch|Iterator$|AsyncIterator$|WebAssembly)|\.ontouch/;

const lacking = Object.entries(OWNERS)
  .flatMap(([name, owner]) => {
    if (!isOnFloor(owner)) return [name];
    return membersOf(owner).flatMap(([key, member]) =>
      isOnFloor(member) ? [] : `${name}.${key.replace(/_static$/, '')}`,
    );
  })
  .filter((path) => !KEPT.test(path));

/** Run before a page or a worker, this deletes whatever one of the oldest supported browsers lacks. */
export const FLOOR_SCRIPT = `for (const path of ${JSON.stringify(lacking)}) {
  const [name, member] = path.split('.');
  const owner = name === 'Window' ? globalThis : globalThis[name];
  if (!member) Reflect.deleteProperty(globalThis, name);
  else if (member !== name) for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
};`;
