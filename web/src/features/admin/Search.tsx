import { useSearchParams } from "react-router";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import styles from "./admin.module.css";
import { Form } from "./Form";
import { messages } from "./messages";

/** A search box that keeps its text in the address, as `?name=`. */
export function Search({ name, label }: { name: string; label: string }) {
  const t = useText(messages);
  const [params, setParams] = useSearchParams();
  const search = (text: string) => setParams({ ...Object.fromEntries(params), [name]: text });
  const asked = params.get(name) ?? "";
  return (
    <Form
      resetKey={asked}
      className={styles.inline}
      onSubmit={(fields) => search(fields(name).trim())}
    >
      <TextField type="search" name={name} label={label} defaultValue={asked} />
      <Button type="submit">{t("find")}</Button>
    </Form>
  );
}
