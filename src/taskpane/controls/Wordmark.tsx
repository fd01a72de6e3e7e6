import type { JSX } from "preact";

export function Wordmark(): JSX.Element {
  return (
    <span class="wordmark">
      <span>Up</span>
      <span>Down</span>
    </span>
  );
}
