declare module "edmonds-blossom-fixed" {
  /** The heaviest matching of a graph, as each vertex's partner, or -1 for none. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    isLargest: boolean,
  ): number[];
}
