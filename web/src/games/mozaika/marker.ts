/** The first-player marker, among the pieces on a floor. Apart, so that Home needs no schemas. */
export const MARKER = "1";
