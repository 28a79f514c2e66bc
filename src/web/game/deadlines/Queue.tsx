import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { Typed } from "../../../engine/rule-set.ts";
import { call } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Card } from "../../parts/Card.tsx";
import { Icon } from "../../parts/Icon.tsx";
import { useGame } from "../context.ts";
import { useAsk } from "../send.ts";

type Order = Typed & { readonly round?: number };

function useQueue(): [orders: Order[], save: (orders: Order[], done?: () => void) => void] {
  const { id, token, version, me, guide } = useGame();
  const client = useQueryClient();
  const ask = useAsk();
  const { data } = useQuery({
    queryKey: ["queue", id, token, version],
    queryFn: () => call<{ orders: Order[] }>(`/games/${id}/queue`, { token }),
    enabled: me !== undefined && guide.campaign !== undefined,
    placeholderData: keepPreviousData,
  });
  function save(orders: Order[], done?: () => void) {
    ask("/queue", { method: "PUT", body: { orders } }, () => {
      void client.invalidateQueries({ queryKey: ["queue"] });
      done?.();
    });
  }
  return [data?.orders ?? [], save];
}

/** Adds an order to the end of the player's ranked list, to be played when their turn comes. */
export function QueueButton({
  order,
  done,
  label,
}: {
  order: Order;
  done?: () => void;
  label?: string;
}): ReactElement | undefined {
  const { t } = useSpeaker();
  const { me, guide } = useGame();
  const [orders, save] = useQueue();
  if (me === undefined || !guide.campaign?.tellOrder(order)) return undefined;
  const isThis = (each: object) => Object.entries(order).every(([key, value]) => Reflect.get(each, key) === value);
  if (orders.some(isThis)) return label ? undefined : <p className="good">{t("queue.queued")}</p>;
  return (
    <Button onClick={() => save([...orders, order], done)}>
      {label ?? t("queue.add", { rank: orders.length + 1 })}
    </Button>
  );
}

export function QueuedOrders(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { guide, narrator, position } = useGame();
  const [orders, save] = useQueue();
  if (orders.length === 0 || position.phase === "over") return undefined;
  return (
    <Card title={t("queue.title")}>
      <p className="faint">{t("queue.hint")}</p>
      <ol className="rows">
        {orders.map((order, rank) => {
          const told = guide.campaign?.tellOrder(order);
          const above = orders[rank - 1];
          return (
            <li key={rank} className="heading-row">
              <span>
                {rank + 1}. {told && narrator.say(told)}
              </span>
              <span className="row">
                {above && (
                  <Button look="quiet" onClick={() => save(orders.toSpliced(rank - 1, 2, order, above))}>
                    <Icon name="up" />
                    <span className="unseen">{t("queue.up")}</span>
                  </Button>
                )}
                <Button look="quiet" onClick={() => save(orders.toSpliced(rank, 1))}>
                  <Icon name="close" />
                  <span className="unseen">{t("queue.remove")}</span>
                </Button>
              </span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
