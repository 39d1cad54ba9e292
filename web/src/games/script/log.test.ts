import { expect, it } from "vitest";
import type { Happening } from "@/gen/games/script";
import { createText } from "@/i18n/useText";
import { details, headline } from "./log";
import { messages } from "./messages";
import { design } from "./testGame";
import { Words } from "./words";

const words = new Words(design, ["Ada", "$& Seat 1"], createText(messages, "en"));
const told = (happenings: Happening[], move?: string) => headline({ happenings }, words, move);
const drawn = (card: string | null): Happening => ({
  type: "moved",
  card,
  from: "deck",
  to: "hand.1",
});

it("tells an action with its picks, as far as they are known", () => {
  const acted = { type: "acted", seat: 0, action: "give" } as const;
  expect(told([{ ...acted, picks: [{ card: "kelp" }, { seat: 0 }] }])).toBe(
    "Ada: Give – Kelp, Ada.",
  );
  expect(told([{ ...acted, picks: [null] }])).toBe("Ada: Give – secret.");
  expect(told([{ ...acted, action: null, picks: [] }])).toBe("Ada makes a secret move.");
});

it("tells a choice only to those who know the move, until all take effect", () => {
  const chose = { type: "chose", seat: 0 } as const;
  expect(told([chose])).toBe("Ada has chosen.");
  expect(told([chose], "play:kelp")).toBe("Ada has chosen: Play – Kelp.");
  expect(told([chose, { type: "acted", seat: 0, action: "pass", picks: [] }])).toBe("Ada: Pass.");
});

it("puts names in a script's lines, once", () => {
  const text = "Seat 2 robs Seat 1, not Seat 12. {name}";
  expect(told([{ type: "said", text }])).toBe("$& Seat 1 robs Ada, not Seat 12. {name}");
});

it("joins rolls", () => {
  const rolls = [3, 6].map((value) => ({ type: "rolled", sides: 6, value }) as const);
  expect(told(rolls)).toBe("Rolled: 3, 6.");
});

it("names an owner once, and the mover only where another is named", () => {
  const acted: Happening = { type: "acted", seat: 0, action: "pass", picks: [] };
  const moved = (from: string, to: string): Happening => ({
    type: "moved",
    card: "kelp",
    from,
    to,
  });
  const short = new Words(design, ["Ada", "Bo"], words.t);
  const tell = (...happenings: Happening[]) => details({ happenings }, short);
  expect(tell(acted, { type: "counted", counter: "coins.1", change: [1, 2] }, drawn("kelp"))).toBe(
    "Coins: 2 (+1). Kelp from Deck to Hand.",
  );
  expect(tell(acted, moved("hand.2", "hand.1"))).toBe("Kelp from Hand (Bo) to Hand (Ada).");
  expect(tell(acted, moved("hand.1", "hand.2"))).toBe("Kelp from Hand (Ada) to Hand (Bo).");
  expect(tell(acted, moved("hand.2", "hand.2"))).toBe("Kelp from Hand to Hand (Bo).");
  expect(tell(acted, { ...acted, seat: 1 }, drawn("kelp"))).toBe("Kelp from Deck to Hand (Ada).");
});

it("sums up counters and cards", () => {
  const happenings: Happening[] = [
    drawn("kelp"),
    { type: "counted", counter: "coins.1", change: [1, 5] },
    drawn("crab"),
    { type: "counted", counter: "coins.1", change: [5, 3] },
    { type: "counted", counter: "leader", change: [null, "1"] },
    { type: "passed", zones: "Hand", step: -1 },
  ];
  expect(details({ happenings }, words)).toBe(
    "Coins (Ada): 3 (+2). Leader: Ada. Kelp, Crab from Deck to Hand (Ada). Everyone passes to the right: Hand.",
  );
  expect(details({ happenings: [drawn(null), drawn("kelp")] }, words)).toBe(
    "2 cards from Deck to Hand (Ada).",
  );
});
