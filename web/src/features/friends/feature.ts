import type { Feature } from "../contract";
import { StayOnline } from "./StayOnline";

export default { Background: StayOnline } satisfies Feature;
