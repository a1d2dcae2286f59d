/** A residual this small, against the right-hand side, is far below the noise of any match log. */
const TOLERANCE = 1e-3;

/**
 * Matches between two bots pin down the gap between them, like a spring. Link `n` is entry `n` of
 * each list, in the order of `firsts`: a large league has a million, and a fit walks them thousands
 * of times.
 */
export interface Links {
  firsts: Int32Array;
  seconds: Int32Array;
  stiffnesses: Float64Array;
}

/**
 * The inverse of the strengths' covariance: the links' Laplacian, plus the prior on the diagonal.
 * A bot meets few others, so this is never written out as a matrix.
 */
export interface Precision {
  links: Links;
  prior: number;
  diagonal: Float64Array;
}

export function precisionOf(links: Links, prior: number, count: number): Precision {
  const diagonal = new Float64Array(count).fill(prior);
  for (let link = 0; link < links.stiffnesses.length; link++) {
    add(diagonal, links.firsts[link] as number, read(links.stiffnesses, link));
    add(diagonal, links.seconds[link] as number, read(links.stiffnesses, link));
  }
  return { links, prior, diagonal };
}

/** Solves `precision · x = target` by conjugate gradients, scaled by the diagonal. */
export function solve(precision: Precision, target: Float64Array): Float64Array {
  const { diagonal } = precision;
  const solution = new Float64Array(target.length);
  const residual = target.slice();
  const direction = new Float64Array(target.length);
  const scaled = new Float64Array(target.length);
  const pull = new Float64Array(target.length);
  const enough = TOLERANCE ** 2 * dot(target, target);
  let lastSize = 1;
  while (dot(residual, residual) > enough) {
    for (let bot = 0; bot < target.length; bot++) {
      scaled[bot] = read(residual, bot) / read(diagonal, bot);
    }
    const size = dot(residual, scaled);
    blend(direction, size / lastSize, scaled, 1);
    multiply(precision, direction, pull);
    const step = size / dot(direction, pull);
    blend(solution, 1, direction, step);
    blend(residual, 1, pull, -step);
    lastSize = size;
  }
  return solution;
}

/** A draw from the normal distribution with this precision, by shaking every spring at random. */
export function drawError(precision: Precision, count: number, normal: () => number): Float64Array {
  const forces = new Float64Array(count).map(() => Math.sqrt(precision.prior) * normal());
  const { links } = precision;
  for (let link = 0; link < links.stiffnesses.length; link++) {
    pullApart(forces, links, link, Math.sqrt(read(links.stiffnesses, link)) * normal());
  }
  return solve(precision, forces);
}

/**
 * Gives a function that makes more draws from one, at no solve each. In them, every bot's own error
 * is drawn afresh, as it would be if its opponents kept theirs.
 */
export function redrawer(
  precision: Precision,
  error: Float64Array,
  normal: () => number,
): () => Float64Array {
  const { diagonal } = precision;
  const pull = new Float64Array(error.length);
  multiply(precision, error, pull);
  return () =>
    error.map((own, bot) => {
      const stiffness = read(diagonal, bot);
      return own - read(pull, bot) / stiffness + normal() / Math.sqrt(stiffness);
    });
}

export function gap(vector: Float64Array, { firsts, seconds }: Links, link: number): number {
  return read(vector, firsts[link] as number) - read(vector, seconds[link] as number);
}

export function pullApart(forces: Float64Array, links: Links, link: number, force: number): void {
  add(forces, links.firsts[link] as number, force);
  add(forces, links.seconds[link] as number, -force);
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += read(a, index) * read(b, index);
  return sum;
}

/** Sets `vector` to `keep · vector + take · other`. */
export function blend(vector: Float64Array, keep: number, other: Float64Array, take: number): void {
  for (let index = 0; index < vector.length; index++) {
    vector[index] = keep * read(vector, index) + take * read(other, index);
  }
}

function multiply({ links, prior }: Precision, vector: Float64Array, product: Float64Array): void {
  blend(product, 0, vector, prior);
  const { firsts, seconds, stiffnesses } = links;
  // Most of a fit is this loop, so it reads and writes each first bot once for all its links.
  for (let link = 0; link < firsts.length; ) {
    const first = firsts[link] as number;
    const own = read(vector, first);
    let pull = 0;
    for (; link < firsts.length && firsts[link] === first; link++) {
      const second = seconds[link] as number;
      const force = read(stiffnesses, link) * (own - read(vector, second));
      pull += force;
      add(product, second, -force);
    }
    add(product, first, pull);
  }
}

function read(vector: Float64Array, index: number): number {
  return vector[index] as number;
}

function add(vector: Float64Array, index: number, amount: number): void {
  vector[index] = read(vector, index) + amount;
}
