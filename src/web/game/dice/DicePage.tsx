import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { parseRecord } from "../../../record/record.ts";
import type { Seal } from "../../../engine/secret-dice.ts";
import { parseHashes, verify } from "../../../record/verify.ts";
import { tellVerdict } from "../../../messages/verdict.ts";
import { RULE_SETS } from "../../../rules/registry.ts";
import { call } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Card } from "../../parts/Card.tsx";
import { Tick } from "../../parts/Choices.tsx";
import { Field } from "../../parts/Field.tsx";
import { useGame } from "../context.ts";
import { CopyLink } from "../links/CopyLink.tsx";
import { useAsk } from "../send.ts";

const LOOKS = { failed: "bad", unproved: undefined, passed: "good" };

export default function DicePage(): ReactElement {
  const { t } = useSpeaker();
  const { id, token, version, club, isOrganiser } = useGame();
  const ask = useAsk();
  const { data } = useQuery({
    queryKey: ["seals", id, token, version],
    queryFn: () => call<{ seals: Seal[] }>(`/games/${id}/dice`, { token }),
  });
  const hash = data?.seals.at(-1)?.hash;
  return (
    <div className="page">
      <h1>{t("dice.title")}</h1>
      <p>{t("dice.how")}</p>
      <Card title={t("dice.now")}>
        {hash && <CopyLink link={hash} label={t("dice.now")} />}
        <p className="faint">{t("dice.save-it")}</p>
      </Card>
      <Check />
      {isOrganiser ? (
        <Tick
          checked={club.tableDice === true}
          hint={t("dice.table-hint")}
          onChange={(tableDice) => ask("/dice", { method: "PUT", body: { tableDice } })}
        >
          {t("dice.table")}
        </Tick>
      ) : (
        club.tableDice && (
          <p>
            <strong>{t("dice.table")}.</strong> {t("dice.table-hint")}
          </p>
        )
      )}
    </div>
  );
}

/** The check runs here and not on the server, which is the one in doubt. */
function Check(): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { id, token } = useGame();
  const [saved, setSaved] = useState("");
  const check = useMutation({
    async mutationFn() {
      const hashes = parseHashes(saved);
      if (!hashes) throw new Error(t("verify.bad-hash"));
      return verify(parseRecord(await call(`/games/${id}/record`, { token }), RULE_SETS), hashes);
    },
  });
  const told = check.data && tellVerdict(check.data, speaker);
  return (
    <Card title={t("dice.check")}>
      <Field label={t("dice.saved")}>
        <textarea rows={3} value={saved} spellCheck={false} onChange={(event) => setSaved(event.target.value)} />
      </Field>
      <div className="row">
        <Button look="primary" onClick={() => check.mutate()}>
          {t("dice.check")}
        </Button>
      </div>
      <div className="stack tight" role="status">
        <strong className={told && LOOKS[told.outcome]}>{told?.headline}</strong>
        {told?.lines.map((line, row) => (
          <p key={row}>{line}</p>
        ))}
      </div>
      {told?.apart && <p>{told.apart}</p>}
      <p className="faint">{t("verify.limits")}</p>
    </Card>
  );
}
