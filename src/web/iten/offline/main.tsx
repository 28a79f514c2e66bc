import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "../../style/index.ts";
import { Crash } from "../../parts/Crash.tsx";
import { guardDoubleTaps } from "../../app/double-tap.ts";
import { LanguageProvider } from "../../app/language.tsx";
import { onThisDevice } from "../../app/memory.ts";
import { Helper } from "../helper/Helper.tsx";
import { shelve } from "../retinues/shelf.ts";
import { readLuggage } from "./luggage.ts";
import { OfflineBar } from "./OfflineBar.tsx";

const luggage = readLuggage();
if (luggage) {
  luggage.retinues.forEach(shelve);
  const language = onThisDevice("language");
  language.write(language.read() ?? luggage.language);
}

guardDoubleTaps();

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <LanguageProvider>
        <QueryClientProvider client={new QueryClient()}>
          <Crash>
            <Helper Bar={OfflineBar} />
          </Crash>
        </QueryClientProvider>
      </LanguageProvider>
    </StrictMode>,
  );
}
