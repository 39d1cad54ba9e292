import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { ExperimentSchema, ExperimentStatus } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Audit } from "../lab/result/shapes";
import { fairShareOf, latestAudits, playerCounts, pointsOf } from "./figures";

it("takes the latest finished audit of each version's own rules", () => {
  const of = (id: string, version: number, status = ExperimentStatus.FINISHED, variant = "") =>
    create(ExperimentSchema, { id, status, spec: { version, variant } });
  const newestFirst = [
    of("running", 3, ExperimentStatus.RUNNING),
    of("variant", 2, ExperimentStatus.FINISHED, "hand=9"),
    of("again", 1),
    of("second", 2),
    of("first", 1),
    create(ExperimentSchema, {
      id: "for three",
      status: ExperimentStatus.FINISHED,
      spec: { version: 1, players: 3 },
    }),
  ];
  expect(latestAudits(newestFirst).map(({ id }) => id)).toEqual(["again", "for three", "second"]);
});

it("never sets figures for different numbers of players side by side", () => {
  const audited = (version: number, counts: number[]) => ({
    version,
    audit: {
      findings: [
        { confirmed: true, player_counts: counts.slice(0, 1) },
        { confirmed: false, player_counts: counts },
      ],
      tables: counts.map((players) => ({
        players,
        fair_share: 1 / players,
        length: { mean: 10 * players + version },
      })),
    } as Audit,
  });
  const audits = [audited(1, [2, 4]), audited(1, [4]), audited(2, [3]), audited(5, [4])];
  expect(fairShareOf(audits, 2)).toBe(0.5);
  expect(playerCounts(audits)).toEqual([2, 3, 4]);
  const values = (figure: "length" | "faults") =>
    pointsOf(audits, figure, 4).map(({ version, value }) => [version, value]);
  expect(values("length")).toEqual([
    [1, 41],
    [5, 45],
  ]);
  expect(values("faults")).toEqual([
    [1, 0],
    [5, 1],
  ]);
});
