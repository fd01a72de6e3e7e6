/** A dense matrix, row after row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly cells: Float64Array;
}

/** Smaller numbers are left out of a product. */
const NO_WEIGHT = 1e-25;

export function zeroMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, cells: new Float64Array(rows * columns) };
}

export function rowOf({ columns, cells }: Matrix, row: number): Float64Array {
  return cells.subarray(row * columns, (row + 1) * columns);
}

export function transpose({ rows, columns, cells }: Matrix): Matrix {
  const result = zeroMatrix(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      result.cells[column * rows + row] = cells[row * columns + column]!;
    }
  }
  return result;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!;
  return total;
}

/** Adds `times` × `source` to `target`. */
export function addScaled(target: Float64Array, times: number, source: Float64Array): void {
  for (let at = 0; at < source.length; at++) target[at]! += times * source[at]!;
}

/** A row of chances × the matrix. It takes four rows in a pass, and skips those of no weight. */
export function applyMatrix(vector: Float64Array, matrix: Matrix): Float64Array {
  const { rows, columns, cells } = matrix;
  const result = new Float64Array(columns);
  let row = 0;
  for (; row + 4 <= rows; row += 4) {
    const w0 = vector[row]!;
    const w1 = vector[row + 1]!;
    const w2 = vector[row + 2]!;
    const w3 = vector[row + 3]!;
    if (w0 + w1 + w2 + w3 < NO_WEIGHT) continue;
    for (let column = 0, at = row * columns; column < columns; column++, at++) {
      result[column]! +=
        w0 * cells[at]! +
        w1 * cells[at + columns]! +
        (w2 * cells[at + 2 * columns]! + w3 * cells[at + 3 * columns]!);
    }
  }
  for (; row < rows; row++) addScaled(result, vector[row]!, rowOf(matrix, row));
  return result;
}

/** Works out 3 × 3 cells at a time, so that each number fetched is used three times. */
export function multiply(left: Matrix, right: Matrix): Matrix {
  const result = zeroMatrix(left.rows, right.columns);
  const columnStrips = stripsOf(transpose(right));
  const block = new Float64Array(9);
  stripsOf(left).forEach((rows, down) => {
    columnStrips.forEach((columns, across) => {
      multiplyStrips(rows, columns, block);
      for (let row = 3 * down, at = 0; at < 9 && row < result.rows; row++) {
        for (let column = 3 * across; column < 3 * across + 3; column++, at++) {
          if (column < result.columns) result.cells[row * result.columns + column] = block[at]!;
        }
      }
    });
  });
  return result;
}

/** Three rows, interleaved. Outside `from` to `to` they hold nothing of any weight. */
interface Strip {
  readonly cells: Float64Array;
  readonly from: number;
  readonly to: number;
}

function stripsOf({ rows, columns, cells }: Matrix): Strip[] {
  return Array.from({ length: Math.ceil(rows / 3) }, (_, index) => {
    const strip = { cells: new Float64Array(3 * columns), from: 3 * columns, to: 0 };
    for (let row = 3 * index; row < Math.min(rows, 3 * index + 3); row++) {
      for (let column = 0; column < columns; column++) {
        const value = cells[row * columns + column]!;
        if (Math.abs(value) < NO_WEIGHT) continue;
        strip.cells[3 * column + (row % 3)] = value;
        strip.from = Math.min(strip.from, 3 * column);
        strip.to = Math.max(strip.to, 3 * column + 3);
      }
    }
    return strip;
  });
}

function multiplyStrips(rows: Strip, columns: Strip, block: Float64Array): void {
  const x = rows.cells;
  const y = columns.cells;
  const to = Math.min(rows.to, columns.to);
  // prettier-ignore
  let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0;
  // prettier-ignore
  for (let at = Math.max(rows.from, columns.from); at < to; at += 3) {
    const x0 = x[at]!, x1 = x[at + 1]!, x2 = x[at + 2]!;
    const y0 = y[at]!, y1 = y[at + 1]!, y2 = y[at + 2]!;
    a += x0 * y0; b += x0 * y1; c += x0 * y2;
    d += x1 * y0; e += x1 * y1; f += x1 * y2;
    g += x2 * y0; h += x2 * y1; i += x2 * y2;
  }
  // prettier-ignore
  {
    block[0] = a; block[1] = b; block[2] = c;
    block[3] = d; block[4] = e; block[5] = f;
    block[6] = g; block[7] = h; block[8] = i;
  }
}
