import { useMutation, useQueries } from "@tanstack/react-query";
import { Suspense, type ReactElement } from "react";
import { Link, useLocation } from "wouter";
import type { About, NewGame } from "../api/answers.ts";
import type { Snapshot } from "../club/game.ts";
import { own } from "../engine/known.ts";
import { builtPhrase } from "../engine/phrase.ts";
import { Button } from "./parts/Button.tsx";
import type { Product } from "./product.ts";
import { PRODUCTS } from "./registry.ts";
import { call } from "./app/api.ts";
import { gamePath, knownLinks, rememberNewGame } from "./app/keyring.ts";
import { useSpeaker } from "./app/language.tsx";
import { TopBar } from "./parts/TopBar.tsx";
import { isDead, tryLink } from "./app/try-link.ts";

export default function FrontPage(): ReactElement {
  const { t } = useSpeaker();
  return (
    <>
      <title>Warroom</title>
      <TopBar />
      <main className="page front">
        <h1>{t("front.title")}</h1>
        <p className="front-pitch">{t("front.pitch")}</p>
        <YourGames />
        <div className="columns">
          {PRODUCTS.map((product) => (
            <ProductCard key={product.id} product={product} />
          ))}
        </div>
        <p>
          {t("front.players")} <Link href="/host">{t("front.host")}</Link>
        </p>
        <p>
          {t("editor.pitch")} <Link href="/maps">{t("editor.title")}</Link>
        </p>
        <p className="faint">{t("front.unofficial")}</p>
      </main>
    </>
  );
}

function YourGames(): ReactElement | undefined {
  const { t, say } = useSpeaker();
  const known = knownLinks();
  const states = useQueries({
    queries: known.map(({ game, token }) => ({
      queryKey: ["link", game, token],
      queryFn: () => tryLink(game, token),
      gcTime: 0,
    })),
  });
  // A dead link is only left out. It works again if the host brings its game back.
  const links = known.filter((_, index) => states[index]?.data && !isDead(states[index].data));
  if (links.length === 0) return undefined;
  return (
    <section className="card urgent">
      <h2>{t("front.yours")}</h2>
      <ul className="rows">
        {links.map(({ game, token, holder, rules, title, name }) => (
          <li key={game + token} className="row apart">
            <Link href={gamePath(game, token)}>{title ?? say(builtPhrase(`${rules}.name`))}</Link>
            <span className="faint">{holder.role === "player" ? name : t(`role.${holder.role}`)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function ProductCard({ product }: { product: Product }): ReactElement {
  const { id, Cover, hasDemo, tools = [] } = product;
  const { t, say, has } = useSpeaker();
  const [, navigate] = useLocation();
  const demo = useMutation({ mutationFn: () => startDemo(product), onSuccess: (path) => navigate(path) });
  return (
    <section className="card product">
      <div className="product-cover">
        <Suspense>
          <Cover />
        </Suspense>
      </div>
      <div className="stack">
        <h2>{say(builtPhrase(`${id}.name`))}</h2>
        <p>{say(builtPhrase(`${id}.pitch`))}</p>
        <div className="product-ways">
          {tools.map(({ path, label }, index) => (
            <Link key={path} href={path} className={index === 0 ? "button primary" : "button"}>
              {t(label)}
            </Link>
          ))}
          {hasDemo && (
            <Button look={tools.length === 0 ? "primary" : undefined} onClick={() => demo.mutate()}>
              {t("front.demo")}
            </Button>
          )}
          <Link href={`/new/${id}`} className="button">
            {has(`${id}.set-up`) ? say(builtPhrase(`${id}.set-up`)) : t("front.set-up")}
          </Link>
        </div>
      </div>
    </section>
  );
}

/** Seats the visitor as a player who has something to do. */
async function startDemo({ id: rules, loadPages }: Product): Promise<string> {
  const game = await call<NewGame>(`/demos/${rules}`, { method: "POST" });
  rememberNewGame(game);
  const { id, tokens } = game;
  const [{ guide }, { setup }, { position }] = await Promise.all([
    loadPages(),
    call<About>(`/games/${id}/about`, { token: tokens.spectator }),
    call<Snapshot>(`/games/${id}`, { token: tokens.spectator }),
  ]);
  const [awaited = ""] = guide.tasks(guide.parsePosition(setup, position)).flatMap(({ players }) => players);
  return gamePath(id, own(tokens.players, awaited) ?? tokens.organiser);
}
