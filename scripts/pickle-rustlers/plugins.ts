import { trimThree } from './trim-three';

export const plugins = () => [trimThree()];
