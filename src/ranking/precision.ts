/** A residual this small, against the right-hand side, is far below the noise of any match log. */
const TOLERANCE = 1e-3;

/**
 * Matches between two bots pin down the gap between them, like a spring. Link `n` is entry `n` of
 * each list: a large league has a million, and a fit walks them thousands of times.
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
}

/** Solves `precision · x = target` by conjugate gradients, scaled by the diagonal. */
export function solve(precision: Precision, target: Float64Array): Float64Array {
  const diagonal = new Float64Array(target.length).fill(precision.prior);
  const { firsts, seconds, stiffnesses } = precision.links;
  stiffnesses.forEach((stiffness, link) => {
    add(diagonal, firsts[link] as number, stiffness);
    add(diagonal, seconds[link] as number, stiffness);
  });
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
  links.stiffnesses.forEach((stiffness, link) => {
    pullApart(forces, links, link, Math.sqrt(stiffness) * normal());
  });
  return solve(precision, forces);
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
  for (let link = 0; link < links.stiffnesses.length; link++) {
    pullApart(product, links, link, read(links.stiffnesses, link) * gap(vector, links, link));
  }
}

function read(vector: Float64Array, index: number): number {
  return vector[index] as number;
}

function add(vector: Float64Array, index: number, amount: number): void {
  vector[index] = read(vector, index) + amount;
}
