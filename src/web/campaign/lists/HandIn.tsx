import { useMutation } from "@tanstack/react-query";
import { useState, type DragEvent, type ReactElement } from "react";
import type { ArmyRules, ArmySide } from "../../../engine/campaign.ts";
import { phrase } from "../../../engine/phrase.ts";
import { isUnreachable } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../../game/context.ts";
import { Alert } from "../../parts/Alert.tsx";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { Field } from "../../parts/Field.tsx";
import { FileInput } from "../../parts/FileInput.tsx";
import type { Sent, TypedList } from "./use-typed-list.ts";

interface Props {
  readonly side: ArmySide;
  readonly rules: ArmyRules;
  readonly box: TypedList;
  readonly onSent: (answer: Sent) => void;
  readonly onCancel?: () => void;
}

/** Takes a list that is dropped, chosen, pasted or typed. What cannot be read stays in the box. */
export function HandIn({ side, rules, box, onSent, onCancel }: Props): ReactElement {
  const { t } = useSpeaker();
  const { narrator } = useGame();
  const { text = "" } = box;
  const [hovered, setHovered] = useState(false);

  // The fault is the answer, so that it shows beside the box and not as a passing notice.
  const {
    mutate,
    data: error,
    isPending,
  } = useMutation({
    mutationFn: (given: string | File) =>
      box.handIn(given).then(
        (sent) => (onSent(sent), null),
        (fault: Error) => fault,
      ),
  });

  function overFile(event: DragEvent, dropped = false) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setHovered(!dropped);
    const [file] = event.dataTransfer.files;
    if (dropped && file) mutate(file);
  }

  const asked = [
    ...(rules.ownFaction ? [phrase("lists.rule.faction", { faction: side.faction })] : []),
    ...(rules.namedCharacters ? [] : [phrase("lists.rule.named")]),
    ...(rules.mostArmour === null ? [] : [phrase("lists.rule.armour", { most: rules.mostArmour })]),
  ];
  return (
    <form
      className={`list-drop stack ${hovered ? "hovered" : ""}`}
      aria-busy={isPending}
      onDragOver={overFile}
      onDragLeave={() => setHovered(false)}
      onDrop={(event) => overFile(event, true)}
      onSubmit={(event) => {
        event.preventDefault();
        mutate(text);
      }}
    >
      {asked.length > 0 && <p>{asked.map(narrator.say).join(" ")}</p>}
      <Field label={t("lists.paste")}>
        <textarea
          rows={5}
          required
          spellCheck={false}
          placeholder={t("lists.example")}
          value={text}
          onChange={({ target }) => box.type(target.value)}
        />
      </Field>
      {error && (
        <Alert>{isUnreachable(error) ? t("error.offline") : t("lists.not-taken", { cause: error.message })}</Alert>
      )}
      <div className="row">
        <Button>{t("lists.check")}</Button>
        <label className="button">
          {t("lists.choose")}
          <FileInput onFile={mutate} />
        </label>
        {onCancel && (
          <PlainButton look="quiet" onClick={onCancel}>
            {t("app.cancel")}
          </PlainButton>
        )}
      </div>
      <p className="faint">{t("lists.hint")}</p>
    </form>
  );
}
