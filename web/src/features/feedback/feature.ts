import type { Feature } from "../contract";
import { FeedbackButton } from "./FeedbackButton";

export default { footerWidget: { order: 10, Widget: FeedbackButton } } satisfies Feature;
