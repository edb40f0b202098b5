import type { Campaign } from '../../../../shared/city-breaker/save';
import type { City } from '../../rules/city/city';
import { CONFIG } from '../../rules/config';
import { CENTRE } from '../../rules/geometry';
import { paintAround } from '../ground/ground';
import { LOOKS, sceneryOnDay } from '../ground/scenery';
import { sheet } from '../pen';
import { createSprites } from '../sprites';

/** The city as the campaign has really left it. */
export function cityPortrait(city: City, campaign: Campaign, width: number, height: number): Promise<ImageBitmap> {
  const pen = sheet(width, height, true);
  const scenery = sceneryOnDay(city, campaign, campaign.history.length - 1);
  paintAround(pen, scenery, CENTRE, width / (CONFIG.city.radiusX * 2.1), 1, LOOKS.map, createSprites());
  return createImageBitmap(pen.canvas);
}
