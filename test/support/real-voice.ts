import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { onPath } from "./programs";

export const lacksVoice = !onPath("speech-dispatcher") || !onPath("espeak-ng");

/** espeak-ng behind a speech-dispatcher of its own, which plays into a file. `launching` leads Chromium to it. */
export async function startVoice() {
  const folder = mkdtempSync(join(tmpdir(), "updown-voice-"));
  const [socket, sound] = [join(folder, "socket"), join(folder, "sound.raw")];
  writeFileSync(
    join(folder, "speechd.conf"),
    [
      'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"',
      'AudioOutputMethod "alsa"',
      `AudioALSADevice "file:'${sound}',raw"`,
      "",
    ].join("\n"),
  );
  const server = spawn(
    "speech-dispatcher",
    ["-s", "-t", "0", "-C", folder, "-L", folder, "-P", join(folder, "pid"), "-S", socket],
    { stdio: "ignore" },
  );
  const ended = once(server, "exit");
  await vi.waitUntil(() => existsSync(socket), 30_000);
  return {
    launching: {
      args: ["--enable-speech-dispatcher"],
      env: { ...process.env, SPEECHD_ADDRESS: `unix_socket:${socket}` },
    },
    /** How many bytes of what has been played are not silence. */
    loudBytes: () => (existsSync(sound) ? readFileSync(sound).filter(Boolean).length : 0),
    async stop() {
      server.kill();
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
