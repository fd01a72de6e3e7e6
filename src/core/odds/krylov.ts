import { addScaled, dot } from "./matrix";

const RESIDUAL = 1e-14;

/**
 * Solves `apply(x) = target` for a linear `apply`, by least residuals over a growing Krylov space
 * (GMRES). It takes at most one call for each unknown, and seldom more than twenty.
 */
export function solveLinear(
  apply: (vector: Float64Array) => Float64Array,
  target: Float64Array,
): Float64Array {
  const solution = new Float64Array(target.length);
  const residual = target.slice();
  const basis: { source: Float64Array; image: Float64Array }[] = [];
  let error = norm(residual);
  let next: Float64Array = residual;

  while (error > RESIDUAL && basis.length < target.length) {
    const source = scaled(next, 1 / norm(next));
    const image = apply(source);
    // Twice, because once leaves rounding errors that are not at right angles.
    for (const known of [...basis, ...basis]) {
      const overlap = dot(image, known.image);
      addScaled(image, -overlap, known.image);
      addScaled(source, -overlap, known.source);
    }
    const length = norm(image);
    if (length < RESIDUAL) break;
    const found = { source: scaled(source, 1 / length), image: scaled(image, 1 / length) };
    basis.push(found);

    const amount = dot(residual, found.image);
    addScaled(solution, amount, found.source);
    addScaled(residual, -amount, found.image);
    const before = error;
    error = norm(residual);
    // A residual that hardly changed would only point the same way again.
    next = error < 0.9 * before ? residual : found.image;
  }
  return solution;
}

function norm(vector: Float64Array): number {
  return Math.sqrt(dot(vector, vector));
}

function scaled(vector: Float64Array, times: number): Float64Array {
  return vector.map((each) => each * times);
}
