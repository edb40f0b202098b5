import sharp from 'sharp';

/** A drawn stand-in for a photo, 600 by 800, with a face 200 wide whose eyes are about (380, 300). */
export function drawnPhoto({ skin = '#e8b48e', hair = '#3a2416', shirt = '#2a58b0' } = {}) {
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="800">
      <linearGradient id="wall"><stop stop-color="#9ac0b0"/><stop offset="1" stop-color="#305848"/></linearGradient>
      <radialGradient id="cheek"><stop offset=".6" stop-color="#000" stop-opacity="0"/><stop offset="1" stop-opacity=".2"/></radialGradient>
      <filter id="grain"><feTurbulence baseFrequency=".06" numOctaves="3"/></filter>
      <rect width="600" height="800" fill="url(#wall)"/>
      <ellipse cx="380" cy="680" rx="220" ry="250" fill="${shirt}"/>
      <ellipse cx="380" cy="270" rx="128" ry="150" fill="${hair}"/>
      <ellipse cx="380" cy="330" rx="100" ry="118" fill="${skin}"/>
      <ellipse cx="380" cy="330" rx="100" ry="118" fill="url(#cheek)"/>
      <g fill="#201410"><ellipse cx="335" cy="300" rx="20" ry="11"/><ellipse cx="425" cy="300" rx="20" ry="11"/></g>
      <path d="M340 385q40 36 80 0z" fill="#a03040"/>
      <rect width="600" height="800" filter="url(#grain)" opacity=".18"/>
    </svg>`),
  );
}
