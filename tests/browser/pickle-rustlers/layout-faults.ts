/** Names each of the matching elements that leaves the window or overlaps another. */
export function faults(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const shown = elements.filter((element) => element.checkVisibility());
    return shown.flatMap((element, index) => {
      const box = element.getBoundingClientRect();
      const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const covers = shown.slice(0, index).some((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        // Round buttons may share the corners of their boxes.
        const slack = Math.min(box.width, box.height) * 0.2;
        return (
          Math.min(right, box.right) - Math.max(left, box.left) > slack &&
          Math.min(bottom, box.bottom) - Math.max(top, box.top) > slack
        );
      });
      return outside || covers ? [`${innerWidth}x${innerHeight}: ${element.className} ${element.textContent}`] : [];
    });
  });
}

/** In CSS pixels, on the screen or the dialog in front. A label of size 0 is there for screen readers alone. */
export function smallestText(page) {
  return page
    .locator('main, dialog')
    .last()
    .evaluate((root) => {
      const written = [...root.querySelectorAll('*')].filter(
        (element) => element.checkVisibility() && [...element.childNodes].some((node) => node.nodeValue?.trim()),
      );
      return Math.min(...written.map((element) => Number.parseFloat(getComputedStyle(element).fontSize) || Infinity));
    });
}
