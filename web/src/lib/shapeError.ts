/** The server sent something that this build of the app doesn't understand. */
export class ShapeError extends Error {}
