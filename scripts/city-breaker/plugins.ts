import { shortenTuningNames } from './shorten-tuning-names';

export const plugins = () => [shortenTuningNames()];
