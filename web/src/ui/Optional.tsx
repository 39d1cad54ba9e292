import { Component, type ReactNode, Suspense } from "react";

/** A part that the page can do without: it shows nothing while it loads, or once it has crashed. */
export class Optional extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? null : <Suspense>{this.props.children}</Suspense>;
  }
}
