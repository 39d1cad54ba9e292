import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import { Charts } from "../charts/Chart";
import { Section } from "../Section";
import { messages } from "./items.messages";
import styles from "./result.module.css";
import { Suspect } from "./Suspect";
import { onSide, type Source } from "./sources";
import { ValueChart } from "./ValueChart";
import { isValued, openQuestions, suspectsOf } from "./verdicts";
import { WatchedChart } from "./WatchedChart";

interface Props {
  /** The bots' matches, whose suspects can be tested. */
  bots: Source;
  /** Those and any others by the same rules, which are drawn side by side. */
  sources: Source[];
  /** Absent in an audit, whose findings offer the tests. */
  spec?: Spec;
}

export function Items({ bots, sources, spec }: Props) {
  const t = useText(messages);
  const { groups, items, finished } = bots.summary;
  if (items.length === 0 || finished === 0) return null;
  const valued = isValued(bots.summary);
  const suspects = suspectsOf(bots.summary);
  const open = openQuestions(bots.summary);

  function chart(name: string, source: Source) {
    const key = onSide(name, source);
    if (!valued) return <WatchedChart key={key} name={name} source={source} />;
    const group = source.summary.groups.find((one) => one.name === name);
    // People's figures have a table of their own, so without values they need no chart.
    const isShown = group && (source === bots || typeof group.median === "number");
    return isShown && <ValueChart key={key} group={group} source={source} />;
  }

  return (
    <Section title={t("title")} note={t(valued ? "note" : "watchedNote")}>
      <Charts>{groups.flatMap(({ name }) => sources.map((source) => chart(name, source)))}</Charts>
      {!valued && <Notice>{t("correlation")}</Notice>}
      {open && <Notice>{t("open", open)}</Notice>}
      {suspects.length > 0 && (
        <>
          <h3>{onSide(t("suspects"), bots)}</h3>
          <ul className={styles.suspects}>
            {suspects.map((item) => (
              <Suspect key={`${item.noun} ${item.id}`} item={item} isValued={valued} spec={spec} />
            ))}
          </ul>
        </>
      )}
    </Section>
  );
}
