import type { ReactElement } from "react";
import { CampaignWizard } from "../../campaign/wizard/CampaignWizard.tsx";
import type { WizardProps } from "../../product.ts";
import { setUp } from "./set-up.tsx";

export default function Wizard(props: WizardProps): ReactElement {
  return <CampaignWizard setUp={setUp} {...props} />;
}
