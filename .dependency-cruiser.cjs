/** What each folder under src/ may import besides itself. */
const LAYERS = {
  engine: [],
  club: ["engine"],
  record: ["club", "engine"],
  api: ["club", "engine"],
  files: ["engine"],
  maps: ["files", "engine"],
  armies: ["files", "engine"],
  signup: ["rules", "armies", "files", "engine"],
  messages: ["record", "club", "engine"],
  rules: ["bots", "armies", "maps", "engine"],
  packs: ["rules", "maps", "files", "engine"],
  bots: ["maps", "club", "engine"],
  lab: ["bots", "rules", "maps", "record", "club", "engine"],
  store: ["api", "club", "engine"],
  server: ["store", "bots", "packs", "rules", "armies", "files", "messages", "api", "record", "club", "engine"],
  web: [
    "lab",
    "bots",
    "packs",
    "rules",
    "armies",
    "maps",
    "signup",
    "files",
    "messages",
    "api",
    "record",
    "club",
    "engine",
  ],
  library: [
    "lab",
    "bots",
    "packs",
    "rules",
    "armies",
    "maps",
    "signup",
    "files",
    "messages",
    "record",
    "club",
    "engine",
  ],
  cli: [
    "server",
    "store",
    "lab",
    "bots",
    "packs",
    "rules",
    "armies",
    "maps",
    "signup",
    "files",
    "messages",
    "api",
    "record",
    "club",
    "engine",
  ],
};

/** The folders of web/ that every rule set shares. Each may import only those before it. */
const WEB_LAYERS = ["style", "app", "parts", "map", "game", "host", "lab", "editor", "campaign"];
const webFolders = (folders) => `^src/web/(${folders.join("|")})/`;
/** Any other folder of web/ is a rule set's. */
const WEB_RULE_SET = { path: "^src/web/([^/]+)/", pathNot: webFolders(WEB_LAYERS) };
const RULE_SET = { path: "^src/rules/[^/]+/", pathNot: "^src/rules/campaign/" };

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/[^/]+/", pathNot: `^src/(${[layer, ...allowed].join("|")})/` },
    })),
    ...WEB_LAYERS.map((layer, index) => ({
      name: `layer-web-${layer}`,
      severity: "error",
      from: { path: webFolders([layer]) },
      to: { path: "^src/web/[^/]+/", pathNot: webFolders(WEB_LAYERS.slice(0, index + 1)) },
    })),
    {
      name: "parts-know-no-game",
      severity: "error",
      from: { path: webFolders(WEB_LAYERS.slice(0, WEB_LAYERS.indexOf("game"))) },
      to: { path: "^src/(rules/|web/[^/]+\\.tsx?$)" },
    },
    {
      name: "shared-pages-know-no-rule-set",
      severity: "error",
      from: { path: [webFolders(WEB_LAYERS), "^src/web/[^/]+$"] },
      to: RULE_SET,
    },
    {
      name: "rule-sets-pages-only-by-the-registry",
      severity: "error",
      from: { path: "^src/web/[^/]+$", pathNot: "^src/web/registry\\.ts$" },
      to: WEB_RULE_SET,
    },
    {
      name: "rule-sets-pages-stay-apart",
      severity: "error",
      from: WEB_RULE_SET,
      to: { path: "^src/(web|rules)/[^/]+/", pathNot: [webFolders(WEB_LAYERS), "^src/(web|rules)/($1|campaign)/"] },
    },
    {
      name: "rule-sets-only-by-the-registry",
      severity: "error",
      from: { path: "^src/server/" },
      to: { path: "^src/rules/", pathNot: "^src/rules/registry\\.ts$" },
    },
    {
      name: "rule-sets-stay-apart",
      severity: "error",
      from: { path: "^src/rules/([^/]+)/" },
      to: { path: "^src/rules/[^/]+/", pathNot: "^src/rules/($1|campaign)/" },
    },
    {
      name: "rules-run-anywhere",
      severity: "error",
      from: {
        path: "^src/(engine|club|record|api|files|maps|armies|signup|messages|rules|packs|bots|lab|web|library)/",
      },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.tsx?$|/testing/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
