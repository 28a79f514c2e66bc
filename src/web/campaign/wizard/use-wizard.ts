import { useEffect } from "react";
import { canonicalJson } from "../../../engine/json.ts";
import { withOwnColours } from "../../../club/colours.ts";
import { builtPhrase } from "../../../engine/phrase.ts";
import { RECORD_FORMAT } from "../../../engine/rule-set.ts";
import type { HouseRules } from "../../../packs/read-pack.ts";
import type { BattlesPack, CampaignPlayer } from "../../../rules/campaign/pack.ts";
import { randomKey } from "../../app/api.ts";
import { tabDraft } from "../../app/draft-store.ts";
import { signUpEmails } from "../../app/keyring.ts";
import { useSpeaker } from "../../app/language.tsx";
import type { Memory } from "../../app/memory.ts";
import { useDraft } from "../../host/use-draft.ts";
import type { WizardProps } from "../../product.ts";
import { blankEntrants, entrantsOf, filledIn, recordPlayers, withFactionsOf, type Entrant } from "./entrants.ts";
import { withoutLots, type Seated } from "./seated.ts";

const USUAL_PLAYERS = 6;

export interface CampaignSetup {
  readonly pack: BattlesPack;
  readonly options: object;
  readonly map: object;
  readonly players: readonly CampaignPlayer[];
}

/** House rules with the file that they were read from. Those of the last chapter have no file. */
export interface House extends HouseRules {
  readonly text?: string;
}

export interface Land {
  readonly map: object;
  readonly starts?: readonly string[];
}

export interface Draft<Setup extends CampaignSetup = CampaignSetup> {
  readonly title: string;
  readonly entrants: readonly Entrant[];
  readonly options: Setup["options"];
  readonly house?: House;
  /** The organiser's map, which goes before that of the house rules. */
  readonly own?: Land;
  /** For what a map is given by lot. */
  readonly seed: string;
  /** Empty until the lots are drawn. It catches up with the players on the way to the last step. */
  readonly seated: readonly Seated[];
  /** A sign-up sheet that has been pasted and not yet used. */
  readonly sheet?: string;
}

export interface TypedRules {
  /** The text that the box opened with. */
  readonly over: string;
  readonly typed: string;
}

/** A campaign as it is shipped. */
export interface Usual<Setup extends CampaignSetup = CampaignSetup> extends Pick<Setup, "pack" | "options"> {
  readonly rules: "vogen" | "ghosts";
  /** With none, each chapter has a new one. */
  readonly map?: object;
  readonly most: number;
  readonly hasTeams: boolean;
}

export interface Wizard<Setup extends CampaignSetup = CampaignSetup> {
  readonly usual: Usual<Setup>;
  readonly draft: Draft<Setup>;
  readonly pack: Setup["pack"];
  readonly players: readonly Entrant[];
  /** What the campaign is called if it is given no title. */
  readonly name: string;
  /** The last house rules that were typed, whether or not they are in use. */
  readonly typedRules: Memory<TypedRules>;
  /** Those of the last chapter. */
  readonly lastHouse?: House;
  change(part: Partial<Draft<Setup>>): void;
  /** With nothing, goes back to the usual rules. */
  playBy(house: House | undefined, entrants?: readonly Entrant[]): void;
  recordOf(setup: Pick<Setup, "map" | "options">): object;
  start(record: object): void;
}

const same = (one: unknown, other: unknown) => canonicalJson(one ?? null) === canonicalJson(other ?? null);

/** What both campaigns' wizards keep and do. */
export function useWizard<Setup extends CampaignSetup>(usual: Usual<Setup>, props: WizardProps): Wizard<Setup> {
  const { create, previous, onNamed } = props;
  const { say, text } = useSpeaker();
  const subject = previous?.id ?? usual.rules;
  const typedRules = tabDraft<TypedRules>(`house-rules.${subject}`);
  const [kept, change, forget] = useDraft<Draft<Setup>>(subject, () => ({
    title: "",
    seed: randomKey(),
    seated: [],
    ...(previous ? carriedOver(usual, previous) : { entrants: blankEntrants(USUAL_PLAYERS), options: usual.options }),
  }));
  const draft = { ...kept, entrants: withOwnColours(kept.entrants) };
  const { house, seated } = draft;
  const houseName = house?.pack.name === undefined ? undefined : text(house.pack.name);
  useEffect(() => onNamed?.(houseName), [onNamed, houseName]);

  function playBy(next: House | undefined, entrants: readonly Entrant[] = draft.entrants) {
    change({
      house: next,
      entrants: withFactionsOf(next?.pack ?? usual.pack, entrants),
      options: same(next?.options, house?.options) ? draft.options : (next?.options ?? usual.options),
      seated: withoutLots(seated),
    });
  }

  function recordOf({ map, options }: Pick<Setup, "map" | "options">) {
    const [title, players] = [draft.title.trim() || houseName, recordPlayers(seated)];
    return { format: RECORD_FORMAT, rules: usual.rules, title, options, map, players, pack: house?.pack };
  }

  function start(record: object) {
    const emails = recordPlayers(seated).flatMap(({ id, bot }, seat) => {
      const address = seated[seat]?.email?.trim();
      return address && !bot ? [{ player: id, address }] : [];
    });
    create(record, (game) => {
      if (emails.length > 0) signUpEmails(game).write(emails);
      forget();
      typedRules.write(undefined);
    });
  }

  const name = houseName ?? say(builtPhrase(`${usual.rules}.name`));
  const pack = house?.pack ?? usual.pack;
  const players = filledIn(draft.entrants);
  const lastHouse = previous && houseOf(usual, previous.setup as CampaignSetup);
  return { usual, draft, pack, players, name, typedRules, lastHouse, change, playBy, recordOf, start };
}

function houseOf(usual: Usual, { pack }: CampaignSetup): House | undefined {
  return same(pack, usual.pack) ? undefined : { rules: usual.rules, pack };
}

function carriedOver(usual: Usual, { setup, bots }: NonNullable<WizardProps["previous"]>) {
  const { map, options, players } = setup as CampaignSetup;
  return {
    entrants: entrantsOf(players, bots).map((each) => (usual.hasTeams ? each : { ...each, team: "" })),
    options,
    house: houseOf(usual, setup as CampaignSetup),
    own: !usual.map || same(map, usual.map) ? undefined : { map },
  };
}
