import { Scope } from "@/gen/parlour/common/v1/scope_pb";

export const SCOPES = ["READ", "PLAY", "SOCIAL", "LAB", "STUDIO"] as const;

export function scopeNames(scopes: Scope[]) {
  return SCOPES.filter((name) => scopes.includes(Scope[name]));
}
