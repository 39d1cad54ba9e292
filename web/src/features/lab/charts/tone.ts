/** How a figure stands. Each tone has a colour, and a sign for those who can't tell colours apart. */
export type Tone = "high" | "low" | "absent" | "plain" | "dim";

export const SIGNS: Record<Tone, string> = { high: "▲", low: "▼", absent: "✕", plain: "", dim: "" };

export function toneOfChange(change: number, significant: boolean): Tone {
  if (!significant) return "dim";
  return change > 0 ? "high" : "low";
}

export const withSign = (tone: Tone, text: string) => `${SIGNS[tone]} ${text}`.trim();
