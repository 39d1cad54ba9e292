/** The device's clock may be wrong in either direction, so the server is asked this often anyway. */
const USUAL_MS = 60_000;
const SOON_MS = 2_000;

/** How long after `now` to ask which day it is. Both are times on the device's clock. */
export function dayCheckDelay(dayEnd: number | undefined, now: number): number {
  const left = (dayEnd ?? Number.POSITIVE_INFINITY) - now;
  return Math.abs(left) < USUAL_MS ? Math.max(left, SOON_MS) : USUAL_MS;
}
