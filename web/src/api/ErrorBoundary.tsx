import { Component, type ReactNode } from "react";
import { useText } from "@/i18n/useText";
import { Dialog } from "@/ui/Dialog";
import { MessagePage } from "@/ui/MessagePage";
import { ErrorNotice } from "./ErrorNotice";
import { messages } from "./messages";

interface Props {
  /** What it guards, if that is a whole page or a dialog. The notice then gets a heading. */
  around?: "page" | { closeDialog(): void };
  children: ReactNode;
}

/** Keeps the rest of the app when a part crashes, or when its script doesn't load. */
export class ErrorBoundary extends Component<Props, { error: unknown }> {
  override state = { error: undefined };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? <Failure error={error} around={this.props.around} /> : this.props.children;
  }
}

function Failure({ error, around }: Pick<Props, "around"> & { error: unknown }) {
  const title = useText(messages)("cannotShow");
  const notice = <ErrorNotice fatal error={error} />;
  if (!around) return notice;
  if (around === "page") return <MessagePage title={title}>{notice}</MessagePage>;
  return (
    <Dialog title={title} onClose={around.closeDialog}>
      {notice}
    </Dialog>
  );
}
