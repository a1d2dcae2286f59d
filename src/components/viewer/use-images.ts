import { useEffect, useState } from "react";

type Images = ReadonlyMap<string, HTMLImageElement>;

/** The images that have loaded so far, by address. One that fails never joins them. */
export function useImages(urls: readonly string[] | undefined): Images {
  const [images, setImages] = useState<Images>(new Map());
  useEffect(() => {
    const listening = new AbortController();
    for (const url of urls ?? []) {
      const image = new Image();
      const add = (): void => setImages((loaded) => new Map(loaded).set(url, image));
      image.addEventListener("load", add, { signal: listening.signal });
      image.src = url;
    }
    return () => listening.abort();
  }, [urls]);
  return images;
}
