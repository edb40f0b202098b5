import { trimThreePlugin } from './trim-three';

export const plugins = () => [trimThreePlugin()];
