import { useMe } from "@/api/useMe";
import { Registration } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Row, Stack } from "@/ui/Surface";
import styles from "./AccountBenefits.module.css";
import { messages } from "./benefits.messages";
import { useReturnHere } from "./useReturn";
import { useSite } from "./useSite";

const BENEFITS = [
  ["friends", "people"],
  ["inbox", "mail"],
  ["rating", "flag"],
  ["devices", "person"],
] as const;

/** Tells a guest what an account adds, and leads to the next step towards one. */
export function AccountBenefits() {
  const t = useText(messages);
  const unverified = useMe().isUnverified;
  return (
    <Stack className={styles.benefits}>
      <h3>{t("title")}</h3>
      <ul>
        {BENEFITS.map(([benefit, icon]) => (
          <li key={benefit}>
            <Icon name={icon} />
            {t(benefit)}
          </li>
        ))}
      </ul>
      <p>{t(unverified ? "unverified" : "keep")}</p>
      <AccountLinks />
    </Stack>
  );
}

/** Links to log in, and to register where the site allows it, or to verify after registering. */
export function AccountLinks() {
  const t = useText(messages);
  const state = useReturnHere();
  const closed = useSite().data?.registration === Registration.CLOSED;
  const { isUnverified } = useMe();
  return (
    <Row>
      {isUnverified && (
        <ButtonLink to="/check-mail" state={state} tone="primary">
          {t("verify")}
        </ButtonLink>
      )}
      {!closed && !isUnverified && (
        <ButtonLink to="/register" state={state} tone="primary">
          {t("register")}
        </ButtonLink>
      )}
      <ButtonLink to="/login" state={state}>
        {t("logIn")}
      </ButtonLink>
    </Row>
  );
}
