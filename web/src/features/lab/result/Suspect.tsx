import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { withSign } from "../charts/tone";
import { fittedFormPath } from "../form/draft";
import { addedSettings } from "../variants/changes";
import { Command } from "./Command";
import { messages } from "./items.messages";
import type { Item } from "./shapes";
import { useEvidence } from "./useEvidence";
import { useWords } from "./useWords";
import { TONES } from "./verdicts";

interface Props {
  item: Item;
  isValued: boolean;
  /** What its test starts from. Absent where the report offers its tests elsewhere. */
  spec: Spec | undefined;
}

/** An item that stands out, with its evidence and the comparison that tests it. */
export function Suspect({ item, isValued, spec }: Props) {
  const t = useText(messages);
  const words = useWords();
  const evidence = useEvidence();
  const { test, text, verdict } = item;
  const rates = { taken: words.percent(item.taken_rate), wins: words.percent(item.win_rate) };
  return (
    <li>
      <b>
        {words.itemName(item)}: {withSign(TONES[verdict], words.verdict(verdict))}
      </b>
      {text && <span>{text}</span>}
      <p>{isValued ? evidence(item) : t("watchedEvidence", rates)}</p>
      {spec && (test ? <Test {...test} spec={spec} /> : <p>{t("untestable")}</p>)}
    </li>
  );
}

function Test({ variant, seed, command, spec }: NonNullable<Item["test"]> & { spec: Spec }) {
  const t = useText(messages);
  const change = addedSettings(variant, spec.variant);
  // The deals that raised a suspicion can't confirm it, so the test has a seed of its own.
  const deals = seed === undefined ? {} : { seed: BigInt(seed) };
  const comparison = {
    ...spec,
    ...deals,
    kind: "compare",
    variant,
    base: spec.variant,
    people: false,
  };
  return (
    <>
      <ButtonLink small icon="sliders" to={fittedFormPath(comparison)}>
        {change ? t("test", { change }) : t("testStandard")}
      </ButtonLink>
      {!spec.version && (
        <details>
          <summary>{t("command")}</summary>
          <Command text={command} />
        </details>
      )}
    </>
  );
}
