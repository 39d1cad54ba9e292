import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { locale } from "@/i18n/locale";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { Select } from "@/ui/Field";
import { Loading } from "@/ui/Loading";
import styles from "./EmojiPicker.module.css";
import { type Emoji, GROUPS, type Group, inGroup, loadEmoji, search } from "./emoji";
import { messages } from "./emoji.messages";

const COLUMNS = 6;

interface Props {
  onPick(emoji: string): void;
  onClose(): void;
}

export default function EmojiPicker({ onPick, onClose }: Props) {
  const t = useText(messages);
  const lang = useStore(locale);
  const [query, setQuery] = useState("");
  const [group, setGroup] = useState<Group>("table");
  const picker = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    picker.current?.querySelector("input")?.focus();
    picker.current?.scrollIntoView({ block: "nearest" });
  }, []);

  const all = useQuery({
    queryKey: ["emoji", lang],
    queryFn: () => loadEmoji(lang),
    staleTime: Infinity,
  });
  const shown = useMemo(
    () => all.data && (query.trim() ? search(all.data, query) : inGroup(all.data, group)),
    [all.data, query, group],
  );

  function onEscape(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    // Or a dialog around the picker would close too.
    event.preventDefault();
    onClose();
  }

  function onSearchKey(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    if (event.key === "ArrowDown") picker.current?.querySelector("button")?.focus();
    else if (shown?.[0]) onPick(shown[0].emoji);
  }

  return (
    <fieldset ref={picker} className={styles.picker} aria-label={t("title")} onKeyDown={onEscape}>
      <input
        type="search"
        aria-label={t("search")}
        placeholder={t("search")}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={onSearchKey}
      />
      <Select
        aria-label={t("group")}
        value={group}
        onChange={({ target }) => {
          setGroup(target.value as Group);
          setQuery("");
        }}
      >
        {GROUPS.map((key) => (
          <option key={key} value={key}>
            {t(key)}
          </option>
        ))}
      </Select>
      <div className={styles.found} key={`${group} ${query}`}>
        <ErrorNotice error={all.error} onRetry={all.refetch} />
        {all.isPending && <Loading />}
        {shown?.length === 0 && <p role="status">{t("none")}</p>}
        {shown && <Grid shown={shown} onPick={onPick} />}
      </div>
    </fieldset>
  );
}

/** One stop for the Tab key, and arrow keys within. */
function Grid({ shown, onPick }: { shown: Emoji[] } & Pick<Props, "onPick">) {
  const [focus, setFocus] = useState(0);

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>) {
    const target = {
      ArrowLeft: focus - 1,
      ArrowRight: focus + 1,
      ArrowUp: focus - COLUMNS,
      ArrowDown: focus + COLUMNS,
      Home: 0,
      End: shown.length - 1,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[target]?.focus();
  }

  return (
    <div className={styles.grid} style={{ gridTemplateColumns: `repeat(${COLUMNS}, 1fr)` }}>
      {shown.map(({ emoji, label }, index) => (
        <button
          key={emoji}
          type="button"
          aria-label={label}
          title={label}
          tabIndex={index === focus ? 0 : -1}
          onFocus={() => setFocus(index)}
          onKeyDown={onKeyDown}
          onClick={() => onPick(emoji)}
        >
          {emoji}
        </button>
      ))}
    </div>
  );
}
