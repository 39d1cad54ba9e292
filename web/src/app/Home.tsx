import { homeSections } from "@/features/registry";
import styles from "./Shell.module.css";

export function Home() {
  return (
    <div className={styles.home}>
      {homeSections.map(({ key, Section }) => (
        <Section key={key} />
      ))}
    </div>
  );
}
