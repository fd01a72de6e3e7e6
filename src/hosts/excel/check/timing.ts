const TRIPS = 15;

/** Makes the trip several times, and tells how long it took. */
export async function timeRoundTrips(trip: (step: number) => Promise<void>): Promise<string> {
  const times: number[] = [];
  for (let step = 0; step < TRIPS; step++) {
    const began = performance.now();
    await trip(step);
    times.push(Math.round(performance.now() - began));
  }
  times.sort((a, b) => a - b);
  return `median ${times[TRIPS >> 1]} ms, slowest ${times.at(-1)} ms, of ${TRIPS}`;
}
