import { useState, type ReactElement } from "react";
import { builtPhrase } from "../../engine/phrase.ts";
import { useSpeaker } from "../app/language.tsx";
import { NotFound } from "../parts/NotFound.tsx";
import { PlainPage } from "../parts/PlainPage.tsx";
import type { Product, WizardProps } from "../product.ts";
import { productOf } from "../registry.ts";
import { HostGate } from "./HostGate.tsx";
import { useCreate } from "../game/use-create.ts";

export default function NewGamePage({ params }: { params: { rules: string } }): ReactElement {
  const { t, say } = useSpeaker();
  const product = productOf(params.rules);
  const [name, setName] = useState<string>();
  if (!product) return <NotFound />;
  return (
    <PlainPage title={t("host.new", { rules: name ?? say(builtPhrase(`${product.id}.name`)) })}>
      <HostGate>{({ key }) => <Wizard product={product} hostKey={key} onNamed={setName} />}</HostGate>
    </PlainPage>
  );
}

function Wizard({
  product,
  hostKey,
  onNamed,
}: { product: Product; hostKey: string } & Pick<WizardProps, "onNamed">): ReactElement {
  return <product.Wizard create={useCreate(hostKey)} onNamed={onNamed} />;
}
