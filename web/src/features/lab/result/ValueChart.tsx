import { useText } from "@/i18n/useText";
import { Chart } from "../charts/Chart";
import { Scatter } from "../charts/Scatter";
import { withSign } from "../charts/tone";
import { messages } from "./items.messages";
import { messages as shared } from "./messages";
import styles from "./result.module.css";
import type { Group, Item } from "./shapes";
import { onSide, type Source } from "./sources";
import { useEvidence } from "./useEvidence";
import { useWords } from "./useWords";
import { TONES } from "./verdicts";

/** What each item of a group is worth, against how often it is taken. */
export function ValueChart({ group, source }: { group: Group; source: Source }) {
  const t = useText(messages);
  const common = useText(shared);
  const words = useWords();
  const evidence = useEvidence();
  const { name, basis, median, margin = 0 } = group;
  const items = source.summary.items.filter((item) => item.group === name);
  // What is dealt or comes unasked is never on offer.
  const rateName = t(basis === "choice" ? "chosen" : "taken");
  const rateOf = (item: Item) => (basis === "choice" ? item.chosen_rate : item.taken_rate);

  const columns = [t("item"), t("verdict"), t("value"), common("interval"), rateName];
  const rows = items.map((item) => ({
    name: words.item(item),
    tone: TONES[item.verdict],
    cells: [
      <Judgement key="verdict" {...item} />,
      words.points(item.value),
      words.pointsRange(item.value_interval),
      words.percent(rateOf(item)),
    ],
  }));
  const dotsAround = (line: number) =>
    items
      .filter((item) => typeof item.value === "number" || item.verdict === "dead")
      .map((item) => ({
        x: rateOf(item) ?? 0,
        // A dead item may have no value, and then lies on its group's line.
        y: item.value ?? line,
        label: item.id,
        description: `${words.item(item)}: ${words.verdict(item.verdict)}; ${evidence(item)}`,
        tone: TONES[item.verdict],
      }));
  return (
    <Chart title={onSide(words.group(name), source)} table={{ columns, rows }}>
      {basis && typeof median === "number" ? (
        <>
          <Scatter
            dots={dotsAround(median)}
            reference={median}
            margin={margin}
            names={{ x: rateName, y: t("value") }}
            writeTick={{ x: words.percentTick, y: words.pointsTick }}
          />
          <p className={styles.basis}>
            {t(`basis.${basis}`)}{" "}
            {t("band", { median: words.points(median), margin: words.decimal(100 * margin) })}
          </p>
        </>
      ) : (
        <p className={styles.basis}>{t("unvalued")}</p>
      )}
    </Chart>
  );
}

function Judgement({ verdict, matches_needed }: Item) {
  const t = useText(messages);
  const words = useWords();
  return (
    <>
      {withSign(TONES[verdict], words.verdict(verdict))}
      {!!matches_needed && <small> {t("needs", { matches: matches_needed })}</small>}
    </>
  );
}
