import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { request } from "../../../app/api.ts";
import { useSpeaker } from "../../../app/language.tsx";
import { Dialog } from "../../../parts/Dialog.tsx";
import { useGame } from "../../context.ts";
import { useAddress } from "../use-address.ts";

/** A report's photos, each of which opens at full size. */
export function Photos({ photos, name }: { photos: readonly string[]; name: string }): ReactElement {
  const { t } = useSpeaker();
  const [opened, open] = useState<string>();
  const label = (photo: string) => t("story.photo.of", { number: photos.indexOf(photo) + 1, name });
  return (
    <div className="photos">
      {photos.map((photo) => (
        <button key={photo} type="button" className="photo" onClick={() => open(photo)}>
          <Photo photo={photo} label={label(photo)} />
        </button>
      ))}
      {opened !== undefined && (
        <Dialog title={label(opened)} onClose={() => open(undefined)}>
          <Photo photo={opened} label={label(opened)} />
        </Dialog>
      )}
    </div>
  );
}

/** A stored photo by its id. An image cannot send a token, so it is fetched. */
export function Photo({ photo, label }: { photo: string; label: string }): ReactElement {
  const { id, token } = useGame();
  const blank = useRef<HTMLSpanElement>(null);
  const [near, setNear] = useState(false);
  const { data } = useQuery({
    queryKey: ["photo", id, photo],
    queryFn: async ({ signal }) => (await request(`/games/${id}/photos/${photo}`, { token, signal })).blob(),
    enabled: near,
    staleTime: Infinity,
  });
  const address = useAddress(data);

  // A season's chronicle has too many photos to fetch at once.
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setNear(true), {
      rootMargin: "100%",
    });
    if (blank.current) watcher.observe(blank.current);
    return () => watcher.disconnect();
  }, []);

  return address ? (
    <img src={address} alt={label} />
  ) : (
    <span ref={blank} className="faint">
      {label}
    </span>
  );
}
