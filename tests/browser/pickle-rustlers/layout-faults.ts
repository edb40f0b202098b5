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
