/** Made by `scripts/kronkorken/plugins.ts`: a data address for each person who has a photo. */
declare module 'virtual:kronkorken-photos' {
  const photos: Record<string, string | undefined>;
  export default photos;
}
