import { compile } from "../../config/kernels.js";
import { ONE } from "../../dist/engine/network/scales.js";

const KERNELS = new WebAssembly.Module(await compile("kernels/training.ts"));
const MOST_FEATURES_PRESENT = 1024;
// AdamW.
const MOMENTUM = 0.9;
const SMOOTHING = 0.995;
const EPSILON = 1e-6;
/** So that sums of rows stay within 16 bits. */
const LARGEST_WEIGHT = 6;

/**
 * The network in floats. Its rows are the features', the bias, and the buckets' output weights. `factorsOf` names extra rows, numbered
 * from 0, that a feature shares with others like it; they teach the rare features, and are folded into them.
 */
export class Model {
  constructor({ features, width, buckets, factors = 0, factorsOf = () => [], spread, decay }, random) {
    Object.assign(this, { features, width, decay });
    const folded = (features + 1 + buckets) * width;
    this.factorsOf = Array.from({ length: features }, (_, feature) =>
      factorsOf(feature).map((factor) => folded + width * factor),
    );
    const memory = new WebAssembly.Memory({ initial: Math.ceil((8 * folded + 16_384) / 65_536) });
    this.kernels = new WebAssembly.Instance(KERNELS, { env: { memory } }).exports;
    this.list = new Uint16Array(memory.buffer, 1024, MOST_FEATURES_PRESENT);
    this.hidden = new Float32Array(memory.buffer, 4096, width);
    this.rows = new Float32Array(memory.buffer, 8192, folded);
    this.rowGradients = new Float32Array(memory.buffer, 8192 + 4 * folded, folded);

    this.weights = Float32Array.from({ length: folded + factors * width }, (_, index) => {
      const row = Math.floor(index / width);
      if (row === features) return 0.4;
      if (row > features && index < folded) return 0.2 * (random() - 0.5);
      return row < features && factors > 0 ? 0 : spread * (random() - 0.5);
    });
    [this.gradients, this.means, this.squares] = [0, 1, 2].map(() => new Float32Array(this.weights.length));
    this.#fold();
  }

  /** Adds the gradient for the first `count` features in `list`, whose target is a share of a win. Gives the squared error. */
  learn(count, bucket, target) {
    const { width, hidden, rows, rowGradients, list, kernels } = this;
    list[count] = this.features;
    kernels.sumRows(hidden.byteOffset, rows.byteOffset, list.byteOffset, count + 1, width);
    const outputs = (this.features + 1 + bucket) * width;
    let logOdds = 0;
    for (let unit = 0; unit < width; unit++) {
      // Clipping without a branch.
      const clipped = (Math.abs(hidden[unit]) - Math.abs(hidden[unit] - 1) + 1) / 2;
      hidden[unit] = clipped;
      logOdds += clipped * clipped * rows[outputs + unit];
    }
    const error = 1 / (1 + Math.exp(-logOdds)) - target;
    for (let unit = 0; unit < width; unit++) {
      const clipped = hidden[unit];
      rowGradients[outputs + unit] += error * clipped * clipped;
      hidden[unit] = 2 * error * clipped * rows[outputs + unit] * +(clipped < 1);
    }
    kernels.addToRows(hidden.byteOffset, rowGradients.byteOffset, list.byteOffset, count + 1, width);
    return error * error;
  }

  step(rate) {
    const { width, weights, gradients, means, squares, rowGradients, decay } = this;
    gradients.fill(0).set(rowGradients);
    this.#eachFactor((row, factor) => {
      for (let unit = 0; unit < width; unit++) gradients[factor + unit] += rowGradients[row + unit];
    });
    rowGradients.fill(0);
    for (let index = 0; index < weights.length; index++) {
      const gradient = gradients[index];
      // The tiny terms keep these from becoming denormal, which is slow.
      means[index] = MOMENTUM * means[index] + (1 - MOMENTUM) * gradient + 1e-20;
      squares[index] = SMOOTHING * squares[index] + (1 - SMOOTHING) * gradient * gradient + 1e-20;
      const moved =
        weights[index] -
        rate * (means[index] / (Math.sqrt(squares[index]) + EPSILON) + decay * weights[index]);
      weights[index] = Math.abs(moved) < LARGEST_WEIGHT ? moved : weights[index];
    }
    this.#fold();
  }

  /** As the engine reads them. */
  quantized() {
    return new Uint8Array(Int16Array.from(this.rows, (weight) => Math.round(ONE * weight)).buffer);
  }

  #fold() {
    const { width, rows, weights } = this;
    rows.set(weights.subarray(0, rows.length));
    this.#eachFactor((row, factor) => {
      for (let unit = 0; unit < width; unit++) rows[row + unit] += weights[factor + unit];
    });
  }

  #eachFactor(visit) {
    for (const [feature, factors] of this.factorsOf.entries())
      for (const factor of factors) visit(feature * this.width, factor);
  }
}
