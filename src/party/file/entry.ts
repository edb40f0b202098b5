import { PODIUM_HASH } from '../../shared/kronkorken/party/result-code';

// A party's file is its game and its podium. Both are in this script, and only one of them runs.
const wantsPodium = () => location.hash.startsWith(PODIUM_HASH);
const isPodium = wantsPodium();
addEventListener('hashchange', () => wantsPodium() !== isPodium && location.reload());

if (isPodium) void import('../podium/index');
else void import('../../main/kronkorken/index');
