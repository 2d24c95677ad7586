/** Makes 1024×512, which fills a slide. */
export const PIXELS_PER_BIT = 4;
