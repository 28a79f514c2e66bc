import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { awaiting } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { TopBar } from "../../parts/TopBar.tsx";
import { Button } from "../../parts/Button.tsx";
import { download } from "../../parts/download.ts";
import { OFFLINE_FILE, withLuggage } from "../offline/luggage.ts";
import { shelf } from "../retinues/shelf.ts";
import { Helper } from "./Helper.tsx";

export default function HelperPage(): ReactElement {
  const { t, language } = useSpeaker();
  const offline = useMutation({
    async mutationFn() {
      const response = await awaiting(fetch(`/${OFFLINE_FILE}`)).catch(() => undefined);
      const page = response?.ok && withLuggage(await response.text(), { language, retinues: shelf.get() });
      if (!page) throw new Error(t("iten.helper.no-download"));
      download(OFFLINE_FILE, new Blob([page], { type: "text/html" }));
    },
  });
  return (
    <Helper
      Bar={TopBar}
      extras={
        <>
          <Link href="/retinues" className="button">
            {t("iten.tool.builder")}
          </Link>
          <Button onClick={() => offline.mutate()}>{t("iten.helper.download")}</Button>
        </>
      }
    />
  );
}
