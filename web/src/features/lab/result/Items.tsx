import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Chart, Charts } from "../charts/Chart";
import { Scatter } from "../charts/Scatter";
import { type Tone, withSign } from "../charts/tone";
import { formPath } from "../form/draft";
import { Section } from "../Section";
import { Command } from "./Command";
import { messages } from "./items.messages";
import { messages as shared } from "./messages";
import styles from "./result.module.css";
import type { Item, Verdict } from "./shapes";
import { onSide, type Source } from "./sources";
import { useWords } from "./useWords";

export const TONES: Record<Verdict, Tone> = {
  strong: "high",
  weak: "low",
  dead: "absent",
  fine: "plain",
};

interface Props {
  /** The bots' matches, whose suspects can be tested. */
  bots: Source;
  /** Those and any others by the same rules, which are drawn side by side. */
  sources: Source[];
  spec: Spec;
}

export function Items({ bots, sources, spec }: Props) {
  const t = useText(messages);
  const { groups, items, finished } = bots.summary;
  if (items.length === 0 || finished === 0) return null;
  const suspects = (["strong", "weak", "dead"] as const).flatMap((verdict) =>
    items.filter((item) => item.verdict === verdict),
  );
  return (
    <Section title={t("title")} note={t("note")}>
      <Charts>
        {groups.flatMap(({ name }) =>
          sources.map((source) => (
            <GroupChart key={onSide(name, source)} name={name} source={source} />
          )),
        )}
      </Charts>
      <Notice>{t("correlation")}</Notice>
      {suspects.length > 0 && (
        <>
          <h3>{onSide(t("suspects"), bots)}</h3>
          <ul className={styles.suspects}>
            {suspects.map((item) => (
              <OutlierItem key={`${item.noun} ${item.id}`} item={item} spec={spec} />
            ))}
          </ul>
        </>
      )}
    </Section>
  );
}

function GroupChart({ name: group, source }: { name: string; source: Source }) {
  const t = useText(messages);
  const common = useText(shared);
  const words = useWords();
  const items = source.summary.items.filter((item) => item.group === group);
  const usual = source.summary.groups.find(({ name }) => name === group)?.win_rate ?? null;
  const inWords = (item: Item) => ({
    name: words.item(item),
    verdict: words.verdict(item.verdict),
    taken: words.percent(item.taken_rate),
    wins: words.percent(item.win_rate),
  });
  const columns = [t("item"), t("verdict"), t("taken"), t("wins"), common("interval")];
  const rows = items.map((item) => {
    const { name, verdict, taken, wins } = inWords(item);
    const tone = TONES[item.verdict];
    const range = item.win_rate === null ? wins : words.range(item.interval);
    return { name, tone, cells: [withSign(tone, verdict), taken, wins, range] };
  });
  return (
    <Chart title={onSide(words.group(group), source)} table={{ columns, rows }}>
      {usual === null ? (
        <p>{t("untaken")}</p>
      ) : (
        <Scatter
          dots={items.map((item) => ({
            x: item.taken_rate,
            // An item that nobody took has no win rate, and lies on its group's line.
            y: item.win_rate ?? usual,
            label: item.id,
            description: t("dot", inWords(item)),
            tone: TONES[item.verdict],
          }))}
          reference={usual}
          names={{ x: t("taken"), y: t("wins") }}
          writeTick={words.percentTick}
        />
      )}
    </Chart>
  );
}

function OutlierItem({ item, spec }: { item: Item; spec: Spec }) {
  const t = useText(messages);
  const words = useWords();
  const { test, verdict, taken_rate, win_rate } = item;
  return (
    <li>
      <b>
        {words.item(item)}: {withSign(TONES[verdict], words.verdict(verdict))}
      </b>
      <p>{t("evidence", { taken: words.percent(taken_rate), wins: words.percent(win_rate) })}</p>
      {test ? <Test {...test} spec={spec} /> : <p>{t("untestable")}</p>}
    </li>
  );
}

function Test({ variant, command, spec }: { variant: string; command: string; spec: Spec }) {
  const t = useText(messages);
  const before = spec.variant.split(";");
  const added = variant.split(";").filter((pair) => !before.includes(pair));
  const comparison = { ...spec, kind: "compare", variant, base: spec.variant, people: false };
  return (
    <>
      <ButtonLink small icon="sliders" to={formPath(comparison)}>
        {added.length > 0 ? t("test", { change: added.join(";") }) : t("testStandard")}
      </ButtonLink>
      <details>
        <summary>{t("command")}</summary>
        <Command text={command} />
      </details>
    </>
  );
}
