import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { useLocation } from "wouter";
import type { GameSummary } from "../../api/answers.ts";
import type { HostBackups as Listed } from "../../api/backups.ts";
import { builtPhrase } from "../../engine/phrase.ts";
import { call } from "../app/api.ts";
import { gamePath } from "../app/keyring.ts";
import { useSpeaker } from "../app/language.tsx";
import { Button } from "../parts/Button.tsx";
import { Card } from "../parts/Card.tsx";
import { SelectField } from "../parts/Field.tsx";
import { inRegion } from "../parts/region.ts";
import { Trouble } from "../parts/Trouble.tsx";
import type { Host } from "./HostGate.tsx";

/** A backup with hundreds of photos takes longer to read than other requests are given. */
const patiently = () => AbortSignal.timeout(10 * 60_000);

function useName(): (game: GameSummary) => string {
  const { say } = useSpeaker();
  return ({ title, rules }) => title ?? say(builtPhrase(`${rules}.name`));
}

export function HostBackups({ host }: { host: Host }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { data, error } = useQuery({
    queryKey: ["backups", host.key],
    queryFn: () => call<Listed>("/host/backups", { token: host.key, signal: patiently() }),
  });
  if (error) return <Trouble error={error} />;
  if (!data) return undefined;
  const doubted = host.games.filter(({ id }) => data.doubted.includes(id));
  return (
    <>
      {data.games.length > 0 && <BringBack host={host} listed={data} />}
      {doubted.length > 0 && (
        <Card title={t("backups.links")}>
          <p>{t("backups.links-doubted")}</p>
          <ul className="rows">
            {doubted.map((game) => (
              <NewLinks key={game.id} host={host} game={game} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function BringBack({ host, listed }: { host: Host; listed: Listed }): ReactElement | undefined {
  const { t, language } = useSpeaker();
  const client = useQueryClient();
  const nameOf = useName();
  const [chosen, setChosen] = useState<{ id?: string; file?: string }>({});
  const when = (at: string) =>
    new Date(at).toLocaleString(inRegion(language), { dateStyle: "medium", timeStyle: "short" });
  const bring = useMutation({
    mutationFn: ({ id, file }: { id: string; file: string; name: string; at: string }) =>
      call(`/games/${id}/restore`, { method: "POST", token: host.key, body: { file }, signal: patiently() }),
    onSettled: () => client.invalidateQueries(),
  });

  const games = listed.games.toSorted((one, other) => Number(other.gone) - Number(one.gone));
  const game = games.find(({ id }) => id === chosen.id) ?? games[0];
  const { copies = [] } = game ?? {};
  const copy = copies.find(({ file }) => file === chosen.file) ?? copies.find(({ damaged }) => !damaged) ?? copies[0];
  if (!game || !copy) return undefined;
  const asked = { id: game.id, file: copy.file, name: nameOf(game), at: when(copy.madeAt) };
  const hasNamesake = (one: GameSummary) => games.some((other) => other !== one && nameOf(other) === nameOf(one));

  return (
    <Card title={t("backups.title")}>
      <p>{t("backups.hint")}</p>
      <SelectField label={t("backups.game")} value={game.id} onChange={(id) => setChosen({ id })}>
        {games.map((each) => {
          const name = hasNamesake(each) ? `${nameOf(each)}, ${when(each.createdAt)}` : nameOf(each);
          return (
            <option key={each.id} value={each.id}>
              {each.gone ? t("backups.gone", { name }) : name}
            </option>
          );
        })}
      </SelectField>
      <SelectField label={t("backups.copy")} value={copy.file} onChange={(file) => setChosen({ id: game.id, file })}>
        {copies.map(({ file, madeAt, round, version, damaged }) => (
          <option key={file} value={file}>
            {t(damaged ? "backups.damaged-copy" : "backups.one-copy", { at: when(madeAt), round, version })}
          </option>
        ))}
      </SelectField>
      <div className="row">
        <Button
          question={t(game.gone ? "backups.sure-gone" : "backups.sure", asked)}
          onClick={() => {
            setChosen(asked);
            bring.mutate(asked);
          }}
        >
          {t("backups.bring-back")}
        </Button>
        <span role="status">
          {bring.isPending && t("backups.bringing")}
          {bring.isSuccess && <strong className="good">{t("backups.brought", bring.variables)}</strong>}
        </span>
      </div>
      <p className="faint">{t("backups.folder", { folder: listed.folder ?? "" })}</p>
    </Card>
  );
}

function NewLinks({ host, game }: { host: Host; game: GameSummary }): ReactElement {
  const { t } = useSpeaker();
  const [, navigate] = useLocation();
  const name = useName()(game);
  const replace = useMutation({
    mutationFn: () => call<{ token: string }>(`/games/${game.id}/new-links`, { method: "POST", token: host.key }),
    onSuccess: ({ token }) => navigate(gamePath(game.id, token, "/links")),
  });
  return (
    <li className="row apart">
      <strong>{name}</strong>
      <Button question={t("backups.new-links-sure", { name })} onClick={() => replace.mutate()}>
        {t("backups.new-links")}
      </Button>
    </li>
  );
}
