import type { JSX } from "preact";

export function Wordmark(): JSX.Element {
  return (
    <span class="wordmark" lang="en" dir="ltr">
      <span>Up</span>
      <span>Down</span>
    </span>
  );
}
