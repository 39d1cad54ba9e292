import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { loadGame } from "@/games/registry";
import { type Game, GameService, type VariantKey } from "@/gen/parlour/rooms/v1/games_pb";
import { hasKey, type Messages } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { useDebounced } from "@/lib/useDebounced";
import { SelectField, TextField } from "@/ui/Field";
import { Stack } from "@/ui/Surface";
import styles from "./form.module.css";
import { messages } from "./messages";
import { readKey, writeKey } from "./variantText";

const CHECK_AFTER_MS = 350;
const NO_LABELS: Messages = { en: {}, de: {}, pl: {} };

interface Props {
  game: Game;
  seats: number;
  /** The variant's text, which the fields and the text box both edit. */
  value: string;
  onChange(variant: string): void;
}

/** A field for each of a game's variant keys, and the same as text, checked by the server. */
export function VariantForm({ game, seats, value, onChange }: Props) {
  const t = useText(messages);
  const games = useClient(GameService);
  const variant = useDebounced(value, CHECK_AFTER_MS);
  const check = useQuery({
    queryKey: ["variant", game.id, seats, variant],
    queryFn: () => games.getRules({ game: game.id, seats, variant }),
    placeholderData: keepPreviousData,
  });
  const labels = useQuery({
    queryKey: ["labels", game.id],
    queryFn: async () => (await loadGame(game.id)).messages,
  });

  return (
    <Stack>
      <div className={styles.fields}>
        {game.variantKeys.map((key) => {
          const Control = key.name.includes("#") ? Family : Member;
          const shared = { text: value, onChange, labels: labels.data ?? NO_LABELS };
          return <Control key={key.name} of={key} {...shared} />;
        })}
      </div>
      <TextField
        label={t("asText")}
        hint={t("asTextHint")}
        placeholder={t("standard")}
        autoCapitalize="off"
        spellCheck={false}
        aria-invalid={check.isError}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <ErrorNotice error={check.error} />
    </Stack>
  );
}

interface KeyProps {
  of: VariantKey;
  text: string;
  labels: Messages;
  onChange(variant: string): void;
}

/** Keys such as `card#.points`: pick a number, then set that member. */
function Family(props: KeyProps) {
  const t = useText(messages);
  const [number, setNumber] = useState(0);
  const names = props.of.defaults.map((_, member) => memberName(props.of, member));
  return (
    <fieldset className={styles.family} aria-label={props.of.name}>
      <SelectField
        label={t("member")}
        value={number}
        onChange={({ target }) => setNumber(Number(target.value))}
      >
        {names.map((name, member) => (
          <option key={name} value={member}>
            {readKey(props.text, name) === undefined ? member : t("changed", { member })}
          </option>
        ))}
      </SelectField>
      <Member {...props} number={number} />
    </fieldset>
  );
}

function memberName(key: VariantKey, number: number): string {
  return key.name.replace("#", `${number}`);
}

function Member({ of: key, text, labels, onChange, number = 0 }: KeyProps & { number?: number }) {
  const t = useText(messages);
  const own = useText(labels);
  const word = (id: string, fallback: string) => (hasKey(labels, id) ? own(id) : fallback);
  const name = memberName(key, number);
  const standard = key.defaults[number] ?? "";
  const field = {
    label: word(`variant.${key.name}`, key.help),
    value: readKey(text, name) ?? standard,
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(writeKey(text, name, target.value, standard)),
  };

  const { kind } = key;
  switch (kind.case) {
    case "choice": {
      const value = field.value.trim().toLowerCase();
      return (
        <SelectField {...field} value={value}>
          {[...new Set([...kind.value.options, value])].map((option) => (
            <option key={option} value={option}>
              {word(`variant.${key.name}.${option}`, option)}
            </option>
          ))}
        </SelectField>
      );
    }
    case "integer": {
      const range = { min: kind.value.min, max: kind.value.max };
      const value = field.value.trim();
      return (
        <TextField {...field} {...range} value={value} type="number" hint={t("integer", range)} />
      );
    }
    case "list": {
      const { longest, max } = kind.value;
      return <TextField {...field} hint={t("list", { longest, max })} />;
    }
    case "counts": {
      const letters = [...kind.value.letters].join(" ");
      return <TextField {...field} hint={t("counts", { letters, max: kind.value.max })} />;
    }
    default:
      return <TextField {...field} />;
  }
}
