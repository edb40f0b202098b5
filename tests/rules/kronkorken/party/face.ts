import sharp from 'sharp';

/** A drawn stand-in for a photo, 600 by 800, with a face 200 wide whose eyes are about (380, 300). */
export function drawnPhoto(own = {}) {
  const {
    skin = '#e8b48e',
    hair = '#3a2416',
    shirt = '#2a58b0',
    wall = ['#9ac0b0', '#305848'],
    hairTo,
    beard,
    tilt = 0,
  } = own;
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="800">
      <linearGradient id="wall"><stop stop-color="${wall[0]}"/><stop offset="1" stop-color="${wall[1]}"/></linearGradient>
      <radialGradient id="cheek"><stop offset=".6" stop-color="#000" stop-opacity="0"/><stop offset="1" stop-opacity=".2"/></radialGradient>
      <filter id="grain"><feTurbulence baseFrequency=".06" numOctaves="3"/></filter>
      <rect width="600" height="800" fill="url(#wall)"/>
      <g transform="rotate(${tilt} 380 300)">
      <ellipse cx="380" cy="680" rx="220" ry="250" fill="${shirt}"/>
      <ellipse cx="380" cy="270" rx="128" ry="150" fill="${hair}"/>
      ${hairTo ? `<rect x="245" y="270" width="270" height="${hairTo - 315}" fill="${hair}"/>` : ''}
      <ellipse cx="380" cy="330" rx="100" ry="118" fill="${skin}"/>
      ${beard ? `<path d="M282 360q98 30 196 0q0 110-98 110t-98-110z" fill="${hair}"/>` : ''}
      <ellipse cx="380" cy="330" rx="100" ry="118" fill="url(#cheek)"/>
      <g fill="#201410"><ellipse cx="335" cy="300" rx="20" ry="11"/><ellipse cx="425" cy="300" rx="20" ry="11"/></g>
      <path d="M340 385q40 36 80 0z" fill="#a03040"/>
      </g>
      <rect width="600" height="800" filter="url(#grain)" opacity=".18"/>
    </svg>`),
  );
}

const HAIR = ['#3a2416', '#b04018', '#201820', '#a08040', '#70482a'];
const SKIN = ['#e8b48e', '#c98c5e', '#f0c0a0', '#8a5636'];

/** So many different people in rows of five, each 300 by 400. */
export async function drawnGroup(count, first = 0) {
  const people = Array.from({ length: count }, async (_, place) => {
    const index = first + place;
    const own = { hair: HAIR[index % HAIR.length], skin: SKIN[index % SKIN.length], tilt: ((index * 5) % 13) - 6 };
    const input = await drawnPhoto(own).resize(300, 400).png().toBuffer();
    return { input, left: (place % 5) * 300, top: Math.floor(place / 5) * 400 };
  });
  const size = { width: Math.min(count, 5) * 300, height: Math.ceil(count / 5) * 400 };
  const sheet = sharp({ create: { ...size, channels: 3, background: '#305848' } });
  return sharp(
    await sheet
      .composite(await Promise.all(people))
      .jpeg()
      .toBuffer(),
  );
}
