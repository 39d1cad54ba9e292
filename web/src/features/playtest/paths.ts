/** The page of a shared game. `key` is that of its link, or for a listed game its id. */
export const playtestPath = (key: string) => `/playtest/${encodeURIComponent(key)}`;

export const replayPath = (matchId: string, position = 0) => `/matches/${matchId}?at=${position}`;
