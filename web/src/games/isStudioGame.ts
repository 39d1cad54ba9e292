/** The catalog doesn't list a game from the studio. `GetRules` describes it to those who may play. */
export const isStudioGame = (id: string) => /^studio[0-9a-f]{20}$/.test(id);
