import styles from "./Choice.module.css";

interface Props<T> {
  label: string;
  options: readonly { value: T; label: string; title?: string }[];
  value: T;
  /** Also called for the option that is chosen already. */
  onChoose(value: T): void;
}

/** A few buttons side by side, of which one is pressed. */
export function Choice<T>({ label, options, value, onChoose }: Props<T>) {
  return (
    <fieldset className={styles.choice} aria-label={label}>
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          title={option.title}
          aria-pressed={option.value === value}
          onClick={() => onChoose(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
