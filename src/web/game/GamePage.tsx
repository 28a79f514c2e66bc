import { useQuery } from "@tanstack/react-query";
import { lazy, useEffect, useMemo, type ReactElement } from "react";
import { useLocation } from "wouter";
import type { About } from "../../api/answers.ts";
import { known } from "../../engine/known.ts";
import { nameOf } from "../../engine/seat.ts";
import { ApiError, call, isGameGone, isUnknownLink } from "../app/api.ts";
import { showFragment, useFragment } from "../app/fragment.ts";
import { claimOn, forgetLink, knownLinks, rememberLink } from "../app/keyring.ts";
import { useSpeaker } from "../app/language.tsx";
import { inThisTab } from "../app/memory.ts";
import { PlainButton } from "../parts/Button.tsx";
import { PlainPage } from "../parts/PlainPage.tsx";
import { Loading } from "../parts/Loading.tsx";
import { Trouble } from "../parts/Trouble.tsx";
import { productOf } from "../registry.ts";
import { GameFrame } from "./GameFrame.tsx";
import { GameProvider } from "./GameProvider.tsx";
import { useLive } from "./live.ts";

const DownloadRecord = lazy(() => import("./log/DownloadRecord.tsx"));
const ForgetGame = lazy(() => import("./ForgetGame.tsx"));

/** Each tab keeps its own link, so that an organiser who also plays can have both open. */
const tabToken = (id: string) => inThisTab<string>(`link.${id}`);

export function GamePage({ id }: { id: string }): ReactElement {
  const { t } = useSpeaker();
  const token = useFragment() ?? tabToken(id).read() ?? knownLinks().find(({ game }) => game === id)?.token;
  if (token !== undefined) return <OpenedLink key={token} id={id} token={token} />;
  return (
    <PlainPage title={t("game.cannot-open")}>
      <p>{t("error.unknown-link")}</p>
    </PlainPage>
  );
}

function OpenedLink({ id, token }: { id: string; token: string }): ReactElement {
  const { t } = useSpeaker();
  const [path] = useLocation();
  const { snapshot, error: liveError, cutOff } = useLive(id, token);
  const { data, error: aboutError } = useQuery({
    queryKey: ["about", id, token],
    async queryFn() {
      const about = await call<About>(`/games/${id}/about`, { token });
      return { about, pages: await known(productOf(about.rules), about.rules).loadPages() };
    },
    refetchOnWindowFocus: false,
  });
  const about = data?.about;
  const error = liveError ?? (data ? null : aboutError);
  const name = useMemo(() => {
    if (!data || !snapshot) return undefined;
    const [{ viewer, setup }, { guide }] = [data.about, data.pages];
    if (viewer.role !== "player") return undefined;
    const seat = guide.seats(guide.parsePosition(setup, snapshot.position)).find((each) => each.id === viewer.player);
    return seat && nameOf(seat);
  }, [data, snapshot]);

  useEffect(() => {
    if (!about) return;
    const { viewer, rules, title, demo } = about;
    tabToken(id).write(token);
    if (claimOn(id).read()?.tokens.includes(token)) claimOn(id).write(undefined);
    if (!demo) rememberLink({ game: id, token, holder: viewer, rules, title, name });
    // A player's address stays their link, to bookmark. An organiser's may be on the projector.
    showFragment(viewer.role === "organiser" ? undefined : token);
  }, [about, id, token, path, name]);

  useEffect(() => {
    if (isUnknownLink(error) && !isGameGone(error)) forgetLink(id, token);
  }, [error, id, token]);

  if (error) {
    return (
      <PlainPage title={t("game.cannot-open")}>
        <Trouble error={error} />
        {error instanceof ApiError && error.code === "game-damaged" && (
          <DownloadRecord id={id} token={token} name={`damaged-${id}`} />
        )}
        <PlainButton onClick={() => location.reload()}>{t("app.reload")}</PlainButton>
        {isGameGone(error) && <ForgetGame id={id} />}
      </PlainPage>
    );
  }
  if (!data || !snapshot) return <Loading />;
  return (
    <GameProvider id={id} token={token} about={data.about} pages={data.pages} snapshot={snapshot}>
      <GameFrame cutOff={cutOff} />
    </GameProvider>
  );
}
