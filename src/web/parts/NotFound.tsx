import type { ReactElement } from "react";
import { Link } from "wouter";
import { useSpeaker } from "../app/language.tsx";
import { PlainPage } from "./PlainPage.tsx";

export function NotFound(): ReactElement {
  const { t } = useSpeaker();
  return (
    <PlainPage title={t("error.not-found")}>
      <Link href="~/">{t("app.to-front")}</Link>
    </PlainPage>
  );
}
