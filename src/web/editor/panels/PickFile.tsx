import { type ReactElement, type ReactNode, useState } from "react";
import { tooLarge } from "../../../files/limits.ts";
import { MAP_LIMITS } from "../../../maps/limits.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Alert } from "../../parts/Alert.tsx";
import { causesOf } from "../../parts/causes.ts";
import { FileInput } from "../../parts/FileInput.tsx";

interface Props {
  readonly className: string;
  readonly accept?: string;
  /** May throw `Malformed`. */
  readonly onFile: (file: File) => Promise<void>;
  readonly children: ReactNode;
}

/** Takes a file that is chosen or dropped on it, and says what is wrong with one that cannot be used. */
export function PickFile({ className, accept, onFile, children }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [fault, setFault] = useState<string>();

  async function take(file?: File) {
    if (!file) return;
    setFault(undefined);
    try {
      if (file.size > MAP_LIMITS.fileBytes) throw tooLarge(MAP_LIMITS.fileBytes);
      await onFile(file);
    } catch (error) {
      setFault([t("editor.bad-file", { file: file.name }), ...causesOf(error, speaker)].join("\n"));
    }
  }

  return (
    <>
      <label
        className={className}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void take(event.dataTransfer.files[0]);
        }}
      >
        {children}
        <FileInput accept={accept} onFile={(file) => void take(file)} />
      </label>
      {fault && <Alert>{fault}</Alert>}
    </>
  );
}
