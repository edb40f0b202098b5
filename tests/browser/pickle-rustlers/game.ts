import sharp from 'sharp';

export const ID = 'pickle-rustlers';

export const hud = (page, name) => page.locator(`[data-hud="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, ID);
export const inEngine = (page, expression) => (page.workers()[0] ?? page).evaluate(expression);

/** The share of a picture's pixels, or of a region's, that pass a test of red, green and blue. */
export async function shareOf(png, test, region?) {
  const picture = sharp(png).removeAlpha();
  const bytes = await (region ? picture.extract(region) : picture).raw().toBuffer();
  let passed = 0;
  for (let at = 0; at < bytes.length; at += 3) passed += Number(test(bytes[at], bytes[at + 1], bytes[at + 2]));
  return passed / (bytes.length / 3);
}

export const isPickle = (red, green, blue) => green > red * 1.3 && green > blue * 2;
export const isSand = (red, green, blue) => red > 170 && red > green && green > blue;
