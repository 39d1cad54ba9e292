/** A room's code as the server writes it, however it was typed, or from a text with its link. */
export function cleanCode(typed: string): string {
  const linked = /\/r\/([a-z\d]+)/i.exec(typed)?.[1];
  return (linked ?? typed).replace(/\s/g, "").toUpperCase();
}

export function tablePath(code: string): string {
  return `/r/${encodeURIComponent(code)}`;
}
