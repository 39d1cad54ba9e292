/** The numbers of seats with which a game can be played in company. */
export function seatChoices(game: { minSeats: number; maxSeats: number }): number[] {
  const fewest = Math.max(game.minSeats, 2);
  return Array.from({ length: game.maxSeats - fewest + 1 }, (_, extra) => fewest + extra);
}
