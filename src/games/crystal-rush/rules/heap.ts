import { at } from "@/engine";

/** A min-heap whose ties fall exactly as in `java.util.PriorityQueue`, as no library promises. */
export class Heap<Entry extends { key: number }> {
  private readonly entries: Entry[] = [];

  push(entry: Entry): void {
    const { entries } = this;
    let place = entries.length;
    while (place > 0) {
      const parentPlace = (place - 1) >> 1;
      const parent = at(entries, parentPlace);
      if (entry.key >= parent.key) break;
      entries[place] = parent;
      place = parentPlace;
    }
    entries[place] = entry;
  }

  pop(): Entry | undefined {
    const top = this.entries[0];
    const last = this.entries.pop();
    if (last && this.entries.length > 0) this.sinkFromTop(last);
    return top;
  }

  private sinkFromTop(entry: Entry): void {
    const { entries } = this;
    let place = 0;
    for (let left = 1; left < entries.length; left = 2 * place + 1) {
      const right = left + 1;
      const isRightSmaller =
        right < entries.length && at(entries, right).key < at(entries, left).key;
      const childPlace = isRightSmaller ? right : left;
      const child = at(entries, childPlace);
      if (child.key >= entry.key) break;
      entries[place] = child;
      place = childPlace;
    }
    entries[place] = entry;
  }
}
