import { Component, type ReactNode } from "react";
import { ErrorNotice } from "./ErrorNotice";

/** Keeps what is around a page when it crashes, or when its script is gone after an upgrade. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: undefined };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return <ErrorNotice error={this.state.error} onRetry={() => location.reload()} />;
  }
}
