import type { GameCard } from "../contract";
import { messages } from "./card.messages";
import { Thumbnail } from "./Thumbnail";

export default { messages, Thumbnail, page: () => import("./play/MinesPage") } satisfies GameCard;
