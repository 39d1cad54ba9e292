import { expect } from "@playwright/test";

async function askMailpit<T>(path: string): Promise<T> {
  const response = await fetch(`${process.env.PARLOUR_E2E_MAILPIT}/api/v1/${path}`);
  if (!response.ok) throw new Error(`Mailpit answered ${response.status} to ${path}`);
  return (await response.json()) as T;
}

/** The mail that has reached an address, the newest first. */
export async function mailTo(address: string) {
  const query = encodeURIComponent(`to:${address}`);
  const { messages } = await askMailpit<{ messages: { ID: string }[] }>(`search?query=${query}`);
  return Promise.all(
    messages.map(({ ID }) => askMailpit<{ Subject: string; Text: string }>(`message/${ID}`)),
  );
}

/** Waits until `count` mails to an address have a link to `path`, and returns the newest link. */
export async function mailedLink(address: string, path: string, count = 1): Promise<string> {
  const start = `${process.env.PARLOUR_E2E_URL}${path}`;
  const links = async () =>
    (await mailTo(address)).flatMap(
      ({ Text }) => Text.split(/\s+/).find((word) => word.startsWith(start)) ?? [],
    );
  await expect
    .poll(async () => (await links()).length, `mail to ${address} with a link to ${path}`)
    .toBeGreaterThanOrEqual(count);
  return (await links())[0] ?? "";
}
