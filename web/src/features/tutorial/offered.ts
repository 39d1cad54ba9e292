import { preference } from "@/lib/storage";

/** Home offers the tutorial until it has been opened or turned down. */
export const offered = preference("tutorial", ["open", "answered"], "open");
