import { useLayoutEffect } from "react";
import { locale } from "@/i18n/locale";
import { LOCALES, type Locale } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { preference } from "@/lib/storage";
import { useMediaQuery } from "@/lib/useMediaQuery";
import { useStore } from "@/lib/useStore";
import { IconButton } from "@/ui/Button";
import { messages } from "./messages";
import styles from "./Preferences.module.css";

const LANGUAGES: Record<Locale, string> = { en: "English", de: "Deutsch", pl: "Polski" };

const theme = preference("theme", ["system", "light", "dark"], "system");

export function Preferences() {
  return (
    <>
      <LanguagePicker />
      <ThemeSwitch />
    </>
  );
}

function LanguagePicker() {
  const t = useText(messages);
  const current = useStore(locale);
  useLayoutEffect(() => {
    document.documentElement.lang = current;
  }, [current]);

  return (
    <div className={styles.language}>
      <span aria-hidden="true">{current}</span>
      <select
        aria-label={t("language")}
        value={current}
        onChange={({ target }) => locale.set(LOCALES[target.selectedIndex] ?? current)}
      >
        <LanguageOptions />
      </select>
    </div>
  );
}

export function LanguageOptions() {
  return LOCALES.map((option) => (
    <option key={option} value={option} lang={option}>
      {LANGUAGES[option]}
    </option>
  ));
}

function ThemeSwitch() {
  const t = useText(messages);
  const chosen = useStore(theme);
  const systemIsDark = useMediaQuery("(prefers-color-scheme: dark)");
  const dark = chosen === "system" ? systemIsDark : chosen === "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);

  return (
    <IconButton
      icon={dark ? "sun" : "moon"}
      label={t(dark ? "light" : "dark")}
      onClick={() => theme.set(dark ? "light" : "dark")}
    />
  );
}
