#!/usr/bin/env node
import { createRequire } from 'node:module'; const require = createRequire(import.meta.url); const __filename = import.meta.url;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a2, b) => (typeof require !== "undefined" ? require : a2)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e4) {
    throw err = [e4], e4;
  }
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e4) {
    throw mod = 0, e4;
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
      choosePassages: () => choosePassages,
      default: () => __wbg_init,
      engineOf: () => engineOf,
      initSync: () => initSync,
      pagePart: () => pagePart,
      readPage: () => readPage,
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
       * Runs one of the calls in the table.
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
        } catch (e4) {
          if (ptr2) {
            wasm.__wbindgen_free(ptr2, len2 * 1, 1);
          }
          if (ptr1) {
            wasm.__wbindgen_free(ptr1, len1 * 1, 1);
          }
          if (ptr0) {
            wasm.__wbindgen_free(ptr0, len0 * 1, 1);
          }
          throw e4;
        }
        const ret = wasm.core_parse(this.__wbg_ptr, ptr0, len0, ptr1, len1, ptr2, len2, val4);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
      }
    }
    if (Symbol.dispose) Core2.prototype[Symbol.dispose] = Core2.prototype.free;
    function choosePassages(query, title2, text3) {
      let ptr0, len0, ptr1, len1, ptr2, len2;
      try {
        ptr0 = passStringToWasm0(query, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passStringToWasm0(title2, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len1 = WASM_VECTOR_LEN;
        ptr2 = passStringToWasm0(text3, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len2 = WASM_VECTOR_LEN;
      } catch (e4) {
        if (ptr2) {
          wasm.__wbindgen_free(ptr2, len2 * 1, 1);
        }
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e4;
      }
      const ret = wasm.choosePassages(ptr0, len0, ptr1, len1, ptr2, len2);
      let v4;
      if (ret[0] !== 0) {
        v4 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v4;
    }
    function engineOf(bytes, now) {
      const val2 = +now;
      const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.engineOf(ptr0, len0, val2);
      let v3;
      if (ret[0] !== 0) {
        v3 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v3;
    }
    function pagePart(page, fragment) {
      const ptr0 = passStringToWasm0(fragment, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.pagePart(page, ptr0, len0);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function readPage(url, content_type, bytes, status3) {
      const val4 = +(isLikeNone(status3) ? 16777215 : status3);
      let ptr0, len0, ptr1, len1, ptr2, len2;
      try {
        ptr0 = passStringToWasm0(url, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passStringToWasm0(content_type, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len1 = WASM_VECTOR_LEN;
        ptr2 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
        len2 = WASM_VECTOR_LEN;
      } catch (e4) {
        if (ptr2) {
          wasm.__wbindgen_free(ptr2, len2 * 1, 1);
        }
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e4;
      }
      const ret = wasm.readPage(ptr0, len0, ptr1, len1, ptr2, len2, val4);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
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
        __wbg_copy_295b0792394b9980: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.copy(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_digest_da54bb7381805c34: function() {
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
        __wbg_isWritable_928416c851a887c0: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = arg0.isWritable(getStringFromWasm0(arg1, arg2));
            return ret;
          }, arguments);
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
        __wbg_link_132764afaadc33ee: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.link(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_list_6223dc3703c9a306: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.list(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_lock_a68ac4158373326b: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.lock(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_makeDir_370cca3541913dfc: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.makeDir(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_message_26a5ff4efdfa13dc: function(arg0) {
          const ret = arg0.message;
          return ret;
        },
        __wbg_modified_30deab412020ab4e: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = arg0.modified(getStringFromWasm0(arg1, arg2));
            return ret;
          }, arguments);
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
              const a2 = state0.a;
              state0.a = 0;
              try {
                return wasm_bindgen__convert__closures_____invoke__h4c8569bc1e10c204(a2, state0.b, arg02, arg12);
              } finally {
                state0.a = a2;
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
        __wbg_readLink_ba5b8d8b82b9cec8: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.readLink(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_read_08e1554ecab3106d: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.read(getStringFromWasm0(arg2, arg3));
            const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_realPath_082f1e5c69eb9c5e: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.realPath(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_remove_eb434fb3e49438f4: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.remove(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_rename_b7b0a6fb0b8a3f74: function() {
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
        __wbg_stat_a990991d3c6f9d82: function() {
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
        __wbg_unlock_7b293e0ec374dd9e: function(arg0, arg1, arg2) {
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
        __wbg_write_e8e365567ae6b2f9: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.write(getStringFromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbindgen_generic_0000000000000001: function(arg0, arg1) {
          const ret = makeMutClosure(arg0, arg1, wasm_bindgen__convert__closures_____invoke__h672f867b48bc3588);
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
    function wasm_bindgen__convert__closures_____invoke__h672f867b48bc3588(arg0, arg1, arg2) {
      const ret = wasm.wasm_bindgen__convert__closures_____invoke__h672f867b48bc3588(arg0, arg1, arg2);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function wasm_bindgen__convert__closures_____invoke__h4c8569bc1e10c204(arg0, arg1, arg2, arg3) {
      wasm.wasm_bindgen__convert__closures_____invoke__h4c8569bc1e10c204(arg0, arg1, arg2, arg3);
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
        let i2 = ptr;
        for (; i2 + 4 <= end; i2 += 4) {
          const a2 = mem[i2], b = mem[i2 + 1], c2 = mem[i2 + 2], d2 = mem[i2 + 3];
          if ((a2 | b | c2 | d2) > 127) break;
          str += String.fromCharCode(a2, b, c2, d2);
        }
        for (; i2 < end; i2++) {
          if (mem[i2] > 127) break;
          str += String.fromCharCode(mem[i2]);
        }
        if (i2 === end) return str;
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
    function handleError(f2, args) {
      try {
        return f2.apply(this, args);
      } catch (e4) {
        const idx = addToExternrefTable0(e4);
        wasm.__wbindgen_exn_store(idx);
        return null;
      }
    }
    function isLikeNone(x) {
      return x === void 0 || x === null;
    }
    function makeMutClosure(arg0, arg1, f2) {
      const state = { a: arg0, b: arg1, cnt: 1 };
      const real = (...args) => {
        state.cnt++;
        const a2 = state.a;
        state.a = 0;
        try {
          return f2(a2, state.b, ...args);
        } finally {
          state.a = a2;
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
    let wasmModule2;
    let wasmInstance;
    let wasm;
    function __wbg_finalize_init(instance, module) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule2 = module;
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
          } catch (e4) {
            const validResponse = expectedResponseType(module.type);
            if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
              console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e4);
            } else {
              throw e4;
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
    function RetryOperation(timeouts, options3) {
      if (typeof options3 === "boolean") {
        options3 = { forever: options3 };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options3 || {};
      this._maxRetryTime = options3 && options3.maxRetryTime || Infinity;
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
      for (var i2 = 0; i2 < this._errors.length; i2++) {
        var error2 = this._errors[i2];
        var message2 = error2.message;
        var count = (counts[message2] || 0) + 1;
        counts[message2] = count;
        if (count >= mainErrorCount) {
          mainError = error2;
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
    exports.operation = function(options3) {
      var timeouts = exports.timeouts(options3);
      return new RetryOperation(timeouts, {
        forever: options3 && options3.forever,
        unref: options3 && options3.unref,
        maxRetryTime: options3 && options3.maxRetryTime
      });
    };
    exports.timeouts = function(options3) {
      if (options3 instanceof Array) {
        return [].concat(options3);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options3) {
        opts[key] = options3[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i2 = 0; i2 < opts.retries; i2++) {
        timeouts.push(this.createTimeout(i2, opts));
      }
      if (options3 && options3.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i2, opts));
      }
      timeouts.sort(function(a2, b) {
        return a2 - b;
      });
      return timeouts;
    };
    exports.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports.wrap = function(obj, options3, methods) {
      if (options3 instanceof Array) {
        methods = options3;
        options3 = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i2 = 0; i2 < methods.length; i2++) {
        var method = methods[i2];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports.operation(options3);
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
        obj[method].options = options3;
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
    function getLockFile(file, options3) {
      return options3.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options3, callback) {
      if (!options3.realpath) {
        return callback(null, path.resolve(file));
      }
      options3.fs.realpath(file, callback);
    }
    function acquireLock(file, options3, callback) {
      const lockfilePath = getLockFile(file, options3);
      options3.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options3.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options3.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options3.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options3.fs.stat(lockfilePath, (err2, stat) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options3, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat, options3)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options3, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options3, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat, options3) {
      return stat.mtime.getTime() < Date.now() - options3.stale;
    }
    function removeLock(file, options3, callback) {
      options3.fs.rmdir(getLockFile(file, options3), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options3) {
      const lock2 = locks[file];
      if (lock2.updateTimeout) {
        return;
      }
      lock2.updateDelay = lock2.updateDelay || options3.update;
      lock2.updateTimeout = setTimeout(() => {
        lock2.updateTimeout = null;
        options3.fs.stat(lock2.lockfilePath, (err, stat) => {
          const isOverThreshold = lock2.lastUpdate + options3.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock2, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock2.updateDelay = 1e3;
            return updateLock(file, options3);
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
          options3.fs.utimes(lock2.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock2.lastUpdate + options3.stale < Date.now();
            if (lock2.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock2, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock2.updateDelay = 1e3;
              return updateLock(file, options3);
            }
            lock2.mtime = mtime;
            lock2.lastUpdate = Date.now();
            lock2.updateDelay = null;
            updateLock(file, options3);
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
    function lock(file, options3, callback) {
      options3 = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs: fs2,
        onCompromised: (err) => {
          throw err;
        },
        ...options3
      };
      options3.retries = options3.retries || 0;
      options3.retries = typeof options3.retries === "number" ? { retries: options3.retries } : options3.retries;
      options3.stale = Math.max(options3.stale || 0, 2e3);
      options3.update = options3.update == null ? options3.stale / 2 : options3.update || 0;
      options3.update = Math.max(Math.min(options3.update, options3.stale / 2), 1e3);
      resolveCanonicalPath(file, options3, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry2.operation(options3.retries);
        operation.attempt(() => {
          acquireLock(file2, options3, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock2 = locks[file2] = {
              lockfilePath: getLockFile(file2, options3),
              mtime,
              mtimePrecision: mtimePrecision2,
              options: options3,
              lastUpdate: Date.now()
            };
            updateLock(file2, options3);
            callback(null, (releasedCallback) => {
              if (lock2.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options3, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options3, callback) {
      options3 = {
        fs: fs2,
        realpath: true,
        ...options3
      };
      resolveCanonicalPath(file, options3, (err, file2) => {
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
        removeLock(file2, options3, callback);
      });
    }
    function check(file, options3, callback) {
      options3 = {
        stale: 1e4,
        realpath: true,
        fs: fs2,
        ...options3
      };
      options3.stale = Math.max(options3.stale || 0, 2e3);
      resolveCanonicalPath(file, options3, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options3.fs.stat(getLockFile(file2, options3), (err2, stat) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat, options3));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options3 = locks[file].options;
        try {
          options3.fs.rmdirSync(getLockFile(file, options3));
        } catch (e4) {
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
    function toSyncOptions(options3) {
      options3 = { ...options3 };
      options3.fs = createSyncFs(options3.fs || fs2);
      if (typeof options3.retries === "number" && options3.retries > 0 || options3.retries && typeof options3.retries.retries === "number" && options3.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options3;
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
    async function lock(file, options3) {
      const release = await toPromise(lockfile2.lock)(file, options3);
      return toPromise(release);
    }
    function lockSync(file, options3) {
      const release = toSync(lockfile2.lock)(file, toSyncOptions(options3));
      return toSync(release);
    }
    function unlock(file, options3) {
      return toPromise(lockfile2.unlock)(file, options3);
    }
    function unlockSync(file, options3) {
      return toSync(lockfile2.unlock)(file, toSyncOptions(options3));
    }
    function check(file, options3) {
      return toPromise(lockfile2.check)(file, options3);
    }
    function checkSync(file, options3) {
      return toSync(lockfile2.check)(file, toSyncOptions(options3));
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
        var m2 = this instanceof MurmurHash3 ? this : cache;
        m2.reset(seed);
        if (typeof key === "string" && key.length > 0) {
          m2.hash(key);
        }
        if (m2 !== this) {
          return m2;
        }
      }
      ;
      MurmurHash3.prototype.hash = function(key) {
        var h1, k1, i2, top, len;
        len = key.length;
        this.len += len;
        k1 = this.k1;
        i2 = 0;
        switch (this.rem) {
          case 0:
            k1 ^= len > i2 ? key.charCodeAt(i2++) & 65535 : 0;
          case 1:
            k1 ^= len > i2 ? (key.charCodeAt(i2++) & 65535) << 8 : 0;
          case 2:
            k1 ^= len > i2 ? (key.charCodeAt(i2++) & 65535) << 16 : 0;
          case 3:
            k1 ^= len > i2 ? (key.charCodeAt(i2) & 255) << 24 : 0;
            k1 ^= len > i2 ? (key.charCodeAt(i2++) & 65280) >> 8 : 0;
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
            if (i2 >= len) {
              break;
            }
            k1 = key.charCodeAt(i2++) & 65535 ^ (key.charCodeAt(i2++) & 65535) << 8 ^ (key.charCodeAt(i2++) & 65535) << 16;
            top = key.charCodeAt(i2++);
            k1 ^= (top & 255) << 24 ^ (top & 65280) >> 8;
          }
          k1 = 0;
          switch (this.rem) {
            case 3:
              k1 ^= (key.charCodeAt(i2 + 2) & 65535) << 16;
            case 2:
              k1 ^= (key.charCodeAt(i2 + 1) & 65535) << 8;
            case 1:
              k1 ^= key.charCodeAt(i2) & 65535;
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
    module.exports = writeFile2;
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
      } catch (e4) {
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
    async function writeFileAsync(filename, data, options3 = {}) {
      if (typeof options3 === "string") {
        options3 = { encoding: options3 };
      }
      let fd;
      let tmpfile;
      const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile));
      const absoluteName = path.resolve(filename);
      try {
        await serializeActiveFile(absoluteName);
        const truename = await promisify2(fs2.realpath)(filename).catch(() => filename);
        tmpfile = getTmpname(truename);
        if (!options3.mode || !options3.chown) {
          const stats = await promisify2(fs2.stat)(truename).catch(() => {
          });
          if (stats) {
            if (options3.mode == null) {
              options3.mode = stats.mode;
            }
            if (options3.chown == null && process.getuid) {
              options3.chown = { uid: stats.uid, gid: stats.gid };
            }
          }
        }
        fd = await promisify2(fs2.open)(tmpfile, "w", options3.mode);
        if (options3.tmpfileCreated) {
          await options3.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          await promisify2(fs2.write)(fd, data, 0, data.length, 0);
        } else if (data != null) {
          await promisify2(fs2.write)(fd, String(data), 0, String(options3.encoding || "utf8"));
        }
        if (options3.fsync !== false) {
          await promisify2(fs2.fsync)(fd);
        }
        await promisify2(fs2.close)(fd);
        fd = null;
        if (options3.chown) {
          await promisify2(fs2.chown)(tmpfile, options3.chown.uid, options3.chown.gid).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        if (options3.mode) {
          await promisify2(fs2.chmod)(tmpfile, options3.mode).catch((err) => {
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
    async function writeFile2(filename, data, options3, callback) {
      if (options3 instanceof Function) {
        callback = options3;
        options3 = {};
      }
      const promise = writeFileAsync(filename, data, options3);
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
    function writeFileSync(filename, data, options3) {
      if (typeof options3 === "string") {
        options3 = { encoding: options3 };
      } else if (!options3) {
        options3 = {};
      }
      try {
        filename = fs2.realpathSync(filename);
      } catch (ex) {
      }
      const tmpfile = getTmpname(filename);
      if (!options3.mode || !options3.chown) {
        try {
          const stats = fs2.statSync(filename);
          options3 = Object.assign({}, options3);
          if (!options3.mode) {
            options3.mode = stats.mode;
          }
          if (!options3.chown && process.getuid) {
            options3.chown = { uid: stats.uid, gid: stats.gid };
          }
        } catch (ex) {
        }
      }
      let fd;
      const cleanup = cleanupOnExit(tmpfile);
      const removeOnExitHandler = onExit(cleanup);
      let threw = true;
      try {
        fd = fs2.openSync(tmpfile, "w", options3.mode || 438);
        if (options3.tmpfileCreated) {
          options3.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          fs2.writeSync(fd, data, 0, data.length, 0);
        } else if (data != null) {
          fs2.writeSync(fd, String(data), 0, String(options3.encoding || "utf8"));
        }
        if (options3.fsync !== false) {
          fs2.fsyncSync(fd);
        }
        fs2.closeSync(fd);
        fd = null;
        if (options3.chown) {
          try {
            fs2.chownSync(tmpfile, options3.chown.uid, options3.chown.gid);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        if (options3.mode) {
          try {
            fs2.chmodSync(tmpfile, options3.mode);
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
    } catch (error2) {
      if (!codes.includes(error2.code ?? "") || performance.now() >= deadline) throw error2;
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
      lockWaitMs;
      piece;
      constructor(waitsForLocks) {
        this.lockWaitMs = waitsForLocks ? STALE_LOCK_MS * 2 : 0;
      }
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
        const [hash, file] = [crypto().createHash("sha256"), import_node_fs.default.openSync(path, "r")];
        this.piece ??= Buffer.allocUnsafe(1 << 20);
        try {
          for (let size = import_node_fs.default.readSync(file, this.piece); size > 0; size = import_node_fs.default.readSync(file, this.piece)) {
            hash.update(this.piece.subarray(0, size));
          }
        } finally {
          import_node_fs.default.closeSync(file);
        }
        return hash.digest("hex");
      }
      /** A folder that is not there yet counts as its parent does. */
      isWritable(path) {
        if (!import_node_fs.default.existsSync(path) && (0, import_node_path.dirname)(path) !== path) return this.isWritable((0, import_node_path.dirname)(path));
        import_node_fs.default.accessSync(path, import_node_fs.default.constants.W_OK);
        return import_node_fs.default.statSync(path).isDirectory();
      }
      modified(path) {
        return import_node_fs.default.statSync(path).mtimeMs;
      }
      lock(path) {
        this.makeDir((0, import_node_path.dirname)(path));
        const options3 = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {
        } };
        const made = import_node_fs.default.statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        if (made > Date.now() + STALE_LOCK_MS) import_node_fs.default.utimesSync(`${path}.lock`, 0, 0);
        try {
          this.held.set(
            path,
            retry(["ELOCKED"], this.lockWaitMs, () => whenFree(() => lockfile().lockSync(path, options3)))
          );
        } catch (error2) {
          const { code } = error2;
          throw code === "ELOCKED" ? { code, message: path } : error2;
        }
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

// host-shim/message.ts
var isMessage, message, verbatim, inEnglish;
var init_message = __esm({
  "host-shim/message.ts"() {
    "use strict";
    isMessage = (value) => typeof value === "object" && value !== null && "en" in value && "zh" in value && "code" in value;
    message = (code, en, zh) => (args) => {
      const text3 = (name, language) => {
        const value = args[name];
        return isMessage(value) ? value[language] : String(value);
      };
      return {
        code,
        args: Object.fromEntries(Object.keys(args).map((name) => [name, text3(name, "en")])),
        en: en.replace(/\{(\w+)\}/g, (_, name) => text3(name, "en")),
        zh: zh.replace(/\{(\w+)\}/g, (_, name) => text3(name, "zh"))
      };
    };
    verbatim = (text3) => message("verbatim", "{text}", "{text}")({ text: text3 });
    inEnglish = (_, value) => isMessage(value) ? value.en : value;
  }
});

// host-shim/core.ts
async function whenUnlocked(work) {
  for (const deadline = performance.now() + LOCK_PATIENCE_MS; ; ) {
    try {
      return await work();
    } catch (error2) {
      if (!(error2 instanceof CoreError && error2.code === "LOCKED") || performance.now() > deadline) throw error2;
      await new Promise((resolve3) => setTimeout(resolve3, 5 + Math.random() * 20));
    }
  }
}
function here(rowConfig) {
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : (0, import_node_path2.join)((0, import_node_os.homedir)(), ".dsh");
  return {
    dshHome: (0, import_node_path2.resolve)(home.replace(/^~(?=$|[\\/])/, () => (0, import_node_os.homedir)())),
    userHome: (0, import_node_os.homedir)(),
    cwd: process.cwd(),
    platform: process.platform,
    env: { ...process.env },
    root: process.getuid?.() === 0,
    utcOffsetMinutes: -(/* @__PURE__ */ new Date()).getTimezoneOffset(),
    rowConfig
  };
}
async function precompile() {
  try {
    compiled = await WebAssembly.compile((0, import_node_fs2.readFileSync)(wasmFile));
  } catch {
  }
}
var import_node_fs2, import_node_os, import_node_path2, restarted, wasmFile, CoreError, messageOf, explain, LOCK_PATIENCE_MS, compiled, wasmModule, Core;
var init_core = __esm({
  "host-shim/core.ts"() {
    "use strict";
    import_node_fs2 = __toESM(require_node_fs(), 1);
    import_node_os = __toESM(require_node_os(), 1);
    import_node_path2 = __toESM(require_node_path(), 1);
    init_bindings();
    init_files();
    init_message();
    restarted = message(
      "core.restarted",
      "Sextant's core failed and was restarted: {why}",
      "Sextant 的核心出错，已重启：{why}"
    );
    wasmFile = new URL("core.wasm", import.meta.url);
    CoreError = class extends Error {
      status;
      code;
      /** `message` in both languages. */
      text;
      constructor({ status: status3, code, message: message2 }) {
        super(message2.en);
        this.text = message2;
        this.status = status3;
        this.code = code;
      }
    };
    messageOf = (error2) => error2 instanceof Error ? error2.message : String(error2);
    explain = (error2) => error2 instanceof CoreError ? error2.text : verbatim(messageOf(error2));
    LOCK_PATIENCE_MS = 6e3;
    wasmModule = () => compiled ??= new WebAssembly.Module((0, import_node_fs2.readFileSync)(wasmFile));
    Core = class {
      place;
      /** Told after a trap, when all state that was not on disk is gone. */
      onTrap = /* @__PURE__ */ new Set();
      files;
      instance;
      lastTrap;
      /** Only a process that has nothing else to do, such as the CLI, may wait for a lock. */
      constructor(place, { waitsForLocks = false } = {}) {
        this.place = place;
        this.files = new Files(waitsForLocks);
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
          this.lastTrap = restarted({ why: thrown.message });
          const error2 = new CoreError({ status: 500, code: "TRAPPED", message: this.lastTrap });
          this.instance = void 0;
          this.files.unlockAll();
          for (const listener of this.onTrap) listener(error2);
          throw error2;
        }
      }
      now() {
        return Date.now();
      }
      instantiate() {
        const wasm = bindings();
        wasm.initSync({ module: wasmModule() });
        const instance = new wasm.Core(this.place, this.files);
        if (this.lastTrap) instance.call("doctor.notice", { area: "core", message: this.lastTrap }, this.now());
        return instance;
      }
    };
  }
});

// builtin:node:timers/promises
var require_promises = __commonJS({
  "builtin:node:timers/promises"(exports, module) {
    module.exports = __require("node:timers/promises");
  }
});

// host-shim/cli/command.ts
var UsageError, printable;
var init_command = __esm({
  "host-shim/cli/command.ts"() {
    "use strict";
    UsageError = class extends Error {
    };
    printable = (text3) => text3.replace(/[^\P{Cc}\n\t]/gu, "");
  }
});

// builtin:node:events
var require_node_events = __commonJS({
  "builtin:node:events"(exports, module) {
    module.exports = __require("node:events");
  }
});

// builtin:node:diagnostics_channel
var require_node_diagnostics_channel = __commonJS({
  "builtin:node:diagnostics_channel"(exports, module) {
    module.exports = __require("node:diagnostics_channel");
  }
});

// node_modules/lru-cache/dist/esm/node/index.min.js
var import_node_diagnostics_channel, n, r, i, a, o, s, c, l, u, d, f, p, m, h;
var init_index_min = __esm({
  "node_modules/lru-cache/dist/esm/node/index.min.js"() {
    import_node_diagnostics_channel = __toESM(require_node_diagnostics_channel(), 1);
    n = (0, import_node_diagnostics_channel.channel)(`lru-cache:metrics`);
    r = (0, import_node_diagnostics_channel.tracingChannel)(`lru-cache`);
    i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
    a = () => n.hasSubscribers || r.hasSubscribers;
    o = Object.freeze({});
    s = /* @__PURE__ */ new Set();
    c = typeof process == `object` && process ? process : {};
    l = (e4, t2, n2, r2) => {
      typeof c.emitWarning == `function` ? c.emitWarning(e4, t2, n2, r2) : console.error(`[${n2}] ${t2}: ${e4}`);
    };
    u = (e4) => !s.has(e4);
    d = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
    f = (e4) => d(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? p : null : null;
    p = class extends Array {
      constructor(e4) {
        super(e4), this.fill(0);
      }
    };
    m = class e2 {
      heap;
      length;
      static #e = false;
      static create(t2) {
        let n2 = f(t2);
        if (!n2) return [];
        e2.#e = true;
        let r2 = new e2(t2, n2);
        return e2.#e = false, r2;
      }
      constructor(t2, n2) {
        if (!e2.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
        this.heap = new n2(t2), this.length = 0;
      }
      push(e4) {
        this.heap[this.length++] = e4;
      }
      pop() {
        return this.heap[--this.length];
      }
    };
    h = class e3 {
      #e;
      #t;
      #n;
      #r;
      #i;
      #a;
      #o;
      #s;
      get perf() {
        return this.#s;
      }
      ttl;
      ttlResolution;
      ttlAutopurge;
      updateAgeOnGet;
      updateAgeOnHas;
      allowStale;
      noDisposeOnSet;
      noUpdateTTL;
      maxEntrySize;
      sizeCalculation;
      noDeleteOnFetchRejection;
      noDeleteOnStaleGet;
      allowStaleOnFetchAbort;
      allowStaleOnFetchRejection;
      ignoreFetchAbort;
      staleFetchTimeout;
      backgroundFetchSize;
      #c;
      #l = 0;
      #u;
      #d;
      #f;
      #p;
      #m;
      #h;
      #g;
      #_;
      #v;
      #y;
      #b;
      #x;
      #S;
      #C;
      #w;
      #T;
      #E;
      #D;
      static unsafeExposeInternals(e4) {
        return { starts: e4.#x, ttls: e4.#S, autopurgeTimers: e4.#C, sizes: e4.#b, keyMap: e4.#d, keyList: e4.#f, valList: e4.#p, next: e4.#m, prev: e4.#h, get head() {
          return e4.#g;
        }, get tail() {
          return e4.#_;
        }, free: e4.#v, isBackgroundFetch: (t2) => e4.#G(t2), backgroundFetch: (t2, n2, r2, i2) => e4.#W(t2, n2, r2, i2), moveToTail: (t2) => e4.#Z(t2), indexes: (t2) => e4.#L(t2), rindexes: (t2) => e4.#R(t2), isStale: (t2) => e4.#M(t2) };
      }
      get max() {
        return this.#e;
      }
      get maxSize() {
        return this.#t;
      }
      get calculatedSize() {
        return this.#u;
      }
      get size() {
        return this.#c;
      }
      get fetchMethod() {
        return this.#a;
      }
      get memoMethod() {
        return this.#o;
      }
      get dispose() {
        return this.#n;
      }
      get onInsert() {
        return this.#r;
      }
      get disposeAfter() {
        return this.#i;
      }
      constructor(t2) {
        let { max: n2 = 0, ttl: r2 = 0, ttlResolution: a2 = 1, ttlAutopurge: o2, updateAgeOnGet: c2, updateAgeOnHas: p2, allowStale: h2, dispose: g, onInsert: _, disposeAfter: v, noDisposeOnSet: y, noUpdateTTL: b, maxSize: x = 0, maxEntrySize: S = 0, sizeCalculation: C, fetchMethod: w, memoMethod: T, noDeleteOnFetchRejection: E, noDeleteOnStaleGet: D, allowStaleOnFetchRejection: O, allowStaleOnFetchAbort: k, ignoreFetchAbort: A, staleFetchTimeout: j = 0, backgroundFetchSize: M = 1, perf: N } = t2;
        if (M !== 0 && !d(M)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
        if (this.backgroundFetchSize = M, N !== void 0 && typeof N?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
        if (this.#s = N ?? i, n2 !== 0 && !d(n2)) throw TypeError(`max option must be a nonnegative integer`);
        let P = n2 ? f(n2) : Array;
        if (!P) throw Error(`invalid max value: ` + n2);
        if (this.#e = n2, this.#t = x, this.maxEntrySize = S === 0 ? this.#t : S, this.sizeCalculation = C, this.sizeCalculation) {
          if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
          if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
        }
        if (T !== void 0 && typeof T != `function`) throw TypeError(`memoMethod must be a function if defined`);
        if (this.#o = T, w !== void 0 && typeof w != `function`) throw TypeError(`fetchMethod must be a function if specified`);
        this.#a = w, this.#T = !!w, this.#d = /* @__PURE__ */ new Map();
        let F = [];
        if (F.length = n2, F.fill(void 0), this.#f = F, this.#p = F.slice(), this.#m = new P(n2), this.#h = new P(n2), this.#g = 0, this.#_ = 0, this.#v = m.create(n2), this.#c = 0, this.#u = 0, typeof g == `function` && (this.#n = g), typeof _ == `function` && (this.#r = _), typeof v == `function` ? (this.#i = v, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!y, this.noUpdateTTL = !!b, this.noDeleteOnFetchRejection = !!E, this.allowStaleOnFetchRejection = !!O, this.allowStaleOnFetchAbort = !!k, this.ignoreFetchAbort = !!A, this.staleFetchTimeout = j, j !== 0 && !d(j)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
        if (this.maxEntrySize !== 0) {
          if (this.#t !== 0 && !d(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
          if (!d(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
          if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
          this.#N();
        }
        if (this.allowStale = !!h2, this.noDeleteOnStaleGet = !!D, this.updateAgeOnGet = !!c2, this.updateAgeOnHas = !!p2, this.ttlResolution = d(a2) || a2 === 0 ? a2 : 1, this.ttlAutopurge = !!o2, this.ttl = r2, r2 !== 0) {
          if (!d(r2)) throw TypeError(`ttl must be a positive integer if specified`);
          this.#O();
        }
        if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
        if (!this.ttlAutopurge && !this.#e && !this.#t) {
          let t3 = `LRU_CACHE_UNBOUNDED`;
          u(t3) && (s.add(t3), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t3, e3));
        }
      }
      getRemainingTTL(e4) {
        return this.#d.has(e4) ? 1 / 0 : 0;
      }
      #O() {
        let e4 = new p(this.#e), t2 = new p(this.#e);
        this.#S = e4, this.#x = t2;
        let n2 = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
        this.#C = n2, this.#j = (n3, i3, a3) => {
          t2[n3] = i3 === 0 ? 0 : a3 ?? this.#s.now(), e4[n3] = i3, r2(n3, i3, a3);
        }, this.#k = (n3) => {
          t2[n3] = e4[n3] === 0 ? 0 : this.#s.now(), r2(n3, e4[n3]);
        };
        let r2 = this.ttlAutopurge ? (e5, t3, i3) => {
          if (n2?.[e5] && (clearTimeout(n2[e5]), n2[e5] = void 0), t3 && t3 !== 0 && n2) {
            let a3 = i3 === void 0 ? 0 : this.#s.now() - i3, s2 = Math.min(Math.max(0, t3 - a3) + 1, 2 ** 31 - 1), c2 = setTimeout(() => {
              this.#M(e5) ? (this.#Q(e5), n2[e5] = void 0) : r2(e5, o2(e5) || 1);
            }, s2);
            c2.unref && c2.unref(), n2[e5] = c2;
          }
        } : () => {
        };
        this.#A = (n3, r3) => {
          if (e4[r3]) {
            let o3 = e4[r3], s2 = t2[r3];
            n3.ttl = o3, n3.start = s2, n3.now = i2 || a2(), n3.remainingTTL = o3 - (n3.now - s2);
          }
        };
        let i2 = 0, a2 = () => {
          let e5 = this.#s.now();
          if (this.ttlResolution > 0) {
            i2 = e5;
            let t3 = setTimeout(() => i2 = 0, this.ttlResolution);
            t3.unref && t3.unref();
          }
          return e5;
        };
        this.getRemainingTTL = (e5) => {
          let t3 = this.#d.get(e5);
          return t3 === void 0 ? 0 : o2(t3);
        };
        let o2 = (n3) => {
          let r3 = e4[n3];
          if (!r3) return 1 / 0;
          let o3 = t2[n3];
          return r3 - ((i2 || a2()) - o3);
        };
        this.#M = (n3) => {
          let r3 = t2[n3], o3 = e4[n3];
          return !!o3 && (i2 || a2()) - r3 > o3;
        };
      }
      #k = () => {
      };
      #A = () => {
      };
      #j = () => {
      };
      #M = () => false;
      #N() {
        let e4 = new p(this.#e);
        this.#u = 0, this.#b = e4, this.#P = (t2) => {
          this.#u -= e4[t2], e4[t2] = 0;
        }, this.#I = (e5, t2, n2, r2) => {
          if (!d(n2)) {
            if (this.#G(t2)) return this.backgroundFetchSize;
            if (r2) {
              if (typeof r2 != `function`) throw TypeError(`sizeCalculation must be a function`);
              if (n2 = r2(t2, e5), !d(n2)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
            } else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
          }
          return n2;
        }, this.#F = (t2, n2, r2) => {
          if (e4[t2] = n2, this.#t) {
            let n3 = this.#t - e4[t2];
            for (; this.#u > n3; ) this.#V(true);
          }
          this.#u += e4[t2], r2 && (r2.entrySize = n2, r2.totalCalculatedSize = this.#u);
        };
      }
      #P = (e4) => {
      };
      #F = (e4, t2, n2) => {
      };
      #I = (e4, t2, n2, r2) => {
        if (n2 || r2) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
        return 0;
      };
      *#L({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
        if (this.#c) {
          let n2 = this.#l, r2 = [], i2;
          for (let a2 = this.#_; this.#z(a2); ) {
            let o2 = false;
            if (t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2)), o2 || !e4 && this.#M(a2) || (yield a2), a2 === this.#g) break;
            a2 = this.#h[a2];
          }
        }
      }
      *#R({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
        if (this.#c) {
          let n2 = this.#l, r2 = [], i2;
          for (let a2 = this.#g; this.#z(a2); ) {
            let o2 = false;
            t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2));
            let s2 = a2 === this.#_;
            if (o2 || !e4 && this.#M(a2) || (yield a2), a2 !== this.#_) a2 = this.#m[a2];
            else if (s2 || !t2) break;
            else a2 = this.#g;
          }
        }
      }
      #z(e4) {
        return e4 !== void 0 && this.#d.get(this.#f[e4]) === e4;
      }
      *entries() {
        for (let e4 of this.#L()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
      }
      *rentries() {
        for (let e4 of this.#R()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
      }
      *keys() {
        for (let e4 of this.#L()) {
          let t2 = this.#f[e4];
          t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
        }
      }
      *rkeys() {
        for (let e4 of this.#R()) {
          let t2 = this.#f[e4];
          t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
        }
      }
      *values() {
        for (let e4 of this.#L()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
      }
      *rvalues() {
        for (let e4 of this.#R()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
      }
      [Symbol.iterator]() {
        return this.entries();
      }
      [Symbol.toStringTag] = `LRUCache`;
      find(e4, t2 = {}) {
        for (let n2 of this.#L({ allowStale: t2.allowStale })) {
          let r2 = this.#p[n2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
          if (i2 === void 0) continue;
          let a2 = this.#f[n2];
          if (e4(i2, a2, this)) {
            let e5 = this.#p[n2], r3 = this.#G(e5) ? e5.__staleWhileFetching : e5;
            return Object.is(a2, this.#f[n2]) && Object.is(i2, r3) ? this.#Y(a2, t2) : i2;
          }
        }
      }
      forEach(e4, t2 = this) {
        if (!this.#c) return;
        let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
        for (let o2 = this.#_; this.#z(o2); ) {
          let s2 = false;
          if (a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2), !s2 && (n2 || !this.#M(o2))) {
            let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
            r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
          }
          if (o2 === this.#g) break;
          o2 = this.#h[o2];
        }
      }
      rforEach(e4, t2 = this) {
        if (!this.#c) return;
        let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
        for (let o2 = this.#g; this.#z(o2); ) {
          let s2 = false;
          a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2);
          let c2 = o2 === this.#_;
          if (!s2 && (n2 || !this.#M(o2))) {
            let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
            r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
          }
          if (o2 !== this.#_) o2 = this.#m[o2];
          else if (c2) break;
          else o2 = this.#g;
        }
      }
      purgeStale() {
        let e4 = false;
        for (let t2 of this.#R({ allowStale: true, once: false })) this.#M(t2) && (this.#Q(t2), e4 = true);
        return e4;
      }
      info(e4) {
        let t2 = this.#d.get(e4);
        if (t2 === void 0) return;
        let n2 = this.#p[t2], r2 = this.#G(n2) ? n2.__staleWhileFetching : n2;
        if (r2 === void 0) return;
        let i2 = { value: r2 };
        if (this.#S && this.#x) {
          let e5 = this.#S[t2];
          if (e5) {
            let n3 = this.#x[t2];
            i2.ttl = e5 - (this.#s.now() - n3), i2.start = Date.now();
          }
        }
        return this.#b && (i2.size = this.#b[t2]), i2;
      }
      dump() {
        let e4 = [];
        for (let t2 of this.#L({ allowStale: true })) {
          let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
          if (i2 === void 0 || n2 === void 0) continue;
          let a2 = { value: i2 };
          if (this.#S && this.#x) {
            a2.ttl = this.#S[t2];
            let e5 = this.#s.now() - this.#x[t2];
            a2.start = Math.floor(Date.now() - e5);
          }
          this.#b && (a2.size = this.#b[t2]), e4.unshift([n2, a2]);
        }
        return e4;
      }
      load(e4) {
        this.clear();
        for (let [t2, n2] of e4) {
          let e5 = { ...n2 };
          if (e5.start !== void 0) {
            let t3 = Date.now() - e5.start;
            e5.start = this.#s.now() - t3;
          }
          this.#B(t2, n2.value, e5);
        }
      }
      set(e4, t2, r2 = o) {
        let { status: i2 = n.hasSubscribers ? {} : void 0 } = r2;
        i2 && (i2.op = `set`, i2.key = e4, t2 !== void 0 && (i2.value = t2), i2.cache = this);
        let a2 = this.#B(e4, t2, r2, void 0, i2);
        return i2 && n.hasSubscribers && n.publish(i2), a2;
      }
      #B(e4, t2, n2, r2, i2 = n2.status) {
        let { ttl: a2 = this.ttl, start: o2, noDisposeOnSet: s2 = this.noDisposeOnSet, sizeCalculation: c2 = this.sizeCalculation } = n2, l2 = this.#G(t2);
        if (t2 === void 0) return i2 && (i2.set = `deleted`), this.delete(e4), this;
        let { noUpdateTTL: u2 = this.noUpdateTTL } = n2;
        i2 && !l2 && (i2.value = t2);
        let d2 = this.#I(e4, t2, n2.size || 0, c2, i2);
        if (this.maxEntrySize && d2 > this.maxEntrySize) return this.#$(e4, `set`), i2 && (i2.set = `miss`, i2.maxEntrySizeExceeded = true), this;
        let f2 = this.#c === 0 ? void 0 : this.#d.get(e4);
        if (f2 === void 0) f2 = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(false) : this.#c : this.#v.pop(), this.#f[f2] = e4, this.#p[f2] = t2, this.#d.set(e4, f2), this.#m[this.#_] = f2, this.#h[f2] = this.#_, this.#_ = f2, this.#c++, this.#F(f2, d2, i2), i2 && (i2.set = `add`), u2 = false, this.#D && !l2 && this.#r?.(t2, e4, `add`);
        else {
          this.#Z(f2);
          let n3 = this.#p[f2];
          if (t2 !== n3) {
            if (this.#G(n3)) {
              if (n3 !== r2 && n3.__abortController.abort(/* @__PURE__ */ Error(`replaced`)), n3.__staleWhileFetching === void 0 && (u2 = false), !s2) {
                let { __staleWhileFetching: r3 } = n3;
                r3 !== void 0 && r3 !== t2 && (this.#w && this.#n?.(r3, e4, `set`), this.#E && this.#y?.push([r3, e4, `set`]));
              }
            } else s2 || (this.#w && this.#n?.(n3, e4, `set`), this.#E && this.#y?.push([n3, e4, `set`]));
            if (this.#P(f2), this.#F(f2, d2, i2), this.#p[f2] = t2, !l2) {
              let r3 = n3 && this.#G(n3) ? n3.__staleWhileFetching : n3, a3 = r3 === void 0 ? `add` : t2 === r3 ? `update` : `replace`;
              i2 && (i2.set = a3, r3 !== void 0 && (i2.oldValue = r3)), this.#D && this.onInsert?.(t2, e4, a3);
            }
          } else l2 || (this.#P(f2), this.#F(f2, d2, i2), i2 && (i2.set = `update`), this.#D && this.onInsert?.(t2, e4, `update`));
        }
        if (a2 !== 0 && !this.#S && this.#O(), this.#S && (u2 || this.#j(f2, a2, o2), i2 && this.#A(i2, f2)), this.#E && this.#y) {
          let e5 = this.#y, t3;
          for (; t3 = e5?.shift(); ) this.#i?.(...t3);
        }
        return this;
      }
      pop() {
        try {
          for (; this.#c; ) {
            let e4 = this.#p[this.#g];
            if (this.#V(true), this.#G(e4)) {
              if (e4.__staleWhileFetching !== void 0) return e4.__staleWhileFetching;
            } else if (e4 !== void 0) return e4;
          }
        } finally {
          if (this.#E && this.#y) {
            let e4 = this.#y, t2;
            for (; t2 = e4?.shift(); ) this.#i?.(...t2);
          }
        }
      }
      #V(e4) {
        let t2 = this.#g;
        this.#l++;
        let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2);
        i2 && r2.__abortController.abort(/* @__PURE__ */ Error(`evicted`));
        let a2 = i2 ? r2.__staleWhileFetching : r2;
        return (this.#w || this.#E) && a2 !== void 0 && (this.#w && this.#n?.(a2, n2, `evict`), this.#E && this.#y?.push([a2, n2, `evict`])), this.#P(t2), this.#C?.[t2] && (clearTimeout(this.#C[t2]), this.#C[t2] = void 0), e4 && (this.#f[t2] = void 0, this.#p[t2] = void 0, this.#v.push(t2)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t2], this.#d.delete(n2), this.#c--, t2;
      }
      has(e4, t2 = {}) {
        let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
        r2 && (r2.op = `has`, r2.key = e4, r2.cache = this);
        let i2 = this.#H(e4, t2, r2);
        return n.hasSubscribers && n.publish(r2), i2;
      }
      #H(e4, t2 = {}, n2 = t2.status) {
        let { updateAgeOnHas: r2 = this.updateAgeOnHas } = t2, i2 = this.#d.get(e4);
        if (i2 !== void 0) {
          let e5 = this.#p[i2];
          if (this.#G(e5) && e5.__staleWhileFetching === void 0) return false;
          if (this.#M(i2)) n2 && (n2.has = `stale`, this.#A(n2, i2));
          else return r2 && this.#k(i2), n2 && (n2.has = `hit`, this.#A(n2, i2)), true;
        } else n2 && (n2.has = `miss`);
        return false;
      }
      peek(e4, t2 = {}) {
        let { status: r2 = a() ? {} : void 0 } = t2;
        r2 && (r2.op = `peek`, r2.key = e4, r2.cache = this);
        let i2 = this.#U(e4, t2, r2);
        return n.hasSubscribers && n.publish(r2), i2;
      }
      #U(e4, t2, n2 = t2.status) {
        let { allowStale: r2 = this.allowStale } = t2, i2 = this.#d.get(e4);
        if (i2 === void 0 || !r2 && this.#M(i2)) {
          n2 && (n2.peek = i2 === void 0 ? `miss` : `stale`);
          return;
        }
        let a2 = this.#p[i2], o2 = this.#G(a2) ? a2.__staleWhileFetching : a2;
        return n2 && (o2 === void 0 ? n2.peek = `miss` : (n2.peek = `hit`, n2.value = o2)), o2;
      }
      #W(e4, t2, n2, r2) {
        let i2 = t2 === void 0 ? void 0 : this.#p[t2];
        if (this.#G(i2)) return i2;
        let a2 = new AbortController(), { signal: o2 } = n2, s2 = () => a2.abort(o2?.reason), c2, l2 = () => {
          o2?.removeEventListener(`abort`, s2), c2 && a2.signal.removeEventListener(`abort`, c2);
        };
        o2?.aborted ? a2.abort(o2.reason) : o2?.addEventListener(`abort`, s2);
        let u2 = { signal: a2.signal, options: n2, context: r2 }, d2 = false, f2, p2 = (r3, i3 = false) => {
          if (!f2) return queueMicrotask(() => p2(r3, i3)), r3;
          if (d2 && !i3) return n2.status && (n2.status.fetchTimedOut = true, n2.status.returnedStale = true), f2.__staleWhileFetching;
          l2();
          let { aborted: o3 } = a2.signal, s3 = n2.ignoreFetchAbort && r3 !== void 0, c3 = n2.ignoreFetchAbort || !!(n2.allowStaleOnFetchAbort && r3 !== void 0);
          if (n2.status && (o3 && !i3 ? (n2.status.fetchAborted = true, n2.status.fetchError = a2.signal.reason, s3 && (n2.status.fetchAbortIgnored = true)) : n2.status.fetchResolved = true), o3 && !s3 && !i3) return h2(a2.signal.reason, c3);
          let m3 = f2, g2 = this.#p[t2];
          return (g2 === f2 || g2 === void 0 && s3 && i3) && (r3 === void 0 ? m3.__staleWhileFetching === void 0 ? this.#$(e4, `fetch`) : this.#p[t2] = m3.__staleWhileFetching : (n2.status && (n2.status.fetchUpdated = true), this.#B(e4, r3, u2.options, m3))), r3;
        }, m2 = (e5) => (l2(), n2.status && (n2.status.fetchRejected = true, n2.status.fetchError = e5), h2(e5, false)), h2 = (r3, i3) => {
          let { aborted: o3 } = a2.signal, s3 = o3 && n2.allowStaleOnFetchAbort, c3 = s3 || n2.allowStaleOnFetchRejection, l3 = c3 || n2.noDeleteOnFetchRejection, u3 = f2;
          if (this.#p[t2] === f2 && (!l3 || u3.__staleWhileFetching === void 0 && !(i3 && s3) ? this.#$(e4, `fetch`) : s3 || (this.#p[t2] = u3.__staleWhileFetching)), c3) return n2.status && u3.__staleWhileFetching !== void 0 && (n2.status.returnedStale = true), u3.__staleWhileFetching;
          if (u3.__returned === u3) throw r3;
        }, g = () => {
          if (l2(), this.#p[t2] !== f2) return;
          let r3 = f2;
          (n2.noDeleteOnFetchRejection || n2.allowStaleOnFetchRejection) && r3.__staleWhileFetching !== void 0 ? this.#p[t2] = r3.__staleWhileFetching : this.#$(e4, `fetch`);
        }, _ = (t3, r3) => {
          let o3 = this.#a?.(e4, i2, u2), s3, { staleFetchTimeout: f3 } = n2;
          f3 && i2 !== void 0 && o3 instanceof Promise && (s3 = setTimeout(() => {
            d2 = true, t3(void 0), t3 = (e5) => p2(e5, true), r3 = g;
          }, f3)).unref && s3.unref(), c2 = () => {
            l2(), d2 || (!n2.ignoreFetchAbort || n2.allowStaleOnFetchAbort) && (clearTimeout(s3), t3(void 0), n2.allowStaleOnFetchAbort && (t3 = (e5) => p2(e5, true), r3 = g));
          };
          let m3 = c2;
          a2.signal.addEventListener(`abort`, m3), a2.signal.aborted && m3(), o3 && o3 instanceof Promise ? o3.then((e5) => {
            clearTimeout(s3), t3(e5 === void 0 ? void 0 : e5);
          }, (e5) => {
            clearTimeout(s3), r3(e5);
          }) : t3(o3 === void 0 ? void 0 : o3);
        };
        n2.status && (n2.status.fetchDispatched = true), f2 = new Promise(_).then(p2, m2);
        let v = Object.assign(f2, { __abortController: a2, __staleWhileFetching: i2, __returned: void 0 });
        return t2 === void 0 ? (this.#B(e4, v, { ...u2.options, status: void 0, ttl: 0 }), t2 = this.#d.get(e4)) : this.#p[t2] = v, v;
      }
      #G(e4) {
        if (!this.#T) return false;
        let t2 = e4;
        return !!t2 && t2 instanceof Promise && Object.hasOwn(t2, `__staleWhileFetching`) && t2.__abortController instanceof AbortController;
      }
      fetch(e4, t2 = {}) {
        let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
        i2 && t2.context !== void 0 && (i2.context = t2.context);
        let o2 = this.#K(e4, t2, i2);
        return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
        })), o2;
      }
      async #K(e4, t2 = {}, n2 = t2.status) {
        let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet, ttl: o2 = this.ttl, noDisposeOnSet: s2 = this.noDisposeOnSet, size: c2 = 0, sizeCalculation: l2 = this.sizeCalculation, noUpdateTTL: u2 = this.noUpdateTTL, noDeleteOnFetchRejection: d2 = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f2 = this.allowStaleOnFetchRejection, ignoreFetchAbort: p2 = this.ignoreFetchAbort, allowStaleOnFetchAbort: m2 = this.allowStaleOnFetchAbort, staleFetchTimeout: h2 = this.staleFetchTimeout, context: g, forceRefresh: _ = false, signal: v } = t2;
        if (n2 && (n2.op = `fetch`, n2.key = e4, _ && (n2.forceRefresh = true), n2.cache = this), !this.#T) return n2 && (n2.fetch = `get`), this.#Y(e4, { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, status: n2 });
        let y = { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, ttl: o2, noDisposeOnSet: s2, size: c2, sizeCalculation: l2, noUpdateTTL: u2, noDeleteOnFetchRejection: d2, allowStaleOnFetchRejection: f2, allowStaleOnFetchAbort: m2, ignoreFetchAbort: p2, staleFetchTimeout: h2, status: n2, signal: v }, b = this.#d.get(e4);
        if (b === void 0) {
          n2 && (n2.fetch = `miss`);
          let t3 = this.#W(e4, b, y, g);
          return t3.__returned = t3;
        }
        {
          let t3 = this.#p[b];
          if (this.#G(t3)) {
            let e5 = r2 && t3.__staleWhileFetching !== void 0;
            return n2 && (n2.fetch = `inflight`, e5 && (n2.returnedStale = true)), e5 ? t3.__staleWhileFetching : t3.__returned = t3;
          }
          let a3 = this.#M(b);
          if (!_ && !a3) return n2 && (n2.fetch = `hit`), this.#Z(b), i2 && this.#k(b), n2 && this.#A(n2, b), t3;
          let o3 = this.#W(e4, b, y, g), s3 = o3.__staleWhileFetching !== void 0 && r2;
          return n2 && (n2.fetch = a3 ? `stale` : `refresh`, s3 && a3 && (n2.returnedStale = true)), s3 ? o3.__staleWhileFetching : o3.__returned = o3;
        }
      }
      forceFetch(e4, t2 = {}) {
        let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
        i2 && t2.context !== void 0 && (i2.context = t2.context);
        let o2 = this.#q(e4, t2, i2);
        return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
        })), o2;
      }
      async #q(e4, t2 = {}, n2 = t2.status) {
        let r2 = await this.#K(e4, t2, n2);
        if (r2 === void 0) throw Error(`fetch() returned undefined`);
        return r2;
      }
      memo(e4, t2 = o) {
        let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
        r2 && (r2.op = `memo`, r2.key = e4, t2.context !== void 0 && (r2.context = t2.context), r2.cache = this);
        let i2 = this.#J(e4, t2, r2);
        return r2 && (r2.value = i2), n.hasSubscribers && n.publish(r2), i2;
      }
      #J(e4, t2 = {}, n2 = t2.status) {
        let r2 = this.#o;
        if (!r2) throw Error(`no memoMethod provided to constructor`);
        let { status: i2 = n2, forceRefresh: a2 } = t2;
        i2 && a2 && (i2.forceRefresh = true);
        let o2 = this.#Y(e4, t2.status ? { ...t2, status: void 0 } : t2), s2 = a2 || o2 === void 0;
        if (i2 && (i2.memo = s2 ? `miss` : `hit`, s2 || (i2.value = o2)), !s2) return o2;
        let { context: c2, status: l2, forceRefresh: u2, ...d2 } = t2, f2 = r2(e4, o2, { options: d2, context: c2 });
        return i2 && (i2.value = f2), this.#B(e4, f2, d2), f2;
      }
      get(e4, t2 = o) {
        let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
        r2 && (r2.op = `get`, r2.key = e4, r2.cache = this);
        let i2 = this.#Y(e4, t2, r2);
        return r2 && (i2 !== void 0 && (r2.value = i2), n.hasSubscribers && n.publish(r2)), i2;
      }
      #Y(e4, t2 = {}, n2 = t2.status) {
        let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet } = t2, o2 = this.#d.get(e4);
        if (o2 === void 0) {
          n2 && (n2.get = `miss`);
          return;
        }
        let s2 = this.#p[o2], c2 = this.#G(s2);
        return n2 && this.#A(n2, o2), this.#M(o2) ? c2 ? (n2 && (n2.get = `stale-fetching`), r2 && s2.__staleWhileFetching !== void 0 ? (n2 && (n2.returnedStale = true), s2.__staleWhileFetching) : void 0) : (a2 || this.#$(e4, `expire`), n2 && (n2.get = `stale`), r2 ? (n2 && (n2.returnedStale = true), s2) : void 0) : (n2 && (n2.get = c2 ? `fetching` : `hit`), this.#Z(o2), i2 && this.#k(o2), c2 ? s2.__staleWhileFetching : s2);
      }
      #X(e4, t2) {
        this.#h[t2] = e4, this.#m[e4] = t2;
      }
      #Z(e4) {
        e4 !== this.#_ && (this.#l++, e4 === this.#g ? this.#g = this.#m[e4] : this.#X(this.#h[e4], this.#m[e4]), this.#X(this.#_, e4), this.#_ = e4);
      }
      delete(e4) {
        return this.#$(e4, `delete`);
      }
      #Q(e4) {
        let t2 = this.#f[e4], n2 = this.#p[e4];
        if (!this.#G(n2)) {
          this.#$(t2, `expire`);
          return;
        }
        let r2 = n2.__staleWhileFetching;
        n2.__staleWhileFetching = void 0, this.#j(e4, 0), this.#w && this.#n?.(r2, t2, `expire`), this.#E && this.#i?.(r2, t2, `expire`);
      }
      #$(e4, t2) {
        n.hasSubscribers && n.publish({ op: `delete`, delete: t2, key: e4, cache: this });
        let r2 = false;
        if (this.#c !== 0) {
          let n2 = this.#d.get(e4);
          if (n2 !== void 0) {
            if (this.#C?.[n2] && (clearTimeout(this.#C[n2]), this.#C[n2] = void 0), r2 = true, this.#l++, this.#c === 1) this.#ee(t2);
            else {
              this.#P(n2);
              let r3 = this.#p[n2], i2 = this.#G(r3);
              i2 && r3.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
              let a2 = i2 ? r3.__staleWhileFetching : r3;
              if (a2 !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a2, e4, t2), this.#E && this.#y?.push([a2, e4, t2])), this.#d.delete(e4), this.#f[n2] = void 0, this.#p[n2] = void 0, n2 === this.#_) this.#_ = this.#h[n2];
              else if (n2 === this.#g) this.#g = this.#m[n2];
              else {
                let e5 = this.#h[n2];
                this.#m[e5] = this.#m[n2];
                let t3 = this.#m[n2];
                this.#h[t3] = this.#h[n2];
              }
              this.#c--, this.#v.push(n2);
            }
          }
        }
        if (this.#E && this.#y?.length) {
          let e5 = this.#y, t3;
          for (; t3 = e5?.shift(); ) this.#i?.(...t3);
        }
        return r2;
      }
      clear() {
        return this.#ee(`delete`);
      }
      #ee(e4) {
        this.#l++;
        for (let t2 of this.#R({ allowStale: true })) {
          let n2 = this.#p[t2], r2 = this.#G(n2);
          r2 && n2.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
          let i2 = r2 ? n2.__staleWhileFetching : n2;
          if (i2 !== void 0) {
            let n3 = this.#f[t2];
            this.#w && this.#n?.(i2, n3, e4), this.#E && this.#y?.push([i2, n3, e4]);
          }
        }
        if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
          this.#S.fill(0), this.#x.fill(0);
          for (let e5 of this.#C ?? []) e5 !== void 0 && clearTimeout(e5);
          this.#C?.fill(void 0);
        }
        if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
          let e5 = this.#y, t2;
          for (; t2 = e5?.shift(); ) this.#i?.(...t2);
        }
      }
    };
  }
});

// node_modules/yocto-queue/index.js
var Node, Queue;
var init_yocto_queue = __esm({
  "node_modules/yocto-queue/index.js"() {
    Node = class {
      value;
      next;
      constructor(value) {
        this.value = value;
      }
    };
    Queue = class {
      #head;
      #tail;
      #size;
      constructor() {
        this.clear();
      }
      enqueue(value) {
        const node = new Node(value);
        if (this.#head) {
          this.#tail.next = node;
          this.#tail = node;
        } else {
          this.#head = node;
          this.#tail = node;
        }
        this.#size++;
      }
      dequeue() {
        const current2 = this.#head;
        if (!current2) {
          return;
        }
        this.#head = this.#head.next;
        this.#size--;
        if (!this.#head) {
          this.#tail = void 0;
        }
        return current2.value;
      }
      peek() {
        if (!this.#head) {
          return;
        }
        return this.#head.value;
      }
      clear() {
        this.#head = void 0;
        this.#tail = void 0;
        this.#size = 0;
      }
      get size() {
        return this.#size;
      }
      *[Symbol.iterator]() {
        let current2 = this.#head;
        while (current2) {
          yield current2.value;
          current2 = current2.next;
        }
      }
      *drain() {
        while (this.#head) {
          yield this.dequeue();
        }
      }
    };
  }
});

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run3 = async (function_, resolve3, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve3(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve3, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run3.bind(void 0, function_, resolve3, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve3, reject) => {
    enqueue(function_, resolve3, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error2) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error2;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}
var init_p_limit = __esm({
  "node_modules/p-limit/index.js"() {
    init_yocto_queue();
  }
});

// host-shim/search/http.ts
async function request(net, { url, method, headers, body }, sink, signal) {
  const response = await net.fetch(url, { method, headers, body, signal });
  sink.head({ status: response.status, headers: [...response.headers] });
  for await (const chunk of response.body ?? []) sink.bytes(chunk);
}
function faultOf(error2) {
  if (error2 instanceof CoreError) return { code: error2.code, message: error2.text };
  const { cause, code, message: message2 } = error2 ?? {};
  if (cause) return faultOf(cause);
  return { code: typeof code === "string" ? code : null, message: verbatim(message2 || String(code ?? error2)) };
}
var init_http = __esm({
  "host-shim/search/http.ts"() {
    "use strict";
    init_core();
    init_message();
  }
});

// host-shim/reader/download.ts
async function download(tools, url, cancel) {
  const timeout = AbortSignal.timeout(TIMEOUT_S * 1e3);
  const signal = AbortSignal.any([cancel, timeout]);
  const via = [];
  try {
    for (let next = url; ; ) {
      const { url: url2, headers, allowHosts } = tools.core.call("reader.request", { url: next, via });
      via.push(url2);
      const response = await tools.net.fetch(url2, { headers, signal }, { publicOnly: { allowHosts } });
      const reply = await take(tools, url2, response);
      if (typeof reply !== "string") return reply;
      next = reply;
    }
  } catch (error2) {
    cancel.throwIfAborted();
    if (error2 instanceof CoreError) throw new Unread(error2, via);
    const refusal = timeout.aborted ? { status: 504, code: "TIMEOUT", message: timedOut({ seconds: TIMEOUT_S }) } : { status: 502, code: "NETWORK", message: unreachable({ why: faultOf(error2).message }) };
    throw new Unread(new CoreError(refusal), via);
  }
}
async function take({ core, thread }, url, response) {
  const { status: status3, headers, body } = response;
  try {
    const location = headers.get("location");
    if (location && REDIRECTS.includes(status3)) return Buffer.from(location, "latin1").toString();
    const contentType = headers.get("content-type") ?? "";
    const { maxBytes, changes } = core.call("reader.body", contentType);
    const page = await thread.run("readPage", url, contentType, await firstBytes(body, maxBytes + 1), status3);
    return page.movedTo ?? { page, status: status3, changes };
  } finally {
    body?.cancel().catch(() => {
    });
  }
}
async function firstBytes(body, limit) {
  const buffer = new ArrayBuffer(0, { maxByteLength: limit });
  const bytes = new Uint8Array(buffer);
  for await (const chunk of body ?? []) {
    const at = bytes.length;
    buffer.resize(Math.min(limit, at + chunk.length));
    bytes.set(chunk.subarray(0, limit - at), at);
    if (bytes.length === limit) break;
    await (0, import_promises2.setImmediate)();
  }
  return bytes;
}
var import_promises2, timedOut, unreachable, TIMEOUT_S, REDIRECTS, Unread;
var init_download = __esm({
  "host-shim/reader/download.ts"() {
    "use strict";
    import_promises2 = __toESM(require_promises(), 1);
    init_core();
    init_message();
    init_http();
    timedOut = message(
      "reader.timeout",
      "the page took over {seconds} s",
      "网页在 {seconds} 秒内没有加载完"
    );
    unreachable = message("reader.network", "the page could not be loaded: {why}", "无法加载网页：{why}");
    TIMEOUT_S = 25;
    REDIRECTS = [301, 302, 303, 307, 308];
    Unread = class extends CoreError {
      /** Every address that was tried, in order. */
      tried;
      constructor({ status: status3, code, text: text3 }, tried) {
        super({ status: status3, code, message: text3 });
        this.tried = tried;
      }
    };
  }
});

// builtin:node:worker_threads
var require_node_worker_threads = __commonJS({
  "builtin:node:worker_threads"(exports, module) {
    module.exports = __require("node:worker_threads");
  }
});

// host-shim/reader/thread.ts
var import_node_events, import_node_worker_threads, failed, JOB_MS, IDLE_MS, Thread;
var init_thread = __esm({
  "host-shim/reader/thread.ts"() {
    "use strict";
    import_node_events = __toESM(require_node_events(), 1);
    import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
    init_p_limit();
    init_core();
    init_message();
    failed = message("reader.failed", "the reader failed on this page: {why}", "阅读器处理此网页时出错：{why}");
    JOB_MS = 15e3;
    IDLE_MS = 12e4;
    Thread = class {
      inTurn = pLimit(1);
      worker;
      idle;
      /** Bytes move to the thread with their whole buffer. Rejects with a `CoreError`. */
      run(name, ...args) {
        return this.inTurn(async () => {
          let done;
          try {
            const worker = this.start();
            const buffers = args.flatMap((arg) => arg instanceof Uint8Array ? [arg.buffer] : []);
            worker.postMessage([name, args], buffers);
            [done] = await (0, import_node_events.once)(worker, "message", { signal: AbortSignal.timeout(JOB_MS) });
          } catch (error2) {
            this.stop();
            throw new CoreError({ status: 500, code: "TRAPPED", message: failed({ why: messageOf(error2) }) });
          }
          if ("refusal" in done) throw new CoreError(done.refusal);
          return done.value;
        });
      }
      start() {
        clearTimeout(this.idle);
        this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
        if (this.worker) return this.worker;
        const worker = new import_node_worker_threads.Worker(new URL("reader.js", import.meta.url), { workerData: wasmModule(), execArgv: [] });
        worker.on("error", () => this.worker === worker && this.stop()).unref();
        this.worker = worker;
        return worker;
      }
      stop() {
        void this.worker?.terminate();
        this.worker = void 0;
      }
    };
  }
});

// host-shim/reader/pages.ts
var import_node_events2, refused2, AT_ONCE, CACHE, Pages;
var init_pages = __esm({
  "host-shim/reader/pages.ts"() {
    "use strict";
    import_node_events2 = __toESM(require_node_events(), 1);
    init_index_min();
    init_p_limit();
    init_core();
    init_message();
    init_download();
    init_thread();
    refused2 = message("reader.status", "the site answered with HTTP {status}", "网站返回了 HTTP {status}");
    AT_ONCE = 8;
    CACHE = { pages: 100, characters: 16e6, minutes: 5 };
    Pages = class {
      thread = new Thread();
      core;
      net;
      isClosed = false;
      inTurn = pLimit(AT_ONCE);
      running = /* @__PURE__ */ new Map();
      cache = new h({
        max: CACHE.pages,
        maxSize: CACHE.characters,
        sizeCalculation: ({ page }) => page.text.length + 1,
        ttl: CACHE.minutes * 6e4
      });
      constructor(core, net) {
        this.core = core;
        this.net = net;
      }
      /** Rejects with a `CoreError`, also for an error status, or with the reason of `signal`. */
      async read(url, signal) {
        const { page, status: status3 } = await this.load(url, signal);
        if (status3 >= 300) throw new CoreError({ status: 502, code: "HTTP_STATUS", message: refused2({ status: status3 }) });
        return page;
      }
      /** Like `read`, whatever the status. With `fresh`, a reply that `changes` is not taken from the cache. */
      async load(url, signal, { fresh = false } = {}) {
        signal?.throwIfAborted();
        const request2 = this.core.call("reader.request", { url, via: [] });
        const keyOf = (url2) => [url2, ...request2.allowHosts].join(" ");
        const cached = this.cache.get(keyOf(request2.url));
        if (cached && !(fresh && cached.changes)) return cached;
        const loaded = await this.share(keyOf(request2.url), signal, (cancel) => {
          this.warm();
          return download({ core: this.core, net: this.net, thread: this.thread }, request2.url, cancel);
        });
        if (loaded.status < 300) for (const url2 of [request2.url, loaded.page.url]) this.cache.set(keyOf(url2), loaded);
        return loaded;
      }
      /** The passages of a text that answer `query`, on one line, or nothing if it is off topic. */
      passages(query, { title: title2, text: text3 }) {
        return this.thread.run("choosePassages", query, title2, text3);
      }
      /** Gets ready for the first page. */
      warm() {
        void this.net.warm().then(() => this.isClosed || this.thread.start()).catch(() => {
        });
      }
      close() {
        this.isClosed = true;
        for (const { cancel } of this.running.values()) cancel.abort();
        this.thread.stop();
      }
      async share(key, signal, work) {
        const cancel = new AbortController();
        const shared = this.running.get(key) ?? { result: this.inTurn(work, cancel.signal), cancel, waiting: 0 };
        this.running.set(key, shared);
        shared.waiting++;
        let listener;
        try {
          return await new Promise((resolve3, reject) => {
            listener = signal && (0, import_node_events2.addAbortListener)(signal, () => reject(signal.reason));
            shared.result.then(resolve3, reject);
          });
        } finally {
          listener?.[Symbol.dispose]();
          if (--shared.waiting === 0) {
            this.running.delete(key);
            shared.cancel.abort();
          }
        }
      }
    };
  }
});

// builtin:node:child_process
var require_node_child_process = __commonJS({
  "builtin:node:child_process"(exports, module) {
    module.exports = __require("node:child_process");
  }
});

// builtin:node:fs/promises
var require_promises2 = __commonJS({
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
      const taskkill = (0, import_node_path4.join)(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
      const args = ["/pid", String(child.pid), "/t", "/f"];
      if (exiting) (0, import_node_child_process.spawnSync)(taskkill, args, { windowsHide: true });
      else (0, import_node_child_process.execFile)(taskkill, args, { windowsHide: true }, (error2) => error2 && child.kill());
    }
  } catch {
  }
}
async function run({ program, args, url }, profile, sink, signal) {
  signal.throwIfAborted();
  const child = (0, import_node_child_process.spawn)(program, [`--user-data-dir=${profile}`, ...args, url], {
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
      (0, import_node_fs4.rmSync)(profile, THOROUGHLY);
    } catch {
    }
  };
  let tail = "";
  signal.addEventListener("abort", stop);
  process.once("exit", onExit);
  child.once("exit", () => killTree(child));
  child.stdout.once("data", () => sink.head({ status: 200, headers: [] }));
  child.stdout.on("data", (chunk) => {
    sink.bytes(chunk);
    tail = (tail + chunk.subarray(-16)).slice(-16);
    if (PRINTED.test(tail)) stop();
  });
  try {
    const [code] = await (0, import_node_events3.once)(child, "close");
    if (code !== 0 && !PRINTED.test(tail))
      throw new CoreError({ status: 502, code: "BROWSER", message: exited({ code }) });
  } finally {
    signal.removeEventListener("abort", stop);
    process.off("exit", onExit);
  }
}
function render(net, command, sink, signal) {
  const done = previous.then(async () => {
    const args = [...command.args, ...await net.browserArgs(command.url)];
    const profile = await (0, import_promises3.mkdtemp)((0, import_node_path4.join)((0, import_node_os2.tmpdir)(), "sextant-chrome-"));
    await run({ ...command, args }, profile, sink, signal).finally(() => (0, import_promises3.rm)(profile, THOROUGHLY).catch(() => {
    }));
  });
  previous = done.catch(() => {
  });
  return done;
}
var import_node_child_process, import_node_events3, import_node_fs4, import_promises3, import_node_os2, import_node_path4, exited, windows, THOROUGHLY, PRINTED, previous;
var init_chrome = __esm({
  "host-shim/search/chrome.ts"() {
    "use strict";
    import_node_child_process = __toESM(require_node_child_process(), 1);
    import_node_events3 = __toESM(require_node_events(), 1);
    import_node_fs4 = __toESM(require_node_fs(), 1);
    import_promises3 = __toESM(require_promises2(), 1);
    import_node_os2 = __toESM(require_node_os(), 1);
    import_node_path4 = __toESM(require_node_path(), 1);
    init_core();
    init_message();
    exited = message(
      "search.browser_exited",
      "the browser exited with code {code}",
      "浏览器已退出，退出码 {code}"
    );
    windows = process.platform === "win32";
    THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 };
    PRINTED = /<\/html>\r?\n$/;
    previous = Promise.resolve();
  }
});

// host-shim/search/keys.ts
async function findKeys({ core, keys: keys2 }) {
  const found = {};
  const find = keys2.finder();
  for (const name of core.call("keys.names", null)) {
    const key = await find(name);
    if (key) found[name] = { ...key, readOnly: await keys2.isReadOnly(name) };
  }
  return found;
}
async function changeAccess(access, input) {
  const { core, keys: keys2 } = access;
  const { write, ops } = core.call("keys.prepare", { input, keys: await findKeys(access) });
  if (write) await keys2.save(write.name, write.value);
  await whenUnlocked(() => core.call("keys.settle", ops));
}
var init_keys = __esm({
  "host-shim/search/keys.ts"() {
    "use strict";
    init_core();
  }
});

// host-shim/search/passages.ts
var import_node_events4, Passages;
var init_passages = __esm({
  "host-shim/search/passages.ts"() {
    "use strict";
    import_node_events4 = __toESM(require_node_events(), 1);
    init_core();
    Passages = class {
      core;
      pages;
      calls = /* @__PURE__ */ new WeakMap();
      constructor(core, pages) {
        this.core = core;
        this.pages = pages;
      }
      /**
       * Call this as a search begins, before any `await`. DSH starts all queries of one `web_search` call at once and
       * with one signal, which is the only sign that they belong together.
       */
      begin(signal, maxResults) {
        if (this.core.call("reader.status", null).passages) this.pages.warm();
        const call = (signal && this.calls.get(signal)) ?? [];
        if (signal && call.length === 0) {
          this.calls.set(signal, call);
          setImmediate(() => this.calls.delete(signal));
        }
        const share = { place: call.length, queries: 1, maxResults };
        call.push(share);
        for (const sibling of call) sibling.queries = call.length;
        return share;
      }
      /** No page can make this reject. After an abort it resolves at once, with the snippets as they were. */
      async add(ranked, signal) {
        const plan = this.core.call("passages.plan", ranked);
        const began = performance.now();
        const deadline = new AbortController();
        const timer = setTimeout(() => deadline.abort(), plan.waitMs);
        const stop = AbortSignal.any([deadline.signal, ...signal ? [signal] : []]);
        const late = (0, import_node_events4.once)(stop, "abort").then(() => ({ kind: "slow" }));
        const replies = await Promise.all(
          ranked.sources.slice(0, signal?.aborted ? 0 : plan.rows).map(async (source) => {
            const reply = await Promise.race([late, this.read(source, plan, stop)]);
            return [reply, Math.round(performance.now() - began)];
          })
        );
        clearTimeout(timer);
        deadline.abort();
        return this.core.call("passages.apply", { query: ranked.query, sources: ranked.sources, replies });
      }
      async read({ url, title: title2, text: text3 }, { words }, stop) {
        try {
          const page = text3 ? { title: title2, text: text3, published: null } : await this.pages.read(url, stop);
          const passages = await this.pages.passages(words, page);
          return { kind: "read", passages: passages ?? null, published: page.published ?? null };
        } catch (error2) {
          return stop.aborted ? { kind: "slow" } : { kind: "failed", reason: explain(error2) };
        }
      }
    };
  }
});

// host-shim/search/driver.ts
var cancelled, unloaded, aborted, Driver;
var init_driver = __esm({
  "host-shim/search/driver.ts"() {
    "use strict";
    init_core();
    init_message();
    init_chrome();
    init_http();
    init_keys();
    init_passages();
    cancelled = message("search.was_cancelled", "the search was cancelled", "搜索已取消");
    unloaded = message("search.unloaded", "Sextant was unloaded during the search", "搜索期间 Sextant 被卸载");
    aborted = (why) => new CoreError({ status: 499, code: "WEB_ABORTED", message: why });
    Driver = class {
      world;
      passages;
      waiters = /* @__PURE__ */ new Map();
      requests = /* @__PURE__ */ new Map();
      timer;
      callers = 0;
      closed = false;
      constructor(world, pages) {
        this.world = world;
        this.passages = new Passages(world.core, pages);
        world.core.onTrap.add((error2) => this.stopAll(error2));
      }
      /**
       * Resolves even when every engine fails, with `error` set. Rejects on abort, and for a query that is refused.
       * `evenIfOff` lets the request's `engine` be one that is off, which only a user at this machine may ask for.
       */
      async run(request2, signal, { evenIfOff = false } = {}) {
        const { core } = this.world;
        const share = this.passages.begin(signal, request2.maxResults);
        const start = (caller, keys2) => core.call("search.start", { caller, request: request2, keys: keys2, evenIfOff });
        const answer = await this.answer(start, signal);
        const read2 = await this.passages.add({ query: answer.query, sources: answer.sources, share }, signal);
        this.throwIfStopped(signal);
        return { ...answer, ...read2, note: core.call("search.notes", [answer.note, read2.note]) };
      }
      /** The same search, as `web_search` takes it. */
      async serve(request2, signal) {
        const { sources, note, error: error2 } = await this.run(request2, signal);
        return this.world.core.call("search.forModel", { sources, note, error: error2 });
      }
      /** Asks one engine a fixed query, even if it is off. */
      async test(request2, signal) {
        const { core } = this.world;
        await this.answer((caller, keys2) => core.call("test.start", { caller, request: request2, keys: keys2 }), signal);
        return core.call("test.result", request2);
      }
      close() {
        this.closed = true;
        this.stopAll(aborted(unloaded({})));
      }
      throwIfStopped(signal) {
        if (signal?.aborted || this.closed) throw aborted(cancelled({}));
      }
      async answer(start, signal) {
        const keys2 = await findKeys(this.world);
        this.throwIfStopped(signal);
        const caller = ++this.callers;
        const step = start(caller, keys2);
        const waiter = Promise.withResolvers();
        const onAbort = () => {
          waiter.reject(aborted(cancelled({})));
          this.tell(() => this.world.core.call("search.abort", caller));
        };
        signal?.addEventListener("abort", onAbort);
        this.waiters.set(caller, waiter);
        try {
          this.carryOut(step);
          return await waiter.promise;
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
      carryOut({ renders, requests, answers, wakeInMs }) {
        const { core, net } = this.world;
        clearTimeout(this.timer);
        if (wakeInMs !== null) this.timer = setTimeout(() => this.tell(() => core.call("search.wake", null)), wakeInMs);
        for (const command of renders) void this.send(command.id, (sink, signal) => render(net, command, sink, signal));
        for (const command of requests) {
          if (command.kind === "cancel") this.requests.get(command.id)?.abort();
          else void this.send(command.id, (sink, signal) => request(net, command, sink, signal));
        }
        for (const [caller, answer] of answers) this.waiters.get(caller)?.resolve(answer);
      }
      async send(id, transfer) {
        const { core } = this.world;
        const controller = new AbortController();
        const { signal } = controller;
        this.requests.set(id, controller);
        const tell = (event) => signal.aborted ? void 0 : this.tell(event);
        const sink = {
          head: (head) => tell(() => core.call("search.head", [id, head])),
          bytes: (chunk) => tell(() => core.enter((instance, now) => instance.feed(id, chunk, now)))
        };
        const fault = await transfer(sink, signal).then(() => null, faultOf);
        if (this.requests.get(id) === controller) this.requests.delete(id);
        tell(() => core.call("search.end", [id, fault]));
      }
      stopAll(error2) {
        clearTimeout(this.timer);
        for (const request2 of this.requests.values()) request2.abort();
        for (const waiter of this.waiters.values()) waiter.reject(error2);
      }
    };
  }
});

// host-shim/cli/input.ts
async function readInput(file, limit) {
  const chunks = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : (0, import_node_fs5.createReadStream)(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= limit) break;
  }
  return Buffer.concat(chunks, Math.min(size, limit));
}
var import_node_fs5;
var init_input = __esm({
  "host-shim/cli/input.ts"() {
    "use strict";
    import_node_fs5 = __toESM(require_node_fs(), 1);
  }
});

// host-shim/cli/parse.ts
var parse_exports = {};
__export(parse_exports, {
  parse: () => parse,
  showSource: () => showSource
});
var showSource, READ_LIMIT, parse;
var init_parse = __esm({
  "host-shim/cli/parse.ts"() {
    "use strict";
    init_command();
    init_input();
    showSource = ({ title: title2, url, snippet, publishedAt }, at) => [`${at + 1}. ${title2}`, url, [publishedAt, snippet].filter(Boolean).join(" · ")].filter(Boolean).join("\n   ");
    READ_LIMIT = 6 * 1024 * 1024;
    parse = {
      usage: [["parse --engine ID [--query Q] FILE", "Read an engine's saved reply; FILE may be - for standard input"]],
      options: { engine: { type: "string" }, query: { type: "string" } },
      async run({ core, args: [file, ...extra], flags: { engine, query = "" } }) {
        if (!file || extra.length > 0 || !engine) throw new UsageError("parse needs --engine and one file");
        const bytes = await readInput(file, READ_LIMIT);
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
  search: () => search,
  withDriver: () => withDriver
});
async function withDriver(world, work) {
  const pages = new Pages(world.core, world.net);
  const driver = new Driver(world, pages);
  const close = () => {
    driver.close();
    pages.close();
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  return work(driver).finally(close);
}
function showAttempt(attempt, at, all) {
  const { engine, role, startMs, durationMs, outcome, rows, removed: removed2, reason } = attempt;
  const isRepeat = outcome === "proxy" && all.findIndex((other) => other.outcome === "proxy") < at;
  const detail = rows ? `${rows} rows${removed2 ? `, ${removed2} filtered out` : ""}` : !isRepeat && reason?.en;
  const times = `${`+${startMs} ms`.padStart(9)}  ${engine.padEnd(13)}${`${durationMs} ms`.padStart(9)}`;
  return `${times}  ${outcome}${role === "turn" ? "" : ` (${role})`}${detail ? `: ${detail}` : ""}`;
}
var showRead, search;
var init_search = __esm({
  "host-shim/cli/search.ts"() {
    "use strict";
    init_pages();
    init_driver();
    init_command();
    init_parse();
    showRead = ({ url, durationMs, outcome, reason }) => `${"read".padStart(9)}  ${url}  ${durationMs} ms  ${reason?.en ?? outcome}`;
    search = {
      usage: [["search QUERY [--engine ID]", "Search as web_search would, and show each attempt"]],
      options: { engine: { type: "string" } },
      async run(invocation) {
        const { args, flags } = invocation;
        if (args.length === 0) throw new UsageError("search needs a query");
        const request2 = { query: args.join(" "), engine: flags.engine };
        const answer = await withDriver(invocation, (driver) => driver.run(request2, void 0, { evenIfOff: true }));
        const { attempts, reads, sources, note, error: error2 } = answer;
        const verdict = error2 ? "Every search engine failed." : note?.en ?? (sources.length ? "" : "No results found.");
        const timeline = [...attempts.map(showAttempt), ...reads.map(showRead)];
        const parts = [timeline.join("\n"), verdict, ...sources.map(showSource)];
        return { json: answer, text: parts.filter(Boolean).join("\n\n"), failed: error2 !== null };
      }
    };
  }
});

// host-shim/cli/read.ts
var read_exports = {};
__export(read_exports, {
  read: () => read
});
async function readFile({ core }, pages, file) {
  const type = TYPES[(0, import_node_path5.extname)(file).toLowerCase()] ?? "";
  const bytes = await readInput(file, core.call("reader.body", type).maxBytes + 1);
  return pages.thread.run("readPage", "", type, new Uint8Array(bytes));
}
var import_node_path5, TYPES, read;
var init_read = __esm({
  "host-shim/cli/read.ts"() {
    "use strict";
    import_node_path5 = __toESM(require_node_path(), 1);
    init_pages();
    init_command();
    init_input();
    TYPES = { ".html": "text/html", ".htm": "text/html", ".md": "text/markdown" };
    read = {
      usage: [["read URL|FILE [--query Q]", "Print a page's main text, or its passages for a query; FILE may be -"]],
      options: { query: { type: "string" } },
      async run(invocation) {
        const [source, ...extra] = invocation.args;
        const { query } = invocation.flags;
        if (!source || extra.length > 0) throw new UsageError("read needs one address or file");
        const pages = new Pages(invocation.core, invocation.net);
        const page = await (/^[a-z]{2,}:\/\//i.test(source) ? pages.read(source) : readFile(invocation, pages, source));
        const passages = typeof query === "string" ? await pages.passages(query, page) ?? null : void 0;
        const text3 = passages === null ? "Nothing in this page is about the query." : passages ?? page.text;
        const sections = [
          page.title && !text3.trimStart().startsWith(`# ${page.title}`) && `# ${page.title}`,
          page.published && `Published: ${page.published}`,
          text3,
          page.truncated && "[The page is over the size limit, and its end was not read.]"
        ];
        return { json: { ...page, passages }, text: sections.filter(Boolean).join("\n\n") };
      }
    };
  }
});

// host-shim/cli/engines.ts
var engines_exports = {};
__export(engines_exports, {
  engines: () => engines
});
function showEngine({ id, leftOut, about }) {
  return `${id.padEnd(15)}${(leftOut ? "off" : "on").padEnd(5)}${about.en}`;
}
var engines;
var init_engines = __esm({
  "host-shim/cli/engines.ts"() {
    "use strict";
    init_keys();
    init_command();
    engines = {
      usage: [
        ["engines", "List the engines in order, each with its state and why"],
        ["engines reset", "Go back to the default engines and order; keys stay"]
      ],
      async run(invocation) {
        const { core, args } = invocation;
        const isReset = args.join(" ") === "reset";
        if (args.length > 0 && !isReset) throw new UsageError(`engines does not take "${args.join(" ")}"`);
        const keys2 = await findKeys(invocation);
        if (isReset) core.call("engines.change", { input: { kind: "reset" }, keys: keys2 });
        const { engines: engines2, audience, halted } = core.call("search.state", { keys: keys2, selection: null });
        const text3 = `${engines2.map(showEngine).join("\n")}

${halted?.en ?? `Your queries: ${audience.en}`}`;
        return { json: { engines: engines2, audience, halted }, text: text3, failed: halted !== null };
      }
    };
  }
});

// builtin:node:readline/promises
var require_promises3 = __commonJS({
  "builtin:node:readline/promises"(exports, module) {
    module.exports = __require("node:readline/promises");
  }
});

// host-shim/cli/keys.ts
var keys_exports = {};
__export(keys_exports, {
  keys: () => keys,
  readSecret: () => readSecret
});
function pipedLines() {
  piped ??= readInput("-", MAX_INPUT_BYTES).then((bytes) => new TextDecoder().decode(bytes).split(/\r?\n/));
  return piped;
}
async function readSecret(prompt) {
  if (!process.stdin.isTTY) return (await pipedLines()).shift()?.trim() ?? "";
  process.stderr.write(prompt);
  const terminal = (0, import_promises4.createInterface)({ input: process.stdin, terminal: true });
  for await (const line of terminal) {
    terminal.close();
    process.stderr.write("\n");
    return line.trim();
  }
  return "";
}
async function readKeys(engine) {
  const lines = process.stdin.isTTY ? [await readSecret(`Key for ${engine} (not shown): `)] : await pipedLines();
  const keys2 = lines.filter((line) => line.trim()).join(",");
  if (!keys2) throw new UsageError("no key was given");
  return keys2;
}
var import_promises4, MAX_INPUT_BYTES, piped, keys;
var init_keys2 = __esm({
  "host-shim/cli/keys.ts"() {
    "use strict";
    import_promises4 = __toESM(require_promises3(), 1);
    init_keys();
    init_command();
    init_input();
    MAX_INPUT_BYTES = 128 * 1024;
    keys = {
      usage: [
        ["keys set ENGINE", "Save a key from a prompt or standard input, and switch its engine on"],
        ["keys unset ENGINE", "Remove a saved key"]
      ],
      async run(invocation) {
        const [action, typed, ...rest] = invocation.args;
        if (action !== "set" && action !== "unset" || !typed)
          throw new UsageError("keys needs set or unset, and an engine");
        if (rest.length > 0) throw new UsageError("give the key at the prompt or on standard input, not as an argument");
        const engine = typed.toLowerCase();
        const value = action === "set" ? await readKeys(engine) : null;
        await changeAccess(invocation, { key: { engine, value } });
        const { engines: engines2 } = invocation.core.call("search.state", { keys: await findKeys(invocation), selection: null });
        const status3 = engines2.find(({ id }) => id === engine);
        return { json: status3, text: `${value === null ? "Removed" : "Saved"}. ${engine}: ${status3?.about.en}` };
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
        ["config unset KEY", "Go back to the row's config or the default"],
        ["config reset", "Drop every saved setting, keeping a copy of the file"]
      ],
      async run({ core, net, args }) {
        const [action, path = "", text3 = null] = args;
        if (action === "reset" && args.length === 1) {
          const kept = core.call("settings.reset", null);
          return { json: { kept }, text: kept ? `The settings were reset. The old file is ${kept}` : "Nothing was saved." };
        }
        let value;
        if (action === "get" && args.length <= 2) value = core.call("config.get", path);
        else if (action === "set" && /^network\.proxy$/i.test(path) && text3 !== null && args.length === 3)
          value = await net.setProxy(text3);
        else if (action === "set" && path && args.length === 3) value = core.call("config.set", { path, text: text3 });
        else if (action === "unset" && path && args.length === 2) value = core.call("config.set", { path, text: null });
        else throw new UsageError("config takes get [KEY], set KEY VALUE, unset KEY or reset");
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

// builtin:node:stream/promises
var require_promises4 = __commonJS({
  "builtin:node:stream/promises"(exports, module) {
    module.exports = __require("node:stream/promises");
  }
});

// builtin:node:buffer
var require_node_buffer = __commonJS({
  "builtin:node:buffer"(exports, module) {
    module.exports = __require("node:buffer");
  }
});

// builtin:node:stream/consumers
var require_consumers = __commonJS({
  "builtin:node:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

// node_modules/pend/index.js
var require_pend = __commonJS({
  "node_modules/pend/index.js"(exports, module) {
    module.exports = Pend;
    function Pend() {
      this.pending = 0;
      this.max = Infinity;
      this.listeners = [];
      this.waiting = [];
      this.error = null;
    }
    Pend.prototype.go = function(fn) {
      if (this.pending < this.max) {
        pendGo(this, fn);
      } else {
        this.waiting.push(fn);
      }
    };
    Pend.prototype.wait = function(cb) {
      if (this.pending === 0) {
        cb(this.error);
      } else {
        this.listeners.push(cb);
      }
    };
    Pend.prototype.hold = function() {
      return pendHold(this);
    };
    function pendHold(self2) {
      self2.pending += 1;
      var called = false;
      return onCb;
      function onCb(err) {
        if (called) throw new Error("callback called twice");
        called = true;
        self2.error = self2.error || err;
        self2.pending -= 1;
        if (self2.waiting.length > 0 && self2.pending < self2.max) {
          pendGo(self2, self2.waiting.shift());
        } else if (self2.pending === 0) {
          var listeners = self2.listeners;
          self2.listeners = [];
          listeners.forEach(cbListener);
        }
      }
      function cbListener(listener) {
        listener(self2.error);
      }
    }
    function pendGo(self2, fn) {
      fn(pendHold(self2));
    }
  }
});

// node_modules/yauzl/fd-slicer.js
var require_fd_slicer = __commonJS({
  "node_modules/yauzl/fd-slicer.js"(exports) {
    var fs2 = __require("fs");
    var util = __require("util");
    var stream = __require("stream");
    var Readable = stream.Readable;
    var PassThrough = stream.PassThrough;
    var Pend = require_pend();
    var EventEmitter = __require("events").EventEmitter;
    exports.BufferSlicer = BufferSlicer;
    exports.FdSlicer = FdSlicer;
    util.inherits(FdSlicer, EventEmitter);
    function FdSlicer(fd) {
      EventEmitter.call(this);
      this.fd = fd;
      this.pend = new Pend();
      this.pend.max = 1;
      this.refCount = 0;
    }
    FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      var self2 = this;
      self2.pend.go(function(cb) {
        fs2.read(self2.fd, buffer, offset, length, position, function(err, bytesRead, buffer2) {
          cb();
          callback(err, bytesRead, buffer2);
        });
      });
    };
    FdSlicer.prototype.createReadStream = function(options3) {
      return new ReadStream(this, options3);
    };
    FdSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    FdSlicer.prototype.unref = function() {
      var self2 = this;
      self2.refCount -= 1;
      if (self2.refCount < 0) throw new Error("invalid unref");
      if (self2.refCount > 0) return;
      fs2.close(self2.fd, onCloseDone);
      function onCloseDone(err) {
        if (err) {
          self2.emit("error", err);
        } else {
          self2.emit("close");
        }
      }
    };
    util.inherits(ReadStream, Readable);
    function ReadStream(context, options3) {
      options3 = options3 || {};
      Readable.call(this, options3);
      this.context = context;
      this.context.ref();
      this.start = options3.start || 0;
      this.endOffset = options3.end;
      this.pos = this.start;
    }
    ReadStream.prototype._read = function(n2) {
      var self2 = this;
      var toRead = Math.min(self2._readableState.highWaterMark, n2);
      if (self2.endOffset != null) {
        toRead = Math.min(toRead, self2.endOffset - self2.pos);
      }
      if (toRead <= 0) {
        self2.push(null);
        this._cleanup();
        return;
      }
      self2.context.pend.go(function(cb) {
        var buffer = Buffer.allocUnsafe(toRead);
        fs2.read(self2.context.fd, buffer, 0, toRead, self2.pos, function(err, bytesRead) {
          if (err) {
            self2.destroy(err);
          } else if (bytesRead === 0) {
            self2.push(null);
            self2._cleanup();
          } else {
            self2.pos += bytesRead;
            self2.push(buffer.slice(0, bytesRead));
          }
          cb();
        });
      });
    };
    ReadStream.prototype._destroy = function(err, cb) {
      this._cleanup();
      cb(err);
    };
    ReadStream.prototype._cleanup = function() {
      if (this.context != null) {
        this.context.unref();
        this.context = null;
      }
    };
    util.inherits(BufferSlicer, EventEmitter);
    function BufferSlicer(buffer) {
      EventEmitter.call(this);
      this.refCount = 0;
      this.buffer = buffer;
    }
    BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
      if (position < 0) throw new RangeError("position is negative: " + position);
      if (offset + length > buffer.length) {
        length = buffer.length - offset;
      }
      if (position + length > this.buffer.length) {
        length = this.buffer.length - position;
      }
      if (length <= 0) {
        setImmediate(function() {
          callback(null, 0);
        });
        return;
      }
      this.buffer.copy(buffer, offset, position, position + length);
      setImmediate(function() {
        callback(null, length);
      });
    };
    BufferSlicer.prototype.createReadStream = function(options3) {
      options3 = options3 || {};
      var readStream = new PassThrough(options3);
      readStream.start = options3.start || 0;
      readStream.endOffset = options3.end;
      readStream.pos = readStream.endOffset || this.buffer.length;
      var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
      var maxChunkSize = 65536;
      var offset = 0;
      while (true) {
        var nextOffset = offset + maxChunkSize;
        if (nextOffset >= entireSlice.length) {
          if (offset < entireSlice.length) {
            readStream.write(entireSlice.slice(offset, entireSlice.length));
          }
          break;
        }
        readStream.write(entireSlice.slice(offset, nextOffset));
        offset = nextOffset;
      }
      readStream.end();
      return readStream;
    };
    BufferSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    BufferSlicer.prototype.unref = function() {
      this.refCount -= 1;
      if (this.refCount < 0) {
        throw new Error("invalid unref");
      }
    };
  }
});

// node_modules/yauzl/crc32.js
var require_crc32 = __commonJS({
  "node_modules/yauzl/crc32.js"(exports, module) {
    var CRC_TABLE = new Int32Array([
      0,
      1996959894,
      3993919788,
      2567524794,
      124634137,
      1886057615,
      3915621685,
      2657392035,
      249268274,
      2044508324,
      3772115230,
      2547177864,
      162941995,
      2125561021,
      3887607047,
      2428444049,
      498536548,
      1789927666,
      4089016648,
      2227061214,
      450548861,
      1843258603,
      4107580753,
      2211677639,
      325883990,
      1684777152,
      4251122042,
      2321926636,
      335633487,
      1661365465,
      4195302755,
      2366115317,
      997073096,
      1281953886,
      3579855332,
      2724688242,
      1006888145,
      1258607687,
      3524101629,
      2768942443,
      901097722,
      1119000684,
      3686517206,
      2898065728,
      853044451,
      1172266101,
      3705015759,
      2882616665,
      651767980,
      1373503546,
      3369554304,
      3218104598,
      565507253,
      1454621731,
      3485111705,
      3099436303,
      671266974,
      1594198024,
      3322730930,
      2970347812,
      795835527,
      1483230225,
      3244367275,
      3060149565,
      1994146192,
      31158534,
      2563907772,
      4023717930,
      1907459465,
      112637215,
      2680153253,
      3904427059,
      2013776290,
      251722036,
      2517215374,
      3775830040,
      2137656763,
      141376813,
      2439277719,
      3865271297,
      1802195444,
      476864866,
      2238001368,
      4066508878,
      1812370925,
      453092731,
      2181625025,
      4111451223,
      1706088902,
      314042704,
      2344532202,
      4240017532,
      1658658271,
      366619977,
      2362670323,
      4224994405,
      1303535960,
      984961486,
      2747007092,
      3569037538,
      1256170817,
      1037604311,
      2765210733,
      3554079995,
      1131014506,
      879679996,
      2909243462,
      3663771856,
      1141124467,
      855842277,
      2852801631,
      3708648649,
      1342533948,
      654459306,
      3188396048,
      3373015174,
      1466479909,
      544179635,
      3110523913,
      3462522015,
      1591671054,
      702138776,
      2966460450,
      3352799412,
      1504918807,
      783551873,
      3082640443,
      3233442989,
      3988292384,
      2596254646,
      62317068,
      1957810842,
      3939845945,
      2647816111,
      81470997,
      1943803523,
      3814918930,
      2489596804,
      225274430,
      2053790376,
      3826175755,
      2466906013,
      167816743,
      2097651377,
      4027552580,
      2265490386,
      503444072,
      1762050814,
      4150417245,
      2154129355,
      426522225,
      1852507879,
      4275313526,
      2312317920,
      282753626,
      1742555852,
      4189708143,
      2394877945,
      397917763,
      1622183637,
      3604390888,
      2714866558,
      953729732,
      1340076626,
      3518719985,
      2797360999,
      1068828381,
      1219638859,
      3624741850,
      2936675148,
      906185462,
      1090812512,
      3747672003,
      2825379669,
      829329135,
      1181335161,
      3412177804,
      3160834842,
      628085408,
      1382605366,
      3423369109,
      3138078467,
      570562233,
      1426400815,
      3317316542,
      2998733608,
      733239954,
      1555261956,
      3268935591,
      3050360625,
      752459403,
      1541320221,
      2607071920,
      3965973030,
      1969922972,
      40735498,
      2617837225,
      3943577151,
      1913087877,
      83908371,
      2512341634,
      3803740692,
      2075208622,
      213261112,
      2463272603,
      3855990285,
      2094854071,
      198958881,
      2262029012,
      4057260610,
      1759359992,
      534414190,
      2176718541,
      4139329115,
      1873836001,
      414664567,
      2282248934,
      4279200368,
      1711684554,
      285281116,
      2405801727,
      4167216745,
      1634467795,
      376229701,
      2685067896,
      3608007406,
      1308918612,
      956543938,
      2808555105,
      3495958263,
      1231636301,
      1047427035,
      2932959818,
      3654703836,
      1088359270,
      936918e3,
      2847714899,
      3736837829,
      1202900863,
      817233897,
      3183342108,
      3401237130,
      1404277552,
      615818150,
      3134207493,
      3453421203,
      1423857449,
      601450431,
      3009837614,
      3294710456,
      1567103746,
      711928724,
      3020668471,
      3272380065,
      1510334235,
      755167117
    ]);
    function crc32(buf) {
      let crc = -1;
      for (let x of buf) {
        crc = CRC_TABLE[(crc ^ x) & 255] ^ crc >>> 8;
      }
      return (crc ^ -1) >>> 0;
    }
    module.exports = crc32;
  }
});

// node_modules/yauzl/index.js
var require_yauzl = __commonJS({
  "node_modules/yauzl/index.js"(exports) {
    var fs2 = __require("fs");
    var zlib = __require("zlib");
    var fd_slicer = require_fd_slicer();
    var util = __require("util");
    var EventEmitter = __require("events").EventEmitter;
    var Transform = __require("stream").Transform;
    var PassThrough = __require("stream").PassThrough;
    var Writable = __require("stream").Writable;
    var crc32 = typeof zlib.crc32 === "function" ? zlib.crc32 : require_crc32();
    exports.open = open;
    exports.fromFd = fromFd;
    exports.fromBuffer = fromBuffer;
    exports.fromRandomAccessReader = fromRandomAccessReader;
    exports.openPromise = openPromise2;
    exports.fromFdPromise = fromFdPromise;
    exports.fromBufferPromise = fromBufferPromise;
    exports.fromRandomAccessReaderPromise = fromRandomAccessReaderPromise;
    exports.dosDateTimeToDate = dosDateTimeToDate;
    exports.getFileNameLowLevel = getFileNameLowLevel;
    exports.validateFileName = validateFileName;
    exports.parseExtraFields = parseExtraFields;
    exports.ZipFile = ZipFile;
    exports.Entry = Entry;
    exports.LocalFileHeader = LocalFileHeader;
    exports.RandomAccessReader = RandomAccessReader;
    function openPromise2(path, options3) {
      return new Promise((resolve3, reject) => {
        open(path, { ...options3, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function fromFdPromise(fd, options3) {
      return new Promise((resolve3, reject) => {
        fromFd(fd, { ...options3, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function fromBufferPromise(buffer, options3) {
      return new Promise((resolve3, reject) => {
        fromBuffer(buffer, { ...options3, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function fromRandomAccessReaderPromise(reader, totalSize, options3) {
      return new Promise((resolve3, reject) => {
        fromRandomAccessReader(reader, totalSize, { ...options3, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function open(path, options3, callback) {
      if (typeof options3 === "function") {
        callback = options3;
        options3 = null;
      }
      if (options3 == null) options3 = {};
      if (options3.autoClose == null) options3.autoClose = true;
      if (options3.lazyEntries == null) options3.lazyEntries = false;
      if (options3.decodeStrings == null) options3.decodeStrings = true;
      if (options3.validateEntrySizes == null) options3.validateEntrySizes = true;
      if (options3.strictFileNames == null) options3.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs2.open(path, "r", function(err, fd) {
        if (err) return callback(err);
        fromFd(fd, options3, function(err2, zipfile) {
          if (err2) fs2.close(fd, defaultCallback);
          callback(err2, zipfile);
        });
      });
    }
    function fromFd(fd, options3, callback) {
      if (typeof options3 === "function") {
        callback = options3;
        options3 = null;
      }
      if (options3 == null) options3 = {};
      if (options3.autoClose == null) options3.autoClose = false;
      if (options3.lazyEntries == null) options3.lazyEntries = false;
      if (options3.decodeStrings == null) options3.decodeStrings = true;
      if (options3.validateEntrySizes == null) options3.validateEntrySizes = true;
      if (options3.strictFileNames == null) options3.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs2.fstat(fd, function(err, stats) {
        if (err) return callback(err);
        var reader = new fd_slicer.FdSlicer(fd);
        fromRandomAccessReader(reader, stats.size, options3, callback);
      });
    }
    function fromBuffer(buffer, options3, callback) {
      if (typeof options3 === "function") {
        callback = options3;
        options3 = null;
      }
      if (options3 == null) options3 = {};
      options3.autoClose = false;
      if (options3.lazyEntries == null) options3.lazyEntries = false;
      if (options3.decodeStrings == null) options3.decodeStrings = true;
      if (options3.validateEntrySizes == null) options3.validateEntrySizes = true;
      if (options3.strictFileNames == null) options3.strictFileNames = false;
      var reader = new fd_slicer.BufferSlicer(buffer);
      fromRandomAccessReader(reader, buffer.length, options3, callback);
    }
    function fromRandomAccessReader(reader, totalSize, options3, callback) {
      if (typeof options3 === "function") {
        callback = options3;
        options3 = null;
      }
      if (options3 == null) options3 = {};
      if (options3.autoClose == null) options3.autoClose = true;
      if (options3.lazyEntries == null) options3.lazyEntries = false;
      if (options3.decodeStrings == null) options3.decodeStrings = true;
      var decodeStrings = !!options3.decodeStrings;
      if (options3.validateEntrySizes == null) options3.validateEntrySizes = true;
      if (options3.strictFileNames == null) options3.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
      if (totalSize > Number.MAX_SAFE_INTEGER) {
        throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
      }
      reader.ref();
      var eocdrWithoutCommentSize = 22;
      var zip64EocdlSize = 20;
      var maxCommentSize = 65535;
      var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + maxCommentSize, totalSize);
      var buffer = newBuffer(bufferSize);
      var bufferReadStart = totalSize - buffer.length;
      readAndAssertNoEof(reader, buffer, 0, bufferSize, bufferReadStart, function(err) {
        if (err) return callback(err);
        for (var i2 = bufferSize - eocdrWithoutCommentSize; i2 >= 0; i2 -= 1) {
          if (buffer.readUInt32LE(i2) !== 101010256) continue;
          var eocdrBuffer = buffer.subarray(i2);
          var diskNumber = eocdrBuffer.readUInt16LE(4);
          var entryCount = eocdrBuffer.readUInt16LE(10);
          var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
          var commentLength = eocdrBuffer.readUInt16LE(20);
          var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
          if (commentLength !== expectedCommentLength) {
            return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK☺☻` in the comment?"));
          }
          var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false) : eocdrBuffer.subarray(22);
          if (i2 - zip64EocdlSize >= 0 && buffer.readUInt32LE(i2 - zip64EocdlSize) === 117853008) {
            var zip64EocdlBuffer = buffer.subarray(i2 - zip64EocdlSize, i2 - zip64EocdlSize + zip64EocdlSize);
            var zip64EocdrOffset = readUInt64LE(zip64EocdlBuffer, 8);
            var zip64EocdrBuffer = newBuffer(56);
            return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err2) {
              if (err2) return callback(err2);
              if (zip64EocdrBuffer.readUInt32LE(0) !== 101075792) {
                return callback(new Error("invalid zip64 end of central directory record signature"));
              }
              diskNumber = zip64EocdrBuffer.readUInt32LE(16);
              if (diskNumber !== 0) {
                return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
              }
              entryCount = readUInt64LE(zip64EocdrBuffer, 32);
              centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
              return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options3.autoClose, options3.lazyEntries, decodeStrings, options3.validateEntrySizes, options3.strictFileNames));
            });
          }
          if (diskNumber !== 0) {
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options3.autoClose, options3.lazyEntries, decodeStrings, options3.validateEntrySizes, options3.strictFileNames));
        }
        callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
      });
    }
    util.inherits(ZipFile, EventEmitter);
    function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
      var self2 = this;
      EventEmitter.call(self2);
      self2.reader = reader;
      self2.reader.on("error", function(err) {
        emitError(self2, err);
      });
      self2.reader.once("close", function() {
        self2.emit("close");
      });
      self2.readEntryCursor = centralDirectoryOffset;
      self2.fileSize = fileSize;
      self2.entryCount = entryCount;
      self2.comment = comment;
      self2.entriesRead = 0;
      self2.autoClose = !!autoClose;
      self2.lazyEntries = !!lazyEntries;
      self2.decodeStrings = !!decodeStrings;
      self2.validateEntrySizes = !!validateEntrySizes;
      self2.strictFileNames = !!strictFileNames;
      self2.isOpen = true;
      self2.emittedError = false;
      self2.hasEachEntryBeenCalled = false;
      if (!self2.lazyEntries) self2._readEntry();
    }
    ZipFile.prototype.close = function() {
      if (!this.isOpen) return;
      this.isOpen = false;
      this.reader.unref();
    };
    function emitErrorAndAutoClose(self2, err) {
      if (self2.autoClose) self2.close();
      emitError(self2, err);
    }
    function emitError(self2, err) {
      if (self2.emittedError) return;
      self2.emittedError = true;
      self2.emit("error", err);
    }
    ZipFile.prototype.readEntry = function() {
      if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
      this._readEntry();
    };
    ZipFile.prototype._readEntry = function() {
      var self2 = this;
      if (self2.entryCount === self2.entriesRead) {
        setImmediate(function() {
          if (self2.autoClose) self2.close();
          if (self2.emittedError) return;
          self2.emit("end");
        });
        return;
      }
      if (self2.emittedError) return;
      var buffer = newBuffer(46);
      readAndAssertNoEof(self2.reader, buffer, 0, buffer.length, self2.readEntryCursor, function(err) {
        if (err) return emitErrorAndAutoClose(self2, err);
        if (self2.emittedError) return;
        var entry = new Entry();
        var signature = buffer.readUInt32LE(0);
        if (signature !== 33639248) return emitErrorAndAutoClose(self2, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
        entry.versionMadeBy = buffer.readUInt16LE(4);
        entry.versionNeededToExtract = buffer.readUInt16LE(6);
        entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
        entry.compressionMethod = buffer.readUInt16LE(10);
        entry.lastModFileTime = buffer.readUInt16LE(12);
        entry.lastModFileDate = buffer.readUInt16LE(14);
        entry.crc32 = buffer.readUInt32LE(16);
        entry.compressedSize = buffer.readUInt32LE(20);
        entry.uncompressedSize = buffer.readUInt32LE(24);
        entry.fileNameLength = buffer.readUInt16LE(28);
        entry.extraFieldLength = buffer.readUInt16LE(30);
        entry.fileCommentLength = buffer.readUInt16LE(32);
        entry.internalFileAttributes = buffer.readUInt16LE(36);
        entry.externalFileAttributes = buffer.readUInt32LE(38);
        entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);
        if (entry.generalPurposeBitFlag & 64) return emitErrorAndAutoClose(self2, new Error("strong encryption is not supported"));
        self2.readEntryCursor += 46;
        buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
        readAndAssertNoEof(self2.reader, buffer, 0, buffer.length, self2.readEntryCursor, function(err2) {
          if (err2) return emitErrorAndAutoClose(self2, err2);
          if (self2.emittedError) return;
          entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
          var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
          entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
          entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);
          try {
            entry.extraFields = parseExtraFields(entry.extraFieldRaw);
          } catch (err3) {
            return emitErrorAndAutoClose(self2, err3);
          }
          if (self2.decodeStrings) {
            var isUtf82 = (entry.generalPurposeBitFlag & 2048) !== 0;
            entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf82);
            entry.fileName = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self2.strictFileNames);
            var errorMessage = validateFileName(entry.fileName);
            if (errorMessage != null) return emitErrorAndAutoClose(self2, new Error(errorMessage));
          } else {
            entry.fileComment = entry.fileCommentRaw;
            entry.fileName = entry.fileNameRaw;
          }
          entry.comment = entry.fileComment;
          self2.readEntryCursor += buffer.length;
          self2.entriesRead += 1;
          for (var i2 = 0; i2 < entry.extraFields.length; i2++) {
            var extraField = entry.extraFields[i2];
            if (extraField.id !== 1) continue;
            var zip64EiefBuffer = extraField.data;
            var index = 0;
            if (entry.uncompressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self2, new Error("zip64 extended information extra field does not include uncompressed size"));
              }
              entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.compressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self2, new Error("zip64 extended information extra field does not include compressed size"));
              }
              entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.relativeOffsetOfLocalHeader === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self2, new Error("zip64 extended information extra field does not include relative header offset"));
              }
              entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            break;
          }
          if (self2.validateEntrySizes && entry.compressionMethod === 0) {
            var expectedCompressedSize = entry.uncompressedSize;
            if (entry.isEncrypted()) {
              expectedCompressedSize += 12;
            }
            if (entry.compressedSize !== expectedCompressedSize) {
              var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
              return emitErrorAndAutoClose(self2, new Error(msg));
            }
          }
          self2.emit("entry", entry);
          if (!self2.lazyEntries) self2._readEntry();
        });
      });
    };
    ZipFile.prototype.eachEntry = function() {
      const self2 = this;
      if (!self2.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
      if (self2.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
      self2.hasEachEntryBeenCalled = true;
      let pendingResolveReject = null;
      self2.on("entry", onEntry);
      self2.on("end", onEnd);
      self2.on("error", onError);
      function cleanup() {
        self2.removeListener("entry", onEntry);
        self2.removeListener("end", onEnd);
        self2.removeListener("error", onError);
        if (self2.autoClose) self2.close();
      }
      function onEntry(entry) {
        let { resolve: resolve3 } = pendingResolveReject;
        pendingResolveReject = null;
        resolve3({ value: entry });
      }
      function onEnd() {
        let { resolve: resolve3 } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        resolve3({ done: true });
      }
      function onError(err) {
        let { reject } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        reject(err);
      }
      return {
        [Symbol.asyncIterator]() {
          return this;
        },
        next() {
          const promise = new Promise((resolve3, reject) => {
            if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
            pendingResolveReject = { resolve: resolve3, reject };
          });
          self2.readEntry();
          return promise;
        },
        return(value) {
          cleanup();
          return Promise.resolve({ done: true, value });
        },
        throw(value) {
          cleanup();
          return Promise.reject(value);
        }
      };
    };
    ZipFile.prototype.openReadStream = function(entry, options3, callback) {
      var self2 = this;
      var relativeStart = 0;
      var relativeEnd = entry.compressedSize;
      if (callback == null) {
        callback = options3;
        options3 = null;
      }
      if (options3 == null) {
        options3 = {};
      } else {
        if (options3.decodeFileData === false) {
          if (options3.decrypt != null) {
            throw new Error("cannot use options.decrypt when options.decodeFileData === false");
          }
          if (options3.decompress != null) {
            throw new Error("cannot use options.decompress when options.decodeFileData === false");
          }
        } else {
          if (options3.decrypt != null) {
            if (!entry.isEncrypted()) {
              throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
            }
            if (options3.decrypt !== false) throw new Error("invalid options.decrypt value: " + options3.decrypt);
            if (entry.isCompressed()) {
              if (options3.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
            }
          }
          if (options3.decompress != null) {
            if (!entry.isCompressed()) {
              throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
            }
            if (!(options3.decompress === false || options3.decompress === true)) {
              throw new Error("invalid options.decompress value: " + options3.decompress);
            }
            decompress = options3.decompress;
          }
        }
        if (options3.start != null) {
          relativeStart = options3.start;
          if (relativeStart < 0) throw new Error("options.start < 0");
          if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
        }
        if (options3.end != null) {
          relativeEnd = options3.end;
          if (relativeEnd < 0) throw new Error("options.end < 0");
          if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
          if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
        }
      }
      var rawMode = options3.decodeFileData === false || // Explicitly requested raw.
      (entry.compressionMethod === 0 || // Naturally without compression.
      entry.compressionMethod === 8 && options3.decompress === false) && (!entry.isEncrypted() || // Naturally without encryption.
      options3.decrypt === false);
      if (options3.start != null || options3.end != null) {
        if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
      }
      if (!self2.isOpen) return callback(new Error("closed"));
      if (entry.isEncrypted() && !rawMode) {
        if (options3.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
      }
      var decompress;
      if (rawMode) {
        decompress = false;
      } else if (entry.compressionMethod === 8) {
        decompress = options3.decodeFileData !== true;
      } else {
        return callback(new Error("unsupported compression method: " + entry.compressionMethod));
      }
      self2.readLocalFileHeader(entry, { minimal: true }, function(err, localFileHeader) {
        if (err) return callback(err);
        self2.openReadStreamLowLevel(
          localFileHeader.fileDataStart,
          entry.compressedSize,
          relativeStart,
          relativeEnd,
          decompress,
          entry.uncompressedSize,
          callback
        );
      });
    };
    ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
      var self2 = this;
      var fileDataEnd = fileDataStart + compressedSize;
      var readStream = self2.reader.createReadStream({
        start: fileDataStart + relativeStart,
        end: fileDataStart + relativeEnd
      });
      var endpointStream = readStream;
      if (decompress) {
        var destroyed = false;
        var inflateFilter = zlib.createInflateRaw();
        readStream.on("error", function(err) {
          setImmediate(function() {
            if (!destroyed) inflateFilter.emit("error", err);
          });
        });
        readStream.pipe(inflateFilter);
        if (self2.validateEntrySizes) {
          endpointStream = new AssertByteCountStream(uncompressedSize);
          inflateFilter.on("error", function(err) {
            setImmediate(function() {
              if (!destroyed) endpointStream.emit("error", err);
            });
          });
          inflateFilter.pipe(endpointStream);
        } else {
          endpointStream = inflateFilter;
        }
        installDestroyFn(endpointStream, function() {
          destroyed = true;
          if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
          readStream.unpipe(inflateFilter);
          readStream.destroy();
        });
      }
      callback(null, endpointStream);
    };
    ZipFile.prototype.readLocalFileHeader = function(entry, options3, callback) {
      var self2 = this;
      if (callback == null) {
        callback = options3;
        options3 = null;
      }
      if (options3 == null) options3 = {};
      self2.reader.ref();
      var buffer = newBuffer(30);
      readAndAssertNoEof(self2.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
        try {
          if (err) return callback(err);
          var signature = buffer.readUInt32LE(0);
          if (signature !== 67324752) {
            return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
          }
          var fileNameLength = buffer.readUInt16LE(26);
          var extraFieldLength = buffer.readUInt16LE(28);
          var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
          if (fileDataStart + entry.compressedSize > self2.fileSize) {
            return callback(new Error("file data overflows file bounds: " + fileDataStart + " + " + entry.compressedSize + " > " + self2.fileSize));
          }
          if (options3.minimal) {
            return callback(null, { fileDataStart });
          }
          var localFileHeader = new LocalFileHeader();
          localFileHeader.fileDataStart = fileDataStart;
          localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
          localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
          localFileHeader.compressionMethod = buffer.readUInt16LE(8);
          localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
          localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
          localFileHeader.crc32 = buffer.readUInt32LE(14);
          localFileHeader.compressedSize = buffer.readUInt32LE(18);
          localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
          localFileHeader.fileNameLength = fileNameLength;
          localFileHeader.extraFieldLength = extraFieldLength;
          buffer = newBuffer(fileNameLength + extraFieldLength);
          self2.reader.ref();
          readAndAssertNoEof(self2.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err2) {
            try {
              if (err2) return callback(err2);
              localFileHeader.fileName = buffer.subarray(0, fileNameLength);
              localFileHeader.extraField = buffer.subarray(fileNameLength);
              return callback(null, localFileHeader);
            } finally {
              self2.reader.unref();
            }
          });
        } finally {
          self2.reader.unref();
        }
      });
    };
    ZipFile.prototype.openReadStreamPromise = function(entry, options3) {
      return new Promise((resolve3, reject) => {
        this.openReadStream(entry, options3, function(err, readStream) {
          if (err) return reject(err);
          resolve3(readStream);
        });
      });
    };
    ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
      return new Promise((resolve3, reject) => {
        this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
          if (err) return reject(err);
          resolve3(readStream);
        });
      });
    };
    ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options3) {
      return new Promise((resolve3, reject) => {
        this.readLocalFileHeader(entry, options3, function(err, localFileHeader) {
          if (err) return reject(err);
          resolve3(localFileHeader);
        });
      });
    };
    function Entry() {
    }
    Entry.prototype.getLastModDate = function(options3) {
      if (options3 == null) options3 = {};
      if (!options3.forceDosFormat) {
        for (var i2 = 0; i2 < this.extraFields.length; i2++) {
          var extraField = this.extraFields[i2];
          if (extraField.id === 21589) {
            var data = extraField.data;
            if (data.length < 5) continue;
            var flags = data[0];
            var HAS_MTIME = 1;
            if (!(flags & HAS_MTIME)) continue;
            var posixTimestamp = data.readInt32LE(1);
            return new Date(posixTimestamp * 1e3);
          } else if (extraField.id === 10) {
            var data = extraField.data;
            if (data.length !== 32) continue;
            if (data.readUInt16LE(4) !== 1) continue;
            if (data.readUInt16LE(6) !== 24) continue;
            var hundredNanoSecondsSince1601 = data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12);
            var millisecondsSince1970 = hundredNanoSecondsSince1601 / 1e4 - 116444736e5;
            return new Date(millisecondsSince1970);
          }
        }
      }
      return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options3.timezone);
    };
    Entry.prototype.canDecodeFileData = function() {
      return !this.isEncrypted() && (this.compressionMethod === 0 || this.compressionMethod === 8);
    };
    Entry.prototype.isEncrypted = function() {
      return (this.generalPurposeBitFlag & 1) !== 0;
    };
    Entry.prototype.isCompressed = function() {
      return this.compressionMethod === 8;
    };
    function LocalFileHeader() {
    }
    function dosDateTimeToDate(date, time, timezone) {
      var day = date & 31;
      var month = (date >> 5 & 15) - 1;
      var year = (date >> 9 & 127) + 1980;
      var millisecond = 0;
      var second = (time & 31) * 2;
      var minute = time >> 5 & 63;
      var hour = time >> 11 & 31;
      if (timezone == null || timezone === "local") {
        return new Date(year, month, day, hour, minute, second, millisecond);
      } else if (timezone === "UTC") {
        return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
      } else {
        throw new Error("unrecognized options.timezone: " + options.timezone);
      }
    }
    function getFileNameLowLevel(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
      var fileName = null;
      for (var i2 = 0; i2 < extraFields.length; i2++) {
        var extraField = extraFields[i2];
        if (extraField.id === 28789) {
          if (extraField.data.length < 6) {
            continue;
          }
          if (extraField.data.readUInt8(0) !== 1) {
            continue;
          }
          var oldNameCrc32 = extraField.data.readUInt32LE(1);
          if (crc32(fileNameBuffer) !== oldNameCrc32) {
            continue;
          }
          fileName = decodeBuffer(extraField.data.subarray(5), true);
          break;
        }
      }
      if (fileName == null) {
        var isUtf82 = (generalPurposeBitFlag & 2048) !== 0;
        fileName = decodeBuffer(fileNameBuffer, isUtf82);
      }
      if (!strictFileNames) {
        fileName = fileName.replace(/\\/g, "/");
      }
      return fileName;
    }
    function validateFileName(fileName) {
      if (fileName.indexOf("\\") !== -1) {
        return "invalid characters in fileName: " + fileName;
      }
      if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) {
        return "absolute path: " + fileName;
      }
      if (fileName.split("/").indexOf("..") !== -1) {
        return "invalid relative path: " + fileName;
      }
      return null;
    }
    function parseExtraFields(extraFieldBuffer) {
      var extraFields = [];
      var i2 = 0;
      while (i2 < extraFieldBuffer.length - 3) {
        var headerId = extraFieldBuffer.readUInt16LE(i2 + 0);
        var dataSize = extraFieldBuffer.readUInt16LE(i2 + 2);
        var dataStart = i2 + 4;
        var dataEnd = dataStart + dataSize;
        if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
        var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
        extraFields.push({
          id: headerId,
          data: dataBuffer
        });
        i2 = dataEnd;
      }
      return extraFields;
    }
    function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
      if (length === 0) {
        return setImmediate(function() {
          callback(null, newBuffer(0));
        });
      }
      reader.read(buffer, offset, length, position, function(err, bytesRead) {
        if (err) return callback(err);
        if (bytesRead < length) {
          return callback(new Error("unexpected EOF"));
        }
        callback();
      });
    }
    util.inherits(AssertByteCountStream, Transform);
    function AssertByteCountStream(byteCount) {
      Transform.call(this);
      this.actualByteCount = 0;
      this.expectedByteCount = byteCount;
    }
    AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
      this.actualByteCount += chunk.length;
      if (this.actualByteCount > this.expectedByteCount) {
        var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb(null, chunk);
    };
    AssertByteCountStream.prototype._flush = function(cb) {
      if (this.actualByteCount < this.expectedByteCount) {
        var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb();
    };
    util.inherits(RandomAccessReader, EventEmitter);
    function RandomAccessReader() {
      EventEmitter.call(this);
      this.refCount = 0;
    }
    RandomAccessReader.prototype.ref = function() {
      this.refCount += 1;
    };
    RandomAccessReader.prototype.unref = function() {
      var self2 = this;
      self2.refCount -= 1;
      if (self2.refCount > 0) return;
      if (self2.refCount < 0) throw new Error("invalid unref");
      self2.close(onCloseDone);
      function onCloseDone(err) {
        if (err) return self2.emit("error", err);
        self2.emit("close");
      }
    };
    RandomAccessReader.prototype.createReadStream = function(options3) {
      if (options3 == null) options3 = {};
      var start = options3.start;
      var end = options3.end;
      if (start === end) {
        var emptyStream = new PassThrough();
        setImmediate(function() {
          emptyStream.end();
        });
        return emptyStream;
      }
      var stream = this._readStreamForRange(start, end);
      var destroyed = false;
      var refUnrefFilter = new RefUnrefFilter(this);
      stream.on("error", function(err) {
        setImmediate(function() {
          if (!destroyed) refUnrefFilter.emit("error", err);
        });
      });
      installDestroyFn(refUnrefFilter, function() {
        stream.unpipe(refUnrefFilter);
        refUnrefFilter.unref();
        stream.destroy();
      });
      var byteCounter = new AssertByteCountStream(end - start);
      refUnrefFilter.on("error", function(err) {
        setImmediate(function() {
          if (!destroyed) byteCounter.emit("error", err);
        });
      });
      installDestroyFn(byteCounter, function() {
        destroyed = true;
        refUnrefFilter.unpipe(byteCounter);
        refUnrefFilter.destroy();
      });
      return stream.pipe(refUnrefFilter).pipe(byteCounter);
    };
    RandomAccessReader.prototype._readStreamForRange = function(start, end) {
      throw new Error("not implemented");
    };
    RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
      var readStream = this.createReadStream({ start: position, end: position + length });
      var writeStream = new Writable();
      var written = 0;
      writeStream._write = function(chunk, encoding, cb) {
        chunk.copy(buffer, offset + written, 0, chunk.length);
        written += chunk.length;
        cb();
      };
      writeStream.on("finish", callback);
      readStream.on("error", function(error2) {
        callback(error2);
      });
      readStream.pipe(writeStream);
    };
    RandomAccessReader.prototype.close = function(callback) {
      setImmediate(callback);
    };
    util.inherits(RefUnrefFilter, PassThrough);
    function RefUnrefFilter(context) {
      PassThrough.call(this);
      this.context = context;
      this.context.ref();
      this.unreffedYet = false;
    }
    RefUnrefFilter.prototype._flush = function(cb) {
      this.unref();
      cb();
    };
    RefUnrefFilter.prototype.unref = function(cb) {
      if (this.unreffedYet) return;
      this.unreffedYet = true;
      this.context.unref();
    };
    var cp437 = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼ !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
    function decodeBuffer(buffer, isUtf82) {
      if (isUtf82) {
        return buffer.toString("utf8");
      } else {
        var result = "";
        for (var i2 = 0; i2 < buffer.length; i2++) {
          result += cp437[buffer[i2]];
        }
        return result;
      }
    }
    function readUInt64LE(buffer, offset) {
      var lower32 = buffer.readUInt32LE(offset);
      var upper32 = buffer.readUInt32LE(offset + 4);
      return upper32 * 4294967296 + lower32;
    }
    var newBuffer;
    if (typeof Buffer.allocUnsafe === "function") {
      newBuffer = function(len) {
        return Buffer.allocUnsafe(len);
      };
    } else {
      newBuffer = function(len) {
        return new Buffer(len);
      };
    }
    function installDestroyFn(stream, fn) {
      if (typeof stream.destroy === "function") {
        stream._destroy = function(err, cb) {
          fn();
          if (cb != null) cb(err);
        };
      } else {
        stream.destroy = fn;
      }
    }
    function defaultCallback(err) {
      if (err) throw err;
    }
  }
});

// host-shim/plugins/unzip.ts
var unzip_exports = {};
__export(unzip_exports, {
  unzip: () => unzip
});
async function unzip(core, file, { into, maxEntries }, signal, progress) {
  const zip = await (0, import_yauzl.openPromise)(file, { autoClose: false, decodeStrings: false, validateEntrySizes: true });
  try {
    const entries = [];
    for await (const entry of zip.eachEntry()) if (entries.push(entry) > maxEntries) break;
    const listed = entries.map((entry) => ({ name: nameOf(entry), size: entry.uncompressedSize }));
    const places = core.call("plugins.unpack", listed);
    const wanted = entries.flatMap(
      (entry, index) => places[index] ? [{ entry, path: (0, import_node_path6.join)(into, places[index]) }] : []
    );
    for (const folder of /* @__PURE__ */ new Set([into, ...wanted.map(({ path }) => (0, import_node_path6.dirname)(path))]))
      await (0, import_promises5.mkdir)(folder, { recursive: true });
    wanted.sort((a2, b) => Number(isLink(a2.entry)) - Number(isLink(b.entry)));
    for (const [index, { entry, path }] of wanted.entries()) {
      signal.throwIfAborted();
      progress(index, wanted.length);
      const content = await zip.openReadStreamPromise(entry);
      if (isLink(entry)) await link(await (0, import_consumers.text)(content), path);
      else await (0, import_promises6.pipeline)(content, (0, import_node_fs6.createWriteStream)(path, { mode: modeOf(entry) & 64 ? 493 : 420 }), { signal });
    }
  } finally {
    zip.close();
  }
}
var import_node_buffer, import_node_fs6, import_promises5, import_node_path6, import_consumers, import_promises6, import_yauzl, MAX_LINK_BYTES, nameOf, modeOf, isLink, link;
var init_unzip = __esm({
  "host-shim/plugins/unzip.ts"() {
    "use strict";
    import_node_buffer = __toESM(require_node_buffer(), 1);
    import_node_fs6 = __toESM(require_node_fs(), 1);
    import_promises5 = __toESM(require_promises2(), 1);
    import_node_path6 = __toESM(require_node_path(), 1);
    import_consumers = __toESM(require_consumers(), 1);
    import_promises6 = __toESM(require_promises4(), 1);
    import_yauzl = __toESM(require_yauzl(), 1);
    MAX_LINK_BYTES = 4096;
    nameOf = ({ fileNameRaw: name }) => new TextDecoder((0, import_node_buffer.isUtf8)(name) ? "utf-8" : "gbk").decode(name);
    modeOf = (entry) => entry.externalFileAttributes >>> 16;
    isLink = (entry) => (modeOf(entry) & 61440) === 40960 && entry.uncompressedSize <= MAX_LINK_BYTES;
    link = (target, path) => (0, import_promises5.symlink)(target, path).catch(() => (0, import_promises5.writeFile)(path, target, { flag: "wx" }));
  }
});

// host-shim/plugins/fetch.ts
async function follow(net, url, signal, left = MAX_REDIRECTS) {
  const response = await net.fetch(url, { signal });
  if (response.ok) return response;
  await response.body?.cancel();
  const location = response.status < 400 && response.headers.get("location");
  if (!location) throw failure2(response.status === 404 ? notFound({}) : status(response));
  const next = new URL(location, url);
  if (left === 0 || !["https:", new URL(url).protocol].includes(next.protocol)) throw failure2(badRedirect({}));
  return follow(net, next.href, signal, left - 1);
}
async function download2({ net, signal, progress }, url, file, maxBytes) {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(failure2(silent({}))), SILENCE_MS);
  progress({ activity: "download", done: 0 });
  async function* counted(response) {
    const total = Number(response.headers.get("content-length")) || void 0;
    let done = 0;
    for await (const chunk of response.body ?? []) {
      done += chunk.length;
      if (Math.max(done, total ?? 0) > maxBytes) throw failure2(tooLarge({}));
      timer.refresh();
      progress({ activity: "download", done, total });
      yield chunk;
    }
  }
  try {
    await (0, import_promises7.pipeline)(counted(await follow(net, url, AbortSignal.any([signal, silence.signal]))), (0, import_node_fs7.createWriteStream)(file));
  } catch (error2) {
    if (error2 instanceof CoreError && error2.code === "PROXY") throw error2;
    throw failure2(notDownloaded({ url, why: explain(error2.cause ?? error2) }));
  } finally {
    clearTimeout(timer);
  }
}
async function clone({ net, signal, progress, hasTerminal }, { url, runs, cwd, protocols }) {
  progress({ activity: "clone", done: 0 });
  const env = {
    GIT_TERMINAL_PROMPT: hasTerminal ? "1" : "0",
    ...process.env,
    // A caller that is itself a git hook would otherwise point git at its own repository.
    ...{ GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 },
    ...await net.gitEnv(url),
    GIT_ALLOW_PROTOCOL: protocols
  };
  try {
    for (const args of runs)
      await (0, import_node_util2.promisify)(import_node_child_process2.execFile)("git", args, { cwd, env, signal, timeout: GIT_TIMEOUT_MS, windowsHide: true });
  } catch (error2) {
    const { code, stderr, killed } = error2;
    if (code === "ENOENT") throw failure2(noGit({}), "NO_GIT");
    throw failure2(notCloned({ why: killed ? slowGit({}) : verbatim(stderr?.trim().slice(-500) || String(code)) }));
  }
}
async function unpack({ core, signal, progress }, file, fetch2) {
  const { unzip: unzip2 } = await Promise.resolve().then(() => (init_unzip(), unzip_exports));
  await unzip2(core, file, fetch2, signal, (done, total) => progress({ activity: "unpack", done, total })).catch(
    (error2) => {
      throw error2 instanceof CoreError ? error2 : failure2(notUnpacked({ why: explain(error2) }));
    }
  );
}
async function fetchSource(fetching, fetch2) {
  const { archive, git, maxBytes } = fetch2;
  if (!archive) return git ? clone(fetching, git) : void 0;
  try {
    if (archive.url) await download2(fetching, archive.url, archive.file, maxBytes);
  } catch (error2) {
    const first = error2;
    if (!git || first.code === "PROXY" || fetching.signal.aborted) throw first;
    return clone(fetching, git).catch((second) => {
      throw second.code === "NO_GIT" ? first : failure2(both({ first: first.text, second: explain(second) }));
    });
  }
  await unpack(fetching, archive.file, fetch2);
}
var import_node_child_process2, import_node_fs7, import_promises7, import_node_util2, status, notFound, tooLarge, badRedirect, silent, notDownloaded, notUnpacked, notCloned, slowGit, noGit, both, MAX_REDIRECTS, SILENCE_MS, GIT_TIMEOUT_MS, failure2;
var init_fetch = __esm({
  "host-shim/plugins/fetch.ts"() {
    "use strict";
    import_node_child_process2 = __toESM(require_node_child_process(), 1);
    import_node_fs7 = __toESM(require_node_fs(), 1);
    import_promises7 = __toESM(require_promises4(), 1);
    import_node_util2 = __toESM(require_node_util(), 1);
    init_core();
    init_message();
    status = message(
      "plugins.download_status",
      "the server answered with HTTP {status}",
      "服务器返回了 HTTP {status}"
    );
    notFound = message("plugins.download_not_found", "it does not exist, or is private", "它不存在，或者是私有的");
    tooLarge = message("plugins.download_too_large", "it is larger than 1 GiB", "它超过了 1 GiB");
    badRedirect = message(
      "plugins.download_redirect",
      "it redirects too often, or away from https",
      "它重定向次数过多，或被重定向到了非 https 地址"
    );
    silent = message("plugins.download_silent", "nothing came for 30 seconds", "30 秒内没有收到任何数据");
    notDownloaded = message(
      "plugins.not_downloaded",
      "{url} could not be downloaded: {why}",
      "无法下载 {url}：{why}"
    );
    notUnpacked = message(
      "plugins.not_unpacked",
      "the .zip could not be unpacked: {why}",
      "无法解压 .zip 文件：{why}"
    );
    notCloned = message("plugins.not_cloned", "git could not clone it: {why}", "git 无法克隆它：{why}");
    slowGit = message("plugins.git_slow", "it took over ten minutes", "耗时超过了十分钟");
    noGit = message(
      "plugins.no_git",
      "git is not installed; install from a .zip or a folder",
      "没有安装 git；请改从 .zip 文件或文件夹安装"
    );
    both = message("plugins.both_failed", "{first}; and {second}", "{first}；{second}");
    MAX_REDIRECTS = 5;
    SILENCE_MS = 3e4;
    GIT_TIMEOUT_MS = 10 * 6e4;
    failure2 = (message2, code = "FETCH_FAILED") => new CoreError({ status: 502, code, message: message2 });
  }
});

// host-shim/plugins/keys.ts
async function loadKeys({ core, keys: keys2 }) {
  const values = {};
  for (const name of core.call("plugins.credentials", null)) {
    const found = await keys2.find(name);
    if (found) values[name] = found.value;
  }
  core.call("plugins.useKeys", values);
}
async function changeKey({ core, keys: keys2 }, change) {
  const { name, value } = core.call("plugins.key", change);
  await keys2.save(name, value);
}
async function dropKeys({ keys: keys2 }, names) {
  for (const name of names) await keys2.save(name, null);
}
var init_keys3 = __esm({
  "host-shim/plugins/keys.ts"() {
    "use strict";
  }
});

// host-shim/plugins/installer.ts
async function drive(fetching, first) {
  for (let step = await whenUnlocked(first); ; step = fetching.core.call("plugins.advance", null)) {
    if (step.step === "choose" || step.step === "review") return step;
    if (step.step === "fetch") await fetchSource(fetching, step.fetch);
    else fetching.progress({ activity: "copy", done: step.done, total: step.total });
    await (0, import_promises9.setImmediate)();
    fetching.signal.throwIfAborted();
  }
}
async function conclude(world, move, done) {
  await dropKeys(world, move.staleKeys);
  return { ...move, said: move.kept ? keptAside({ done, folder: move.kept }) : done };
}
function commit(world, { package: view, replaces }) {
  const name = title(view);
  const done = replaces ? updated({ old: title(replaces), name }) : installed({ name, folder: view.folder });
  return conclude(world, world.core.call("plugins.commit", view.stamp), done);
}
async function finish(core) {
  const staging = await whenUnlocked(() => core.call("plugins.finish", null));
  if (staging) await (0, import_promises8.rm)(staging, { recursive: true, force: true, maxRetries: 3 });
}
function uninstall(world, request2) {
  const move = world.core.call("plugins.uninstall", [nonce(), request2]);
  const [name, { source, folder }] = [title(move.package), move.package];
  return conclude(world, move, source ? removed({ name }) : disapproved({ name, folder }));
}
var import_node_crypto, import_promises8, import_promises9, current, installed, updated, removed, disapproved, keptAside, nonce, title, begin, choose, upToDate;
var init_installer = __esm({
  "host-shim/plugins/installer.ts"() {
    "use strict";
    import_node_crypto = __toESM(require_node_crypto(), 1);
    import_promises8 = __toESM(require_promises2(), 1);
    import_promises9 = __toESM(require_promises(), 1);
    init_core();
    init_message();
    init_fetch();
    init_keys3();
    current = message("plugins.up_to_date", "{name} is up to date.", "{name} 已是最新。");
    installed = message(
      "plugins.installed",
      "Installed {name} in {folder}.",
      "已将 {name} 安装到 {folder}。"
    );
    updated = message("plugins.updated", "Updated {old} to {name}.", "已将 {old} 更新为 {name}。");
    removed = message("plugins.removed", "Removed {name}.", "已移除 {name}。");
    disapproved = message(
      "plugins.disapproved",
      "{name} is no longer approved. Its folder is yours, and was left: {folder}",
      "已撤销对 {name} 的批准。它的文件夹是你自己的，已原样保留：{folder}"
    );
    keptAside = message(
      "plugins.kept",
      "{done} The former folder is kept as {folder}",
      "{done}原文件夹已保留为 {folder}"
    );
    nonce = () => (0, import_node_crypto.randomUUID)().slice(0, 8);
    title = ({ name, version: version2 }) => version2 ? `${name} ${version2}` : name;
    begin = (fetching, request2) => drive(fetching, () => fetching.core.call("plugins.begin", [nonce(), request2]));
    choose = (fetching, plugin) => drive(fetching, () => fetching.core.call("plugins.choose", plugin));
    upToDate = ({ package: view }) => current({ name: title(view) });
  }
});

// builtin:node:readline
var require_node_readline = __commonJS({
  "builtin:node:readline"(exports, module) {
    module.exports = __require("node:readline");
  }
});

// host-shim/cli/plugins-text.ts
function keyLine({ name, required, saved, offered }) {
  const state = saved ? "saved" : `${required ? "needed" : "optional"}${offered ? "; your environment has one" : ""}`;
  return `key ${quoted(name)}: ${state}`;
}
function healthLines({ state, error: error2, log = [] }) {
  return [
    `${state === "failed" ? "failed when DSH last ran it" : state}: ${error2?.en}`,
    ...log.map((line) => `| ${line}`)
  ];
}
function serverLines(server, health) {
  return [
    `server ${switched(server)} ${server.transport === "stdio" ? "runs" : "connects to"}: ${server.target}`,
    ...indented([...server.details, ...server.keys.map(keyLine), ...health ? healthLines(health) : []])
  ];
}
function changeLines(heading, changes) {
  if (!changes) return [];
  const lines = [
    ...["added", "changed", "removed"].flatMap((kind) => changes[kind].map((path) => `${kind}: ${path}`)),
    ...changes.more ? [`and ${changes.more} more files`] : [],
    ...changes.servers.flatMap(({ name, before, after }) => [
      `server ${quoted(name)}`,
      ...indented([`before: ${before ?? "(none)"}`, `now: ${after ?? "(none)"}`])
    ])
  ];
  return lines.length ? [`${heading}:`, ...indented(lines)] : [];
}
function status2({ state, changed, enabled }) {
  if (state === "waiting") return changed ? "waiting: changed since it was approved" : "waiting for approval";
  return state === "rejected" ? state : enabled ? "on" : "off";
}
function describe(view, heading = title(view), health = {}) {
  const isOn = (server) => status2(view) === "on" && server.enabled;
  const lines = [
    view.source ? `from ${view.source}` : `in ${view.folder}`,
    ...view.skills.length ? [`skills: ${view.skills.map(switched).join(", ")}`] : [],
    ...view.servers.flatMap((server) => serverLines(server, isOn(server) ? health[server.serverName] : void 0)),
    ...unusedLines(view.unused),
    ...view.problems.map(problemLine),
    ...changeLines("since it was approved", view.changes),
    ...view.changeNote ? [view.changeNote.en] : []
  ];
  return [heading, ...indented(lines)].join("\n");
}
var indented, problemLine, quoted, unusedLines, choiceLine, switched;
var init_plugins_text = __esm({
  "host-shim/cli/plugins-text.ts"() {
    "use strict";
    init_installer();
    indented = (lines) => lines.flatMap((line) => line.split("\n")).map((line) => `  ${line}`);
    problemLine = ({ effect, file, field, message: message2 }) => `${effect}: ${file}${field ? `, ${field}` : ""}: ${message2.en}`;
    quoted = (name) => /^[\w.-]+$/.test(name) ? name : JSON.stringify(name);
    unusedLines = (unused = []) => unused.length ? [`not used: ${unused.join(", ")}`] : [];
    choiceLine = ({ name, description, installed: installed2 }) => `  ${quoted(name)}${installed2 ? " (installed)" : ""}${description ? `: ${description}` : ""}`;
    switched = ({ name, enabled }) => enabled ? quoted(name) : `${quoted(name)} (off)`;
  }
});

// host-shim/cli/plugins-install.ts
async function ask(question) {
  process.stderr.write(printable(question));
  const lines = (0, import_node_readline.createInterface)({ input: process.stdin });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) show("");
  return (value ?? "").trim();
}
async function confirm(question) {
  if (!await agrees(question)) throw new Error("not confirmed, so nothing was changed; --yes confirms");
}
async function askForKeys(invocation, { id, servers }) {
  if (!isAttended(invocation)) return;
  const needed = servers.flatMap(({ keys: keys2 }) => keys2).filter(({ required, saved, added }) => required && !saved && !added);
  for (const { name, offered } of new Map(needed.map((key) => [key.name, key])).values()) {
    if (offered && await agrees(`Give it the ${quoted(name)} of your environment?`)) {
      await changeKey(invocation, { package: id, name, fromEnvironment: true });
    } else {
      const value = await readSecret(`Value for ${quoted(name)} (not shown; Enter skips it): `);
      if (value) await changeKey(invocation, { package: id, name, value });
    }
  }
}
function showProgress(progress) {
  if (!process.stderr.isTTY) return;
  const { activity, done = 0, total } = progress ?? {};
  const amount = activity === "download" ? `${(done / 1e6).toFixed(1)} MB` : total ? `${done} of ${total} files` : "";
  process.stderr.write(`\r\x1B[K${activity ? `${activity}: ${amount}` : ""}`);
}
async function review(invocation, preview) {
  if (preview.upToDate) return { ...preview, kept: null, said: upToDate(preview) };
  const warning = preview.warning ? [preview.warning.en] : [];
  show([describe(preview.package), ...changeLines("since it was installed", preview.changes), ...warning].join("\n"));
  if (preview.needsConsent && !invocation.flags.yes) {
    await confirm(preview.replaces ? `Replace ${title(preview.replaces)} with this?` : "Install it?");
  }
  const { kept, said } = await commit(invocation, preview);
  await askForKeys(invocation, preview.package);
  return { ...preview, kept, said };
}
async function install(invocation, request2) {
  const { core, net } = invocation;
  const stopping = new AbortController();
  const interrupted = () => {
    stopping.abort();
    void finish(core).finally(() => process.exit(130));
  };
  process.once("SIGINT", interrupted);
  const fetching = { core, net, signal: stopping.signal, progress: showProgress, hasTerminal: process.stdin.isTTY };
  try {
    let pause = await begin(fetching, request2).finally(() => showProgress(null));
    while (pause.step === "choose") {
      if (!isAttended(invocation)) return { plugins: pause.plugins };
      show(pause.plugins.map(choiceLine).join("\n"));
      pause = await choose(fetching, await ask("Which plugin? ")).finally(() => showProgress(null));
    }
    return await review(invocation, pause.preview);
  } finally {
    process.off("SIGINT", interrupted);
    if (!stopping.signal.aborted) await finish(core);
  }
}
var import_node_readline, show, agrees, isAttended;
var init_plugins_install = __esm({
  "host-shim/cli/plugins-install.ts"() {
    "use strict";
    import_node_readline = __toESM(require_node_readline(), 1);
    init_installer();
    init_keys3();
    init_command();
    init_keys2();
    init_plugins_text();
    show = (text3) => console.error(printable(text3));
    agrees = async (question) => /^y(es)?$/i.test(await ask(`${question} [y/N] `));
    isAttended = ({ flags }) => Boolean(process.stdin.isTTY) && !flags.yes;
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
function withPatch({ core }, outcome) {
  let { failed: failed2 } = outcome;
  let warnings;
  try {
    warnings = core.call("plugins.syncPatch", null).map(({ en }) => en);
  } catch (error2) {
    failed2 = true;
    warnings = [`The managed patch is out of date: ${messageOf(error2)}`];
  }
  return { json: { ...outcome.json, warnings }, text: [outcome.text, ...warnings].join("\n"), failed: failed2 };
}
var options2, text2, switchTo, subcommands, plugins;
var init_plugins = __esm({
  "host-shim/cli/plugins.ts"() {
    "use strict";
    init_core();
    init_installer();
    init_keys3();
    init_command();
    init_keys2();
    init_plugins_install();
    init_plugins_text();
    options2 = {
      yes: { type: "boolean", short: "y" },
      all: { type: "boolean" },
      purge: { type: "boolean" },
      ref: { type: "string" },
      plugin: { type: "string" },
      "from-env": { type: "boolean" },
      skill: { type: "string" },
      server: { type: "string" }
    };
    text2 = (flag) => typeof flag === "string" ? flag : void 0;
    switchTo = (enabled) => ({
      words: [0, 1],
      flags: ["all", "skill", "server"],
      changes: true,
      run(invocation) {
        const { core, flags } = invocation;
        const [name, skill, server] = [oneOrAll(invocation), text2(flags.skill), text2(flags.server)];
        const choice = { package: name, all: flags.all === true, skill, server, enabled };
        core.call("plugins.switch", choice);
        const view = name === void 0 ? void 0 : core.call("plugins.show", name);
        const part = [skill, server].filter(Boolean).join(" and ");
        const note = view && enabled && status2(view) !== "on" ? ` The package is still ${status2(view)}.` : "";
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
          const parts = list.packages.map((view) => describe(view, `${title(view)} (${status2(view)})`, list.health));
          if (!parts.length) parts.push(`No packages in ${list.stores.join(" or ")}.`);
          return { json: list, text: [...parts, ...list.warnings.map(({ en }) => en)].join("\n\n") };
        }
      },
      show: {
        words: [1, 1],
        flags: ["skill"],
        run({ core, args: [name = ""], flags }) {
          const skill = text2(flags.skill);
          if (skill !== void 0) {
            const file = core.call("plugins.skillText", { package: name, skill });
            return { json: file, text: file.text };
          }
          const [view, { health }] = [core.call("plugins.show", name), core.call("plugins.list", null)];
          return { json: { package: view }, text: describe(view, `${title(view)} (${status2(view)})`, health) };
        }
      },
      validate: {
        words: [1, 1],
        flags: [],
        run({ core, args: [folder = ""] }) {
          const result = core.call("plugins.validate", folder);
          const names = (names2) => names2.map(quoted).join(", ") || "none";
          const loads = [`${result.name} loads.`, `skills: ${names(result.skills)}`, `servers: ${names(result.servers)}`];
          const listed = result.plugins ? [`its marketplace lists: ${names(result.plugins)}`] : [];
          const lines = [
            ...result.rejected ? [] : loads,
            ...unusedLines(result.unused),
            ...listed,
            ...result.problems.map(problemLine)
          ];
          return { json: result, text: lines.join("\n"), failed: result.rejected };
        }
      },
      install: {
        words: [1, 1],
        flags: ["ref", "plugin"],
        changes: true,
        async run(invocation) {
          const { args, flags } = invocation;
          const result = await install(invocation, { source: args[0], ref: text2(flags.ref), plugin: text2(flags.plugin) });
          if ("said" in result) return { json: result, text: result.said.en };
          const lines = ["This is a marketplace. Name one of its plugins with --plugin:", ...result.plugins.map(choiceLine)];
          return { json: result, text: lines.join("\n"), failed: true };
        }
      },
      update: {
        words: [0, 2],
        flags: ["all", "ref", "plugin"],
        changes: true,
        async run(invocation) {
          const { core, args, flags } = invocation;
          const [name, source, ref, plugin] = [args[0], args[1], text2(flags.ref), text2(flags.plugin)];
          if (name === void 0 ? ref || plugin : flags.all) throw new UsageError("name one package, or update them all");
          const ours = () => core.call("plugins.list", null).packages.filter((view) => view.source);
          const updates = [];
          const failures = [];
          for (const target of name === void 0 ? ours() : [{ id: name, name }]) {
            try {
              updates.push(await install(invocation, { update: target.id, source, ref, plugin }));
            } catch (error2) {
              if (name !== void 0) throw error2;
              failures.push(`${target.name} was not updated: ${messageOf(error2)}`);
            }
          }
          const summary = [...updates.map(({ said }) => said.en), ...failures].join("\n");
          return {
            json: { updates, failures },
            text: summary || "No package was installed from a source.",
            failed: failures.length > 0
          };
        }
      },
      uninstall: {
        words: [1, 1],
        flags: ["purge"],
        changes: true,
        async run(invocation) {
          const { args, flags } = invocation;
          const remove = async (confirmed) => uninstall(invocation, { package: args[0] ?? "", purge: flags.purge === true, confirmed });
          const {
            package: view,
            kept,
            said
          } = await remove(flags.yes === true).catch(async (error2) => {
            if (!(error2 instanceof CoreError && error2.code === "EDITED")) throw error2;
            show(error2.message);
            await confirm("Remove it?");
            return remove(true);
          });
          const data = flags.purge || !view.servers.length ? "" : `
Any data of its servers is kept in ${view.dataFolder}`;
          return { json: { package: view, kept }, text: said.en + data };
        }
      },
      key: {
        words: [3, 3],
        flags: ["server", "from-env"],
        changes: true,
        async run(invocation) {
          const { args, flags } = invocation;
          const [action, owner = "", name = ""] = args;
          if (action !== "set" && action !== "unset") throw new UsageError("plugins key needs set or unset");
          const key = { package: owner, server: text2(flags.server), name };
          const fromEnvironment = action === "set" && flags["from-env"] === true;
          const value = action === "set" && !fromEnvironment ? await readSecret(`Value for ${quoted(name)} (not shown): `) : void 0;
          await changeKey(invocation, { ...key, value, fromEnvironment });
          return {
            json: { ...key, saved: action === "set" },
            text: `${action === "set" ? "Saved" : "Removed"} ${name} for ${owner}.`
          };
        }
      },
      approve: {
        words: [0, 1],
        flags: ["all"],
        changes: true,
        async run(invocation) {
          const { core } = invocation;
          const name = oneOrAll(invocation);
          const waiting = () => core.call("plugins.list", null).packages.filter(({ state }) => state === "waiting");
          const views = name === void 0 ? waiting() : [core.call("plugins.show", name)];
          for (const view of views) show(describe(view));
          if (views.length && isAttended(invocation)) await confirm("Approve?");
          const seen = views.map(({ id, stamp }) => ({ package: id, stamp }));
          core.call("plugins.approve", seen);
          for (const view of views) await askForKeys(invocation, view);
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
        ["plugins show NAME [--skill SKILL]", "One package, or a skill's text"],
        ["plugins validate DIR", "Say what a folder would load; runs nothing"],
        [
          "plugins install SOURCE [--plugin NAME] [--ref REF] [--yes]",
          "Install from owner/repo, a URL, a .zip or a folder"
        ],
        ["plugins update [NAME [SOURCE]] [--ref REF] [--yes]", "Fetch one package again, or all"],
        ["plugins uninstall NAME [--purge] [--yes]", "Remove a package; --purge deletes its data too"],
        ["plugins key set|unset NAME KEY [--server S] [--from-env]", "Give a package's servers a variable or a header"],
        ["plugins approve NAME|--all", "Let a new or changed package in a store run"],
        ["plugins enable|disable NAME|--all", "Switch packages on or off"],
        ["plugins enable|disable NAME --skill|--server PART", "Switch one skill or one server"]
      ],
      options: options2,
      async run({ args: [name = "list", ...args], ...rest }) {
        if (!Object.hasOwn(subcommands, name)) throw new UsageError(`unknown subcommand "${name}"`);
        const { words, flags, changes, run: run3 } = subcommands[name];
        if (args.length < words[0] || args.length > words[1]) {
          throw new UsageError(`plugins ${name} was given too ${args.length < words[0] ? "few" : "many"} arguments`);
        }
        const stray = Object.keys(rest.flags).find((flag) => flag in options2 && flag !== "yes" && !flags.includes(flag));
        if (stray) throw new UsageError(`plugins ${name} does not take --${stray}`);
        const invocation = { ...rest, args };
        await loadKeys(invocation);
        const outcome = await run3(invocation);
        return changes ? withPatch(invocation, outcome) : outcome;
      }
    };
  }
});

// host-shim/search/online.ts
async function checkOnline(access, driver, request2, findings, signal) {
  const keys2 = await findKeys(access);
  const tested = access.core.call("online.engines", { input: request2, keys: keys2 });
  await Promise.all(tested.map((engine) => driver.test({ engine }, signal)));
  return access.core.call("online.report", { input: { tested, findings }, keys: keys2 });
}
var init_online = __esm({
  "host-shim/search/online.ts"() {
    "use strict";
    init_keys();
  }
});

// host-shim/cli/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  doctor: () => doctor
});
var showFinding, doctor;
var init_doctor = __esm({
  "host-shim/cli/doctor.ts"() {
    "use strict";
    init_keys();
    init_online();
    init_command();
    init_search();
    showFinding = ({ level, area, message: message2, fix }) => `${level.padEnd(7)} ${area}: ${message2.en}${fix ? `
        Fix: ${fix.en}` : ""}`;
    doctor = {
      usage: [
        ["doctor [--fix]", "Check the set-up; --fix mends what is ours"],
        ["doctor --online [--billed]", "Try each engine that is on, for a report that is safe to paste"]
      ],
      options: { fix: { type: "boolean" }, online: { type: "boolean" }, billed: { type: "boolean" } },
      async run(invocation) {
        const { core, net, flags } = invocation;
        if (flags.billed && !flags.online) throw new UsageError("--billed goes with --online");
        const surroundings = { keys: await findKeys(invocation), selection: null };
        const probe = core.call("doctor.probe", { surroundings, proxy: await net.check(), fix: flags.fix === true });
        const failed2 = probe.findings.some(({ level }) => level === "error");
        if (!flags.online) return { json: probe, text: probe.findings.map(showFinding).join("\n"), failed: failed2 };
        const request2 = { billed: flags.billed === true };
        const report = await withDriver(invocation, (driver) => checkOnline(invocation, driver, request2, probe.findings));
        return { json: report, text: report.text.en, failed: failed2 || !report.works };
      }
    };
  }
});

// host-shim/cli/main.ts
var import_node_util3 = __toESM(require_node_util(), 1);

// package.json
var version = "0.2.1";

// host-shim/cli/main.ts
init_core();

// host-shim/keys.ts
init_core();

// host-shim/dsh.ts
var KEY_EVENTS = ["credentials/reference-updated", "credentials/updated"];

// host-shim/env-file.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
var import_node_util = __toESM(require_node_util(), 1);
function readEnvFile(folder) {
  const path = (0, import_node_path3.join)(folder, ".env");
  return (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0, import_node_util.parseEnv)(new TextDecoder().decode((0, import_node_fs3.readFileSync)(path))) : {};
}

// host-shim/keys.ts
init_message();
var notSaved = message("keys.not_saved", "{name} could not be saved: {why}", "无法保存 {name}：{why}");
var keyFile = () => import(new URL("key-file.js", import.meta.url).href);
var Keys = class {
  core;
  ctx;
  constructor(core, ctx) {
    this.core = core;
    this.ctx = ctx;
  }
  /** `source` is `file` for a stored key. Anything else is some form of the environment. */
  async find(name) {
    return this.finder()(name);
  }
  /** A `find` for several names in a row, which reads the files once. */
  finder() {
    const { service, core } = this;
    const stored = service ? {} : core.call("profile.keys", null);
    const envFiles = service ? [] : [core.place.cwd, core.place.dshHome].map(readEnvFile);
    return async (name) => {
      const found = await service?.resolve(name).catch((error2) => {
        core.call("doctor.notice", { area: "keys", message: explain(error2) });
      });
      if (found) return { value: found.value, source: found.source };
      if (stored[name]) return { value: stored[name], source: "file" };
      const value = [process.env, ...envFiles].map((variables) => variables[name]).find(Boolean);
      return value ? { value, source: "env" } : void 0;
    };
  }
  /** DSH 0.1 lets an exported variable win, and refuses to store a key of that name. */
  async isReadOnly(name) {
    return (await this.service?.describe(name).catch(() => void 0))?.writable === false;
  }
  /** `null` removes the key. A failure never quotes it. */
  async save(name, value) {
    const { service } = this;
    try {
      if (service) await (value === null ? service.unset(name) : service.set(name, value));
      else await (await keyFile()).saveKey(this.core.place.dshHome, name, value);
    } catch (error2) {
      const why = value ? messageOf(error2).replaceAll(value, "***") : messageOf(error2);
      throw new CoreError({ status: 409, code: "UNAVAILABLE", message: notSaved({ name, why }) });
    }
  }
  /** Tells `listener` when any process changes a stored key, for as long as `ctx` lives. */
  onChange(ctx, listener) {
    for (const event of KEY_EVENTS) ctx.on(event, listener);
  }
  get service() {
    return this.ctx?.get("credentials");
  }
};

// host-shim/cli/main.ts
init_message();

// host-shim/net/index.ts
var import_promises = __toESM(require_promises(), 1);
init_core();

// host-shim/net/clues.ts
var SYSTEM_FRESH_MS = 1e4;
async function outputOf([program = "", ...args]) {
  const { execFile: execFile3 } = await import("node:child_process");
  return new Promise((resolve3) => {
    execFile3(program, args, { timeout: 3e3, windowsHide: true }, (error2, output) => resolve3(error2 ? null : output));
  });
}
var Clues = class {
  core;
  keys;
  system;
  constructor(core, keys2) {
    this.core = core;
    this.keys = keys2;
  }
  async gather() {
    const { systemCommand, loginKey } = this.core.call("network.needs", null);
    if (systemCommand && (!this.system || performance.now() - this.system.at > SYSTEM_FRESH_MS)) {
      this.system = { at: performance.now(), output: outputOf(systemCommand).catch(() => null) };
    }
    const variables = Object.entries(readEnvFile(this.core.place.dshHome)).filter(([name]) => /_proxy$/i.test(name));
    return {
      dotenv: Object.fromEntries(variables),
      system: (systemCommand && await this.system?.output) ?? null,
      login: (loginKey && (await this.keys.find(loginKey))?.value) ?? null
    };
  }
  forget() {
    this.system = void 0;
  }
};

// host-shim/net/failures.ts
init_core();
init_message();
var down = message(
  "network.proxy_down",
  "the proxy {proxy} does not answer ({why}), and Sextant does not go around it",
  "代理 {proxy} 没有响应（{why}），Sextant 不会绕过它"
);
var login = message(
  "network.proxy_login",
  "the proxy {proxy} wants a valid login",
  "代理 {proxy} 需要有效的登录信息"
);
var refused = message(
  "network.proxy_refused",
  "the proxy {proxy} did not connect to this site ({why})",
  "代理 {proxy} 未能连接此站点（{why}）"
);
var noBrowserLogin = message(
  "network.browser_login",
  "the browser cannot log in to the proxy {proxy}",
  "浏览器无法登录代理 {proxy}"
);
var notPublic = message(
  "network.not_public",
  "{host} is not a public address; `reader.allowHosts` makes exceptions",
  "{host} 不是公网地址；可用 `reader.allowHosts` 添加例外"
);
var error = (code, message2) => new CoreError({ status: 502, code, message: message2 });
var browserCannotLogIn = (proxy) => error("PROXY_REFUSED", noBrowserLogin({ proxy }));
function failure(thrown, way) {
  const { stop, cause, code } = thrown ?? {};
  if (stop?.kind === "private") return error("PRIVATE_ADDRESS", notPublic({ host: stop.detail }));
  if (way.kind === "proxy") {
    const proxy = way.name;
    const socks = /^UND_ERR_SOCKS5_?(.*)/.exec(String(code))?.[1];
    if (stop?.kind === "down") return error("PROXY", down({ proxy, why: stop.detail }));
    if (stop?.kind === "login" || socks?.startsWith("AUTH")) return error("PROXY", login({ proxy }));
    if (stop || socks !== void 0)
      return error("PROXY_REFUSED", refused({ proxy, why: stop?.detail ?? String(code) }));
  }
  return cause ? failure(cause, way) : void 0;
}

// host-shim/net/index.ts
var ANY_SITE = "https://example.com/";
var Net = class {
  core;
  keys;
  clues;
  loading;
  constructor(core, keys2) {
    this.core = core;
    this.keys = keys2;
    this.clues = new Clues(core, keys2);
  }
  /**
   * Follows no redirect. Rejects as `fetch` does, or with a `CoreError`: `PROXY` when the proxy is down or wants a login,
   * `PROXY_REFUSED` when it will not reach this one host, and `PRIVATE_ADDRESS`.
   */
  async fetch(url, init = {}, { publicOnly } = {}) {
    const way = await this.way(url);
    const request2 = { ...init, redirect: "manual" };
    if (way.kind === "default" && !publicOnly) return globalThis.fetch(url, request2);
    try {
      const dispatcher = await (await this.dispatchers()).for(way, new URL(url), publicOnly?.allowHosts, init.signal);
      return await globalThis.fetch(url, { ...request2, dispatcher });
    } catch (error2) {
      const ours = failure(error2, way);
      if (ours?.code === "PROXY") this.clues.forget();
      throw ours ?? error2;
    }
  }
  /** The variables that make git take the same way to `url`. */
  async gitEnv(url) {
    if (!/^https?:\/\//i.test(url)) return {};
    const way = await this.way(url);
    if (way.kind !== "proxy") return way.kind === "direct" ? { no_proxy: "*", NO_PROXY: "*" } : {};
    const proxy = way.url.replace(/^socks5:/, "socks5h:");
    return { http_proxy: proxy, https_proxy: proxy, no_proxy: "", NO_PROXY: "" };
  }
  /** The arguments that make the browser take the same way to `url`. Rejects as `fetch` would for the proxy. */
  async browserArgs(url) {
    const way = await this.way(url);
    if (way.kind !== "proxy") return way.kind === "direct" ? ["--no-proxy-server"] : [];
    const { protocol, host, username } = new URL(way.url);
    if (username) throw browserCannotLogIn(way.name);
    await (await this.dispatchers()).reach(way);
    return [`--proxy-server=${protocol}//${host}`];
  }
  /** For `doctor`: connects to the proxy, if there is one, and sends nothing. */
  async check() {
    this.clues.forget();
    const reach = async (way) => {
      if (way.kind === "proxy") await (await this.dispatchers()).reach(way);
      return null;
    };
    return { trouble: await this.way(ANY_SITE).then(reach).catch(explain), clues: await this.clues.gather() };
  }
  /** Saves `network.proxy`, and a login in it as a key. Resolves to what the settings then say. */
  async setProxy(proxy) {
    const login2 = this.core.call("network.loginChange", { proxy });
    if (login2 && (login2.value || (await this.keys.find(login2.name))?.source === "file")) {
      await this.keys.save(login2.name, login2.value);
    }
    return this.core.call("network.save", { proxy });
  }
  /** Loads what a request with limits needs, ahead of the first one. */
  async warm() {
    await this.dispatchers().catch(() => {
    });
  }
  close() {
    void this.loading?.then((dispatchers) => dispatchers.close()).catch(() => {
    });
    this.loading = void 0;
  }
  async way(url) {
    return this.core.call("network.way", { url, clues: await this.clues.gather() });
  }
  /** A bundle of its own, since most searches need none of it. */
  dispatchers() {
    const load = () => import(new URL("net.js", import.meta.url).href);
    this.loading ??= (0, import_promises.setTimeout)().then(load).then(({ Dispatchers }) => (0, import_promises.setTimeout)(0, new Dispatchers(failure)));
    return this.loading;
  }
};

// host-shim/cli/main.ts
init_command();
var commands = /* @__PURE__ */ new Map([
  ["search", async () => (await Promise.resolve().then(() => (init_search(), search_exports))).search],
  ["read", async () => (await Promise.resolve().then(() => (init_read(), read_exports))).read],
  ["parse", async () => (await Promise.resolve().then(() => (init_parse(), parse_exports))).parse],
  ["engines", async () => (await Promise.resolve().then(() => (init_engines(), engines_exports))).engines],
  ["keys", async () => (await Promise.resolve().then(() => (init_keys2(), keys_exports))).keys],
  ["config", async () => (await Promise.resolve().then(() => (init_config(), config_exports))).config],
  ["plugins", async () => (await Promise.resolve().then(() => (init_plugins(), plugins_exports))).plugins],
  ["doctor", async () => (await Promise.resolve().then(() => (init_doctor(), doctor_exports))).doctor]
]);
function help(shown) {
  const usage = shown.flatMap((command) => command.usage);
  const width = Math.max(...usage.map(([synopsis]) => synopsis.length));
  const lines = usage.map(([synopsis, purpose]) => `  ${synopsis.padEnd(width)}  ${purpose}`);
  return {
    json: { usage },
    text: `Usage: dsh-sextant COMMAND [--json] [--profile NAME]
       dsh-sextant --version

${lines.join("\n")}`
  };
}
async function run2([name = "--help", ...args]) {
  if (["--version", "-v", "-V"].includes(name)) return { json: { version }, text: version };
  if (["help", "--help", "-h"].includes(name))
    return help(await Promise.all([...commands.values()].map((load) => load())));
  const [, command] = await Promise.all([precompile(), commands.get(name)?.()]);
  if (!command) throw new UsageError(`unknown command "${name}"`);
  const options3 = {
    ...command.options,
    json: { type: "boolean" },
    profile: { type: "string" },
    help: { type: "boolean" }
  };
  const hidden = args.map((arg) => /^-site[:：]/i.test(arg) ? `\0${arg}` : arg);
  const { values, positionals } = (0, import_node_util3.parseArgs)({ args: hidden, options: options3, allowPositionals: true });
  if (values.help) return help([command]);
  const core = new Core(here({}), { waitsForLocks: true });
  core.call("profile.adopt", values.profile ?? null);
  const keys2 = new Keys(core);
  const net = new Net(core, keys2);
  const words = positionals.map((arg) => arg.replace("\0", ""));
  try {
    return await command.run({ core, keys: keys2, net, args: words, flags: values });
  } finally {
    net.close();
  }
}
var argv = process.argv.slice(2);
var asJson = argv.includes("--json");
try {
  const { json, text: text3, failed: failed2 } = await run2(argv);
  console.log(asJson ? JSON.stringify(json, inEnglish, 2) : printable(text3));
  process.exitCode = failed2 ? 1 : 0;
} catch (error2) {
  const usage = error2 instanceof UsageError || String(error2.code).startsWith("ERR_PARSE_ARGS");
  const code = error2 instanceof CoreError ? error2.code : usage ? "USAGE" : "FAILED";
  if (asJson) console.log(JSON.stringify({ error: { code, message: messageOf(error2) } }, null, 2));
  else console.error(printable(`dsh-sextant: ${messageOf(error2)}${usage ? "\nSee dsh-sextant --help." : ""}`));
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
