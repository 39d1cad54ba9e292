/** A room's code as the server writes it, however it was typed. */
export function cleanCode(typed: string): string {
  return typed.replace(/\s/g, "").toUpperCase();
}

export function tablePath(code: string): string {
  return `/r/${encodeURIComponent(code)}`;
}
