import { useState, type ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { Alert } from "../../parts/Alert.tsx";
import { causesOf } from "../../parts/causes.ts";
import { FileInput } from "../../parts/FileInput.tsx";
import { WrongFile } from "./files.ts";

interface Props {
  readonly label: string;
  /** Tells it from others of the same label, for a screen reader. */
  readonly purpose?: string;
  /** May throw `Malformed`. */
  readonly onFile: (file: File) => Promise<void>;
}

/** Opens a file, and says what is wrong with it if it cannot be used. */
export function FileButton({ label, purpose, onFile }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [fault, setFault] = useState<{ file: string; error: unknown }>();
  return (
    <>
      <label className="button">
        {label}
        <FileInput
          accept=".json,application/json"
          aria-label={purpose ? `${label} (${purpose})` : label}
          onFile={(file) => {
            setFault(undefined);
            onFile(file).catch((error: unknown) => setFault({ file: file.name, error }));
          }}
        />
      </label>
      {fault && (
        <Alert>
          {[
            ...(fault.error instanceof WrongFile
              ? [t(`iten.builder.not.${fault.error.wanted}`, { found: fault.error.found })]
              : []),
            t("iten.builder.bad-file", { file: fault.file }),
            ...causesOf(fault.error, speaker),
          ].join("\n")}
        </Alert>
      )}
    </>
  );
}
