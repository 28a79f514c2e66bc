import type { ReactElement } from "react";
import { isUnreachable } from "../app/api.ts";
import { useSpeaker } from "../app/language.tsx";
import { Alert } from "./Alert.tsx";

export function Trouble({ error }: { error: Error }): ReactElement {
  const { t } = useSpeaker();
  return <Alert>{isUnreachable(error) ? t("error.offline") : error.message}</Alert>;
}
