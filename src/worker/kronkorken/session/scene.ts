import type { Adventure } from '../rules/adventure';

/** What the painter reads. The title has no adventure yet. */
export type Scene = Adventure | undefined;
