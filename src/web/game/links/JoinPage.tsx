import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Redirect, useLocation } from "wouter";
import type { Launch } from "../../../api/answers.ts";
import { liveryAmong } from "../../../club/colours.ts";
import { nameOf } from "../../../engine/seat.ts";
import { seatToken } from "../../../api/seat-token.ts";
import { call, isUnknownLink, randomKey } from "../../app/api.ts";
import { useFragment } from "../../app/fragment.ts";
import { claimOn, gamePath, knownLinks } from "../../app/keyring.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Card } from "../../parts/Card.tsx";
import { PlainPage } from "../../parts/PlainPage.tsx";
import { tryLink } from "../../app/try-link.ts";
import { Mark } from "../../map/Mark.tsx";
import { Button } from "../../parts/Button.tsx";
import { Loading } from "../../parts/Loading.tsx";
import { Trouble } from "../../parts/Trouble.tsx";

const REFRESH_MS = 3000;

/** Where the launch-night code leads. */
export default function JoinPage({ params: { id } }: { params: { id: string } }): ReactElement {
  const { t } = useSpeaker();
  const token = useFragment();
  const [, navigate] = useLocation();
  const mine = useQuery({
    queryKey: ["my-seat", id],
    queryFn: () => seatOnThisPhone(id),
    gcTime: 0,
    refetchInterval: REFRESH_MS,
  });
  const { data, error, refetch } = useQuery({
    queryKey: ["launch", token],
    queryFn: () => call<Launch>(`/games/${id}/launch`, { token }),
    refetchInterval: REFRESH_MS,
  });
  const claim = useMutation({
    mutationFn: (player: string) => claimSeat(id, token ?? "", player),
    onError: () => void Promise.all([mine.refetch(), refetch()]),
    onSuccess: (made) => navigate(gamePath(id, made.token), { replace: true }),
  });

  if (mine.data) return <Redirect to={gamePath(id, mine.data)} replace />;
  if (mine.isPending || (!data && !error)) return <Loading />;
  return (
    <PlainPage title={data?.title ?? t("launch.title")}>
      {error && (isUnknownLink(error) ? <p role="alert">{t("refusal.launch-closed")}</p> : <Trouble error={error} />)}
      {data && !error && (
        <Card title={t("join.who")}>
          {data.seats.map((seat) => {
            const name = nameOf(seat);
            const mark = <Mark livery={liveryAmong(data.seats, seat.id)} />;
            return seat.claimed ? (
              <button key={seat.id} className="button" disabled>
                {mark} {t("join.taken", { name })}
              </button>
            ) : (
              <Button key={seat.id} question={t("join.sure", { name })} onClick={() => claim.mutate(seat.id)}>
                {mark} {t("join.i-am", { name })}
              </Button>
            );
          })}
          <p className="faint">{t("join.bookmark")}</p>
        </Card>
      )}
    </PlainPage>
  );
}

/** What the claim will get is kept before it is sent, so that losing the answer loses nothing. */
function claimSeat(id: string, code: string, player: string): Promise<{ token: string }> {
  const { key, tokens } = claimOn(id).read() ?? { key: randomKey(), tokens: [] };
  claimOn(id).write({ key, tokens: [...new Set([...tokens, seatToken(code, key, id, player)])] });
  return call(`/games/${id}/claims/${player}`, { method: "POST", token: code, idempotencyKey: key });
}

/** A phone that already has a seat goes back to it, and is offered no second one. */
async function seatOnThisPhone(id: string): Promise<string | null> {
  const opened = knownLinks().filter(({ game, holder }) => game === id && holder.role === "player");
  for (const token of [...opened.map((link) => link.token), ...(claimOn(id).read()?.tokens ?? [])])
    if ((await tryLink(id, token)) === "works") return token;
  return null;
}
