import { createRequire } from 'node:module'; const require = createRequire(import.meta.url); const __filename = import.meta.url;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports, module) {
    module.exports = __require("node:util");
  }
});

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports, module) {
    module.exports = __require("node:fs");
  }
});

// builtin:node:os
var require_node_os = __commonJS({
  "builtin:node:os"(exports, module) {
    module.exports = __require("node:os");
  }
});

// builtin:node:path
var require_node_path = __commonJS({
  "builtin:node:path"(exports, module) {
    module.exports = __require("node:path");
  }
});

// host-shim/search/web.ts
var import_node_util = __toESM(require_node_util(), 1);

// host-shim/core.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// host-shim/files.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var IN_USE = process.platform === "win32" ? ["EPERM", "EBUSY", "EACCES"] : [];

// host-shim/core.ts
var wasmFile = new URL("core.wasm", import.meta.url);

// host-shim/search/web.ts
function savedIn({ config }) {
  const live = config?.searchProvider;
  return typeof live?.get === "function" ? live.saved ?? live : void 0;
}
function namedInRow(ctx) {
  const rows = [...ctx.get("loader")?.entries?.() ?? []];
  const named = rows.find(({ options }) => options.id === "web")?.options.config?.searchProvider;
  return typeof named === "string" ? named : void 0;
}
function whenLoaded(ctx, work) {
  setImmediate(() => Promise.resolve(ctx.get("loader")?.await?.()).then(work, work));
}
function selectionOf(ctx, web, settled) {
  const saved = savedIn(web);
  const serving = saved ? web.config?.searchProvider?.get() : web.searchProviderId;
  const registered = web.searchProviders && [...web.searchProviders.keys()];
  return {
    configured: (saved ? saved.get() : namedInRow(ctx) ?? serving) ?? null,
    serving: serving ?? null,
    registered: registered ?? [],
    settled: settled && registered !== void 0
  };
}
function select(web, provider) {
  const [saved, chosen] = [savedIn(web), provider ?? void 0];
  if (saved) {
    const replaced = saved.get();
    const get = () => saved.get() === replaced ? chosen : saved.get();
    web.config = { ...web.config, searchProvider: { get, saved } };
  } else {
    web.searchProviderId = chosen;
  }
}

// host-shim/standby.ts
var name = "sextant-standby";
function apply(ctx) {
  ctx.inject(["web"], (ctx2) => {
    const web = ctx2.get("web");
    const handBack = async () => {
      const selection = selectionOf(ctx2, web, true);
      if (!selection.settled || selection.serving !== "sextant" || selection.registered.includes("sextant")) return;
      const { Core, here } = await import(new URL("host.js", import.meta.url).href);
      const handover = new Core(here({})).call("takeover.review", {
        selection: selectionOf(ctx2, web, true),
        leaving: true
      });
      if (handover && !web.searchProviders?.has("sextant")) select(web, handover.to);
    };
    whenLoaded(ctx2, () => handBack().catch((error) => ctx2.logger("sextant").warn("%s", error)));
  });
}
export {
  apply,
  name
};
