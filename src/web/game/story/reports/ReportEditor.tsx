import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { Snapshot } from "../../../../club/game.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { call } from "../../../app/api.ts";
import { useDraftIn } from "../../../app/draft.ts";
import { useSpeaker } from "../../../app/language.tsx";
import { Alert } from "../../../parts/Alert.tsx";
import { Button, PlainButton } from "../../../parts/Button.tsx";
import { Field } from "../../../parts/Field.tsx";
import { Icon } from "../../../parts/Icon.tsx";
import { useGame } from "../../context.ts";
import { receive } from "../../live.ts";
import { base64Of } from "../base64.ts";
import { Photo } from "./Photos.tsx";
import { shrink } from "./shrink.ts";
import { useReportDrafts, type ReportDraft } from "./use-report-drafts.ts";
import "./reports.css";

/** It is drawn afresh under a writer's fingers when the round ends. One that is come back to does not take the focus. */
let writing = false;

function carryOn(box: HTMLTextAreaElement): () => void {
  if (writing) box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  return () => void (writing = document.activeElement === box);
}

export function ReportEditor({ draft }: { draft: ReportDraft }): ReactElement {
  const { t } = useSpeaker();
  const { id, token } = useGame();
  const client = useQueryClient();
  const { write, forget, photosOf } = useReportDrafts();
  const { round, match, text, keep, limits } = draft;
  const added = photosOf(draft);
  const [add, setAdd] = useDraftIn(added, []);
  const most = limits.inReport;

  /** Takes every photo that it can, and says why it left out each of the rest. */
  const pick = useMutation({
    async mutationFn(files: File[]) {
      const leftOut: string[] = [];
      const sofar = () => added.read() ?? [];
      for (const file of files) {
        if (keep.length + sofar().length >= most) {
          leftOut.push(t("draft.photo.no-room", { file: file.name, most }));
          continue;
        }
        await shrink(file, limits.bytes)
          .then(base64Of)
          .then(
            (photo) => setAdd([...sofar(), photo]),
            () => leftOut.push(t("story.photo.unreadable", { file: file.name })),
          );
      }
      return leftOut;
    },
  });

  const save = useMutation({
    async mutationFn() {
      // As a file, it is given as long as it needs on a slow line.
      const body = new Blob([JSON.stringify({ round, match, text, keep, add })]);
      receive(client, id, token, await call<Snapshot>(`/games/${id}/reports`, { method: "POST", token, body }));
      forget(draft);
    },
  });

  function drop(index: number) {
    pick.reset();
    if (index < keep.length) write({ ...draft, keep: keep.toSpliced(index, 1) });
    else setAdd(add.toSpliced(index - keep.length, 1));
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <Field label={t("story.report.text")}>
        <textarea
          ref={carryOn}
          autoFocus={text === draft.opened}
          rows={5}
          maxLength={LIMITS.textLength}
          value={text}
          onChange={({ target }) => write({ ...draft, text: target.value })}
        />
      </Field>
      {keep.length + add.length > 0 && (
        <div className="photos">
          {[...keep, ...add].map((photo, index) => {
            const number = index + 1;
            const label = t("story.photo.number", { number });
            return (
              <div key={keep[index] ?? index} className="photo">
                {index < keep.length ? (
                  <Photo photo={photo} label={label} />
                ) : (
                  <img src={`data:image/jpeg;base64,${photo}`} alt={label} />
                )}
                <PlainButton aria-label={t("story.photo.drop", { number })} onClick={() => drop(index)}>
                  <Icon name="close" />
                </PlainButton>
              </div>
            );
          })}
        </div>
      )}
      <Field label={t("story.photo.add", { most })}>
        <input
          type="file"
          accept="image/*"
          multiple
          disabled={pick.isPending}
          onChange={({ target }) => {
            pick.mutate([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </Field>
      {pick.data?.map((why, index) => (
        <Alert key={index}>{why}</Alert>
      ))}
      <p className="faint">{t("story.photo.hint")}</p>
      <div className="row">
        <Button look="primary">{t("story.report.save")}</Button>
        <PlainButton onClick={() => forget(draft)}>{t("app.cancel")}</PlainButton>
      </div>
    </form>
  );
}
