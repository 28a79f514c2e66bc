import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { builtPhrase } from "../../engine/phrase.ts";
import { call } from "../app/api.ts";
import { forgetGame } from "../app/keyring.ts";
import { useSpeaker } from "../app/language.tsx";
import { Button } from "../parts/Button.tsx";
import { Card } from "../parts/Card.tsx";
import { useGame } from "./context.ts";

interface Props {
  readonly id: string;
  /** The organiser's, or the host key. */
  readonly token: string;
  readonly name: string;
  readonly look?: "quiet";
}

export function DeleteGame({ id, token, name, look }: Props): ReactElement {
  const { t } = useSpeaker();
  const client = useQueryClient();
  const remove = useMutation({
    // Hundreds of photos take longer to copy and erase than other requests are given.
    mutationFn: () => call(`/games/${id}`, { method: "DELETE", token, signal: AbortSignal.timeout(10 * 60_000) }),
    onSuccess() {
      forgetGame(id);
      void client.invalidateQueries();
    },
  });
  return (
    <Button look={look} question={t("delete.sure", { name })} onClick={() => remove.mutate()}>
      {t("delete.button")}
    </Button>
  );
}

export function DeleteCard(): ReactElement {
  const { t, say } = useSpeaker();
  const { id, token, title, rules } = useGame();
  return (
    <Card title={t("delete.title")}>
      <p>{t("delete.hint")}</p>
      <div className="row">
        <DeleteGame id={id} token={token} name={title ?? say(builtPhrase(`${rules}.name`))} />
      </div>
    </Card>
  );
}
