#!/usr/bin/env node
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
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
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

// build/bindings.js
function bindings() {
  var glue = (() => {
    var __defProp2 = Object.defineProperty;
    var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames2 = Object.getOwnPropertyNames;
    var __hasOwnProp2 = Object.prototype.hasOwnProperty;
    var __export2 = (target, all) => {
      for (var name in all)
        __defProp2(target, name, { get: all[name], enumerable: true });
    };
    var __copyProps2 = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames2(from))
          if (!__hasOwnProp2.call(to, key) && key !== except)
            __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toCommonJS = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports = {};
    __export2(stdin_exports, {
      Core: () => Core2,
      default: () => __wbg_init,
      initSync: () => initSync,
      request: () => request2
    });
    class Core2 {
      __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        CoreFinalization.unregister(this);
        return ptr;
      }
      free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_core_free(ptr, 0);
      }
      /**
       * Runs one of the calls in the [`bridge`] table.
       * @param {string} name
       * @param {any} input
       * @param {number} now
       * @returns {any}
       */
      call(name, input, now) {
        const val2 = +now;
        const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.core_call(this.__wbg_ptr, ptr0, len0, input, val2);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
      }
      /**
       * Takes the next bytes of a search engine's reply.
       * @param {number} id
       * @param {Uint8Array | number[]} bytes
       * @param {number} now
       * @returns {import('#types').SearchStep | null}
       */
      feed(id, bytes, now) {
        const val2 = +id;
        const val3 = +now;
        const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.core_feed(this.__wbg_ptr, val2, ptr0, len0, val3);
        return ret;
      }
      /**
       * The page passes no `files`, and every file operation then fails.
       * @param {any} place
       * @param {object | null} [files]
       */
      constructor(place, files) {
        const ret = wasm.core_new(place, isLikeNone(files) ? 0 : addToExternrefTable0(files));
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        CoreFinalization.register(this, this.__wbg_ptr, this);
        return this;
      }
      /**
       * Reads a saved reply of `engine`. `query` may be empty.
       * @param {string} engine
       * @param {string} query
       * @param {Uint8Array | number[]} bytes
       * @param {number} now
       * @returns {import('#types').ParsedReply}
       */
      parse(engine, query, bytes, now) {
        const val4 = +now;
        let ptr0, len0, ptr1, len1, ptr2, len2;
        try {
          ptr0 = passStringToWasm0(engine, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len0 = WASM_VECTOR_LEN;
          ptr1 = passStringToWasm0(query, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len1 = WASM_VECTOR_LEN;
          ptr2 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
          len2 = WASM_VECTOR_LEN;
        } catch (e) {
          if (ptr2) {
            wasm.__wbindgen_free(ptr2, len2 * 1, 1);
          }
          if (ptr1) {
            wasm.__wbindgen_free(ptr1, len1 * 1, 1);
          }
          if (ptr0) {
            wasm.__wbindgen_free(ptr0, len0 * 1, 1);
          }
          throw e;
        }
        const ret = wasm.core_parse(this.__wbg_ptr, ptr0, len0, ptr1, len1, ptr2, len2, val4);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
      }
    }
    if (Symbol.dispose) Core2.prototype[Symbol.dispose] = Core2.prototype.free;
    function request2(route, input, signal) {
      const ptr0 = passStringToWasm0(route, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.request(ptr0, len0, input, isLikeNone(signal) ? 0 : addToExternrefTable0(signal));
      return ret;
    }
    function __wbg_get_imports() {
      const import0 = {
        __proto__: null,
        __wbg_Error_02b8ce375795f720: function(arg0, arg1) {
          const ret = Error(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_String_8564e559799eccda: function(arg0, arg1) {
          const ret = String(arg1);
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_bigint_get_as_i64_7b5a0b7aef57e519: function(arg0, arg1) {
          const v = arg1;
          const ret = typeof v === "bigint" ? v : void 0;
          getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_boolean_get_7667a6a5929bff55: function(arg0) {
          const v = arg0;
          const ret = typeof v === "boolean" ? v : void 0;
          return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
        },
        __wbg___wbindgen_debug_string_ad5ded44070a42e5: function(arg0, arg1) {
          const ret = debugString(arg1);
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_in_0106b6095ecd49ed: function(arg0, arg1) {
          const ret = arg0 in arg1;
          return ret;
        },
        __wbg___wbindgen_is_bigint_ea1709d474307aac: function(arg0) {
          const ret = typeof arg0 === "bigint";
          return ret;
        },
        __wbg___wbindgen_is_function_93e4d34929e77742: function(arg0) {
          const ret = typeof arg0 === "function";
          return ret;
        },
        __wbg___wbindgen_is_object_ed9799f5886d009e: function(arg0) {
          const val = arg0;
          const ret = typeof val === "object" && val !== null;
          return ret;
        },
        __wbg___wbindgen_is_string_df954406dca35efb: function(arg0) {
          const ret = typeof arg0 === "string";
          return ret;
        },
        __wbg___wbindgen_is_undefined_0f0b54445780118d: function(arg0) {
          const ret = arg0 === void 0;
          return ret;
        },
        __wbg___wbindgen_jsval_eq_67eb25cbb781e9ab: function(arg0, arg1) {
          const ret = arg0 === arg1;
          return ret;
        },
        __wbg___wbindgen_jsval_loose_eq_8058a41db59058e6: function(arg0, arg1) {
          const ret = arg0 == arg1;
          return ret;
        },
        __wbg___wbindgen_number_get_07fa39051e7de697: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "number" ? obj : void 0;
          getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_034cf9622094c65b: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "string" ? obj : void 0;
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_5fdf39e2e70b75b3: function(arg0, arg1) {
          throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg__wbg_cb_unref_ab6f575739c988e0: function(arg0) {
          arg0._wbg_cb_unref();
        },
        __wbg_append_e44ae82eac640434: function(arg0, arg1, arg2, arg3, arg4) {
          arg0.append(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
        },
        __wbg_call_4073268fc3103920: function() {
          return handleError(function(arg0, arg1) {
            const ret = arg0.call(arg1);
            return ret;
          }, arguments);
        },
        __wbg_call_7d3ce3f94da3e920: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = arg0.call(arg1, arg2);
            return ret;
          }, arguments);
        },
        __wbg_copy_d30920e86947b2f1: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.copy(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_digest_23d7228ed578045c: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.digest(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_done_21a969b4bf5772fb: function(arg0) {
          const ret = arg0.done;
          return ret;
        },
        __wbg_entries_63e0d256603b0ad6: function(arg0) {
          const ret = Object.entries(arg0);
          return ret;
        },
        __wbg_fetch_85bf0faae81812e0: function(arg0) {
          const ret = fetch(arg0);
          return ret;
        },
        __wbg_get_3725b6c1ab262b60: function() {
          return handleError(function(arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
          }, arguments);
        },
        __wbg_get_3cff25fa59904b7a: function(arg0, arg1) {
          const ret = arg0[arg1 >>> 0];
          return ret;
        },
        __wbg_get_ce7b8250a72cbec9: function() {
          return handleError(function(arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
          }, arguments);
        },
        __wbg_get_unchecked_c433d9bd21adda30: function(arg0, arg1) {
          const ret = arg0[arg1 >>> 0];
          return ret;
        },
        __wbg_instanceof_ArrayBuffer_401a52be8adfc044: function(arg0) {
          let result;
          try {
            result = arg0 instanceof ArrayBuffer;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Error_68cb8afd56594d3a: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Error;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Map_de06b8b9d80efd7e: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Map;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Response_4cd9624ee3e2b93d: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Response;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Uint8Array_12e63a09294277d5: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Uint8Array;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_isArray_be604e9114d2452d: function(arg0) {
          const ret = Array.isArray(arg0);
          return ret;
        },
        __wbg_isSafeInteger_8b0b3a47d09f29c7: function(arg0) {
          const ret = Number.isSafeInteger(arg0);
          return ret;
        },
        __wbg_iterator_216612e736f8115d: function() {
          const ret = Symbol.iterator;
          return ret;
        },
        __wbg_length_3ab5ad809ab3438d: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_length_6113f018ede03ea4: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_link_43a8ca8110811f10: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.link(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_list_7d2ffe9a2e6b71a7: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.list(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_lock_e37521fc30807e73: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.lock(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_makeDir_8e66b5982ef4f9f0: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.makeDir(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_message_26a5ff4efdfa13dc: function(arg0) {
          const ret = arg0.message;
          return ret;
        },
        __wbg_name_3f2c3d37193adc56: function(arg0) {
          const ret = arg0.name;
          return ret;
        },
        __wbg_new_044d6f781a5dcd7d: function() {
          return handleError(function(arg0, arg1) {
            const ret = new URL(getStringFromWasm0(arg0, arg1));
            return ret;
          }, arguments);
        },
        __wbg_new_0cc5b9cececddb3e: function() {
          return handleError(function() {
            const ret = new Headers();
            return ret;
          }, arguments);
        },
        __wbg_new_5171a2fe04949f0c: function(arg0) {
          const ret = new Uint8Array(arg0);
          return ret;
        },
        __wbg_new_5b3fb024ce9ccce5: function() {
          return handleError(function() {
            const ret = new URLSearchParams();
            return ret;
          }, arguments);
        },
        __wbg_new_5c129466051b228f: function() {
          const ret = new Object();
          return ret;
        },
        __wbg_new_60348465cee0d6ac: function() {
          const ret = new Array();
          return ret;
        },
        __wbg_new_66f64a9593eec818: function() {
          const ret = /* @__PURE__ */ new Map();
          return ret;
        },
        __wbg_new_typed_5626f04d075a71c3: function(arg0, arg1) {
          try {
            var state0 = { a: arg0, b: arg1 };
            var cb0 = (arg02, arg12) => {
              const a = state0.a;
              state0.a = 0;
              try {
                return wasm_bindgen__convert__closures_____invoke__h154c4fbd11325187(a, state0.b, arg02, arg12);
              } finally {
                state0.a = a;
              }
            };
            const ret = new Promise(cb0);
            return ret;
          } finally {
            state0.a = 0;
          }
        },
        __wbg_new_with_str_and_init_b5bdc597505cac8f: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = new Request(getStringFromWasm0(arg0, arg1), arg2);
            return ret;
          }, arguments);
        },
        __wbg_new_with_str_e2ff46dc13822593: function() {
          return handleError(function(arg0, arg1) {
            const ret = new Request(getStringFromWasm0(arg0, arg1));
            return ret;
          }, arguments);
        },
        __wbg_next_36e14f37bad54402: function() {
          return handleError(function(arg0) {
            const ret = arg0.next();
            return ret;
          }, arguments);
        },
        __wbg_next_dd439279f17ec83f: function(arg0) {
          const ret = arg0.next;
          return ret;
        },
        __wbg_ok_f1397941bfe44167: function(arg0) {
          const ret = arg0.ok;
          return ret;
        },
        __wbg_prototypesetcall_b166d12b7c89fd45: function(arg0, arg1, arg2) {
          Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_queueMicrotask_9e73c5a742105aee: function(arg0) {
          const ret = arg0.queueMicrotask;
          return ret;
        },
        __wbg_queueMicrotask_b2213c44829576f6: function(arg0) {
          queueMicrotask(arg0);
        },
        __wbg_readLink_e108e44ea74a13be: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.readLink(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_read_aeb1fbb361578793: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.read(getStringFromWasm0(arg2, arg3));
            const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_realPath_9fb74b5b6d2aa1d7: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.realPath(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_remove_d04c64736aeb9b7a: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.remove(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_rename_3881b0bcf8113d5b: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.rename(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_resolve_d51a0e2292cabc19: function(arg0) {
          const ret = Promise.resolve(arg0);
          return ret;
        },
        __wbg_search_1dc1fb8fe7671abe: function(arg0, arg1) {
          const ret = arg1.search;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_set_050c4ab88a7f22d7: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.set(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_set_8d34fee8070a4c9f: function(arg0, arg1, arg2) {
          arg0[arg1 >>> 0] = arg2;
        },
        __wbg_set_body_91ae6d1da0be710d: function(arg0, arg1) {
          arg0.body = arg1;
        },
        __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
          arg0[arg1] = arg2;
        },
        __wbg_set_fbfeca143af45d8b: function(arg0, arg1, arg2) {
          const ret = arg0.set(arg1, arg2);
          return ret;
        },
        __wbg_set_headers_0b3dcb623b5720ca: function(arg0, arg1) {
          arg0.headers = arg1;
        },
        __wbg_set_method_9ed4b8e4d380ae0b: function(arg0, arg1, arg2) {
          arg0.method = getStringFromWasm0(arg1, arg2);
        },
        __wbg_set_search_21bf00667b9ed9f2: function(arg0, arg1, arg2) {
          arg0.search = getStringFromWasm0(arg1, arg2);
        },
        __wbg_set_signal_15faecfbcfd9a835: function(arg0, arg1) {
          arg0.signal = arg1;
        },
        __wbg_stat_472681bccadc8390: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.stat(getStringFromWasm0(arg2, arg3));
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_static_accessor_GLOBAL_47606f218b307e03: function() {
          const ret = typeof global === "undefined" ? void 0 : global;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_GLOBAL_THIS_22ac21ed1560b23a: function() {
          const ret = typeof globalThis === "undefined" ? void 0 : globalThis;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_SELF_b39968026d1b6fb3: function() {
          const ret = typeof self === "undefined" ? void 0 : self;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_WINDOW_f2f01d66551f7b80: function() {
          const ret = typeof window === "undefined" ? void 0 : window;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_status_36452c7918267bb2: function(arg0) {
          const ret = arg0.status;
          return ret;
        },
        __wbg_text_cb11b046cbf46b4e: function() {
          return handleError(function(arg0) {
            const ret = arg0.text();
            return ret;
          }, arguments);
        },
        __wbg_then_422d77e2c6507bf1: function(arg0, arg1, arg2) {
          const ret = arg0.then(arg1, arg2);
          return ret;
        },
        __wbg_then_b17062cf4c443ea4: function(arg0, arg1) {
          const ret = arg0.then(arg1);
          return ret;
        },
        __wbg_toString_27bb2e3fa63b3d43: function(arg0) {
          const ret = arg0.toString();
          return ret;
        },
        __wbg_toString_4c04d2366c4d6066: function(arg0) {
          const ret = arg0.toString();
          return ret;
        },
        __wbg_unlock_842110c906496351: function(arg0, arg1, arg2) {
          arg0.unlock(getStringFromWasm0(arg1, arg2));
        },
        __wbg_url_ebcbebac4d25705c: function(arg0, arg1) {
          const ret = arg1.url;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_value_f345d42ca4540d36: function(arg0) {
          const ret = arg0.value;
          return ret;
        },
        __wbg_write_c99b5812239bab6e: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.write(getStringFromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbindgen_generic_0000000000000001: function(arg0, arg1) {
          const ret = makeMutClosure(arg0, arg1, wasm_bindgen__convert__closures_____invoke__h6d6ecdf30d99da81);
          return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000003: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000004: function(arg0, arg1) {
          const ret = getStringFromWasm0(arg0, arg1);
          return ret;
        },
        __wbindgen_generic_0000000000000005: function(arg0) {
          const ret = BigInt.asUintN(64, arg0);
          return ret;
        },
        __wbindgen_init_externref_table: function() {
          const table = wasm.__wbindgen_externrefs;
          table.set(0, void 0);
          table.set(1024, void 0);
          table.set(1025, null);
          table.set(1026, true);
          table.set(1027, false);
        }
      };
      return {
        __proto__: null,
        "./sextant_bg.js": import0
      };
    }
    function wasm_bindgen__convert__closures_____invoke__h6d6ecdf30d99da81(arg0, arg1, arg2) {
      const ret = wasm.wasm_bindgen__convert__closures_____invoke__h6d6ecdf30d99da81(arg0, arg1, arg2);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function wasm_bindgen__convert__closures_____invoke__h154c4fbd11325187(arg0, arg1, arg2, arg3) {
      wasm.wasm_bindgen__convert__closures_____invoke__h154c4fbd11325187(arg0, arg1, arg2, arg3);
    }
    const CoreFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
    }, unregister: () => {
    } } : new FinalizationRegistry((ptr) => wasm.__wbg_core_free(ptr, 1));
    function addToExternrefTable0(obj) {
      const idx = wasm.__externref_table_alloc();
      wasm.__wbindgen_externrefs.set(idx, obj);
      return idx;
    }
    const CLOSURE_DTORS = typeof FinalizationRegistry === "undefined" ? { register: () => {
    }, unregister: () => {
    } } : new FinalizationRegistry((state) => wasm.__wbindgen_destroy_closure(state.a, state.b));
    function debugString(val) {
      switch (typeof val) {
        // primitive types
        case "number":
        case "boolean":
        case "undefined":
          return `${val}`;
        case "string":
          return JSON.stringify(val);
        case "bigint":
          return `${val}n`;
        case "symbol":
          return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
        case "function":
          return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
        case "object": {
          if (val === null) {
            return "null";
          }
          if (Array.isArray(val)) {
            return "[" + Array.from(val, debugString).join(", ") + "]";
          }
          if (val instanceof Error) {
            return `${val.name}: ${val.message}
${val.stack}`;
          }
          const toStringOutput = toString.call(val);
          const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
          if (className === void 0) {
            return toStringOutput;
          }
          if (className === "Object") {
            try {
              return "Object(" + JSON.stringify(val) + ")";
            } catch (_) {
              return "Object";
            }
          }
          return className;
        }
      }
    }
    function getArrayU8FromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
    }
    let cachedDataViewMemory0 = null;
    function getDataViewMemory0() {
      if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
      }
      return cachedDataViewMemory0;
    }
    function getStringFromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      if (len <= 12) {
        const mem = getUint8ArrayMemory0();
        const end = ptr + len;
        let str = "";
        let i = ptr;
        for (; i + 4 <= end; i += 4) {
          const a = mem[i], b = mem[i + 1], c = mem[i + 2], d = mem[i + 3];
          if ((a | b | c | d) > 127) break;
          str += String.fromCharCode(a, b, c, d);
        }
        for (; i < end; i++) {
          if (mem[i] > 127) break;
          str += String.fromCharCode(mem[i]);
        }
        if (i === end) return str;
      }
      return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
    }
    let cachedUint8ArrayMemory0 = null;
    function getUint8ArrayMemory0() {
      if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
      }
      return cachedUint8ArrayMemory0;
    }
    function handleError(f, args) {
      try {
        return f.apply(this, args);
      } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
        return null;
      }
    }
    function isLikeNone(x) {
      return x === void 0 || x === null;
    }
    function makeMutClosure(arg0, arg1, f) {
      const state = { a: arg0, b: arg1, cnt: 1 };
      const real = (...args) => {
        state.cnt++;
        const a = state.a;
        state.a = 0;
        try {
          return f(a, state.b, ...args);
        } finally {
          state.a = a;
          real._wbg_cb_unref();
        }
      };
      real._wbg_cb_unref = () => {
        if (--state.cnt === 0) {
          wasm.__wbindgen_destroy_closure(state.a, state.b);
          state.a = 0;
          CLOSURE_DTORS.unregister(state);
        }
      };
      CLOSURE_DTORS.register(real, state, state);
      return real;
    }
    function passArray8ToWasm0(arg, malloc) {
      const ptr = malloc(arg.length * 1, 1) >>> 0;
      getUint8ArrayMemory0().set(arg, ptr / 1);
      WASM_VECTOR_LEN = arg.length;
      return ptr;
    }
    function passStringToWasm0(arg, malloc, realloc) {
      if (realloc === void 0) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr2 = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr2;
      }
      let len = arg.length;
      let ptr = malloc(len, 1) >>> 0;
      const mem = getUint8ArrayMemory0();
      let offset = 0;
      for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 127) break;
        mem[ptr + offset] = code;
      }
      if (offset !== len) {
        if (offset !== 0) {
          arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);
        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
      }
      WASM_VECTOR_LEN = offset;
      return ptr;
    }
    function takeFromExternrefTable0(idx) {
      const value = wasm.__wbindgen_externrefs.get(idx);
      wasm.__externref_table_dealloc(idx);
      return value;
    }
    let cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    const MAX_SAFARI_DECODE_BYTES = 2146435072;
    let numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    const cachedTextEncoder = new TextEncoder();
    if (!("encodeInto" in cachedTextEncoder)) {
      cachedTextEncoder.encodeInto = function(arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
          read: arg.length,
          written: buf.length
        };
      };
    }
    let WASM_VECTOR_LEN = 0;
    let wasmModule;
    let wasmInstance;
    let wasm;
    function __wbg_finalize_init(instance, module) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule = module;
      cachedDataViewMemory0 = null;
      cachedUint8ArrayMemory0 = null;
      wasm.__wbindgen_start();
      return wasm;
    }
    async function __wbg_load(module, imports) {
      if (typeof Response === "function" && module instanceof Response) {
        if (!module.ok) {
          throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
        }
        if (typeof WebAssembly.instantiateStreaming === "function") {
          try {
            return await WebAssembly.instantiateStreaming(module, imports);
          } catch (e) {
            const validResponse = expectedResponseType(module.type);
            if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
              console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
            } else {
              throw e;
            }
          }
        }
        const bytes = await module.arrayBuffer();
        return await WebAssembly.instantiate(bytes, imports);
      } else {
        const instance = await WebAssembly.instantiate(module, imports);
        if (instance instanceof WebAssembly.Instance) {
          return { instance, module };
        } else {
          return instance;
        }
      }
      function expectedResponseType(type) {
        switch (type) {
          case "basic":
          case "cors":
          case "default":
            return true;
        }
        return false;
      }
    }
    function initSync(module) {
      if (wasm !== void 0) return wasm;
      if (module !== void 0) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
          ({ module } = module);
        } else {
          console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
      }
      const instance = new WebAssembly.Instance(module, imports);
      return __wbg_finalize_init(instance, module);
    }
    let __wbg_init_promise;
    async function __wbg_init(module_or_path) {
      if (wasm !== void 0) return wasm;
      if (__wbg_init_promise === void 0) {
        __wbg_init_promise = __wbg_init_once(module_or_path);
        __wbg_init_promise.catch(() => {
          __wbg_init_promise = void 0;
        });
      }
      return __wbg_init_promise;
    }
    async function __wbg_init_once(module_or_path) {
      if (module_or_path !== void 0) {
        if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
          ({ module_or_path } = module_or_path);
        } else {
          console.warn("using deprecated parameters for the initialization function; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (typeof module_or_path === "string" || typeof Request === "function" && module_or_path instanceof Request || typeof URL === "function" && module_or_path instanceof URL) {
        module_or_path = fetch(module_or_path);
      }
      const { instance, module } = await __wbg_load(await module_or_path, imports);
      return __wbg_finalize_init(instance, module);
    }
    return __toCommonJS(stdin_exports);
  })();
  return glue;
}
var init_bindings = __esm({
  "build/bindings.js"() {
    "use strict";
  }
});

// node_modules/retry/lib/retry_operation.js
var require_retry_operation = __commonJS({
  "node_modules/retry/lib/retry_operation.js"(exports, module) {
    function RetryOperation(timeouts, options2) {
      if (typeof options2 === "boolean") {
        options2 = { forever: options2 };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options2 || {};
      this._maxRetryTime = options2 && options2.maxRetryTime || Infinity;
      this._fn = null;
      this._errors = [];
      this._attempts = 1;
      this._operationTimeout = null;
      this._operationTimeoutCb = null;
      this._timeout = null;
      this._operationStart = null;
      if (this._options.forever) {
        this._cachedTimeouts = this._timeouts.slice(0);
      }
    }
    module.exports = RetryOperation;
    RetryOperation.prototype.reset = function() {
      this._attempts = 1;
      this._timeouts = this._originalTimeouts;
    };
    RetryOperation.prototype.stop = function() {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      this._timeouts = [];
      this._cachedTimeouts = null;
    };
    RetryOperation.prototype.retry = function(err) {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      if (!err) {
        return false;
      }
      var currentTime = (/* @__PURE__ */ new Date()).getTime();
      if (err && currentTime - this._operationStart >= this._maxRetryTime) {
        this._errors.unshift(new Error("RetryOperation timeout occurred"));
        return false;
      }
      this._errors.push(err);
      var timeout = this._timeouts.shift();
      if (timeout === void 0) {
        if (this._cachedTimeouts) {
          this._errors.splice(this._errors.length - 1, this._errors.length);
          this._timeouts = this._cachedTimeouts.slice(0);
          timeout = this._timeouts.shift();
        } else {
          return false;
        }
      }
      var self2 = this;
      var timer = setTimeout(function() {
        self2._attempts++;
        if (self2._operationTimeoutCb) {
          self2._timeout = setTimeout(function() {
            self2._operationTimeoutCb(self2._attempts);
          }, self2._operationTimeout);
          if (self2._options.unref) {
            self2._timeout.unref();
          }
        }
        self2._fn(self2._attempts);
      }, timeout);
      if (this._options.unref) {
        timer.unref();
      }
      return true;
    };
    RetryOperation.prototype.attempt = function(fn, timeoutOps) {
      this._fn = fn;
      if (timeoutOps) {
        if (timeoutOps.timeout) {
          this._operationTimeout = timeoutOps.timeout;
        }
        if (timeoutOps.cb) {
          this._operationTimeoutCb = timeoutOps.cb;
        }
      }
      var self2 = this;
      if (this._operationTimeoutCb) {
        this._timeout = setTimeout(function() {
          self2._operationTimeoutCb();
        }, self2._operationTimeout);
      }
      this._operationStart = (/* @__PURE__ */ new Date()).getTime();
      this._fn(this._attempts);
    };
    RetryOperation.prototype.try = function(fn) {
      console.log("Using RetryOperation.try() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = function(fn) {
      console.log("Using RetryOperation.start() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = RetryOperation.prototype.try;
    RetryOperation.prototype.errors = function() {
      return this._errors;
    };
    RetryOperation.prototype.attempts = function() {
      return this._attempts;
    };
    RetryOperation.prototype.mainError = function() {
      if (this._errors.length === 0) {
        return null;
      }
      var counts = {};
      var mainError = null;
      var mainErrorCount = 0;
      for (var i = 0; i < this._errors.length; i++) {
        var error = this._errors[i];
        var message = error.message;
        var count = (counts[message] || 0) + 1;
        counts[message] = count;
        if (count >= mainErrorCount) {
          mainError = error;
          mainErrorCount = count;
        }
      }
      return mainError;
    };
  }
});

// node_modules/retry/lib/retry.js
var require_retry = __commonJS({
  "node_modules/retry/lib/retry.js"(exports) {
    var RetryOperation = require_retry_operation();
    exports.operation = function(options2) {
      var timeouts = exports.timeouts(options2);
      return new RetryOperation(timeouts, {
        forever: options2 && options2.forever,
        unref: options2 && options2.unref,
        maxRetryTime: options2 && options2.maxRetryTime
      });
    };
    exports.timeouts = function(options2) {
      if (options2 instanceof Array) {
        return [].concat(options2);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options2) {
        opts[key] = options2[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options2 && options2.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i, opts));
      }
      timeouts.sort(function(a, b) {
        return a - b;
      });
      return timeouts;
    };
    exports.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports.wrap = function(obj, options2, methods) {
      if (options2 instanceof Array) {
        methods = options2;
        options2 = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports.operation(options2);
          var args = Array.prototype.slice.call(arguments, 1);
          var callback = args.pop();
          args.push(function(err) {
            if (op.retry(err)) {
              return;
            }
            if (err) {
              arguments[0] = op.mainError();
            }
            callback.apply(this, arguments);
          });
          op.attempt(function() {
            original2.apply(obj, args);
          });
        }.bind(obj, original);
        obj[method].options = options2;
      }
    };
  }
});

// node_modules/retry/index.js
var require_retry2 = __commonJS({
  "node_modules/retry/index.js"(exports, module) {
    module.exports = require_retry();
  }
});

// inert:signal-exit
var require_signal_exit = __commonJS({
  "inert:signal-exit"(exports, module) {
    var onExit = () => () => {
    };
    module.exports = Object.assign(onExit, { onExit });
  }
});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = __commonJS({
  "node_modules/proper-lockfile/lib/mtime-precision.js"(exports, module) {
    "use strict";
    var cacheSymbol = /* @__PURE__ */ Symbol();
    function probe(file, fs2, callback) {
      const cachedPrecision = fs2[cacheSymbol];
      if (cachedPrecision) {
        return fs2.stat(file, (err, stat) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs2.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs2.stat(file, (err2, stat) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs2, cacheSymbol, { value: precision });
          callback(null, stat.mtime, precision);
        });
      });
    }
    function getMtime(precision) {
      let now = Date.now();
      if (precision === "s") {
        now = Math.ceil(now / 1e3) * 1e3;
      }
      return new Date(now);
    }
    module.exports.probe = probe;
    module.exports.getMtime = getMtime;
  }
});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = __commonJS({
  "node_modules/proper-lockfile/lib/lockfile.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var fs2 = __require("node:fs");
    var retry2 = require_retry2();
    var onExit = require_signal_exit();
    var mtimePrecision = require_mtime_precision();
    var locks = {};
    function getLockFile(file, options2) {
      return options2.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options2, callback) {
      if (!options2.realpath) {
        return callback(null, path.resolve(file));
      }
      options2.fs.realpath(file, callback);
    }
    function acquireLock(file, options2, callback) {
      const lockfilePath = getLockFile(file, options2);
      options2.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options2.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options2.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options2.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options2.fs.stat(lockfilePath, (err2, stat) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options2, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat, options2)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options2, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options2, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat, options2) {
      return stat.mtime.getTime() < Date.now() - options2.stale;
    }
    function removeLock(file, options2, callback) {
      options2.fs.rmdir(getLockFile(file, options2), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options2) {
      const lock2 = locks[file];
      if (lock2.updateTimeout) {
        return;
      }
      lock2.updateDelay = lock2.updateDelay || options2.update;
      lock2.updateTimeout = setTimeout(() => {
        lock2.updateTimeout = null;
        options2.fs.stat(lock2.lockfilePath, (err, stat) => {
          const isOverThreshold = lock2.lastUpdate + options2.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock2, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock2.updateDelay = 1e3;
            return updateLock(file, options2);
          }
          const isMtimeOurs = lock2.mtime.getTime() === stat.mtime.getTime();
          if (!isMtimeOurs) {
            return setLockAsCompromised(
              file,
              lock2,
              Object.assign(
                new Error("Unable to update lock within the stale threshold"),
                { code: "ECOMPROMISED" }
              )
            );
          }
          const mtime = mtimePrecision.getMtime(lock2.mtimePrecision);
          options2.fs.utimes(lock2.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock2.lastUpdate + options2.stale < Date.now();
            if (lock2.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock2, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock2.updateDelay = 1e3;
              return updateLock(file, options2);
            }
            lock2.mtime = mtime;
            lock2.lastUpdate = Date.now();
            lock2.updateDelay = null;
            updateLock(file, options2);
          });
        });
      }, lock2.updateDelay);
      if (lock2.updateTimeout.unref) {
        lock2.updateTimeout.unref();
      }
    }
    function setLockAsCompromised(file, lock2, err) {
      lock2.released = true;
      if (lock2.updateTimeout) {
        clearTimeout(lock2.updateTimeout);
      }
      if (locks[file] === lock2) {
        delete locks[file];
      }
      lock2.options.onCompromised(err);
    }
    function lock(file, options2, callback) {
      options2 = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs: fs2,
        onCompromised: (err) => {
          throw err;
        },
        ...options2
      };
      options2.retries = options2.retries || 0;
      options2.retries = typeof options2.retries === "number" ? { retries: options2.retries } : options2.retries;
      options2.stale = Math.max(options2.stale || 0, 2e3);
      options2.update = options2.update == null ? options2.stale / 2 : options2.update || 0;
      options2.update = Math.max(Math.min(options2.update, options2.stale / 2), 1e3);
      resolveCanonicalPath(file, options2, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry2.operation(options2.retries);
        operation.attempt(() => {
          acquireLock(file2, options2, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock2 = locks[file2] = {
              lockfilePath: getLockFile(file2, options2),
              mtime,
              mtimePrecision: mtimePrecision2,
              options: options2,
              lastUpdate: Date.now()
            };
            updateLock(file2, options2);
            callback(null, (releasedCallback) => {
              if (lock2.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options2, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options2, callback) {
      options2 = {
        fs: fs2,
        realpath: true,
        ...options2
      };
      resolveCanonicalPath(file, options2, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const lock2 = locks[file2];
        if (!lock2) {
          return callback(Object.assign(new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
        }
        lock2.updateTimeout && clearTimeout(lock2.updateTimeout);
        lock2.released = true;
        delete locks[file2];
        removeLock(file2, options2, callback);
      });
    }
    function check(file, options2, callback) {
      options2 = {
        stale: 1e4,
        realpath: true,
        fs: fs2,
        ...options2
      };
      options2.stale = Math.max(options2.stale || 0, 2e3);
      resolveCanonicalPath(file, options2, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options2.fs.stat(getLockFile(file2, options2), (err2, stat) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat, options2));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options2 = locks[file].options;
        try {
          options2.fs.rmdirSync(getLockFile(file, options2));
        } catch (e) {
        }
      }
    });
    module.exports.lock = lock;
    module.exports.unlock = unlock;
    module.exports.check = check;
    module.exports.getLocks = getLocks;
  }
});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter = __commonJS({
  "node_modules/proper-lockfile/lib/adapter.js"(exports, module) {
    "use strict";
    var fs2 = __require("node:fs");
    function createSyncFs(fs3) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs3 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs3[`${method}Sync`](...args);
          } catch (err) {
            return callback(err);
          }
          callback(null, ret);
        };
      });
      return newFs;
    }
    function toPromise(method) {
      return (...args) => new Promise((resolve3, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve3(result);
          }
        });
        method(...args);
      });
    }
    function toSync(method) {
      return (...args) => {
        let err;
        let result;
        args.push((_err, _result) => {
          err = _err;
          result = _result;
        });
        method(...args);
        if (err) {
          throw err;
        }
        return result;
      };
    }
    function toSyncOptions(options2) {
      options2 = { ...options2 };
      options2.fs = createSyncFs(options2.fs || fs2);
      if (typeof options2.retries === "number" && options2.retries > 0 || options2.retries && typeof options2.retries.retries === "number" && options2.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options2;
    }
    module.exports = {
      toPromise,
      toSync,
      toSyncOptions
    };
  }
});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile = __commonJS({
  "node_modules/proper-lockfile/index.js"(exports, module) {
    "use strict";
    var lockfile2 = require_lockfile();
    var { toPromise, toSync, toSyncOptions } = require_adapter();
    async function lock(file, options2) {
      const release = await toPromise(lockfile2.lock)(file, options2);
      return toPromise(release);
    }
    function lockSync(file, options2) {
      const release = toSync(lockfile2.lock)(file, toSyncOptions(options2));
      return toSync(release);
    }
    function unlock(file, options2) {
      return toPromise(lockfile2.unlock)(file, options2);
    }
    function unlockSync(file, options2) {
      return toSync(lockfile2.unlock)(file, toSyncOptions(options2));
    }
    function check(file, options2) {
      return toPromise(lockfile2.check)(file, options2);
    }
    function checkSync(file, options2) {
      return toSync(lockfile2.check)(file, toSyncOptions(options2));
    }
    module.exports = lock;
    module.exports.lock = lock;
    module.exports.unlock = unlock;
    module.exports.lockSync = lockSync;
    module.exports.unlockSync = unlockSync;
    module.exports.check = check;
    module.exports.checkSync = checkSync;
  }
});

// node_modules/imurmurhash/imurmurhash.js
var require_imurmurhash = __commonJS({
  "node_modules/imurmurhash/imurmurhash.js"(exports, module) {
    (function() {
      var cache;
      function MurmurHash3(key, seed) {
        var m = this instanceof MurmurHash3 ? this : cache;
        m.reset(seed);
        if (typeof key === "string" && key.length > 0) {
          m.hash(key);
        }
        if (m !== this) {
          return m;
        }
      }
      ;
      MurmurHash3.prototype.hash = function(key) {
        var h1, k1, i, top, len;
        len = key.length;
        this.len += len;
        k1 = this.k1;
        i = 0;
        switch (this.rem) {
          case 0:
            k1 ^= len > i ? key.charCodeAt(i++) & 65535 : 0;
          case 1:
            k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 8 : 0;
          case 2:
            k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 16 : 0;
          case 3:
            k1 ^= len > i ? (key.charCodeAt(i) & 255) << 24 : 0;
            k1 ^= len > i ? (key.charCodeAt(i++) & 65280) >> 8 : 0;
        }
        this.rem = len + this.rem & 3;
        len -= this.rem;
        if (len > 0) {
          h1 = this.h1;
          while (1) {
            k1 = k1 * 11601 + (k1 & 65535) * 3432906752 & 4294967295;
            k1 = k1 << 15 | k1 >>> 17;
            k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 4294967295;
            h1 ^= k1;
            h1 = h1 << 13 | h1 >>> 19;
            h1 = h1 * 5 + 3864292196 & 4294967295;
            if (i >= len) {
              break;
            }
            k1 = key.charCodeAt(i++) & 65535 ^ (key.charCodeAt(i++) & 65535) << 8 ^ (key.charCodeAt(i++) & 65535) << 16;
            top = key.charCodeAt(i++);
            k1 ^= (top & 255) << 24 ^ (top & 65280) >> 8;
          }
          k1 = 0;
          switch (this.rem) {
            case 3:
              k1 ^= (key.charCodeAt(i + 2) & 65535) << 16;
            case 2:
              k1 ^= (key.charCodeAt(i + 1) & 65535) << 8;
            case 1:
              k1 ^= key.charCodeAt(i) & 65535;
          }
          this.h1 = h1;
        }
        this.k1 = k1;
        return this;
      };
      MurmurHash3.prototype.result = function() {
        var k1, h1;
        k1 = this.k1;
        h1 = this.h1;
        if (k1 > 0) {
          k1 = k1 * 11601 + (k1 & 65535) * 3432906752 & 4294967295;
          k1 = k1 << 15 | k1 >>> 17;
          k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 4294967295;
          h1 ^= k1;
        }
        h1 ^= this.len;
        h1 ^= h1 >>> 16;
        h1 = h1 * 51819 + (h1 & 65535) * 2246770688 & 4294967295;
        h1 ^= h1 >>> 13;
        h1 = h1 * 44597 + (h1 & 65535) * 3266445312 & 4294967295;
        h1 ^= h1 >>> 16;
        return h1 >>> 0;
      };
      MurmurHash3.prototype.reset = function(seed) {
        this.h1 = typeof seed === "number" ? seed : 0;
        this.rem = this.k1 = this.len = 0;
        return this;
      };
      cache = new MurmurHash3();
      if (typeof module != "undefined") {
        module.exports = MurmurHash3;
      } else {
        this.MurmurHash3 = MurmurHash3;
      }
    })();
  }
});

// node_modules/write-file-atomic/lib/index.js
var require_lib = __commonJS({
  "node_modules/write-file-atomic/lib/index.js"(exports, module) {
    "use strict";
    module.exports = writeFile;
    module.exports.sync = writeFileSync;
    module.exports._getTmpname = getTmpname;
    module.exports._cleanupOnExit = cleanupOnExit;
    var fs2 = __require("fs");
    var MurmurHash3 = require_imurmurhash();
    var { onExit } = require_signal_exit();
    var path = __require("path");
    var { promisify: promisify2 } = __require("util");
    var activeFiles = {};
    var threadId = (function getId() {
      try {
        const workerThreads = __require("worker_threads");
        return workerThreads.threadId;
      } catch (e) {
        return 0;
      }
    })();
    var invocations = 0;
    function getTmpname(filename) {
      return filename + "." + MurmurHash3(__filename).hash(String(process.pid)).hash(String(threadId)).hash(String(++invocations)).result();
    }
    function cleanupOnExit(tmpfile) {
      return () => {
        try {
          fs2.unlinkSync(typeof tmpfile === "function" ? tmpfile() : tmpfile);
        } catch {
        }
      };
    }
    function serializeActiveFile(absoluteName) {
      return new Promise((resolve3) => {
        if (!activeFiles[absoluteName]) {
          activeFiles[absoluteName] = [];
        }
        activeFiles[absoluteName].push(resolve3);
        if (activeFiles[absoluteName].length === 1) {
          resolve3();
        }
      });
    }
    function isChownErrOk(err) {
      if (err.code === "ENOSYS") {
        return true;
      }
      const nonroot = !process.getuid || process.getuid() !== 0;
      if (nonroot) {
        if (err.code === "EINVAL" || err.code === "EPERM") {
          return true;
        }
      }
      return false;
    }
    async function writeFileAsync(filename, data, options2 = {}) {
      if (typeof options2 === "string") {
        options2 = { encoding: options2 };
      }
      let fd;
      let tmpfile;
      const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile));
      const absoluteName = path.resolve(filename);
      try {
        await serializeActiveFile(absoluteName);
        const truename = await promisify2(fs2.realpath)(filename).catch(() => filename);
        tmpfile = getTmpname(truename);
        if (!options2.mode || !options2.chown) {
          const stats = await promisify2(fs2.stat)(truename).catch(() => {
          });
          if (stats) {
            if (options2.mode == null) {
              options2.mode = stats.mode;
            }
            if (options2.chown == null && process.getuid) {
              options2.chown = { uid: stats.uid, gid: stats.gid };
            }
          }
        }
        fd = await promisify2(fs2.open)(tmpfile, "w", options2.mode);
        if (options2.tmpfileCreated) {
          await options2.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          await promisify2(fs2.write)(fd, data, 0, data.length, 0);
        } else if (data != null) {
          await promisify2(fs2.write)(fd, String(data), 0, String(options2.encoding || "utf8"));
        }
        if (options2.fsync !== false) {
          await promisify2(fs2.fsync)(fd);
        }
        await promisify2(fs2.close)(fd);
        fd = null;
        if (options2.chown) {
          await promisify2(fs2.chown)(tmpfile, options2.chown.uid, options2.chown.gid).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        if (options2.mode) {
          await promisify2(fs2.chmod)(tmpfile, options2.mode).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        await promisify2(fs2.rename)(tmpfile, truename);
      } finally {
        if (fd) {
          await promisify2(fs2.close)(fd).catch(
            /* istanbul ignore next */
            () => {
            }
          );
        }
        removeOnExitHandler();
        await promisify2(fs2.unlink)(tmpfile).catch(() => {
        });
        activeFiles[absoluteName].shift();
        if (activeFiles[absoluteName].length > 0) {
          activeFiles[absoluteName][0]();
        } else {
          delete activeFiles[absoluteName];
        }
      }
    }
    async function writeFile(filename, data, options2, callback) {
      if (options2 instanceof Function) {
        callback = options2;
        options2 = {};
      }
      const promise = writeFileAsync(filename, data, options2);
      if (callback) {
        try {
          const result = await promise;
          return callback(result);
        } catch (err) {
          return callback(err);
        }
      }
      return promise;
    }
    function writeFileSync(filename, data, options2) {
      if (typeof options2 === "string") {
        options2 = { encoding: options2 };
      } else if (!options2) {
        options2 = {};
      }
      try {
        filename = fs2.realpathSync(filename);
      } catch (ex) {
      }
      const tmpfile = getTmpname(filename);
      if (!options2.mode || !options2.chown) {
        try {
          const stats = fs2.statSync(filename);
          options2 = Object.assign({}, options2);
          if (!options2.mode) {
            options2.mode = stats.mode;
          }
          if (!options2.chown && process.getuid) {
            options2.chown = { uid: stats.uid, gid: stats.gid };
          }
        } catch (ex) {
        }
      }
      let fd;
      const cleanup = cleanupOnExit(tmpfile);
      const removeOnExitHandler = onExit(cleanup);
      let threw = true;
      try {
        fd = fs2.openSync(tmpfile, "w", options2.mode || 438);
        if (options2.tmpfileCreated) {
          options2.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          fs2.writeSync(fd, data, 0, data.length, 0);
        } else if (data != null) {
          fs2.writeSync(fd, String(data), 0, String(options2.encoding || "utf8"));
        }
        if (options2.fsync !== false) {
          fs2.fsyncSync(fd);
        }
        fs2.closeSync(fd);
        fd = null;
        if (options2.chown) {
          try {
            fs2.chownSync(tmpfile, options2.chown.uid, options2.chown.gid);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        if (options2.mode) {
          try {
            fs2.chmodSync(tmpfile, options2.mode);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        fs2.renameSync(tmpfile, filename);
        threw = false;
      } finally {
        if (fd) {
          try {
            fs2.closeSync(fd);
          } catch (ex) {
          }
        }
        removeOnExitHandler();
        if (threw) {
          cleanup();
        }
      }
    }
  }
});

// host-shim/files.ts
function retry(codes, ms, work) {
  for (const deadline = performance.now() + ms; ; ) {
    try {
      return work();
    } catch (error) {
      if (!codes.includes(error.code ?? "") || performance.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 10);
    }
  }
}
var import_node_fs, import_node_path, lockfile, atomic, crypto, STALE_LOCK_MS, IN_USE, whenFree, kindOf, Files;
var init_files = __esm({
  "host-shim/files.ts"() {
    "use strict";
    import_node_fs = __toESM(require_node_fs(), 1);
    import_node_path = __toESM(require_node_path(), 1);
    lockfile = () => require_proper_lockfile();
    atomic = () => require_lib();
    crypto = () => __require("node:crypto");
    STALE_LOCK_MS = 4e3;
    IN_USE = process.platform === "win32" ? ["EPERM", "EBUSY", "EACCES"] : [];
    whenFree = (work) => retry(IN_USE, 500, work);
    kindOf = (entry) => entry.isFile() ? "f" : entry.isDirectory() ? "d" : entry.isSymbolicLink() ? "l" : "o";
    Files = class {
      held = /* @__PURE__ */ new Map();
      read(path) {
        return import_node_fs.default.readFileSync(path);
      }
      write(path, bytes) {
        this.makeDir((0, import_node_path.dirname)(path));
        const exists = import_node_fs.default.statSync(path, { throwIfNoEntry: false }) !== void 0;
        if (!exists && import_node_fs.default.lstatSync(path, { throwIfNoEntry: false })) {
          this.write((0, import_node_path.resolve)(this.realPath((0, import_node_path.dirname)(path)), this.readLink(path)), bytes);
        } else {
          whenFree(() => atomic().sync(path, Buffer.from(bytes), { mode: exists ? void 0 : 384 }));
        }
      }
      rename(from, to) {
        whenFree(() => import_node_fs.default.renameSync(from, to));
      }
      remove(path) {
        import_node_fs.default.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      }
      /** The kind (`x` for a file that may be run), the size, `/` and the stamp. */
      stat(path) {
        const stat = import_node_fs.default.statSync(path, { throwIfNoEntry: false });
        if (!stat) return void 0;
        const { ino, size, mode, mtimeMs, ctimeMs } = stat;
        return `${stat.isFile() && mode & 64 ? "x" : kindOf(stat)}${size}/${ino}:${size}:${mtimeMs}:${ctimeMs}`;
      }
      /** Each entry's kind and name, joined with `/`. */
      list(path) {
        const entries = import_node_fs.default.readdirSync(path, { withFileTypes: true });
        return entries.map((entry) => kindOf(entry) + entry.name).join("/");
      }
      makeDir(path) {
        if (!import_node_fs.default.existsSync(path)) import_node_fs.default.mkdirSync(path, { recursive: true, mode: 448 });
      }
      copy(from, to) {
        import_node_fs.default.copyFileSync(from, to, import_node_fs.default.constants.COPYFILE_FICLONE);
      }
      link(target, path) {
        import_node_fs.default.symlinkSync(target, path);
      }
      readLink(path) {
        return import_node_fs.default.readlinkSync(path);
      }
      realPath(path) {
        return import_node_fs.default.realpathSync.native(path);
      }
      digest(path) {
        return crypto().createHash("sha256").update(import_node_fs.default.readFileSync(path)).digest("hex");
      }
      lock(path) {
        this.makeDir((0, import_node_path.dirname)(path));
        const options2 = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {
        } };
        this.held.set(
          path,
          retry(["ELOCKED"], STALE_LOCK_MS * 2, () => whenFree(() => lockfile().lockSync(path, options2)))
        );
      }
      unlock(path) {
        try {
          this.held.get(path)?.();
        } catch {
        }
        this.held.delete(path);
      }
      /** Releases what a trapped core was holding. */
      unlockAll() {
        for (const path of this.held.keys()) this.unlock(path);
      }
    };
  }
});

// host-shim/core.ts
function here(rowConfig) {
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : (0, import_node_path2.join)((0, import_node_os.homedir)(), ".dsh");
  return {
    dshHome: (0, import_node_path2.resolve)(home.replace(/^~(?=$|[\\/])/, () => (0, import_node_os.homedir)())),
    userHome: (0, import_node_os.homedir)(),
    cwd: process.cwd(),
    platform: process.platform,
    env: { ...process.env },
    root: process.getuid?.() === 0,
    rowConfig
  };
}
async function precompile() {
  try {
    compiled = await WebAssembly.compile((0, import_node_fs2.readFileSync)(wasmFile));
  } catch {
  }
}
var import_node_fs2, import_node_os, import_node_path2, wasmFile, CoreError, messageOf, compiled, Core;
var init_core = __esm({
  "host-shim/core.ts"() {
    "use strict";
    import_node_fs2 = __toESM(require_node_fs(), 1);
    import_node_os = __toESM(require_node_os(), 1);
    import_node_path2 = __toESM(require_node_path(), 1);
    init_bindings();
    init_files();
    wasmFile = new URL("core.wasm", import.meta.url);
    CoreError = class extends Error {
      status;
      code;
      constructor({ status: status2, code, message }) {
        super(message);
        this.status = status2;
        this.code = code;
      }
    };
    messageOf = (error) => error instanceof Error ? error.message : String(error);
    Core = class {
      place;
      /** Told after a trap, when all state that was not on disk is gone. */
      onTrap = /* @__PURE__ */ new Set();
      files = new Files();
      instance;
      lastTrap;
      last = 0;
      skew = 0;
      constructor(place) {
        this.place = place;
      }
      /** Throws a `CoreError`: the core's own refusal, or `TRAPPED`. */
      call(name, input) {
        return this.enter((instance, now) => instance.call(name, input, now));
      }
      /** For the few exports that take bytes. */
      enter(work) {
        try {
          this.instance ??= this.instantiate();
          return work(this.instance, this.now());
        } catch (thrown) {
          if (!(thrown instanceof Error)) throw new CoreError(thrown);
          const message = `Sextant's core failed and was restarted: ${thrown.message}`;
          const error = new CoreError({ status: 500, code: "TRAPPED", message });
          this.lastTrap = message;
          this.instance = void 0;
          this.files.unlockAll();
          for (const listener of this.onTrap) listener(error);
          throw error;
        }
      }
      /** Wall-clock time that never goes back, so that setting the clock cannot stall a deadline. */
      now() {
        this.skew = Math.max(this.skew, this.last - Date.now());
        this.last = Date.now() + this.skew;
        return this.last;
      }
      instantiate() {
        compiled ??= new WebAssembly.Module((0, import_node_fs2.readFileSync)(wasmFile));
        const wasm = bindings();
        wasm.initSync({ module: compiled });
        const instance = new wasm.Core(this.place, this.files);
        if (this.lastTrap) instance.call("doctor.notice", { area: "core", message: this.lastTrap }, this.now());
        return instance;
      }
    };
  }
});

// host-shim/cli/command.ts
var UsageError, printable;
var init_command = __esm({
  "host-shim/cli/command.ts"() {
    "use strict";
    UsageError = class extends Error {
    };
    printable = (text2) => text2.replace(/[^\P{Cc}\n\t]/gu, "");
  }
});

// builtin:node:child_process
var require_node_child_process = __commonJS({
  "builtin:node:child_process"(exports, module) {
    module.exports = __require("node:child_process");
  }
});

// builtin:node:events
var require_node_events = __commonJS({
  "builtin:node:events"(exports, module) {
    module.exports = __require("node:events");
  }
});

// builtin:node:fs/promises
var require_promises = __commonJS({
  "builtin:node:fs/promises"(exports, module) {
    module.exports = __require("node:fs/promises");
  }
});

// host-shim/search/chrome.ts
function killTree(child, exiting = false) {
  if (child.pid === void 0) return;
  try {
    if (!windows) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) {
      const taskkill = (0, import_node_path3.join)(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
      const args = ["/pid", String(child.pid), "/t", "/f"];
      if (exiting) (0, import_node_child_process.spawnSync)(taskkill, args, { windowsHide: true });
      else (0, import_node_child_process.execFile)(taskkill, args, { windowsHide: true }, (error) => error && child.kill());
    }
  } catch {
  }
}
async function run({ program, args }, profile, sink, signal) {
  signal.throwIfAborted();
  const child = (0, import_node_child_process.spawn)(program, [`--user-data-dir=${profile}`, ...args], {
    stdio: ["ignore", "pipe", "ignore"],
    // A process group of its own lets one signal end the whole tree.
    detached: !windows,
    windowsHide: true,
    // Its own temporary files then go with the profile.
    env: { ...process.env, TMPDIR: profile, TEMP: profile, TMP: profile }
  });
  const stop = () => {
    killTree(child);
    child.stdout.destroy();
  };
  const onExit = () => {
    killTree(child, true);
    try {
      (0, import_node_fs3.rmSync)(profile, THOROUGHLY);
    } catch {
    }
  };
  let tail = "";
  signal.addEventListener("abort", stop);
  process.once("exit", onExit);
  child.once("exit", () => killTree(child));
  child.stdout.once("data", () => sink.head(200, []));
  child.stdout.on("data", (chunk) => {
    sink.bytes(chunk);
    tail = (tail + chunk.subarray(-16)).slice(-16);
    if (PRINTED.test(tail)) stop();
  });
  try {
    const [code] = await (0, import_node_events.once)(child, "close");
    if (code !== 0 && !PRINTED.test(tail)) throw new Error(`the browser exited with code ${code}`);
  } finally {
    signal.removeEventListener("abort", stop);
    process.off("exit", onExit);
  }
}
function render(command, sink, signal) {
  const done = previous.then(async () => {
    const profile = await (0, import_promises.mkdtemp)((0, import_node_path3.join)((0, import_node_os2.tmpdir)(), "sextant-chrome-"));
    await run(command, profile, sink, signal).finally(() => (0, import_promises.rm)(profile, THOROUGHLY).catch(() => {
    }));
  });
  previous = done.catch(() => {
  });
  return done;
}
var import_node_child_process, import_node_events, import_node_fs3, import_promises, import_node_os2, import_node_path3, windows, THOROUGHLY, PRINTED, previous;
var init_chrome = __esm({
  "host-shim/search/chrome.ts"() {
    "use strict";
    import_node_child_process = __toESM(require_node_child_process(), 1);
    import_node_events = __toESM(require_node_events(), 1);
    import_node_fs3 = __toESM(require_node_fs(), 1);
    import_promises = __toESM(require_promises(), 1);
    import_node_os2 = __toESM(require_node_os(), 1);
    import_node_path3 = __toESM(require_node_path(), 1);
    windows = process.platform === "win32";
    THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 };
    PRINTED = /<\/html>\r?\n$/;
    previous = Promise.resolve();
  }
});

// host-shim/search/http.ts
async function request({ url, method, headers, body }, sink, signal) {
  const response = await globalThis.fetch(url, { method, headers, body, signal, redirect: "manual" });
  sink.head(response.status, [...response.headers]);
  for await (const chunk of response.body ?? []) sink.bytes(chunk);
}
function reasonOf(error) {
  const { cause, code, message } = error ?? {};
  return cause ? reasonOf(cause) : message || String(code ?? error);
}
var init_http = __esm({
  "host-shim/search/http.ts"() {
    "use strict";
  }
});

// host-shim/search/keys.ts
async function findKeys(core, keychain2, all) {
  const keys = {};
  for (const name of core.call("keys.names", all)) {
    const found = await keychain2(name);
    if (found) keys[name] = { value: found.value, source: found.source };
  }
  return keys;
}
var init_keys = __esm({
  "host-shim/search/keys.ts"() {
    "use strict";
  }
});

// host-shim/search/driver.ts
var aborted, Driver;
var init_driver = __esm({
  "host-shim/search/driver.ts"() {
    "use strict";
    init_core();
    init_chrome();
    init_http();
    init_keys();
    aborted = (message) => new CoreError({ status: 499, code: "WEB_ABORTED", message });
    Driver = class {
      core;
      keychain;
      waiters = /* @__PURE__ */ new Map();
      requests = /* @__PURE__ */ new Map();
      timer;
      callers = 0;
      closed = false;
      constructor(core, keychain2) {
        this.core = core;
        this.keychain = keychain2;
        core.onTrap.add((error) => this.stopAll(error));
      }
      /** Resolves even when every engine fails, with `error` set. Rejects on abort, and for a query that is refused. */
      run(request2, signal) {
        return this.start(request2, false, signal);
      }
      /** The same search, as `web_search` takes it. */
      serve(request2, signal) {
        return this.start(request2, true, signal);
      }
      close() {
        this.closed = true;
        this.stopAll(aborted("Sextant was unloaded during the search"));
      }
      async start(request2, forModel, signal) {
        const keys = await findKeys(this.core, this.keychain, Boolean(request2.engine));
        if (signal?.aborted || this.closed) throw aborted("the search was cancelled");
        const caller = String(++this.callers);
        const step = this.core.call("search.start", { caller, request: request2, keys, forModel });
        const onAbort = () => {
          this.waiters.get(caller)?.reject(aborted("the search was cancelled"));
          this.tell(() => this.core.call("search.abort", caller));
        };
        signal?.addEventListener("abort", onAbort);
        try {
          return await new Promise((resolve3, reject) => {
            this.waiters.set(caller, { resolve: resolve3, reject });
            this.carryOut(step);
          });
        } finally {
          this.waiters.delete(caller);
          signal?.removeEventListener("abort", onAbort);
        }
      }
      tell(event) {
        try {
          const step = this.closed ? null : event();
          if (step) this.carryOut(step);
        } catch {
        }
      }
      carryOut({ commands: commands2, wakeAt }) {
        clearTimeout(this.timer);
        if (wakeAt !== null) {
          this.timer = setTimeout(() => this.tell(() => this.core.call("search.wake", null)), wakeAt - this.core.now());
        }
        for (const command of commands2) {
          if (command.kind === "cancel") this.requests.get(command.id)?.abort();
          else if (command.kind === "finish") this.waiters.get(command.caller)?.resolve(command.answer);
          else if (command.kind === "serve") this.waiters.get(command.caller)?.resolve(command.result);
          else if (command.kind === "refuse") this.waiters.get(command.caller)?.reject(new CoreError(command.error));
          else void this.send(command);
        }
      }
      async send(command) {
        const { id } = command;
        const controller = new AbortController();
        const { signal } = controller;
        this.requests.set(id, controller);
        const tell = (event) => signal.aborted ? void 0 : this.tell(event);
        const sink = {
          head: (status2, headers) => tell(() => this.core.call("search.head", { id, status: status2, headers })),
          bytes: (chunk) => tell(() => this.core.enter((core, now) => core.feed(id, chunk, now)))
        };
        const done = command.kind === "fetch" ? request(command, sink, signal) : render(command, sink, signal);
        const error = await done.then(() => null, reasonOf);
        if (this.requests.get(id) === controller) this.requests.delete(id);
        tell(() => this.core.call("search.end", { id, error }));
      }
      stopAll(error) {
        clearTimeout(this.timer);
        for (const request2 of this.requests.values()) request2.abort();
        for (const waiter of this.waiters.values()) waiter.reject(error);
      }
    };
  }
});

// host-shim/cli/keychain.ts
function envFile(folder) {
  const path = (0, import_node_path4.join)(folder, ".env");
  return [
    "env",
    (0, import_node_fs4.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0, import_node_util.parseEnv)(new TextDecoder().decode((0, import_node_fs4.readFileSync)(path))) : {}
  ];
}
function keychain(core) {
  let layers;
  return (name) => {
    const { cwd, dshHome } = core.place;
    layers ??= [["env", process.env], ["file", core.call("profile.keys", null)], envFile(cwd), envFile(dshHome)];
    const [source, values] = layers.find(([, values2]) => values2[name]) ?? [];
    return source && values?.[name] ? { source, value: values[name] } : void 0;
  };
}
var import_node_fs4, import_node_path4, import_node_util;
var init_keychain = __esm({
  "host-shim/cli/keychain.ts"() {
    "use strict";
    import_node_fs4 = __toESM(require_node_fs(), 1);
    import_node_path4 = __toESM(require_node_path(), 1);
    import_node_util = __toESM(require_node_util(), 1);
  }
});

// host-shim/cli/parse.ts
var parse_exports = {};
__export(parse_exports, {
  parse: () => parse,
  showSource: () => showSource
});
var import_node_fs5, showSource, READ_LIMIT, parse;
var init_parse = __esm({
  "host-shim/cli/parse.ts"() {
    "use strict";
    import_node_fs5 = __toESM(require_node_fs(), 1);
    init_command();
    showSource = ({ title: title2, url, snippet, publishedAt }, at) => [`${at + 1}. ${title2}`, url, [publishedAt, snippet].filter(Boolean).join(" · ")].filter(Boolean).join("\n   ");
    READ_LIMIT = 6 * 1024 * 1024;
    parse = {
      usage: [["parse --engine ID [--query Q] FILE", "Read an engine's saved reply; FILE may be - for standard input"]],
      options: { engine: { type: "string" }, query: { type: "string" } },
      run({ core, args: [file, ...extra], flags: { engine, query = "" } }) {
        if (!file || extra.length > 0 || !engine) throw new UsageError("parse needs --engine and one file");
        const bytes = (0, import_node_fs5.readFileSync)(file === "-" ? 0 : file).subarray(0, READ_LIMIT);
        const parsed = core.enter((core2, now) => core2.parse(String(engine), String(query), bytes, now));
        const { outcome, doubtful, reason, results } = parsed;
        const heading = `${outcome}${doubtful ? " (doubtful)" : ""}${reason ? `: ${reason}` : ""}`;
        return { json: parsed, text: [heading, ...results.map(showSource)].join("\n\n") };
      }
    };
  }
});

// host-shim/cli/search.ts
var search_exports = {};
__export(search_exports, {
  search: () => search
});
var showAttempt, search;
var init_search = __esm({
  "host-shim/cli/search.ts"() {
    "use strict";
    init_driver();
    init_command();
    init_keychain();
    init_parse();
    showAttempt = ({ engine, role, startMs, durationMs, outcome, rows, reason }) => `${`+${startMs} ms`.padStart(9)}  ${engine.padEnd(11)}${`${durationMs} ms`.padStart(8)}  ${outcome}${role === "turn" ? "" : ` (${role})`}${rows ? `: ${rows} rows` : reason ? `: ${reason}` : ""}`;
    search = {
      usage: [["search QUERY [--engine ID]", "Search as web_search would, and show each attempt"]],
      options: { engine: { type: "string" } },
      async run({ core, args, flags }) {
        if (args.length === 0) throw new UsageError("search needs a query");
        const driver = new Driver(core, keychain(core));
        for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => driver.close());
        const request2 = { query: args.join(" "), engine: flags.engine };
        const answer = await driver.run(request2).finally(() => driver.close());
        const { attempts, sources, note, error } = answer;
        const verdict = error ? "Every search engine failed." : note ?? (sources.length ? "" : "No results found.");
        const parts = [attempts.map(showAttempt).join("\n"), verdict, ...sources.map(showSource)];
        return { json: answer, text: parts.filter(Boolean).join("\n\n"), failed: error !== null };
      }
    };
  }
});

// host-shim/cli/config.ts
var config_exports = {};
__export(config_exports, {
  config: () => config
});
var config;
var init_config = __esm({
  "host-shim/cli/config.ts"() {
    "use strict";
    init_command();
    config = {
      usage: [
        ["config get [KEY]", "Show a setting, such as search.order, or all of them"],
        ["config set KEY VALUE", "Save a setting; a running DSH follows at once"],
        ["config unset KEY", "Go back to the row's config or the default"]
      ],
      run({ core, args }) {
        const [action, path = "", text2 = null] = args;
        let value;
        if (action === "get" && args.length <= 2) value = core.call("config.get", path);
        else if (action === "set" && path && args.length === 3) value = core.call("config.set", { path, text: text2 });
        else if (action === "unset" && path && args.length === 2) value = core.call("config.set", { path, text: null });
        else throw new UsageError("config takes get [KEY], set KEY VALUE or unset KEY");
        return { json: { key: path, value }, text: typeof value === "string" ? value : JSON.stringify(value, null, 2) };
      }
    };
  }
});

// builtin:node:crypto
var require_node_crypto = __commonJS({
  "builtin:node:crypto"(exports, module) {
    module.exports = __require("node:crypto");
  }
});

// builtin:node:readline
var require_node_readline = __commonJS({
  "builtin:node:readline"(exports, module) {
    module.exports = __require("node:readline");
  }
});

// host-shim/cli/plugins-text.ts
function status({ state, changed, enabled }) {
  if (state === "waiting") return changed ? "waiting: changed since it was approved" : "waiting for approval";
  return state === "rejected" ? state : enabled ? "on" : "off";
}
function describe(view, heading = title(view)) {
  const lines = [
    view.source ? `from ${view.source}` : `in ${view.folder}`,
    ...view.skills.length ? [`skills: ${view.skills.map(switched).join(", ")}`] : [],
    ...view.servers.flatMap(serverLines),
    ...view.problems.map(problemLine)
  ];
  return [heading, ...lines.map((line) => `  ${line}`)].join("\n");
}
var title, problemLine, quoted, switched, serverLines;
var init_plugins_text = __esm({
  "host-shim/cli/plugins-text.ts"() {
    "use strict";
    title = ({ name, version }) => version ? `${name} ${version}` : name;
    problemLine = ({ effect, file, field, message }) => `${effect}: ${file}${field ? `, ${field}` : ""}: ${message}`;
    quoted = (name) => /^[\w.-]+$/.test(name) ? name : JSON.stringify(name);
    switched = ({ name, enabled }) => enabled ? quoted(name) : `${quoted(name)} (off)`;
    serverLines = (server) => [
      `server ${switched(server)} ${server.transport === "stdio" ? "runs" : "connects to"}: ${server.target}`,
      ...server.details.map((detail) => `  ${detail}`)
    ];
  }
});

// host-shim/cli/plugins-install.ts
async function confirm(question) {
  process.stderr.write(`${question} [y/N] `);
  const lines = (0, import_node_readline.createInterface)({ input: process.stdin });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) show("");
  if (!/^\s*y(es)?\s*$/i.test(value ?? "")) throw new Error("not confirmed, so nothing was changed; --yes confirms");
}
async function clone({ args, cwd, protocols }) {
  const outer = { GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 };
  const env = { GIT_TERMINAL_PROMPT: process.stdin.isTTY ? "1" : "0", ...process.env, ...outer };
  try {
    await (0, import_node_util2.promisify)(import_node_child_process2.execFile)("git", args, {
      cwd,
      env: { ...env, GIT_ALLOW_PROTOCOL: protocols },
      timeout: CLONE_TIMEOUT_MS
    });
  } catch (error) {
    const { code, stderr, killed } = error;
    if (code === "ENOENT") throw new Error("git is not installed; download the package and install its folder");
    throw new Error(`git could not clone it: ${killed ? "it took over ten minutes" : stderr?.trim() || code}`);
  }
}
async function install(core, request2, yes) {
  const interrupted = () => {
    core.call("plugins.finish", null);
    process.exit(130);
  };
  process.once("SIGINT", interrupted);
  try {
    const git = core.call("plugins.begin", { ...request2, nonce: nonce() });
    if (git) await clone(git);
    const preview = core.call("plugins.stage", null);
    if (preview.upToDate) return preview;
    show(describe(preview.package));
    if (preview.replaces?.changed) show("The installed files were changed by hand. Those changes would be lost.");
    if (preview.needsConsent && !yes) {
      await confirm(preview.replaces ? `Replace ${title(preview.replaces)} with this?` : "Install it?");
    }
    core.call("plugins.commit", null);
    return preview;
  } finally {
    process.off("SIGINT", interrupted);
    core.call("plugins.finish", null);
  }
}
var import_node_child_process2, import_node_crypto, import_node_readline, import_node_util2, CLONE_TIMEOUT_MS, nonce, show;
var init_plugins_install = __esm({
  "host-shim/cli/plugins-install.ts"() {
    "use strict";
    import_node_child_process2 = __toESM(require_node_child_process(), 1);
    import_node_crypto = __toESM(require_node_crypto(), 1);
    import_node_readline = __toESM(require_node_readline(), 1);
    import_node_util2 = __toESM(require_node_util(), 1);
    init_command();
    init_plugins_text();
    CLONE_TIMEOUT_MS = 10 * 6e4;
    nonce = () => (0, import_node_crypto.randomUUID)().slice(0, 8);
    show = (text2) => console.error(printable(text2));
  }
});

// host-shim/cli/plugins.ts
var plugins_exports = {};
__export(plugins_exports, {
  plugins: () => plugins
});
function oneOrAll({ args, flags }) {
  if (Boolean(flags.all) === args.length > 0) throw new UsageError("name one package, or pass --all");
  return args[0];
}
function installed({ package: view, replaces, upToDate }) {
  if (upToDate) return `${title(view)} is up to date.`;
  return replaces ? `Updated ${title(replaces)} to ${title(view)}.` : `Installed ${title(view)} in ${view.folder}.`;
}
function withPatch({ core }, outcome) {
  let { failed } = outcome;
  let warnings;
  try {
    warnings = core.call("plugins.syncPatch", null);
  } catch (error) {
    failed = true;
    warnings = [`The managed patch is out of date: ${messageOf(error)}`];
  }
  return { json: { ...outcome.json, warnings }, text: [outcome.text, ...warnings].join("\n"), failed };
}
var options, text, switchTo, subcommands, plugins;
var init_plugins = __esm({
  "host-shim/cli/plugins.ts"() {
    "use strict";
    init_core();
    init_command();
    init_plugins_install();
    init_plugins_text();
    options = {
      yes: { type: "boolean", short: "y" },
      all: { type: "boolean" },
      purge: { type: "boolean" },
      ref: { type: "string" },
      skill: { type: "string" },
      server: { type: "string" }
    };
    text = (flag) => typeof flag === "string" ? flag : void 0;
    switchTo = (enabled) => ({
      words: [0, 1],
      flags: ["all", "skill", "server"],
      changes: true,
      run(invocation) {
        const { core, flags } = invocation;
        const [name, skill, server] = [oneOrAll(invocation), text(flags.skill), text(flags.server)];
        const choice = { package: name, all: flags.all === true, skill, server, enabled };
        core.call("plugins.switch", choice);
        const view = name === void 0 ? void 0 : core.call("plugins.show", name);
        const part = [skill, server].filter(Boolean).join(" and ");
        const note = view && enabled && status(view) !== "on" ? ` The package is still ${status(view)}.` : "";
        const what = `${part && `${part} of `}${view?.name ?? "all packages"}`;
        return { json: choice, text: `${enabled ? "Enabled" : "Disabled"} ${what}.${note}` };
      }
    });
    subcommands = {
      list: {
        words: [0, 0],
        flags: [],
        run({ core }) {
          const list = core.call("plugins.list", null);
          const parts = list.packages.map((view) => describe(view, `${title(view)} (${status(view)})`));
          if (!parts.length) parts.push(`No packages in ${list.stores.join(" or ")}.`);
          return { json: list, text: [...parts, ...list.warnings].join("\n\n") };
        }
      },
      validate: {
        words: [1, 1],
        flags: [],
        run({ core, args: [folder = ""] }) {
          const result = core.call("plugins.validate", folder);
          const names = (names2) => names2.map(quoted).join(", ") || "none";
          const loads = [`${result.name} loads.`, `skills: ${names(result.skills)}`, `servers: ${names(result.servers)}`];
          const lines = [...result.rejected ? [] : loads, ...result.problems.map(problemLine)];
          return { json: result, text: lines.join("\n"), failed: result.rejected };
        }
      },
      install: {
        words: [1, 1],
        flags: ["ref"],
        changes: true,
        async run({ core, args: [source], flags }) {
          const preview = await install(core, { source, branch: text(flags.ref) }, flags.yes === true);
          return { json: preview, text: installed(preview) };
        }
      },
      update: {
        words: [0, 2],
        flags: ["all", "ref"],
        changes: true,
        async run({ core, args: [name, source], flags }) {
          if (name === void 0 ? flags.ref : flags.all) throw new UsageError("name one package, or update them all");
          const ours = () => core.call("plugins.list", null).packages.filter((view) => view.source);
          const updates = [];
          const failures = [];
          for (const target of name === void 0 ? ours() : [{ id: name, name }]) {
            try {
              updates.push(await install(core, { update: target.id, source, branch: text(flags.ref) }, flags.yes === true));
            } catch (error) {
              if (name !== void 0) throw error;
              failures.push(`${target.name} was not updated: ${messageOf(error)}`);
            }
          }
          const summary = [...updates.map(installed), ...failures].join("\n") || "No package was installed from a source.";
          return { json: { updates, failures }, text: summary, failed: failures.length > 0 };
        }
      },
      uninstall: {
        words: [1, 1],
        flags: ["purge"],
        changes: true,
        run({ core, args: [name = ""], flags }) {
          const view = core.call("plugins.uninstall", { nonce: nonce(), package: name, purge: flags.purge === true });
          const done = view.source ? `Uninstalled ${title(view)}.` : `${title(view)} is no longer approved. Its folder is yours, and was left: ${view.folder}`;
          const data = flags.purge || !view.servers.length ? "" : `
Any data of its servers is kept in ${view.dataFolder}`;
          return { json: { package: view }, text: done + data };
        }
      },
      approve: {
        words: [0, 1],
        flags: ["all"],
        changes: true,
        async run(invocation) {
          const { core, flags } = invocation;
          const name = oneOrAll(invocation);
          const waiting = () => core.call("plugins.list", null).packages.filter(({ state }) => state === "waiting");
          const views = name === void 0 ? waiting() : [core.call("plugins.show", name)];
          for (const view of views) show(describe(view));
          if (views.length && process.stdin.isTTY && !flags.yes) await confirm("Approve?");
          const seen = views.map(({ id, stamp }) => ({ package: id, stamp }));
          core.call("plugins.approve", seen);
          const approved = views.map((view) => view.name);
          return { json: { approved }, text: approved.length ? `Approved ${approved.join(", ")}.` : "Nothing is waiting." };
        }
      },
      enable: switchTo(true),
      disable: switchTo(false)
    };
    plugins = {
      usage: [
        ["plugins list", "List packages with their skills, servers and problems"],
        ["plugins validate DIR", "Say what a folder would load; runs nothing"],
        ["plugins install SOURCE[#SUBFOLDER] [--ref REF] [--yes]", "Install from a folder or a git URL"],
        ["plugins update [NAME [SOURCE]] [--ref REF] [--yes]", "Fetch one package again, or all"],
        ["plugins uninstall NAME [--purge]", "Remove a package; --purge deletes its data too"],
        ["plugins approve NAME|--all", "Let a new or changed package in a store run"],
        ["plugins enable|disable NAME|--all", "Switch packages on or off"],
        ["plugins enable|disable NAME --skill|--server PART", "Switch one skill or one server"]
      ],
      options,
      async run({ args: [name = "list", ...args], ...rest }) {
        if (!Object.hasOwn(subcommands, name)) throw new UsageError(`unknown subcommand "${name}"`);
        const { words, flags, changes, run: run3 } = subcommands[name];
        if (args.length < words[0] || args.length > words[1]) {
          throw new UsageError(`plugins ${name} was given too ${args.length < words[0] ? "few" : "many"} arguments`);
        }
        const stray = Object.keys(rest.flags).find((flag) => flag in options && flag !== "yes" && !flags.includes(flag));
        if (stray) throw new UsageError(`plugins ${name} does not take --${stray}`);
        const invocation = { ...rest, args };
        const outcome = await run3(invocation);
        return changes ? withPatch(invocation, outcome) : outcome;
      }
    };
  }
});

// host-shim/cli/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  doctor: () => doctor
});
var doctor;
var init_doctor = __esm({
  "host-shim/cli/doctor.ts"() {
    "use strict";
    init_keys();
    init_keychain();
    doctor = {
      usage: [["doctor [--fix]", "Check the set-up; --fix mends what is ours"]],
      options: { fix: { type: "boolean" } },
      async run({ core, flags }) {
        const surroundings = { keys: await findKeys(core, keychain(core), true), selection: null };
        const { findings, state } = core.call("search.probe", { surroundings, fix: flags.fix === true });
        const lines = findings.map(({ level, area, message, fix }) => {
          return `${level.padEnd(7)} ${area}: ${message}${fix ? `
        Fix: ${fix}` : ""}`;
        });
        return {
          json: { findings, state },
          text: lines.join("\n"),
          failed: findings.some(({ level }) => level === "error")
        };
      }
    };
  }
});

// host-shim/cli/main.ts
var import_node_util3 = __toESM(require_node_util(), 1);
init_core();
init_command();
var commands = /* @__PURE__ */ new Map([
  ["search", async () => (await Promise.resolve().then(() => (init_search(), search_exports))).search],
  ["parse", async () => (await Promise.resolve().then(() => (init_parse(), parse_exports))).parse],
  ["config", async () => (await Promise.resolve().then(() => (init_config(), config_exports))).config],
  ["plugins", async () => (await Promise.resolve().then(() => (init_plugins(), plugins_exports))).plugins],
  ["doctor", async () => (await Promise.resolve().then(() => (init_doctor(), doctor_exports))).doctor]
]);
function help(shown) {
  const usage = shown.flatMap((command) => command.usage);
  const width = Math.max(...usage.map(([synopsis]) => synopsis.length));
  const lines = usage.map(([synopsis, purpose]) => `  ${synopsis.padEnd(width)}  ${purpose}`);
  return { json: { usage }, text: `Usage: dsh-sextant COMMAND [--json] [--profile NAME]

${lines.join("\n")}` };
}
async function run2([name = "--help", ...args]) {
  if (["help", "--help", "-h"].includes(name))
    return help(await Promise.all([...commands.values()].map((load) => load())));
  const [, command] = await Promise.all([precompile(), commands.get(name)?.()]);
  if (!command) throw new UsageError(`unknown command "${name}"`);
  const options2 = {
    ...command.options,
    json: { type: "boolean" },
    profile: { type: "string" },
    help: { type: "boolean" }
  };
  const hidden = args.map((arg) => /^-site[:：]/i.test(arg) ? `\0${arg}` : arg);
  const { values, positionals } = (0, import_node_util3.parseArgs)({ args: hidden, options: options2, allowPositionals: true });
  if (values.help) return help([command]);
  const core = new Core(here({}));
  core.call("profile.adopt", values.profile ?? null);
  return command.run({
    core,
    args: positionals.map((arg) => arg.replace("\0", "")),
    flags: values
  });
}
var argv = process.argv.slice(2);
var asJson = argv.includes("--json");
try {
  const { json, text: text2, failed } = await run2(argv);
  console.log(asJson ? JSON.stringify(json, null, 2) : printable(text2));
  process.exitCode = failed ? 1 : 0;
} catch (error) {
  const usage = error instanceof UsageError || String(error.code).startsWith("ERR_PARSE_ARGS");
  const code = error instanceof CoreError ? error.code : usage ? "USAGE" : "FAILED";
  if (asJson) console.log(JSON.stringify({ error: { code, message: messageOf(error) } }, null, 2));
  else console.error(printable(`dsh-sextant: ${messageOf(error)}${usage ? "\nSee dsh-sextant --help." : ""}`));
  process.exitCode = usage ? 2 : 1;
}
/*! Bundled license information:

imurmurhash/imurmurhash.js:
  (**
   * @preserve
   * JS Implementation of incremental MurmurHash3 (r150) (as of May 10, 2013)
   *
   * @author <a href="mailto:jensyt@gmail.com">Jens Taylor</a>
   * @see http://github.com/homebrewing/brauhaus-diff
   * @author <a href="mailto:gary.court@gmail.com">Gary Court</a>
   * @see http://github.com/garycourt/murmurhash-js
   * @author <a href="mailto:aappleby@gmail.com">Austin Appleby</a>
   * @see http://sites.google.com/site/murmurhash/
   *)
*/
