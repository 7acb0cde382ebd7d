import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** Where in the console someone is. It is all in the fragment, `#/PAGE/ITEM?PARAMETERS`, so it survives a login. */
export interface Place {
  page: string;
  item: string | undefined;
  parameters: URLSearchParams;
}

type Parameters = URLSearchParams | Record<string, string>;

export function link(page: string, parameters: Parameters = {}, item?: string): string {
  const query = new URLSearchParams(parameters).toString();
  return `#/${page}${item === undefined ? "" : `/${encodeURIComponent(item)}`}${query && `?${query}`}`;
}

export function currentPlace(): Place {
  const [, page = "", item, query] = /^#\/([^/?]*)(?:\/([^?]+))?\/?(?:\?(.*))?$/.exec(location.hash) ?? [];
  return { page, item: item && decode(item), parameters: new URLSearchParams(query) };
}

/** Changes with every link that is followed, but not with {@link useAddress}. */
export function usePlace(): Place {
  const [place, setPlace] = useState(currentPlace);
  // Listening from the first render on misses no link. Reading the place again would rebuild the page under the user.
  useLayoutEffect(() => {
    const follow = () => setPlace(currentPlace());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return place;
}

/** Keeps the address in step with what a page shows. It lags a little, since browsers limit how often it may change. */
export function useAddress(place: Place, address: string): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      if (currentPlace().page === place.page) {
        history.replaceState(null, "", address);
      }
    }, 300);
    return () => clearTimeout(timer);
  }, [place, address]);
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
