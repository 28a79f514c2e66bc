import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { Icon } from "../../parts/Icon.tsx";
import { Sign } from "../canvas/Handiwork.tsx";
import type { Draft } from "../draft/draft.ts";
import type { Warning } from "../draft/warnings.ts";

interface Props {
  readonly draft: Draft;
  readonly warnings: readonly Warning[];
  readonly shown?: Warning;
  readonly onShow: (warning?: Warning) => void;
  readonly onFix: (draft: Draft) => void;
}

export function Warnings({ draft: { territories }, warnings, shown, onShow, onFix }: Props): ReactElement {
  const { t, say } = useSpeaker();
  const borders = territories.reduce((sum, { neighbours }) => sum + neighbours.length, 0) / 2;
  return (
    <section className="card" aria-label={t("editor.checks")}>
      <p className="faint" role="status">
        {t("editor.tally", { territories: territories.length, borders })}
      </p>
      {warnings.length === 0 ? (
        <p className="good">
          <Icon name="tick" /> {t("editor.ready")}
        </p>
      ) : (
        <ul className="rows editor-warnings">
          {warnings.map((warning) => {
            const { words, blocks, plots, fix } = warning;
            return (
              <li key={`${words.code} ${words.values.name}`}>
                <svg
                  className="editor-flag"
                  data-blocks={blocks}
                  viewBox="-14 -13 28 24"
                  role="img"
                  aria-label={t(blocks ? "editor.blocks" : "editor.advises")}
                >
                  <Sign />
                </svg>
                <p>{say(words)}</p>
                <div className="row">
                  {plots && (
                    <PlainButton
                      aria-pressed={warning === shown}
                      onClick={() => onShow(warning === shown ? undefined : warning)}
                    >
                      {t("editor.show")}
                    </PlainButton>
                  )}
                  {fix && <PlainButton onClick={() => onFix(fix.apply())}>{t(`editor.fix.${fix.kind}`)}</PlainButton>}
                </div>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
