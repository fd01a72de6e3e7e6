/** A sparse matrix, built a row at a time. */
export class SparseRows {
  private readonly starts: number[] = [0];
  private readonly columns: number[] = [];
  private readonly values: number[] = [];

  get entries(): number {
    return this.columns.length;
  }

  /** An entry in the same column as the one before is added to that. */
  add(column: number, value: number): void {
    const { starts, columns, values } = this;
    const last = columns.length - 1;
    if (last >= starts[starts.length - 1]! && columns[last] === column) {
      values[last]! += value;
    } else {
      columns.push(column);
      values.push(value);
    }
  }

  endRow(): void {
    this.starts.push(this.columns.length);
  }

  /** The row's dot product with `vector`. */
  gather(row: number, vector: Float64Array): number {
    const { starts, columns, values } = this;
    const end = starts[row + 1]!;
    let at = starts[row]!;
    let total = 0;
    // Three at a time, since the engine checks each array again on every pass.
    for (; at + 3 <= end; at += 3) {
      total +=
        values[at]! * vector[columns[at]!]! +
        values[at + 1]! * vector[columns[at + 1]!]! +
        values[at + 2]! * vector[columns[at + 2]!]!;
    }
    for (; at < end; at++) total += values[at]! * vector[columns[at]!]!;
    return total;
  }

  forEachIn(row: number, visit: (column: number, value: number) => void): void {
    const { starts, columns, values } = this;
    for (let at = starts[row]!; at < starts[row + 1]!; at++) visit(columns[at]!, values[at]!);
  }

  /** Adds `times` × the row to `vector`. */
  scatter(row: number, times: number, vector: Float64Array): void {
    const { starts, columns, values } = this;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) {
      vector[columns[at]!]! += times * values[at]!;
    }
  }
}
