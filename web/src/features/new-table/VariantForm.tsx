import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { loadOwnModule } from "@/games/registry";
import { useSheet } from "@/games/script/cover/useSheet";
import { slug } from "@/games/script/design";
import { type Game, GameService, type VariantKey } from "@/gen/parlour/rooms/v1/games_pb";
import { hasKey, type Messages } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { capitalised } from "@/lib/capitalised";
import { classes } from "@/lib/classes";
import { useDebounced } from "@/lib/useDebounced";
import { SelectField, TextField } from "@/ui/Field";
import { Stack } from "@/ui/Surface";
import styles from "./form.module.css";
import { messages } from "./messages";
import { columnOf, findKey, memberName } from "./variantKeys";
import { namesIn, readKey, writeKey } from "./variantText";

const CHECK_AFTER_MS = 350;
/** With more cards than this there is a field to find one, and only so many are listed. */
const EASILY_SCANNED = 30;
const MOST_LISTED = 200;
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
    queryKey: ["variant", game.id, game.rulesVersion, seats, variant],
    queryFn: () => games.getRules({ game: game.id, seats, variant }),
    placeholderData: keepPreviousData,
  });
  const labels = useQuery({
    queryKey: ["labels", game.id],
    queryFn: async () => (await loadOwnModule(game.id))?.messages ?? NO_LABELS,
  });
  const shared = { text: value, onChange, labels: labels.data ?? NO_LABELS };
  const named = game.variantKeys.filter(({ members }) => members.length > 0);
  const others = game.variantKeys.filter(({ members }) => members.length === 0);

  return (
    <Stack>
      <div className={styles.fields}>
        {others.map((key) => {
          const Control = key.name.includes("#") ? Family : Member;
          return <Control key={key.name} of={key} {...shared} />;
        })}
      </div>
      {named.length > 0 && <NamedFamilies game={game.id} keys={named} {...shared} />}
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

type NamedProps = Omit<KeyProps, "of"> & { game: string; keys: VariantKey[] };

/** Keys such as `#.cost` and `#.count`: pick a card by its name, then set any of its cells. */
function NamedFamilies({ game, keys, ...props }: NamedProps) {
  const t = useText(messages);
  const [typed, setTyped] = useState("");
  const [wanted, setWanted] = useState("");
  const all = [...new Set(keys.flatMap(({ members }) => members))];
  const names = new Map(useSheet(game)?.cards.map(({ id, name }) => [id, name]));
  const nameOf = (member: string) => names.get(member) ?? member;
  const sought = slug(typed);
  const found = all.filter((member) => member.includes(sought)).slice(0, MOST_LISTED);
  const chosen = found.includes(wanted) ? wanted : (found[0] ?? "");
  const changed = new Set(
    namesIn(props.text).flatMap((name) => {
      const { key, member = 0 } = findKey(keys, name) ?? {};
      return key?.members[member] ?? [];
    }),
  );
  return (
    <fieldset className={classes(styles.fields, styles.named)} aria-label={t("cards")}>
      {all.length > EASILY_SCANNED && (
        <TextField
          label={t("findCard")}
          type="search"
          hint={t("cardsListed", { listed: found.length, all: all.length })}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <SelectField
        label={t("card")}
        value={chosen}
        onChange={({ target }) => setWanted(target.value)}
      >
        {found.map((member) => (
          <option key={member} value={member}>
            {changed.has(member) ? t("changed", { member: nameOf(member) }) : nameOf(member)}
          </option>
        ))}
      </SelectField>
      {keys.map((key) => {
        const number = key.members.indexOf(chosen);
        const label = key.name === "#.count" ? t("copies") : columnOf(key);
        return (
          number >= 0 && <Member key={key.name} of={key} number={number} label={label} {...props} />
        );
      })}
    </fieldset>
  );
}

type MemberProps = KeyProps & { number?: number; label?: string };

function Member({ of: key, text, labels, onChange, number = 0, label = key.help }: MemberProps) {
  const t = useText(messages);
  const own = useText(labels);
  const word = (id: string, fallback: string) => (hasKey(labels, id) ? own(id) : fallback);
  const name = memberName(key, number);
  const standard = key.defaults[number] ?? "";
  const field = {
    label: word(`variant.${key.name}`, capitalised(label)),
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
    case "number": {
      const { min, max, whole } = kind.value;
      const range = { min, max, step: whole ? 1 : "any" };
      return <TextField {...field} {...range} value={field.value.trim()} type="number" />;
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
