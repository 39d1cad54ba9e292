import { execFileSync } from "node:child_process";
import { findProgram, postgresFolders } from "./programs";

/** Runs SQL in the tests' own Postgres, to cause a fault or read a secret that no page can. */
export function sql(statements: string) {
  const database = process.env.PARLOUR_E2E_DATABASE;
  if (!database) throw new Error("no stack has been started");
  const args = ["--no-psqlrc", "--tuples-only", "--dbname", database, "--command", statements];
  return String(execFileSync(findProgram(["psql"], postgresFolders()), args, { stdio: "pipe" }));
}
