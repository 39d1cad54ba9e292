import { type Timestamp, timestampDate } from "@bufbuild/protobuf/wkt";
import { locale } from "@/i18n/locale";
import { useStore } from "@/lib/useStore";
import styles from "./chat.module.css";

/** The time of day, with as much of the date as differs from today's. */
export function SentAt({ time }: { time: Timestamp | undefined }) {
  const lang = useStore(locale);
  if (!time) return null;
  const date = timestampDate(time);
  const today = new Date();
  // The region decides between 14:00 and 2:00 PM.
  const regional = navigator.languages.find((tag) => new RegExp(`^${lang}-[A-Z]{2}$`).test(tag));
  const words = date.toLocaleString(regional ?? lang, {
    ...(date.getFullYear() !== today.getFullYear() && { year: "numeric" }),
    ...(date.toDateString() !== today.toDateString() && { month: "short", day: "numeric" }),
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <time className={styles.time} dateTime={date.toISOString()}>
      {words}
    </time>
  );
}
