import type { ReactElement } from "react";
import type { Terms } from "../../../rules/iten/house-rules.ts";
import type { Gun } from "../../../rules/iten/profile.ts";
import type { Armoury } from "../../../rules/iten/retinue-file.ts";
import { ARMOURY } from "../../../rules/iten/samples.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { useKept } from "../shared/kept.ts";
import { clubArmoury, turnTo } from "./desk.ts";
import { EditorBar } from "./EditorBar.tsx";
import { FileButton } from "./FileButton.tsx";
import { readArmoury, saveJson } from "./files.ts";
import { withoutBlankName } from "./names.ts";
import type { Weapon } from "./profile-words.ts";
import { useUndo } from "./undo.ts";
import { WeaponRack } from "./WeaponRack.tsx";

function filed(rack: Readonly<Record<string, Weapon>>): object {
  return Object.fromEntries(Object.entries(rack).map(([id, weapon]) => [id, withoutBlankName(weapon)]));
}

/** `open` is the retinue to go back to. */
export function ArmouryEditor({ terms, open }: { terms: Terms; open?: string }): ReactElement {
  const { t, text } = useSpeaker();
  const armoury = useKept(clubArmoury);
  const { change, undo } = useUndo<Armoury>("armoury", armoury, clubArmoury.set);
  const { about, guns, blades } = armoury;
  return (
    <>
      <EditorBar onBack={() => turnTo({ open })} undo={undo}>
        <h2>{t("iten.builder.armoury")}</h2>
      </EditorBar>
      <p className="card urgent">{text(about)}</p>
      <p className="faint">{t("iten.builder.own-copy")}</p>
      <div className="columns">
        <WeaponRack<Gun>
          kind="guns"
          terms={terms}
          rack={guns}
          fresh={{ range: 24, bonus: 1, grit: 0, sniper: false }}
          onChange={(rack, typing) => change({ ...armoury, guns: rack }, typing)}
        />
        <WeaponRack
          kind="blades"
          terms={terms}
          rack={blades}
          fresh={{ bonus: 1, grit: 0 }}
          onChange={(rack, typing) => change({ ...armoury, blades: rack }, typing)}
        />
      </div>
      <div className="row">
        <PlainButton onClick={() => saveJson("armoury", { about, guns: filed(guns), blades: filed(blades) })}>
          {t("iten.builder.save")}
        </PlainButton>
        <Button question={t("iten.builder.reset-question")} onClick={() => change(ARMOURY)}>
          {t("iten.builder.reset")}
        </Button>
        <FileButton label={t("iten.builder.load")} onFile={async (file) => change(await readArmoury(file))} />
      </div>
    </>
  );
}
