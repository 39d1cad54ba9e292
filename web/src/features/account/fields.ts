import type { KeyOf } from "@/i18n/messages";
import type { messages } from "./form.messages";

export interface FieldKind {
  label: KeyOf<typeof messages>;
  hint?: KeyOf<typeof messages>;
  type: "text" | "email" | "password";
  autoComplete: string;
  /** The refusals that are this field's fault. */
  faults: readonly string[];
}

const email = {
  label: "email",
  type: "email",
  autoComplete: "email",
  faults: ["BAD_EMAIL"],
} as const;

const password = {
  label: "password",
  type: "password",
  autoComplete: "current-password",
  faults: ["WRONG_PASSWORD", "WRONG_LOGIN"],
} as const;

const firstPassword = {
  label: "password",
  hint: "passwordHint",
  type: "password",
  autoComplete: "new-password",
  faults: ["BAD_PASSWORD"],
} as const;

/** Every field that a form about an account asks for. */
export const FIELDS = {
  username: {
    label: "username",
    hint: "usernameHint",
    type: "text",
    autoComplete: "username",
    faults: ["BAD_NAME", "USERNAME_TAKEN"],
  },
  ownUsername: { label: "username", type: "text", autoComplete: "username", faults: ["BAD_NAME"] },
  login: { label: "login", type: "text", autoComplete: "username", faults: [] },
  email,
  newEmail: { ...email, label: "newEmail" },
  password,
  currentPassword: { ...password, label: "currentPassword" },
  firstPassword,
  newPassword: { ...firstPassword, label: "newPassword" },
  invitation: {
    label: "invitation",
    hint: "invitationHint",
    type: "text",
    autoComplete: "off",
    faults: ["BAD_INVITATION"],
  },
} satisfies Record<string, FieldKind>;

export type FieldName = keyof typeof FIELDS;
