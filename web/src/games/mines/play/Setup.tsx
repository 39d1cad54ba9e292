import { useState } from "react";
import { useText } from "@/i18n/useText";
import { Row } from "@/ui/Surface";
import { messages as boardMessages } from "../messages";
import type { Sheet } from "../shapes";
import { sizeName } from "../words";
import { Choice } from "./Choice";
import { CustomSize } from "./CustomSize";
import { messages } from "./messages";
import { KINDS, type Kind, namedSize, type Plan, variantFor } from "./plan";

export interface SetupProps {
  plan: Plan;
  sheet: Sheet;
  onChoose(plan: Plan): void;
}

/** The kind of run, the size, and whether the board is built or random. */
export function Setup({ plan, sheet, onChoose }: SetupProps) {
  const t = useText(messages);
  const words = useText(boardMessages);
  const [customising, setCustomising] = useState(false);
  const { kind, variant } = plan;
  const size = namedSize(sheet);
  const sizes = sheet.sizes.map(({ name, ...shape }) => ({
    value: name,
    label: sizeName(name, words),
    title: t("shape", shape),
  }));

  function chooseKind(next: Kind) {
    const ranked = variantFor(size ?? sheet.sizes[0]?.name ?? "", true);
    onChoose({ kind: next, variant: next === "ranked" ? ranked : variant });
  }

  return (
    <Row>
      <Choice
        label={t("kind")}
        options={KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
        value={kind}
        onChoose={chooseKind}
      />
      {kind !== "daily" && (
        <Choice
          label={words("variant.size")}
          options={kind === "casual" ? [...sizes, { value: undefined, label: t("custom") }] : sizes}
          value={size}
          onChoose={(name) =>
            name
              ? onChoose({ kind, variant: variantFor(name, sheet.noguess) })
              : setCustomising(true)
          }
        />
      )}
      {kind === "casual" && (
        <Choice
          label={words("variant.mode")}
          options={[
            { value: true, label: words("variant.mode.noguess") },
            { value: false, label: words("variant.mode.random") },
          ]}
          value={sheet.noguess}
          onChoose={(noguess) => onChoose({ kind, variant: variantFor(size ?? sheet, noguess) })}
        />
      )}
      {customising && (
        <CustomSize
          sheet={sheet}
          onChoose={(custom) => onChoose({ kind, variant: custom })}
          onClose={() => setCustomising(false)}
        />
      )}
    </Row>
  );
}
