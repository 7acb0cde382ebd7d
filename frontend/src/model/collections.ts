/** The element at an index that is known to exist. Too slow for a loop over all nodes, as it sees every kind of list. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  return list[index] as T;
}

/** How many leading elements satisfy a test that is true up to some place and false from there. */
export function countWhile<T>(list: ArrayLike<T>, test: (element: T) => boolean): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(at(list, middle))) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

export function append<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) {
    group.push(value);
  } else {
    groups.set(key, [value]);
  }
}

/** Remembers the answer for each object for as long as that lives. */
export function remembered<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) {
      known.set(key, work(key));
    }
    return known.get(key) as V;
  };
}

/** At most about this many elements, evenly spread. */
export function sample<T>(list: readonly T[], most: number): readonly T[] {
  const stride = Math.ceil(list.length / most);
  return stride <= 1 ? list : list.filter((_, index) => index % stride === 0);
}

export function quantile(sorted: ArrayLike<number>, share: number): number {
  return at(sorted, Math.round((sorted.length - 1) * share));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The least and the greatest, leaving out NaN. Infinite and reversed if there is no number. */
export function extent(numbers: Iterable<number>): [number, number] {
  let least = Infinity;
  let most = -Infinity;
  for (const number of numbers) {
    if (!Number.isNaN(number)) {
      least = Math.min(least, number);
      most = Math.max(most, number);
    }
  }
  return [least, most];
}

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return bytes;
}
