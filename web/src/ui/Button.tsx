import type { ComponentProps } from "react";
import { Link } from "react-router";
import { classes } from "@/lib/classes";
import styles from "./Button.module.css";
import { Icon, type IconName } from "./Icon";

interface Look {
  tone?: "primary" | "plain" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
}

function look(tone: Look["tone"] = "plain", small = false, extra?: string) {
  return classes(styles.button, styles[tone], small && styles.small, extra);
}

export function Button(props: Look & ComponentProps<"button">) {
  const { tone, small, icon, className, children, ...rest } = props;
  return (
    <button type="button" className={look(tone, small, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function ButtonLink(props: Look & ComponentProps<typeof Link>) {
  const { tone, small, icon, className, children, ...rest } = props;
  return (
    <Link className={look(tone, small, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

type IconButtonProps = Look & ComponentProps<"button"> & { icon: IconName; label: string };

export function IconButton({ label, tone = "quiet", className, ...rest }: IconButtonProps) {
  const round = classes(styles.round, className);
  return <Button tone={tone} className={round} aria-label={label} title={label} {...rest} />;
}
