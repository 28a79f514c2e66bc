import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { issuedToken, rememberIssued } from "../../app/keyring.ts";
import { isDead, tryLink } from "../../app/try-link.ts";
import { useGame } from "../context.ts";

type Holder = Parameters<typeof issuedToken>[1];

/** The token that this device last made for a seat, unless it has been revoked since, and a way to keep a new one. */
export function useIssued(holder: Holder): [token: string | undefined, keep: (made: { token: string }) => void] {
  const { id, version } = useGame();
  const [token, setToken] = useState(() => issuedToken(id, holder));
  const path = holder.role === "launch" ? "launch" : undefined;
  const { data: revoked } = useQuery({
    queryKey: ["revoked", token, version],
    queryFn: async () => (token && isDead(await tryLink(id, token, path)) ? token : null),
    enabled: token !== undefined,
    placeholderData: keepPreviousData,
  });

  function keep(made: { token: string }) {
    rememberIssued(id, holder, made.token);
    setToken(made.token);
  }

  return [revoked === token ? undefined : token, keep];
}
