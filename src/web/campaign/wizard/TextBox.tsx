import { useState, type ReactElement, type ReactNode, type Ref } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { Alert } from "../../parts/Alert.tsx";
import { causesOf } from "../../parts/causes.ts";
import { Field } from "../../parts/Field.tsx";
import { FileInput } from "../../parts/FileInput.tsx";

interface Props {
  readonly label: string;
  readonly rows: number;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly mostBytes: number;
  /** Throws `Malformed`, also on more than `mostBytes`. */
  readonly decode: (bytes: Uint8Array) => string;
  readonly ref?: Ref<HTMLTextAreaElement>;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** Text that is typed, pasted, or read from a file that is chosen or dropped on it. */
export function TextBox({ label, rows, text, onChange, mostBytes, decode, ref, children }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [fault, setFault] = useState<string>();

  function write(changed: string) {
    setFault(undefined);
    onChange(changed);
  }

  async function open(file: File) {
    try {
      write(decode(new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer())));
    } catch (error) {
      setFault(`${file.name}: ${causesOf(error, speaker).join("\n")}`);
    }
  }

  return (
    <div className="stack">
      <Field label={label}>
        <textarea
          ref={ref}
          className="wizard-text"
          rows={rows}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          value={text}
          onChange={({ target }) => write(target.value)}
          onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
          onDrop={(event) => {
            const [file] = event.dataTransfer.files;
            if (!file) return;
            event.preventDefault();
            void open(file);
          }}
        />
      </Field>
      <div className="row">
        <label className="button">
          {t("pack.open")}
          <FileInput onFile={(file) => void open(file)} />
        </label>
        {children}
      </div>
      {fault && <Alert>{fault}</Alert>}
    </div>
  );
}
