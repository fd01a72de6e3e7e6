const THIS_COMPUTER = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** The private ranges of RFC 1918, and names that only a local network knows. */
const THIS_NETWORK =
  /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|[\w-]+|.+\.(local|internal))$/;

/** Where an address with this host name can be opened. */
export function reachOf(hostname: string): "computer" | "network" | "anywhere" {
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return THIS_NETWORK.test(hostname) ? "network" : "anywhere";
}
