import type { ReactElement } from "react";
import type { Amendment } from "../../../engine/log.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Dialog } from "../../parts/Dialog.tsx";
import { useGame } from "../context.ts";
import { Confirmation } from "./Confirmation.tsx";
import { tellAmendment } from "./tell-amendment.ts";

interface Props {
  readonly seq: number;
  readonly amendment: Amendment;
  readonly onClose: () => void;
}

export default function UndoDialog({ seq, amendment, onClose }: Props): ReactElement {
  const speaker = useSpeaker();
  const told = tellAmendment(amendment, speaker.t("role.organiser"), speaker, useGame(), { undone: true });
  return (
    <Dialog title={speaker.t("amend.undo-title")} onClose={onClose}>
      <div className="stack tight amend-was">
        {told.map((sentence, row) => (
          <p key={row}>{sentence}</p>
        ))}
      </div>
      <Confirmation seq={seq} about={amendment.was.seq} action={null} onDone={onClose} />
    </Dialog>
  );
}
