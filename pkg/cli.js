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

// builtin:node:buffer
var require_node_buffer = __commonJS({
  "builtin:node:buffer"(exports, module) {
    module.exports = __require("node:buffer");
  }
});

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports, module) {
    module.exports = __require("node:fs");
  }
});

// host-shim/retry.ts
function retry(codes, ms, work) {
  for (const deadline = performance.now() + ms; ; ) {
    try {
      return work();
    } catch (error) {
      if (!codes.includes(codeOf(error)) || performance.now() >= deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 10);
    }
  }
}
var codeOf, IN_USE, whenFree;
var init_retry = __esm({
  "host-shim/retry.ts"() {
    "use strict";
    codeOf = (error) => error.code ?? "";
    IN_USE = process.platform === "win32" ? ["EPERM", "EBUSY", "EACCES"] : [];
    whenFree = (work) => retry(IN_USE, 500, work);
  }
});

// host-shim/replace-file.ts
function destination(path) {
  if (import_node_fs.default.statSync(path, { throwIfNoEntry: false })) return import_node_fs.default.realpathSync(path);
  if (!import_node_fs.default.lstatSync(path, { throwIfNoEntry: false })) return path;
  return destination((0, import_node_path.resolve)(import_node_fs.default.realpathSync((0, import_node_path.dirname)(path)), import_node_fs.default.readlinkSync(path)));
}
function makeFolder(path) {
  if (!import_node_fs.default.existsSync(path)) import_node_fs.default.mkdirSync(path, { recursive: true, mode: 448 });
}
function createFile(path, content, like) {
  const file = import_node_fs.default.openSync(path, "wx", 384);
  try {
    try {
      import_node_fs.default.writeFileSync(file, content);
      if (like) adopt(file, like);
      import_node_fs.default.fsyncSync(file);
    } finally {
      import_node_fs.default.closeSync(file);
    }
  } catch (error) {
    import_node_fs.default.rmSync(path, { force: true });
    throw error;
  }
}
function adopt(file, { mode, uid, gid }) {
  try {
    import_node_fs.default.fchmodSync(file, mode);
    import_node_fs.default.fchownSync(file, uid, gid);
  } catch {
  }
}
function replaceFile(path, content, mode) {
  const target = destination(path);
  const draft = `${target}.${Math.random().toString(36).slice(2)}.tmp`;
  makeFolder((0, import_node_path.dirname)(target));
  const old = import_node_fs.default.statSync(target, { throwIfNoEntry: false });
  createFile(draft, content, old && { ...old, mode: mode ?? old.mode });
  try {
    whenFree(() => import_node_fs.default.renameSync(draft, target));
  } catch (error) {
    import_node_fs.default.rmSync(draft, { force: true });
    throw error;
  }
}
var import_node_fs, import_node_path;
var init_replace_file = __esm({
  "host-shim/replace-file.ts"() {
    "use strict";
    import_node_fs = __toESM(require_node_fs(), 1);
    import_node_path = __toESM(require_node_path(), 1);
    init_retry();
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
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options3 && options3.forever && !timeouts.length) {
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
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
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
    function probe(file, fs5, callback) {
      const cachedPrecision = fs5[cacheSymbol];
      if (cachedPrecision) {
        return fs5.stat(file, (err, stat) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs5.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs5.stat(file, (err2, stat) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs5, cacheSymbol, { value: precision });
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
    var fs5 = __require("node:fs");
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
        fs: fs5,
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
        fs: fs5,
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
        fs: fs5,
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
    var fs5 = __require("node:fs");
    function createSyncFs(fs6) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs6 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs6[`${method}Sync`](...args);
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
      options3.fs = createSyncFs(options3.fs || fs5);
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

// host-shim/files.ts
var import_node_buffer, import_node_fs2, import_node_path2, lockfile, crypto, STALE_LOCK_MS, kindOf, Files;
var init_files = __esm({
  "host-shim/files.ts"() {
    "use strict";
    import_node_buffer = __toESM(require_node_buffer(), 1);
    import_node_fs2 = __toESM(require_node_fs(), 1);
    import_node_path2 = __toESM(require_node_path(), 1);
    init_replace_file();
    init_retry();
    lockfile = () => require_proper_lockfile();
    crypto = () => __require("node:crypto");
    STALE_LOCK_MS = 4e3;
    kindOf = (entry) => entry.isFile() ? "f" : entry.isDirectory() ? "d" : entry.isSymbolicLink() ? "l" : "o";
    Files = class {
      held = /* @__PURE__ */ new Map();
      lockWaitMs;
      piece;
      constructor(waitsForLocks) {
        this.lockWaitMs = waitsForLocks ? STALE_LOCK_MS * 2 : 0;
      }
      read(path) {
        return import_node_fs2.default.readFileSync(path);
      }
      write(path, bytes) {
        replaceFile(path, bytes);
      }
      rename(from, to) {
        whenFree(() => import_node_fs2.default.renameSync(from, to));
      }
      remove(path) {
        import_node_fs2.default.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      }
      /** The kind (`x` for a file that may be run), the size, `/` and the stamp. */
      stat(path) {
        const stat = import_node_fs2.default.statSync(path, { throwIfNoEntry: false });
        if (!stat) return void 0;
        const { ino, size, mode, mtimeMs, ctimeMs } = stat;
        return `${stat.isFile() && mode & 64 ? "x" : kindOf(stat)}${size}/${ino}:${size}:${mtimeMs}:${ctimeMs}`;
      }
      /** Each entry's kind (`u` if its name is not UTF-8) and name, joined with `/`. */
      list(path) {
        const entries = import_node_fs2.default.readdirSync(path, { withFileTypes: true, encoding: "buffer" });
        return entries.map((entry) => ((0, import_node_buffer.isUtf8)(entry.name) ? kindOf(entry) : "u") + entry.name).join("/");
      }
      makeDir(path) {
        makeFolder(path);
      }
      copy(from, to) {
        import_node_fs2.default.copyFileSync(from, to, import_node_fs2.default.constants.COPYFILE_FICLONE);
      }
      link(target, path) {
        import_node_fs2.default.symlinkSync(target, path);
      }
      readLink(path) {
        return import_node_fs2.default.readlinkSync(path);
      }
      realPath(path) {
        return import_node_fs2.default.realpathSync.native(path);
      }
      digest(path) {
        const [hash, file] = [crypto().createHash("sha256"), import_node_fs2.default.openSync(path, "r")];
        this.piece ??= Buffer.allocUnsafe(1 << 20);
        try {
          for (let size = import_node_fs2.default.readSync(file, this.piece); size > 0; size = import_node_fs2.default.readSync(file, this.piece)) {
            hash.update(this.piece.subarray(0, size));
          }
        } finally {
          import_node_fs2.default.closeSync(file);
        }
        return hash.digest("hex");
      }
      /** A folder that is not there yet counts as its parent does. */
      isWritable(path) {
        if (!import_node_fs2.default.existsSync(path) && (0, import_node_path2.dirname)(path) !== path) return this.isWritable((0, import_node_path2.dirname)(path));
        import_node_fs2.default.accessSync(path, import_node_fs2.default.constants.W_OK);
        return import_node_fs2.default.statSync(path).isDirectory();
      }
      modified(path) {
        return import_node_fs2.default.statSync(path).mtimeMs;
      }
      lock(path) {
        this.makeDir((0, import_node_path2.dirname)(path));
        const options3 = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {
        } };
        const made = import_node_fs2.default.statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        if (made > Date.now() + STALE_LOCK_MS) import_node_fs2.default.utimesSync(`${path}.lock`, 0, 0);
        try {
          this.held.set(
            path,
            retry(["ELOCKED"], this.lockWaitMs, () => whenFree(() => lockfile().lockSync(path, options3)))
          );
        } catch (error) {
          const code = codeOf(error);
          throw code === "ELOCKED" ? { code, message: path } : error;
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

// builtin:node:url
var require_node_url = __commonJS({
  "builtin:node:url"(exports, module) {
    module.exports = __require("node:url");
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
      engineOf: () => engineOf,
      initSync: () => initSync,
      pageOutline: () => pageOutline,
      pagePart: () => pagePart,
      pdfPage: () => pdfPage,
      rankPassages: () => rankPassages,
      readPage: () => readPage,
      readReplies: () => readReplies,
      say: () => say2,
      upload: () => upload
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
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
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
    function pageOutline(page) {
      const ret = wasm.pageOutline(page);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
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
    function pdfPage(about, first, texts) {
      const val2 = +first;
      const ptr0 = passArrayJsValueToWasm0(texts, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.pdfPage(about, val2, ptr0, len0);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function rankPassages(query, page) {
      const ptr0 = passStringToWasm0(query, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.rankPassages(ptr0, len0, page);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function readPage(url, content_type, bytes) {
      let ptr0, len0, ptr1, len1, ptr2, len2;
      try {
        ptr0 = passStringToWasm0(url, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passStringToWasm0(content_type, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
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
      const ret = wasm.readPage(ptr0, len0, ptr1, len1, ptr2, len2);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function readReplies(replies, bodies, all) {
      const val2 = +all;
      const ptr0 = passArrayJsValueToWasm0(bodies, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.readReplies(replies, ptr0, len0, val2);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function say2(code, args) {
      const ptr0 = passStringToWasm0(code, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.say(ptr0, len0, args);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function upload(url, headers, id, bytes, signal) {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passStringToWasm0(url, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passStringToWasm0(id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      const ret = wasm.upload(ptr0, len0, headers, ptr1, len1, bytes, isLikeNone(signal) ? 0 : addToExternrefTable0(signal));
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
        __wbg_copy_c35e7ae4f0f5e8e6: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.copy(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_digest_2727b9b3228a1aac: function() {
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
        __wbg_isWritable_b267da1e7aca985a: function() {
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
        __wbg_link_c86abbd2a8d014ea: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.link(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_list_5294886faab8594d: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.list(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_lock_8a1c7f14750f9e2c: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.lock(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_makeDir_285f68539a37698d: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.makeDir(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_message_26a5ff4efdfa13dc: function(arg0) {
          const ret = arg0.message;
          return ret;
        },
        __wbg_modified_e23f792d8a6ad86a: function() {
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
              const a = state0.a;
              state0.a = 0;
              try {
                return wasm_bindgen__convert__closures_____invoke__h1a42cc5d005b2083(a, state0.b, arg02, arg12);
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
        __wbg_readLink_3c187df363e15cf0: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.readLink(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_read_4ba36839f2927702: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.read(getStringFromWasm0(arg2, arg3));
            const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_realPath_de9e674f7cf15e09: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg1.realPath(getStringFromWasm0(arg2, arg3));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg_remove_9ac8492d54c2edc4: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.remove(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_rename_57171801cf3da0b5: function() {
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
        __wbg_stat_f622384c331e834f: function() {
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
        __wbg_subarray_634e19f4ececfa14: function(arg0, arg1, arg2) {
          const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
          return ret;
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
        __wbg_unlock_ce04260f424cfce8: function(arg0, arg1, arg2) {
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
        __wbg_write_08474fa22a3ec45a: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.write(getStringFromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbindgen_generic_0000000000000001: function(arg0, arg1) {
          const ret = makeMutClosure(arg0, arg1, wasm_bindgen__convert__closures_____invoke__h152ea35cf9f755ef);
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
    function wasm_bindgen__convert__closures_____invoke__h152ea35cf9f755ef(arg0, arg1, arg2) {
      const ret = wasm.wasm_bindgen__convert__closures_____invoke__h152ea35cf9f755ef(arg0, arg1, arg2);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function wasm_bindgen__convert__closures_____invoke__h1a42cc5d005b2083(arg0, arg1, arg2, arg3) {
      wasm.wasm_bindgen__convert__closures_____invoke__h1a42cc5d005b2083(arg0, arg1, arg2, arg3);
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
    function passArrayJsValueToWasm0(array, malloc) {
      const ptr = malloc(array.length * 4, 4) >>> 0;
      for (let i = 0; i < array.length; i++) {
        const add = addToExternrefTable0(array[i]);
        getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
      }
      WASM_VECTOR_LEN = array.length;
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

// host-shim/wasm.ts
async function precompile() {
  try {
    compiled = await WebAssembly.compile((0, import_node_fs3.readFileSync)(wasmFile));
  } catch {
  }
}
function instantiate() {
  const wasm = bindings();
  wasm.initSync({ module: wasmModule() });
  return wasm;
}
var import_node_fs3, wasmFile, compiled, wasmModule;
var init_wasm = __esm({
  "host-shim/wasm.ts"() {
    "use strict";
    import_node_fs3 = __toESM(require_node_fs(), 1);
    init_bindings();
    wasmFile = new URL("core.wasm", import.meta.url);
    wasmModule = () => compiled ??= new WebAssembly.Module((0, import_node_fs3.readFileSync)(wasmFile));
  }
});

// host-shim/message.ts
function say(code, ...[args]) {
  const given = Object.entries(args ?? {}).map(
    ([name, value]) => [name, isMessage(value) ? value : verbatim(String(value))]
  );
  try {
    speaker ??= instantiate();
  } catch (error) {
    return verbatim(`${(0, import_node_url.fileURLToPath)(wasmFile)} could not be read; install Sextant again (${error})`);
  }
  return speaker.say(code, Object.fromEntries(given));
}
var import_node_url, isMessage, verbatim, speaker, inEnglish;
var init_message = __esm({
  "host-shim/message.ts"() {
    "use strict";
    import_node_url = __toESM(require_node_url(), 1);
    init_wasm();
    isMessage = (value) => typeof value === "object" && value !== null && "en" in value && "zh" in value && "code" in value;
    verbatim = (text3) => ({ code: "verbatim", args: { text: text3 }, en: text3, zh: text3 });
    inEnglish = (_, value) => isMessage(value) ? value.en : value;
  }
});

// host-shim/core.ts
async function whenUnlocked(work) {
  for (const deadline = performance.now() + LOCK_PATIENCE_MS; ; ) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof CoreError && error.code === "LOCKED") || performance.now() > deadline) throw error;
      await new Promise((resolve3) => setTimeout(resolve3, 5 + Math.random() * 20));
    }
  }
}
function here(rowConfig) {
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : (0, import_node_path3.join)((0, import_node_os.homedir)(), ".dsh");
  return {
    dshHome: (0, import_node_path3.resolve)(home.replace(/^~(?=$|[\\/])/, () => (0, import_node_os.homedir)())),
    userHome: (0, import_node_os.homedir)(),
    cwd: process.cwd(),
    platform: process.platform,
    env: { ...process.env },
    root: process.getuid?.() === 0,
    utcOffsetMinutes: -(/* @__PURE__ */ new Date()).getTimezoneOffset(),
    rowConfig
  };
}
var import_node_os, import_node_path3, CoreError, messageOf, explain, LOCK_PATIENCE_MS, Core;
var init_core = __esm({
  "host-shim/core.ts"() {
    "use strict";
    import_node_os = __toESM(require_node_os(), 1);
    import_node_path3 = __toESM(require_node_path(), 1);
    init_files();
    init_message();
    init_wasm();
    CoreError = class extends Error {
      status;
      code;
      /** `message` in both languages. */
      text;
      constructor({ status: status2, code, message }) {
        super(message.en);
        this.text = message;
        this.status = status2;
        this.code = code;
      }
    };
    messageOf = (error) => error instanceof Error ? error.message : String(error);
    explain = (error) => error instanceof CoreError ? error.text : verbatim(messageOf(error));
    LOCK_PATIENCE_MS = 6e3;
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
          this.instance ??= this.start();
          return work(this.instance, this.now());
        } catch (thrown) {
          if (!(thrown instanceof Error)) throw new CoreError(thrown);
          this.lastTrap = say("core.restarted", { why: thrown.message });
          const error = new CoreError({ status: 500, code: "TRAPPED", message: this.lastTrap });
          this.instance = void 0;
          this.files.unlockAll();
          for (const listener of this.onTrap) listener(error);
          throw error;
        }
      }
      now() {
        return Date.now();
      }
      start() {
        const instance = new (instantiate()).Core(this.place, this.files);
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

// builtin:node:dns
var require_node_dns = __commonJS({
  "builtin:node:dns"(exports, module) {
    module.exports = __require("node:dns");
  }
});

// builtin:node:events
var require_node_events = __commonJS({
  "builtin:node:events"(exports, module) {
    module.exports = __require("node:events");
  }
});

// builtin:node:net
var require_node_net = __commonJS({
  "builtin:node:net"(exports, module) {
    module.exports = __require("node:net");
  }
});

// host-shim/net/failures.ts
var proxyFault, proxyRefusal, reasonOf;
var init_failures = __esm({
  "host-shim/net/failures.ts"() {
    "use strict";
    init_core();
    init_message();
    proxyFault = (message) => new CoreError({ status: 502, code: "PROXY", message });
    proxyRefusal = (proxy, why) => new CoreError({ status: 502, code: "PROXY_REFUSED", message: say("network.proxy_refused", { proxy, why }) });
    reasonOf = (error) => error.code ?? error.message;
  }
});

// host-shim/net/sockets.ts
async function openSocket({ secure, timeoutMs, ...options3 }, handshake) {
  const tls = secure ? await import("node:tls") : void 0;
  options3.signal?.throwIfAborted();
  const servername = (0, import_node_net.isIP)(options3.host ?? "") ? void 0 : options3.host;
  const socket = tls ? tls.connect({ ...options3, servername }) : (0, import_node_net.connect)(options3);
  socket.setNoDelay().on("error", () => {
  });
  const timer = setTimeout(() => socket.destroy(socketError("ETIMEDOUT")), timeoutMs);
  try {
    await (0, import_node_events.once)(socket, tls ? "secureConnect" : "connect");
    await handshake?.(socket);
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
async function readBytes(socket, size) {
  if (size === 0) return Buffer.alloc(0);
  let wake = () => {
  };
  const onEvent = () => wake();
  socket.on("readable", onEvent).on("close", onEvent);
  try {
    for (; ; ) {
      const bytes = socket.read(size);
      if (bytes?.length === size) return bytes;
      if (bytes || socket.destroyed) throw socket.errored ?? socketError("ECONNRESET");
      await new Promise((resolve3) => {
        wake = resolve3;
      });
    }
  } finally {
    socket.off("readable", onEvent).off("close", onEvent);
  }
}
var import_node_events, import_node_net, socketError, authority;
var init_sockets = __esm({
  "host-shim/net/sockets.ts"() {
    "use strict";
    import_node_events = __toESM(require_node_events(), 1);
    import_node_net = __toESM(require_node_net(), 1);
    socketError = (code) => Object.assign(new Error(code), { code });
    authority = (host, port) => `${(0, import_node_net.isIP)(host) === 6 ? `[${host}]` : host}:${port}`;
  }
});

// host-shim/net/socks.ts
async function readVersion(socket) {
  if (await readByte(socket) !== VERSION) throw socketError("EPROTO");
}
async function readMessage(socket) {
  await readVersion(socket);
  const [code = 0, , type] = await readBytes(socket, 3);
  let host;
  if (type === ADDRESS.name) host = String(await readCounted(socket));
  else if (type === ADDRESS.ipv6) host = (await readBytes(socket, 16)).toString("hex").replace(/.{4}(?!$)/g, "$&:");
  else host = (await readBytes(socket, 4)).join(".");
  return { code, host, port: (await readBytes(socket, 2)).readUInt16BE() };
}
function writeMessage(socket, code, host, port) {
  if (Buffer.byteLength(host) > 255) throw socketError("ENAMETOOLONG");
  const address = (0, import_node_net2.isIPv4)(host) ? [ADDRESS.ipv4, ...host.split(".").map(Number)] : [ADDRESS.name, ...counted(host)];
  socket.write(Buffer.from([VERSION, code, 0, ...address, port >> 8, port & 255]));
}
async function greet(socket, login) {
  const methods = login ? [METHOD.none, METHOD.login] : [METHOD.none];
  socket.write(Buffer.from([VERSION, methods.length, ...methods]));
  await readVersion(socket);
  const method = await readByte(socket);
  if (method !== METHOD.login || !login) return method === METHOD.none;
  socket.write(Buffer.from([1, ...login.flatMap(counted)]));
  return (await readBytes(socket, 2))[1] === 0;
}
async function askToConnect(socket, host, port) {
  writeMessage(socket, CONNECT, host, port);
  const { code } = await readMessage(socket);
  return code === 0 ? void 0 : `SOCKS5: ${REPLIES[code] ?? code}`;
}
async function accept(client) {
  await readVersion(client);
  await readCounted(client);
  client.write(Buffer.from([VERSION, METHOD.none]));
  const { code, host, port } = await readMessage(client);
  if (code !== CONNECT) throw socketError("EPROTO");
  return { host, port };
}
function answer(client, isConnected) {
  writeMessage(client, isConnected ? 0 : 1, "0.0.0.0", 0);
}
var import_node_net2, VERSION, CONNECT, METHOD, ADDRESS, REPLIES, readByte, readCounted, counted;
var init_socks = __esm({
  "host-shim/net/socks.ts"() {
    "use strict";
    import_node_net2 = __toESM(require_node_net(), 1);
    init_sockets();
    VERSION = 5;
    CONNECT = 1;
    METHOD = { none: 0, login: 2 };
    ADDRESS = { ipv4: 1, name: 3, ipv6: 4 };
    REPLIES = [
      "succeeded",
      "general failure",
      "not allowed",
      "network unreachable",
      "host unreachable",
      "connection refused",
      "TTL expired"
    ];
    readByte = async (socket) => (await readBytes(socket, 1)).readUInt8();
    readCounted = async (socket) => readBytes(socket, await readByte(socket));
    counted = (text3) => [Buffer.byteLength(text3), ...Buffer.from(text3)];
  }
});

// host-shim/net/proxy.ts
async function readStatus(socket) {
  let head = String(await readBytes(socket, 1));
  while (!/\n\r?\n$/.test(head.slice(-3))) {
    if (!"HTTP/".startsWith(head.slice(0, 5)) || head.length > MAX_HEAD_BYTES) throw socketError("EPROTO");
    head += await readBytes(socket, 1);
  }
  return Number(head.split(" ", 2)[1]?.slice(0, 3));
}
var SUSPICION_MS, CHECK_TIMEOUT_MS, TRUSTED_MS, CONDEMNED_MS, TUNNEL_TIMEOUT_MS, MAX_HEAD_BYTES, ProxyClient;
var init_proxy = __esm({
  "host-shim/net/proxy.ts"() {
    "use strict";
    init_core();
    init_message();
    init_failures();
    init_sockets();
    init_socks();
    SUSPICION_MS = 500;
    CHECK_TIMEOUT_MS = 2500;
    TRUSTED_MS = 1e4;
    CONDEMNED_MS = 2e3;
    TUNNEL_TIMEOUT_MS = 15e3;
    MAX_HEAD_BYTES = 16384;
    ProxyClient = class {
      way;
      signal;
      workedAt = Number.NEGATIVE_INFINITY;
      silence;
      checking;
      /** `signal` closes every connection. */
      constructor(way, signal) {
        this.way = way;
        this.signal = signal;
      }
      /** Even plain HTTP gets a tunnel, so that the proxy's refusal is never taken for the site's. */
      async tunnel(host, port, signal) {
        if (this.silence && performance.now() - this.silence.at < CONDEMNED_MS) throw this.silence.fault;
        const { server, name } = this.way;
        const giveUp = new AbortController();
        let isPending = true;
        const suspicion = setTimeout(() => {
          if (this.hasJustWorked()) return;
          this.check().catch((fault) => {
            if (!isPending || this.hasJustWorked() || fault.cause?.code !== "ETIMEDOUT") return;
            this.silence = { at: performance.now(), fault };
            giveUp.abort(fault);
          });
        }, SUSPICION_MS);
        try {
          const limits = { timeoutMs: TUNNEL_TIMEOUT_MS, signal: AbortSignal.any([signal, giveUp.signal]) };
          const socket = await this.open(server.scheme, limits, (socket2) => this.request(socket2, host, port));
          this.workedAt = performance.now();
          return socket;
        } catch (error) {
          giveUp.signal.throwIfAborted();
          if (error instanceof CoreError || signal.aborted) throw error;
          await this.check();
          throw proxyRefusal(name, reasonOf(error));
        } finally {
          isPending = false;
          clearTimeout(suspicion);
        }
      }
      /** Rejects unless the proxy answers in the protocol that its address names. No site is named to it. */
      check() {
        this.checking ??= this.diagnose().finally(() => {
          this.checking = void 0;
        });
        return this.checking;
      }
      async diagnose() {
        const { server, name: proxy } = this.way;
        const done = new AbortController();
        const limits = { timeoutMs: CHECK_TIMEOUT_MS, signal: AbortSignal.any([this.signal, done.signal]) };
        const hail = (scheme) => this.open(scheme, limits, (socket) => this.hail(socket, scheme));
        const otherScheme = server.scheme === "http" ? "socks5" : "http";
        const speaksOther = hail(otherScheme).then(Boolean, () => false);
        try {
          await hail(server.scheme);
        } catch (error) {
          if (error instanceof CoreError) throw error;
          const why = reasonOf(error);
          if (why === "ECONNRESET" && this.hasJustWorked()) return;
          const mismatch = otherScheme === "http" ? "network.proxy_is_http" : "network.proxy_is_socks";
          const message = await speaksOther ? say(mismatch, { proxy }) : say("network.proxy_down", { proxy, why });
          throw Object.assign(proxyFault(message), { cause: error });
        } finally {
          done.abort();
        }
      }
      hasJustWorked() {
        return performance.now() - this.workedAt < TRUSTED_MS;
      }
      open(scheme, limits, handshake) {
        const { host, port } = this.way.server;
        return openSocket({ host, port, secure: scheme === "https", ...limits }, handshake);
      }
      /** Any answer in the protocol will do. The login is sent only in the protocol that it was given for. */
      async hail(socket, scheme) {
        if (scheme !== "socks5") {
          socket.write("OPTIONS * HTTP/1.0\r\n\r\n");
          await readStatus(socket);
        } else if (this.way.server.scheme === "socks5") await this.logIn(socket);
        else await greet(socket, null);
      }
      async logIn(socket) {
        if (!await greet(socket, this.way.server.login)) throw this.wantsLogin();
      }
      async request(socket, host, port) {
        const { server, name } = this.way;
        if (server.scheme === "socks5") {
          await this.logIn(socket);
          const refusal2 = await askToConnect(socket, host, port);
          if (refusal2) throw proxyRefusal(name, refusal2);
          return;
        }
        const target = authority(host, port);
        const login = server.login && `Proxy-Authorization: Basic ${Buffer.from(server.login.join(":")).toString("base64")}\r
`;
        socket.write(`CONNECT ${target} HTTP/1.1\r
Host: ${target}\r
${login ?? ""}\r
`);
        const status2 = await readStatus(socket);
        if (status2 === 407) throw this.wantsLogin();
        if (!(status2 >= 200 && status2 < 300)) throw proxyRefusal(name, `HTTP ${status2}`);
      }
      wantsLogin() {
        return proxyFault(say("network.proxy_login", { proxy: this.way.name }));
      }
    };
  }
});

// host-shim/net/connections.ts
var connections_exports = {};
__export(connections_exports, {
  Connections: () => Connections
});
function addressesOf(host, options3 = {}) {
  return new Promise((resolve3, reject) => {
    import_node_dns.default.lookup(
      host,
      { ...options3, all: true },
      (error, found) => error ? reject(error) : resolve3(found.map(({ address }) => address))
    );
  });
}
var import_node_dns, import_node_events2, import_node_net3, CONNECT_TIMEOUT_MS, Connections;
var init_connections = __esm({
  "host-shim/net/connections.ts"() {
    "use strict";
    import_node_dns = __toESM(require_node_dns(), 1);
    import_node_events2 = __toESM(require_node_events(), 1);
    import_node_net3 = __toESM(require_node_net(), 1);
    init_proxy();
    init_sockets();
    CONNECT_TIMEOUT_MS = 1e4;
    Connections = class {
      core;
      newDispatcher;
      dispatchers = /* @__PURE__ */ new Map();
      proxies = /* @__PURE__ */ new Map();
      /** Also ends the connections that are still being made, which would keep the CLI from exiting. */
      closing = new AbortController();
      constructor(core, newDispatcher) {
        this.core = core;
        this.newDispatcher = newDispatcher;
        (0, import_node_events2.setMaxListeners)(0, this.closing.signal);
      }
      /** One for each plan, so that a connection which was not screened is never reused for a request that must be. */
      dispatcher(plan) {
        const key = JSON.stringify(plan);
        const dispatcher = this.dispatchers.get(key) ?? this.newDispatcher((host, port) => this.open(plan, host, port, this.closing.signal));
        this.dispatchers.set(key, dispatcher);
        return dispatcher;
      }
      proxy(way) {
        const key = JSON.stringify(way);
        const proxy = this.proxies.get(key) ?? new ProxyClient(way, this.closing.signal);
        this.proxies.set(key, proxy);
        return proxy;
      }
      async open({ way, isScreened }, host, port, signal) {
        if (way.kind !== "proxy") {
          const lookup = isScreened ? this.screenedLookup : void 0;
          return openSocket({ host, port, lookup, signal, timeoutMs: CONNECT_TIMEOUT_MS });
        }
        if (isScreened) {
          const addresses = await addressesOf(host).catch(() => []);
          this.core.call("network.screen", { host, addresses, isProxied: true });
        }
        return this.proxy(way).tunnel(host, port, signal);
      }
      async close() {
        const closed = [...this.dispatchers.values()].map((dispatcher) => dispatcher.destroy());
        this.closing.abort();
        await Promise.all(closed);
      }
      /** The socket gets only the addresses that the core lets through, so what is checked is what is connected to. */
      screenedLookup = (host, options3, answer2) => {
        addressesOf(host, options3).then((addresses) => this.core.call("network.screen", { host, addresses, isProxied: false })).then(
          (usable) => {
            const found = usable.map((address) => ({ address, family: (0, import_node_net3.isIP)(address) }));
            if (options3.all) answer2(null, found);
            else answer2(null, found[0]?.address ?? "", found[0]?.family);
          },
          (error) => answer2(error, [])
        );
      };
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
    printable = (text3) => text3.replace(/[^\P{Cc}\n\t]/gu, "");
  }
});

// builtin:node:crypto
var require_node_crypto = __commonJS({
  "builtin:node:crypto"(exports, module) {
    module.exports = __require("node:crypto");
  }
});

// host-shim/reader/copy.ts
function readCopy(tools, job, bodies, options3) {
  const [reply, bytes] = [job.replies[0], bodies[0]];
  if (job.isPdf) return readPdf(tools, { key: (0, import_node_crypto.randomUUID)(), bytes }, reply.url, options3);
  return tools.threads.run("readReplies", [job.replies, bodies, false], options3).then(({ page, findings }) => textCopy(tools, page, findings, findings.keepsBody ? { reply, bytes } : void 0));
}
function textCopy({ core, threads }, main, findings, source) {
  let all;
  return {
    findings,
    async page(asking) {
      if (!source || !core.call("reader.needs", asking.fragment).all) return main;
      all ??= (await threads.run("readReplies", [[source.reply], [source.bytes], true], asking)).page;
      return all;
    }
  };
}
async function readPdf({ core, threads }, file, url, options3) {
  const { page: about, findings } = await threads.run("readPdf", [file, url], options3);
  const texts = new Array(about.pageCount ?? 0).fill("");
  const sizes = new Array(texts.length).fill(null);
  return {
    findings,
    async page(asking) {
      const { purpose, fragment, askedAt } = asking;
      for (; ; ) {
        const elapsedMs = Math.round(performance.now() - askedAt);
        const step = core.call("reader.pdfStep", { purpose, fragment, sizes, elapsedMs });
        const { first, last } = step;
        if (step.kind === "show") {
          const page = await threads.run("pdfPage", [about, first, texts.slice(first - 1, last)], asking);
          return step.note ? { ...page, notes: [step.note] } : page;
        }
        const converted = await threads.run("convertPdf", [file, first, last], asking);
        if (!Array.isArray(converted)) core.call("reader.check", converted);
        for (let at = first - 1; at < last; at++) {
          const text3 = converted[at - first + 1] ?? "";
          texts[at] = text3;
          sizes[at] = Buffer.byteLength(text3);
        }
      }
    }
  };
}
var import_node_crypto;
var init_copy = __esm({
  "host-shim/reader/copy.ts"() {
    "use strict";
    import_node_crypto = __toESM(require_node_crypto(), 1);
  }
});

// builtin:node:worker_threads
var require_node_worker_threads = __commonJS({
  "builtin:node:worker_threads"(exports, module) {
    module.exports = __require("node:worker_threads");
  }
});

// host-shim/reader/threads.ts
var import_node_events3, import_node_worker_threads, MAX_THREADS, MAX_UNHURRIED, START_MS, JOB_S, IDLE_MS, failure, Threads;
var init_threads = __esm({
  "host-shim/reader/threads.ts"() {
    "use strict";
    import_node_events3 = __toESM(require_node_events(), 1);
    import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
    init_core();
    init_message();
    init_wasm();
    MAX_THREADS = 4;
    MAX_UNHURRIED = 2;
    START_MS = 100;
    JOB_S = 60;
    IDLE_MS = 12e4;
    failure = (message) => new CoreError({ status: 500, code: "TRAPPED", message });
    Threads = class {
      threads = [];
      waiting = [];
      /** Rejects with a `CoreError`, or with the reason of `signal`. */
      async run(name, args, { signal, isUrgent = false } = {}) {
        signal?.throwIfAborted();
        const job = { ...Promise.withResolvers(), message: [name, args], isUrgent };
        const listener = signal && (0, import_node_events3.addAbortListener)(signal, () => this.abandon(job, signal.reason));
        this.waiting.push(job);
        this.assign();
        try {
          return await job.promise;
        } finally {
          listener?.[Symbol.dispose]();
        }
      }
      warm() {
        if (this.threads.length === 0) this.rest(this.start());
      }
      stop() {
        const error = failure(say("reader.closed"));
        for (const job of this.waiting.splice(0)) job.reject(error);
        for (const thread of this.threads) this.end(thread, error);
      }
      assign() {
        for (; ; ) {
          const unhurried = this.threads.filter(({ job: job2 }) => job2 && !job2.isUrgent).length;
          const job = this.waiting.find((job2) => job2.isUrgent) ?? (unhurried < MAX_UNHURRIED ? this.waiting[0] : void 0);
          const free = this.threads.find((thread) => !thread.job);
          const mayStart = this.threads.length < MAX_THREADS && this.threads.every((thread) => thread.isSlow);
          if (!job || !(free || mayStart)) return;
          this.waiting = this.waiting.filter((other) => other !== job);
          try {
            this.give(free ?? this.start(), job);
          } catch (error) {
            job.reject(failure(say("reader.failed", { why: messageOf(error) })));
          }
        }
      }
      start() {
        const worker = new import_node_worker_threads.Worker(new URL("reader.js", import.meta.url), { workerData: wasmModule(), execArgv: [] });
        const thread = { worker, ready: Promise.withResolvers(), timers: [] };
        worker.on("error", (error) => this.end(thread, failure(say("reader.failed", { why: messageOf(error) }))));
        worker.on("message", (done) => {
          if (done === "ready") return thread.ready.resolve();
          if ("refusal" in done) thread.job?.reject(new CoreError(done.refusal));
          else thread.job?.resolve(done.value);
          this.rest(thread);
          this.assign();
        });
        worker.unref();
        this.threads.push(thread);
        return thread;
      }
      give(thread, job) {
        thread.worker.postMessage(job.message);
        thread.timers.forEach(clearTimeout);
        thread.job = job;
        thread.timers = [setTimeout(() => this.end(thread, failure(say("reader.slow", { seconds: JOB_S }))), JOB_S * 1e3)];
        this.ifStillBusy(thread, () => {
          thread.isSlow = true;
          this.assign();
        });
      }
      ifStillBusy(thread, then) {
        const { job } = thread;
        void thread.ready.promise.then(() => thread.job === job && thread.timers.push(setTimeout(then, START_MS)));
      }
      rest(thread) {
        thread.timers.forEach(clearTimeout);
        Object.assign(thread, {
          job: void 0,
          isSlow: false,
          timers: [setTimeout(() => this.end(thread), IDLE_MS).unref()]
        });
      }
      abandon(job, reason) {
        job.reject(reason);
        this.waiting = this.waiting.filter((other) => other !== job);
        const thread = this.threads.find((thread2) => thread2.job === job);
        if (thread) this.ifStillBusy(thread, () => this.end(thread));
      }
      end(thread, error) {
        thread.timers.forEach(clearTimeout);
        thread.job?.reject(error);
        thread.job = void 0;
        thread.worker.removeAllListeners("message");
        void thread.worker.terminate();
        this.threads = this.threads.filter((other) => other !== thread);
        this.assign();
      }
    };
  }
});

// builtin:node:stream
var require_node_stream = __commonJS({
  "builtin:node:stream"(exports, module) {
    module.exports = __require("node:stream");
  }
});

// host-shim/browser/gate.ts
async function openGate(net, page, signal) {
  const failures = /* @__PURE__ */ new Map();
  const limits = { publicOnly: { allowHosts: page.allowHosts } };
  const start = new URL(page.url);
  function urlOf(host, port) {
    const plain = new URL(`http://${authority(host, port)}`);
    return port === 80 || plain.origin === start.origin ? plain : new URL(`https://${authority(host, port)}`);
  }
  async function serve(client) {
    const { host, port } = await accept(client);
    const url = urlOf(host, port);
    try {
      const site = await net.connect(url, limits, signal);
      failures.delete(url.host);
      answer(client, true);
      (0, import_node_stream.pipeline)(client, site, client, () => site.destroy());
    } catch (error) {
      failures.set(url.host, error);
      answer(client, false);
      client.end();
    }
  }
  signal.throwIfAborted();
  (0, import_node_events4.setMaxListeners)(0, signal);
  const server = (0, import_node_net4.createServer)({ noDelay: true }, (client) => {
    (0, import_node_stream.addAbortSignal)(signal, client).on("error", () => {
    });
    serve(client).catch(() => client.destroy());
  });
  server.maxConnections = MAX_CONNECTIONS;
  server.on("error", () => {
  });
  await (0, import_node_events4.once)(server.listen({ host: "127.0.0.1", port: 0, signal }), "listening", { signal });
  return { port: server.address().port, failureOf: (url) => failures.get(URL.parse(url)?.host ?? "") };
}
var import_node_events4, import_node_net4, import_node_stream, MAX_CONNECTIONS;
var init_gate = __esm({
  "host-shim/browser/gate.ts"() {
    "use strict";
    import_node_events4 = __toESM(require_node_events(), 1);
    import_node_net4 = __toESM(require_node_net(), 1);
    import_node_stream = __toESM(require_node_stream(), 1);
    init_sockets();
    init_socks();
    MAX_CONNECTIONS = 300;
  }
});

// builtin:node:fs/promises
var require_promises2 = __commonJS({
  "builtin:node:fs/promises"(exports, module) {
    module.exports = __require("node:fs/promises");
  }
});

// builtin:node:child_process
var require_node_child_process = __commonJS({
  "builtin:node:child_process"(exports, module) {
    module.exports = __require("node:child_process");
  }
});

// host-shim/processes.ts
function endAllOnWindows() {
  for (const pid of running) (0, import_node_child_process.spawnSync)(taskkill, taskkillArgs(pid), { windowsHide: true });
}
function watchOver() {
  if (windows) {
    process.off("exit", endAllOnWindows);
    if (running.size > 0) process.once("exit", endAllOnWindows);
    return;
  }
  if (!reaper) {
    reaper = (0, import_node_child_process.spawn)("/bin/sh", ["-c", REAPER], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      cwd: "/",
      env: {}
    });
    reaper.on("error", () => {
    }).unref();
    reaper.stdin?.on("error", () => {
    }).unref();
  }
  reaper.stdin?.write(`${[...running].join(" ")}
`);
  if (running.size > 0) return;
  reaper.stdin?.end();
  reaper = void 0;
}
function signalGroup(pid, signal) {
  try {
    process.kill(-pid, signal);
  } catch {
  }
}
function hasEnded(pid) {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
function startTree(program, args, options3 = {}) {
  const child = (0, import_node_child_process.spawn)(program, args, { ...options3, detached: !windows, windowsHide: true });
  const { pid } = child;
  if (pid === void 0) return child;
  running.add(pid);
  watchOver();
  child.once("exit", () => {
    if (!windows) signalGroup(pid, "SIGKILL");
    running.delete(pid);
    watchOver();
  });
  return child;
}
async function endTree(child, graceMs = 0) {
  const { pid } = child;
  if (pid === void 0 || !running.has(pid)) return;
  const exited = new Promise((resolve3) => child.once("exit", resolve3));
  if (windows) {
    const failed2 = await new Promise((resolve3) => (0, import_node_child_process.execFile)(taskkill, taskkillArgs(pid), { windowsHide: true }, resolve3));
    if (failed2) child.kill();
    await exited;
    return;
  }
  signalGroup(pid, graceMs > 0 ? "SIGTERM" : "SIGKILL");
  const timer = setTimeout(signalGroup, graceMs, pid, "SIGKILL");
  await exited;
  clearTimeout(timer);
}
var import_node_child_process, import_node_path6, windows, taskkill, taskkillArgs, REAPER, running, reaper;
var init_processes = __esm({
  "host-shim/processes.ts"() {
    "use strict";
    import_node_child_process = __toESM(require_node_child_process(), 1);
    import_node_path6 = __toESM(require_node_path(), 1);
    init_retry();
    windows = process.platform === "win32";
    taskkill = (0, import_node_path6.join)(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    taskkillArgs = (pid) => ["/pid", String(pid), "/t", "/f"];
    REAPER = 'while read -r line; do running=$line; done; for group in $running; do kill -s KILL -- "-$group"; done';
    running = /* @__PURE__ */ new Set();
  }
});

// host-shim/browser/devtools.ts
var import_node_events5, DevTools;
var init_devtools = __esm({
  "host-shim/browser/devtools.ts"() {
    "use strict";
    import_node_events5 = __toESM(require_node_events(), 1);
    DevTools = class extends import_node_events5.EventEmitter {
      output;
      signal;
      waiting = /* @__PURE__ */ new Map();
      lastId = 0;
      /** `signal` rejects every command, those under way and those to come. */
      constructor(output, input, signal) {
        super();
        this.output = output;
        this.signal = signal;
        signal.addEventListener("abort", () => {
          for (const { reject } of this.waiting.values()) reject(signal.reason);
        });
        for (const pipe of [input, output]) pipe.on("error", () => {
        });
        let partial = "";
        input.setEncoding("utf8").on("data", (chunk) => {
          const [first, ...rest] = chunk.split("\0");
          const messages = [partial + first, ...rest];
          partial = messages.pop() ?? "";
          for (const message of messages) this.receive(message);
        });
      }
      /** `sessionId` addresses a tab. */
      async send(method, params = {}, sessionId) {
        this.signal.throwIfAborted();
        const [id, reply] = [++this.lastId, Promise.withResolvers()];
        this.waiting.set(id, reply);
        this.output.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
        return reply.promise.finally(() => this.waiting.delete(id));
      }
      receive(text3) {
        try {
          const { id = 0, result, error, method, params } = JSON.parse(text3);
          if (method) this.emit(method, params);
          else if (error) this.waiting.get(id)?.reject(new Error(error.message));
          else this.waiting.get(id)?.resolve(result);
        } catch (error) {
          for (const { reject } of this.waiting.values()) reject(error);
        }
      }
    };
  }
});

// host-shim/browser/process.ts
async function removeAbandonedProfiles() {
  const names = (await (0, import_promises2.readdir)((0, import_node_os2.tmpdir)())).filter((name) => name.replace(/[a-z\d]{6}$/i, "") === PROFILE_PREFIX);
  await Promise.allSettled(
    names.map(async (name) => {
      const path = (0, import_node_path7.join)((0, import_node_os2.tmpdir)(), name);
      if (Date.now() - (await (0, import_promises2.lstat)(path)).mtimeMs > ABANDONED_MS) await (0, import_promises2.rm)(path, THOROUGHLY);
    })
  );
}
async function withBrowser({ program, args, preferences }, run2, work) {
  removeAbandonedProfiles().catch(() => {
  });
  const profile = await (0, import_promises2.mkdtemp)((0, import_node_path7.join)((0, import_node_os2.tmpdir)(), PROFILE_PREFIX));
  let end = async () => {
  };
  const onExit = () => {
    void end();
    try {
      (0, import_node_fs5.rmSync)(profile, THOROUGHLY);
    } catch {
    }
  };
  try {
    await (0, import_promises2.mkdir)((0, import_node_path7.join)(profile, "Default"));
    await (0, import_promises2.writeFile)((0, import_node_path7.join)(profile, "Default", "Preferences"), preferences);
    run2.signal.throwIfAborted();
    const child = startTree(program, [`--user-data-dir=${profile}`, ...args], {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
      // Its own temporary files then go with the profile.
      env: { ...process.env, TMPDIR: profile, TEMP: profile, TMP: profile }
    });
    end = async () => {
      await endTree(child);
      for (const pipe of child.stdio) pipe?.destroy();
    };
    process.once("exit", onExit);
    child.on("error", (error) => run2.abort(browserError(say("browser.not_started", { why: reasonOf(error) }))));
    child.on("exit", (code, signal) => run2.abort(browserError(say("browser.exited", { code: code ?? `${signal}` }))));
    const devTools = new DevTools(child.stdio[3], child.stdio[4], run2.signal);
    return await work(devTools);
  } finally {
    await end();
    run2.abort();
    await (0, import_promises2.rm)(profile, THOROUGHLY).catch(() => {
    });
    process.off("exit", onExit);
  }
}
var import_node_fs5, import_promises2, import_node_os2, import_node_path7, PROFILE_PREFIX, ABANDONED_MS, THOROUGHLY, browserError;
var init_process = __esm({
  "host-shim/browser/process.ts"() {
    "use strict";
    import_node_fs5 = __toESM(require_node_fs(), 1);
    import_promises2 = __toESM(require_promises2(), 1);
    import_node_os2 = __toESM(require_node_os(), 1);
    import_node_path7 = __toESM(require_node_path(), 1);
    init_core();
    init_message();
    init_failures();
    init_processes();
    init_devtools();
    PROFILE_PREFIX = "sextant-chrome-";
    ABANDONED_MS = 36e5;
    THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 };
    browserError = (message) => new CoreError({ status: 502, code: "BROWSER", message });
  }
});

// host-shim/browser/scripts.ts
var CHILDREN_OF, TEXT_LENGTH, snapshot;
var init_scripts = __esm({
  "host-shim/browser/scripts.ts"() {
    "use strict";
    CHILDREN_OF = `const childrenOf = (node) => {
  const assigned = node.assignedNodes?.()
  return assigned?.length ? assigned : (node.shadowRoot ?? node).childNodes
}`;
    TEXT_LENGTH = `{
  ${CHILDREN_OF}
  const lengthOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim().length
    if (['script', 'style', 'noscript'].includes(node.localName)) return 0
    let length = 0
    for (const child of childrenOf(node)) length += lengthOf(child)
    return length
  }
  document.body ? lengthOf(document.body) : 0
}`;
    snapshot = (maxBytes) => `{
  ${CHILDREN_OF}
  const inert = document.implementation.createHTMLDocument()
  const copyOf = (node) => {
    const copy = inert.importNode(node, node.localName === 'template')
    for (const child of childrenOf(node)) if (child.localName !== 'noscript') copy.appendChild(copyOf(child))
    return copy
  }
  const html = '<!DOCTYPE html>' + (document.documentElement ? copyOf(document.documentElement).outerHTML : '')
  const status = performance.getEntriesByType('navigation')[0]?.responseStatus || 200
  ;({ status, html: new TextEncoder().encode(html).length > ${maxBytes} ? null : html })
}`;
  }
});

// host-shim/browser/tab.ts
var BRINGS_TEXT, Tab;
var init_tab = __esm({
  "host-shim/browser/tab.ts"() {
    "use strict";
    BRINGS_TEXT = ["Document", "Script", "XHR", "Fetch"];
    Tab = class _Tab {
      devTools;
      /** Also the id of its main frame. */
      targetId;
      sessionId;
      requests = /* @__PURE__ */ new Set();
      hasRequested = false;
      /** The last address that the main frame asked for, and why that failed if it did. */
      navigation = { url: "" };
      /** In a context of its own, which alone has the proxy: what the browser does outside it has no way out. */
      static async open(devTools, proxyServer) {
        const proxy = { proxyServer, proxyBypassList: "<-loopback>" };
        const context = await devTools.send("Target.createBrowserContext", proxy);
        await devTools.send("Browser.setDownloadBehavior", { behavior: "deny", ...context });
        const target = await devTools.send("Target.createTarget", { url: "about:blank", ...context });
        const session = await devTools.send("Target.attachToTarget", { ...target, flatten: true });
        const tab = new _Tab(devTools, target.targetId, session.sessionId);
        await Promise.all([tab.send("Page.enable"), tab.send("Network.enable")]);
        return tab;
      }
      constructor(devTools, targetId, sessionId) {
        this.devTools = devTools;
        this.targetId = targetId;
        this.sessionId = sessionId;
        devTools.on("Network.requestWillBeSent", ({ requestId, type, frameId, request: request2, loaderId }) => {
          if (frameId !== targetId || !loaderId || !BRINGS_TEXT.includes(type)) return;
          if (type === "Document") {
            this.navigation = { requestId, url: request2.url };
            this.requests.clear();
          }
          this.requests.add(requestId);
          this.hasRequested = true;
        });
        devTools.on("Network.loadingFinished", ({ requestId }) => this.requests.delete(requestId));
        devTools.on("Network.loadingFailed", ({ requestId, errorText }) => {
          this.requests.delete(requestId);
          if (requestId === this.navigation.requestId) this.navigation.error = errorText;
        });
        devTools.on("Page.javascriptDialogOpening", () => {
          this.send("Page.handleJavaScriptDialog", { accept: false }).catch(() => {
          });
        });
      }
      /** Resolves once the document begins to arrive, or to why it does not. */
      async navigate(url) {
        return (await this.send("Page.navigate", { url })).errorText;
      }
      /** Whether it has waited for anything since the last call. */
      wasLoading() {
        const was = this.hasRequested || this.requests.size > 0;
        this.hasRequested = false;
        return was;
      }
      async frame() {
        return (await this.send("Page.getFrameTree")).frameTree.frame;
      }
      /** In a world that the page's scripts cannot alter. Rejects if the page goes elsewhere meanwhile. */
      async evaluate(expression) {
        const world = { frameId: this.targetId, worldName: "sextant" };
        const made = await this.send("Page.createIsolatedWorld", world);
        const params = { expression, contextId: made.executionContextId, returnByValue: true };
        const { result, exceptionDetails } = await this.send("Runtime.evaluate", params);
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
      }
      send(method, params) {
        return this.devTools.send(method, params, this.sessionId);
      }
    };
  }
});

// host-shim/browser/load.ts
var load_exports = {};
__export(load_exports, {
  load: () => load
});
function loadFailure(gate, url, browserSays = url.slice(0, 100)) {
  const failure2 = gate.failureOf(url);
  return failure2 instanceof CoreError ? failure2 : notLoaded(failure2 ? reasonOf(failure2) : browserSays);
}
async function settle(core, tab, gate, deadline) {
  const samples = [];
  for (; performance.now() < deadline; await (0, import_promises3.setTimeout)(SAMPLE_EVERY_MS)) {
    const { unreachableUrl } = await tab.frame();
    if (unreachableUrl) throw loadFailure(gate, unreachableUrl, tab.navigation.error);
    const textLength = await tab.evaluate(TEXT_LENGTH).catch(() => 0);
    samples.push({ atMs: Math.round(performance.now()), textLength, isLoading: tab.wasLoading() });
    if (core.call("browser.isSettled", samples)) return true;
  }
  return false;
}
async function read(core, tab, gate, page, deadline) {
  const error = await tab.navigate(page.url);
  if (error) throw loadFailure(gate, tab.navigation.url, error);
  const isSettled = await settle(core, tab, gate, deadline);
  const { html, status: status2 } = await tab.evaluate(snapshot(page.maxBytes));
  const { url, urlFragment = "" } = await tab.frame();
  if (!/^https?:/.test(url)) throw notLoaded(url.slice(0, 100));
  if (html === null) throw browserError(say("browser.too_large", { megabytes: Math.round(page.maxBytes / 2 ** 20) }));
  return { url: url + urlFragment, html: html.toWellFormed(), status: status2, isSettled };
}
async function load(net, page, signal) {
  signal.throwIfAborted();
  const run2 = new AbortController();
  const cancel = () => run2.abort(signal.reason);
  signal.addEventListener("abort", cancel);
  const deadline = performance.now() + page.limitMs;
  const giveUpMs = page.limitMs + GRACE_MS;
  const late = () => run2.abort(browserError(say("browser.late", { seconds: Math.round(giveUpMs / 1e3) })));
  const timer = setTimeout(late, giveUpMs);
  try {
    const gate = await openGate(net, page, run2.signal);
    const rules = `--host-resolver-rules=MAP ${GATE_HOST} 127.0.0.1:${gate.port}, MAP * ~NOTFOUND`;
    return await withBrowser({ ...page, args: [...page.args, rules] }, run2, async (devTools) => {
      devTools.on("Inspector.targetCrashed", () => run2.abort(browserError(say("browser.crashed"))));
      return read(net.core, await Tab.open(devTools, `socks5://${GATE_HOST}:${gate.port}`), gate, page, deadline);
    });
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof CoreError ? error : notLoaded(reasonOf(error));
  } finally {
    run2.abort();
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
}
var import_promises3, GATE_HOST, SAMPLE_EVERY_MS, GRACE_MS, notLoaded;
var init_load = __esm({
  "host-shim/browser/load.ts"() {
    "use strict";
    import_promises3 = __toESM(require_promises(), 1);
    init_core();
    init_message();
    init_failures();
    init_gate();
    init_process();
    init_scripts();
    init_tab();
    GATE_HOST = "gate.invalid";
    SAMPLE_EVERY_MS = 100;
    GRACE_MS = 3e3;
    notLoaded = (why) => browserError(say("browser.not_loaded", { why }));
  }
});

// host-shim/browser/page.ts
function oneAtATime() {
  let previous = Promise.resolve();
  return (net, page, signal) => new Promise((resolve3, reject) => {
    signal.throwIfAborted();
    const leaveQueue = () => reject(signal.reason);
    signal.addEventListener("abort", leaveQueue);
    previous = previous.then(async () => {
      signal.removeEventListener("abort", leaveQueue);
      return (await Promise.resolve().then(() => (init_load(), load_exports))).load(net, page, signal);
    }).then(resolve3, reject);
  });
}
var renderPage, renderResults;
var init_page = __esm({
  "host-shim/browser/page.ts"() {
    "use strict";
    renderPage = oneAtATime();
    renderResults = oneAtATime();
  }
});

// host-shim/machine.ts
var import_node_events6, Machine;
var init_machine = __esm({
  "host-shim/machine.ts"() {
    "use strict";
    import_node_events6 = __toESM(require_node_events(), 1);
    Machine = class {
      driven;
      waiters = /* @__PURE__ */ new Map();
      timer;
      callers = 0;
      constructor(driven) {
        this.driven = driven;
      }
      /** Rejects with the reason of `signal`, when that aborts. */
      async ask(start, signal) {
        signal?.throwIfAborted();
        const caller = ++this.callers;
        const step = start(caller);
        const waiter = Promise.withResolvers();
        const leave = () => {
          waiter.reject(signal?.reason);
          this.tell(() => this.driven.leave(caller));
        };
        const listener = signal && (0, import_node_events6.addAbortListener)(signal, leave);
        this.waiters.set(caller, waiter);
        try {
          this.take(step);
          return await waiter.promise;
        } finally {
          this.waiters.delete(caller);
          this.letProcessEnd();
          listener?.[Symbol.dispose]();
        }
      }
      waiter(caller) {
        return this.waiters.get(caller);
      }
      /** `work` is that which the event tells of. After a trap, ids start again: what was stopped must not speak for its namesake. */
      tell(event, work) {
        try {
          const step = work?.aborted ? null : event();
          if (step) this.take(step);
        } catch {
        }
      }
      failAll(error) {
        clearTimeout(this.timer);
        for (const waiter of this.waiters.values()) waiter.reject(error);
      }
      take(step) {
        clearTimeout(this.timer);
        if (step.wakeInMs !== null) this.timer = setTimeout(() => this.tell(this.driven.wake), step.wakeInMs);
        this.letProcessEnd();
        this.driven.carryOut(step);
      }
      /** With nobody waiting, the timer only tidies up. */
      letProcessEnd() {
        if (this.waiters.size === 0) this.timer?.unref();
      }
    };
  }
});

// host-shim/search/http.ts
async function request(net, { url, method, headers, body }, sink, signal) {
  const response = await net.fetch(url, { method, headers, body, signal });
  sink.head({ status: response.status, headers: [...response.headers] });
  for await (const chunk of response.body ?? []) sink.bytes(chunk);
}
function faultOf(error) {
  if (error instanceof CoreError) return { code: error.code, message: error.text };
  const { cause, code, message } = error ?? {};
  if (cause) return faultOf(cause);
  return { code: typeof code === "string" ? code : null, message: verbatim(message || String(code ?? error)) };
}
var init_http = __esm({
  "host-shim/search/http.ts"() {
    "use strict";
    init_core();
    init_message();
  }
});

// builtin:node:stream/promises
var require_promises3 = __commonJS({
  "builtin:node:stream/promises"(exports, module) {
    module.exports = __require("node:stream/promises");
  }
});

// builtin:node:zlib
var require_node_zlib = __commonJS({
  "builtin:node:zlib"(exports, module) {
    module.exports = __require("node:zlib");
  }
});

// host-shim/reader/transfer.ts
function joined(chunks, limit = Infinity) {
  const size = Math.min(
    limit,
    chunks.reduce((sum, chunk) => sum + chunk.length, 0)
  );
  const bytes = new Uint8Array(size > SHARED_BYTES ? new SharedArrayBuffer(size) : new ArrayBuffer(size));
  let at = 0;
  for (const chunk of chunks) {
    const part = chunk.subarray(0, size - at);
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
var import_node_stream2, import_promises4, import_node_zlib, DECODERS, ENCODING, SHARED_BYTES, keepEncoded, Transfer;
var init_transfer = __esm({
  "host-shim/reader/transfer.ts"() {
    "use strict";
    import_node_stream2 = __toESM(require_node_stream(), 1);
    import_promises4 = __toESM(require_promises3(), 1);
    import_node_zlib = __toESM(require_node_zlib(), 1);
    init_http();
    DECODERS = /* @__PURE__ */ new Map([
      ["gzip", import_node_zlib.createUnzip],
      ["x-gzip", import_node_zlib.createUnzip],
      ["deflate", import_node_zlib.createUnzip],
      ["br", import_node_zlib.createBrotliDecompress]
    ]);
    ENCODING = "x-sextant-content-encoding";
    SHARED_BYTES = 1024 * 1024;
    keepEncoded = (dispatch) => (options3, handler) => dispatch(options3, {
      onRequestStart: (...args) => handler.onRequestStart?.(...args),
      onResponseStart(controller, status2, given, statusText) {
        const { "content-encoding": encoding, [ENCODING]: _, ...headers } = given;
        const name = String(encoding).trim().toLowerCase();
        if (encoding) headers[DECODERS.has(name) ? ENCODING : "content-encoding"] = name;
        Reflect.set(controller, "rawHeaders", void 0);
        handler.onResponseStart?.(controller, status2, headers, statusText);
      },
      onResponseData: (...args) => handler.onResponseData?.(...args),
      onResponseEnd: (...args) => handler.onResponseEnd?.(...args),
      onResponseError: (...args) => handler.onResponseError?.(...args)
    });
    Transfer = class {
      /** Set by the core's `take`, which answers the opening. */
      maxBytes = Infinity;
      /** Once it has ended. One byte over `maxBytes` tells the reader that there was more. */
      body;
      report;
      openingBytes;
      chunks = [];
      size = 0;
      isOpened = false;
      constructor(openingBytes, report) {
        this.openingBytes = openingBytes;
        this.report = report;
      }
      /** Never rejects: the last event says how it ended. */
      async run(net, { url, headers }, allowHosts, signal) {
        const receive = async () => {
          const response = await net.fetch(url, { headers, signal }, { publicOnly: { allowHosts }, intercept: keepEncoded });
          this.report({ kind: "head", head: { status: response.status, headers: [...response.headers] } });
          if (!response.body) return;
          const decoder = DECODERS.get(response.headers.get(ENCODING) ?? "");
          const sink = new import_node_stream2.Writable({ write: (chunk, _, done) => done(this.add(chunk) ? null : new Error("full")) });
          await (decoder ? (0, import_promises4.pipeline)(response.body, decoder(), sink) : (0, import_promises4.pipeline)(response.body, sink));
        };
        const fault = await receive().then(() => null, faultOf);
        if (signal.aborted) return;
        this.open();
        this.body = joined(this.chunks, this.maxBytes + 1);
        this.chunks = [];
        this.report({ kind: "end", size: this.body.length, fault: this.size > this.maxBytes ? null : fault });
      }
      /** Whether there is room for more. */
      add(chunk) {
        this.chunks.push(chunk);
        this.size += chunk.length;
        if (this.size >= this.openingBytes) this.open();
        return this.size <= this.maxBytes;
      }
      open() {
        if (this.isOpened || this.size === 0) return;
        this.isOpened = true;
        this.report({ kind: "opening", bytes: [...joined(this.chunks, this.openingBytes)] });
      }
    };
  }
});

// host-shim/reader/visits.ts
var HandedOver, Visits;
var init_visits = __esm({
  "host-shim/reader/visits.ts"() {
    "use strict";
    init_page();
    init_core();
    init_machine();
    init_http();
    init_copy();
    init_transfer();
    HandedOver = class extends CoreError {
    };
    Visits = class {
      tools;
      net;
      machine;
      held = /* @__PURE__ */ new Map();
      constructor(tools, net) {
        this.tools = tools;
        this.net = net;
        this.machine = new Machine({
          carryOut: (step) => this.carryOut(step),
          wake: () => tools.core.call("reader.wake", null),
          leave: (caller) => tools.core.call("reader.leave", caller)
        });
        tools.core.onTrap.add((error) => this.stopAll(error));
      }
      /** Rejects with a `CoreError`, or with the reason of `signal`. */
      visit(url, purpose, key, signal) {
        return this.machine.ask((caller) => this.tools.core.call("reader.start", { caller, url, purpose, key }), signal);
      }
      stopAll(error) {
        for (const id of this.held.keys()) this.cancel(id);
        this.machine.failAll(error);
      }
      carryOut({ answers, commands: commands2, requests, allowHosts }) {
        const { core } = this.tools;
        for (const [caller, answer2] of answers) {
          const waiter = this.machine.waiter(caller);
          if (answer2.kind === "copy") waiter?.resolve({ ...answer2, copy: this.held.get(answer2.id)?.copy });
          else waiter?.reject(answer2.handOver ? new HandedOver(answer2.error) : new CoreError(answer2.error));
        }
        for (const command of commands2) void this.obey(command);
        for (const request2 of requests) {
          if (request2.kind === "cancel") {
            this.cancel(request2.id);
            continue;
          }
          const [held, report] = this.hold(request2.id);
          const { openingBytes } = core.call("reader.limits", null);
          held.transfer = new Transfer(openingBytes, (event) => report({ kind: "download", event }));
          void held.transfer.run(this.net, request2, allowHosts, held.stop.signal);
        }
      }
      async obey(command) {
        if (command.kind === "take") {
          const transfer = this.held.get(command.id)?.transfer;
          if (transfer) transfer.maxBytes = command.maxBytes;
          return;
        }
        const [held, report] = this.hold(command.id);
        const { signal } = held.stop;
        if (command.kind === "render") {
          const shown = ({ html, ...page }) => {
            held.html = joined([Buffer.from(html)]);
            return { kind: "rendered", ...page };
          };
          const failed2 = (error) => ({ kind: "notRendered", fault: faultOf(error) });
          return report(await renderPage(this.net, command.request, signal).then(shown, failed2));
        }
        const bodies = command.bodies.map((id) => {
          const source = id === null ? void 0 : this.held.get(id);
          return source?.transfer?.body ?? source?.html ?? new Uint8Array();
        });
        try {
          held.copy = await readCopy(this.tools, command.job, bodies, { signal, isUrgent: command.isUrgent });
          report({ kind: "read", findings: held.copy.findings });
        } catch (error) {
          report({ kind: "notRead", why: explain(error) });
        }
      }
      hold(id) {
        const held = { stop: new AbortController() };
        this.held.set(id, held);
        const report = (event) => this.machine.tell(() => this.tools.core.call("reader.event", [id, event]), held.stop.signal);
        return [held, report];
      }
      cancel(id) {
        this.held.get(id)?.stop.abort();
        this.held.delete(id);
      }
    };
  }
});

// host-shim/reader/pages.ts
var Pages;
var init_pages = __esm({
  "host-shim/reader/pages.ts"() {
    "use strict";
    init_core();
    init_message();
    init_copy();
    init_threads();
    init_visits();
    Pages = class {
      threads = new Threads();
      core;
      net;
      keys;
      visits;
      isClosed = false;
      /** Passages need no `keys`. */
      constructor(core, net, keys2) {
        this.core = core;
        this.net = net;
        this.keys = keys2;
        this.visits = new Visits({ core, threads: this.threads }, net);
      }
      /** For passages. Like the others, it rejects with a `CoreError` or with the reason of `signal`. */
      async read(url, signal) {
        return (await this.load(url, "passages", signal)).page;
      }
      /** For the model, which gets an error page too, with its status. */
      async fetch(url, signal) {
        const { page, fragment, status: status2 } = await this.load(url, "fetch", signal);
        return { page, status: status2, view: await this.view(page, fragment, signal) };
      }
      /** For a person. */
      async show(url, signal) {
        const { page, fragment } = await this.load(url, "read", signal);
        return this.result(page, fragment, signal);
      }
      /** Sends nothing, so it works while the reader is off. */
      async openFile(name, bytes, signal) {
        const { core, threads } = this;
        const opening = [...bytes.subarray(0, core.call("reader.limits", null).openingBytes)];
        const job = core.call("reader.fileJob", { name, size: bytes.length, opening });
        const copy = await readCopy({ core, threads }, job, [bytes], { signal });
        core.call("reader.check", copy.findings.verdict);
        return copy;
      }
      async showFile(copy, fragment, signal) {
        const page = await copy.page({ purpose: "read", fragment, askedAt: performance.now(), signal });
        return this.result(page, fragment, signal);
      }
      /** What `fragment` chooses of a page, after the page's notes. */
      async view(page, fragment, signal) {
        const view = await this.threads.run("pagePart", [page, fragment], { signal });
        return { ...view, content: [...page.notes.map((note) => `[${note.en}]`), view.content].join("\n\n") };
      }
      /** The passages of a page that answer `query`, or nothing if it is off topic. */
      rank(query, page, signal) {
        return this.threads.run("rankPassages", [query, page], { signal, isUrgent: true });
      }
      /** Gets ready for the first page. */
      warm() {
        void this.net.warm().then(() => this.isClosed || this.threads.warm()).catch(() => {
        });
      }
      close() {
        this.isClosed = true;
        this.visits.stopAll(this.closed());
        this.threads.stop();
      }
      closed() {
        return new CoreError({ status: 499, code: "WEB_ABORTED", message: say("reader.closed") });
      }
      async load(url, purpose, signal) {
        const askedAt = performance.now();
        const isUrgent = purpose === "passages";
        const keyName = isUrgent ? null : this.core.call("reader.keyName", url);
        const key = keyName && await this.keys?.find(keyName) || null;
        if (this.isClosed) throw this.closed();
        const visiting = this.visits.visit(url, purpose, key, signal);
        this.warm();
        const { copy, status: status2, fragment, notes } = await visiting;
        const page = await copy.page({ purpose, fragment, askedAt, signal, isUrgent });
        return { page: { ...page, notes: [...notes, ...page.notes] }, fragment, status: status2 };
      }
      async result(page, fragment, signal) {
        if (!this.core.call("reader.needs", fragment).chooses) return page;
        return { ...page, view: (await this.view(page, fragment, signal)).content };
      }
    };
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
var import_node_events7, Passages;
var init_passages = __esm({
  "host-shim/search/passages.ts"() {
    "use strict";
    import_node_events7 = __toESM(require_node_events(), 1);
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
        const late = (0, import_node_events7.once)(stop, "abort").then(() => ({ kind: "slow" }));
        const replies = await Promise.all(
          (signal?.aborted ? [] : plan.rows).map(async (row) => {
            const reply = await Promise.race([late, this.read(row, plan.words, stop)]);
            return [reply, Math.round(performance.now() - began)];
          })
        );
        clearTimeout(timer);
        deadline.abort();
        return this.core.call("passages.apply", { query: ranked.query, sources: ranked.sources, replies });
      }
      async read({ url, given }, words, stop) {
        try {
          const page = given ?? await this.pages.read(url, stop);
          const passages = await this.pages.rank(words, page, stop);
          return { kind: "read", passages, published: page.published ?? null };
        } catch (error) {
          return stop.aborted ? { kind: "slow" } : { kind: "failed", reason: explain(error) };
        }
      }
    };
  }
});

// host-shim/search/render.ts
async function render(net, { page }, sink, signal) {
  const { html, status: status2 } = await renderResults(net, page, signal);
  sink.head({ status: status2, headers: [["content-type", "text/html; charset=utf-8"]] });
  sink.bytes(Buffer.from(html));
}
var init_render = __esm({
  "host-shim/search/render.ts"() {
    "use strict";
    init_page();
  }
});

// host-shim/search/driver.ts
var aborted, Driver;
var init_driver = __esm({
  "host-shim/search/driver.ts"() {
    "use strict";
    init_core();
    init_machine();
    init_message();
    init_http();
    init_keys();
    init_passages();
    init_render();
    aborted = (why) => new CoreError({ status: 499, code: "WEB_ABORTED", message: why });
    Driver = class {
      world;
      passages;
      machine;
      requests = /* @__PURE__ */ new Map();
      closed = false;
      constructor(world, pages) {
        this.world = world;
        this.passages = new Passages(world.core, pages);
        this.machine = new Machine({
          carryOut: (step) => this.carryOut(step),
          wake: () => world.core.call("search.wake", null),
          leave: (caller) => world.core.call("search.abort", caller)
        });
        world.core.onTrap.add((error) => this.stopAll(error));
      }
      /**
       * Resolves even when every engine fails, with `error` set. Rejects on abort, and for a query that is refused.
       * `evenIfOff` lets the request's `engine` be one that is off, which only a user at this machine may ask for.
       */
      async run(request2, signal, { evenIfOff = false } = {}) {
        const { core } = this.world;
        const share = this.passages.begin(signal, request2.maxResults);
        const start = (caller, keys2) => core.call("search.start", { caller, request: request2, keys: keys2, evenIfOff });
        const answer2 = await this.answer(start, signal);
        const read3 = await this.passages.add({ query: answer2.query, sources: answer2.sources, share }, signal);
        this.throwIfStopped(signal);
        return { ...answer2, ...read3, note: core.call("search.notes", [answer2.note, read3.note]) };
      }
      /** The same search, as `web_search` takes it. */
      async serve(request2, signal) {
        const { sources, note, error } = await this.run(request2, signal);
        return this.world.core.call("search.forModel", { sources, note, error });
      }
      /** Asks one engine a fixed query, even if it is off. */
      async test(request2, signal) {
        const { core } = this.world;
        await this.answer((caller, keys2) => core.call("test.start", { caller, request: request2, keys: keys2 }), signal);
        return core.call("test.result", request2);
      }
      close() {
        this.closed = true;
        this.stopAll(aborted(say("search.unloaded")));
      }
      throwIfStopped(signal) {
        if (signal?.aborted || this.closed) throw aborted(say("search.was_cancelled"));
      }
      async answer(start, signal) {
        const keys2 = await findKeys(this.world);
        this.throwIfStopped(signal);
        try {
          return await this.machine.ask((caller) => start(caller, keys2), signal);
        } catch (error) {
          throw signal?.aborted ? aborted(say("search.was_cancelled")) : error;
        }
      }
      carryOut({ renders, requests, answers }) {
        const { net } = this.world;
        for (const command of renders) void this.send(command.id, (sink, signal) => render(net, command, sink, signal));
        for (const command of requests) {
          if (command.kind === "cancel") this.requests.get(command.id)?.abort();
          else void this.send(command.id, (sink, signal) => request(net, command, sink, signal));
        }
        for (const [caller, answer2] of answers) this.machine.waiter(caller)?.resolve(answer2);
      }
      async send(id, transfer) {
        const { core } = this.world;
        const controller = new AbortController();
        const { signal } = controller;
        this.requests.set(id, controller);
        const tell = (event) => this.machine.tell(event, signal);
        const sink = {
          head: (head) => tell(() => core.call("search.head", [id, head])),
          bytes: (chunk) => tell(() => core.enter((instance, now) => instance.feed(id, chunk, now)))
        };
        const fault = await transfer(sink, signal).then(() => null, faultOf);
        if (this.requests.get(id) === controller) this.requests.delete(id);
        tell(() => core.call("search.end", [id, fault]));
      }
      stopAll(error) {
        for (const request2 of this.requests.values()) request2.abort();
        this.machine.failAll(error);
      }
    };
  }
});

// host-shim/cli/input.ts
async function readInput(file, limit) {
  const chunks = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : (0, import_node_fs6.createReadStream)(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= limit) break;
  }
  return Buffer.concat(chunks, Math.min(size, limit));
}
var import_node_fs6;
var init_input = __esm({
  "host-shim/cli/input.ts"() {
    "use strict";
    import_node_fs6 = __toESM(require_node_fs(), 1);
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
  const { engine, role, startMs, durationMs, outcome, rows, removed, reason } = attempt;
  const isRepeat = outcome === "proxy" && all.findIndex((other) => other.outcome === "proxy") < at;
  const detail = rows ? `${rows} rows${removed ? `, ${removed} filtered out` : ""}` : !isRepeat && reason?.en;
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
        const answer2 = await withDriver(invocation, (driver) => driver.run(request2, void 0, { evenIfOff: true }));
        const { attempts, reads, sources, note, error } = answer2;
        const verdict = error ? "Every search engine failed." : note?.en ?? (sources.length ? "" : "No results found.");
        const timeline = [...attempts.map(showAttempt), ...reads.map(showRead)];
        const parts = [timeline.join("\n"), verdict, ...sources.map(showSource)];
        return { json: answer2, text: parts.filter(Boolean).join("\n\n"), failed: error !== null };
      }
    };
  }
});

// host-shim/cli/read.ts
var read_exports = {};
__export(read_exports, {
  read: () => read2
});
function splitFile(source) {
  if ((0, import_node_fs7.existsSync)(source)) return [source, ""];
  const cuts = [...source.matchAll(/#/g)].map(({ index }) => index);
  const at = cuts.find((at2) => (0, import_node_fs7.existsSync)(source.slice(0, at2)));
  return at === void 0 ? [source, ""] : [source.slice(0, at), source.slice(at + 1)];
}
async function readFile({ core }, pages, source) {
  const [file, fragment] = splitFile(source);
  const bytes = await readInput(file, core.call("reader.limits", null).fileBytes + 1);
  return pages.showFile(await pages.openFile(file, joined([bytes])), fragment);
}
function whole({ notes, title: title2, published, text: text3, plain, leftOut, truncated }) {
  const sections = [
    ...notes.map((note) => `[${note.en}]`),
    // A file is printed as it is, so that it can be saved.
    !plain && title2 && !text3.trimStart().startsWith(`# ${title2}`) && `# ${title2}`,
    published && `Published: ${published}`,
    text3,
    leftOut > 0 && `[About ${leftOut} characters around the main text were left out. Add #all for them.]`,
    truncated && "[The page is over the size limit, and its end was not read.]"
  ];
  return sections.filter(Boolean).join("\n\n");
}
var import_node_fs7, read2;
var init_read = __esm({
  "host-shim/cli/read.ts"() {
    "use strict";
    import_node_fs7 = __toESM(require_node_fs(), 1);
    init_pages();
    init_transfer();
    init_command();
    init_input();
    read2 = {
      usage: [
        ["read URL|FILE[#FRAGMENT]", "Print a page or PDF, or what #find=WORDS, #ID, #page=7, #part=2 or #all chooses"],
        ["read URL|FILE --query Q", "Print the passages that answer a query; FILE may be -"]
      ],
      options: { query: { type: "string" } },
      async run(invocation) {
        const [source, ...extra] = invocation.args;
        const { query } = invocation.flags;
        if (!source || extra.length > 0) throw new UsageError("read needs one address or file");
        const pages = new Pages(invocation.core, invocation.net, invocation.keys);
        const page = await (/^[a-z]{2,}:\/\//i.test(source) ? pages.show(source) : readFile(invocation, pages, source));
        if (typeof query !== "string") return { json: page, text: page.view ?? whole(page) };
        const view = await pages.view(page, `find=${encodeURIComponent(query)}`);
        return { json: { ...page, passages: view.found ? view.content : null }, text: view.content };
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
        ["engines reset", "Go back to the default engines and order; keys and Bing only stay"]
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
var require_promises4 = __commonJS({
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
  const terminal = (0, import_promises5.createInterface)({ input: process.stdin, terminal: true });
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
var import_promises5, MAX_INPUT_BYTES, piped, keys;
var init_keys2 = __esm({
  "host-shim/cli/keys.ts"() {
    "use strict";
    import_promises5 = __toESM(require_promises4(), 1);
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
        const status2 = engines2.find(({ id }) => id === engine);
        return { json: status2, text: `${value === null ? "Removed" : "Saved"}. ${engine}: ${status2?.about.en}` };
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
    var fs5 = __require("fs");
    var util = __require("util");
    var stream = __require("stream");
    var Readable = stream.Readable;
    var PassThrough = stream.PassThrough;
    var Pend = require_pend();
    var EventEmitter2 = __require("events").EventEmitter;
    exports.BufferSlicer = BufferSlicer;
    exports.FdSlicer = FdSlicer;
    util.inherits(FdSlicer, EventEmitter2);
    function FdSlicer(fd) {
      EventEmitter2.call(this);
      this.fd = fd;
      this.pend = new Pend();
      this.pend.max = 1;
      this.refCount = 0;
    }
    FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      var self2 = this;
      self2.pend.go(function(cb) {
        fs5.read(self2.fd, buffer, offset, length, position, function(err, bytesRead, buffer2) {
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
      fs5.close(self2.fd, onCloseDone);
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
    ReadStream.prototype._read = function(n) {
      var self2 = this;
      var toRead = Math.min(self2._readableState.highWaterMark, n);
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
        fs5.read(self2.context.fd, buffer, 0, toRead, self2.pos, function(err, bytesRead) {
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
    util.inherits(BufferSlicer, EventEmitter2);
    function BufferSlicer(buffer) {
      EventEmitter2.call(this);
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
    function crc322(buf) {
      let crc = -1;
      for (let x of buf) {
        crc = CRC_TABLE[(crc ^ x) & 255] ^ crc >>> 8;
      }
      return (crc ^ -1) >>> 0;
    }
    module.exports = crc322;
  }
});

// node_modules/yauzl/index.js
var require_yauzl = __commonJS({
  "node_modules/yauzl/index.js"(exports) {
    var fs5 = __require("fs");
    var zlib = __require("zlib");
    var fd_slicer = require_fd_slicer();
    var util = __require("util");
    var EventEmitter2 = __require("events").EventEmitter;
    var Transform = __require("stream").Transform;
    var PassThrough = __require("stream").PassThrough;
    var Writable2 = __require("stream").Writable;
    var crc322 = typeof zlib.crc32 === "function" ? zlib.crc32 : require_crc32();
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
      fs5.open(path, "r", function(err, fd) {
        if (err) return callback(err);
        fromFd(fd, options3, function(err2, zipfile) {
          if (err2) fs5.close(fd, defaultCallback);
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
      fs5.fstat(fd, function(err, stats) {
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
        for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
          if (buffer.readUInt32LE(i) !== 101010256) continue;
          var eocdrBuffer = buffer.subarray(i);
          var diskNumber = eocdrBuffer.readUInt16LE(4);
          var entryCount = eocdrBuffer.readUInt16LE(10);
          var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
          var commentLength = eocdrBuffer.readUInt16LE(20);
          var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
          if (commentLength !== expectedCommentLength) {
            return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK☺☻` in the comment?"));
          }
          var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false) : eocdrBuffer.subarray(22);
          if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 117853008) {
            var zip64EocdlBuffer = buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize);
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
    util.inherits(ZipFile, EventEmitter2);
    function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
      var self2 = this;
      EventEmitter2.call(self2);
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
            var isUtf83 = (entry.generalPurposeBitFlag & 2048) !== 0;
            entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf83);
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
          for (var i = 0; i < entry.extraFields.length; i++) {
            var extraField = entry.extraFields[i];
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
        for (var i = 0; i < this.extraFields.length; i++) {
          var extraField = this.extraFields[i];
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
      for (var i = 0; i < extraFields.length; i++) {
        var extraField = extraFields[i];
        if (extraField.id === 28789) {
          if (extraField.data.length < 6) {
            continue;
          }
          if (extraField.data.readUInt8(0) !== 1) {
            continue;
          }
          var oldNameCrc32 = extraField.data.readUInt32LE(1);
          if (crc322(fileNameBuffer) !== oldNameCrc32) {
            continue;
          }
          fileName = decodeBuffer(extraField.data.subarray(5), true);
          break;
        }
      }
      if (fileName == null) {
        var isUtf83 = (generalPurposeBitFlag & 2048) !== 0;
        fileName = decodeBuffer(fileNameBuffer, isUtf83);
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
      var i = 0;
      while (i < extraFieldBuffer.length - 3) {
        var headerId = extraFieldBuffer.readUInt16LE(i + 0);
        var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
        var dataStart = i + 4;
        var dataEnd = dataStart + dataSize;
        if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
        var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
        extraFields.push({
          id: headerId,
          data: dataBuffer
        });
        i = dataEnd;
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
    util.inherits(RandomAccessReader, EventEmitter2);
    function RandomAccessReader() {
      EventEmitter2.call(this);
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
      var writeStream = new Writable2();
      var written = 0;
      writeStream._write = function(chunk, encoding, cb) {
        chunk.copy(buffer, offset + written, 0, chunk.length);
        written += chunk.length;
        cb();
      };
      writeStream.on("finish", callback);
      readStream.on("error", function(error) {
        callback(error);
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
    function decodeBuffer(buffer, isUtf83) {
      if (isUtf83) {
        return buffer.toString("utf8");
      } else {
        var result = "";
        for (var i = 0; i < buffer.length; i++) {
          result += cp437[buffer[i]];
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
async function* checked(entry, content) {
  let crc = 0;
  for await (const chunk of content) {
    crc = (0, import_node_zlib2.crc32)(chunk, crc);
    yield chunk;
  }
  if (crc === entry.crc32) return;
  const message = say("plugins.damaged_entry", { name: JSON.stringify(nameOf(entry)) });
  throw new CoreError({ status: 400, code: "REJECTED", message });
}
async function unzip(core, { file, into, maxEntries }, signal, progress) {
  const zip = await (0, import_yauzl.openPromise)(file, { autoClose: false, decodeStrings: false, validateEntrySizes: true });
  try {
    const entries = [];
    for await (const entry of zip.eachEntry()) if (entries.push(entry) > maxEntries) break;
    const listed = entries.map((entry) => ({ name: nameOf(entry), size: entry.uncompressedSize }));
    const places = core.call("plugins.unpack", listed);
    const wanted = entries.flatMap((entry, index) => places[index] ? [{ entry, path: places[index] }] : []);
    for (const folder of /* @__PURE__ */ new Set([".", ...wanted.map(({ path }) => (0, import_node_path8.dirname)(path))]))
      await (0, import_promises6.mkdir)((0, import_node_path8.join)(into, folder), { recursive: true });
    const links = [];
    for (const [index, { entry, path }] of wanted.entries()) {
      signal.throwIfAborted();
      progress(index, wanted.length);
      const content = checked(entry, await zip.openReadStreamPromise(entry));
      const mode = modeOf(entry) & 64 ? 493 : 420;
      if (isLink(entry)) links.push({ path, target: await (0, import_consumers.text)(content) });
      else await (0, import_promises7.pipeline)(content, (0, import_node_fs8.createWriteStream)((0, import_node_path8.join)(into, path), { mode }), { signal });
    }
    return links;
  } finally {
    zip.close();
  }
}
var import_node_buffer2, import_node_fs8, import_promises6, import_node_path8, import_consumers, import_promises7, import_node_zlib2, import_yauzl, MAX_LINK_BYTES, nameOf, modeOf, isLink;
var init_unzip = __esm({
  "host-shim/plugins/unzip.ts"() {
    "use strict";
    import_node_buffer2 = __toESM(require_node_buffer(), 1);
    import_node_fs8 = __toESM(require_node_fs(), 1);
    import_promises6 = __toESM(require_promises2(), 1);
    import_node_path8 = __toESM(require_node_path(), 1);
    import_consumers = __toESM(require_consumers(), 1);
    import_promises7 = __toESM(require_promises3(), 1);
    import_node_zlib2 = __toESM(require_node_zlib(), 1);
    import_yauzl = __toESM(require_yauzl(), 1);
    init_core();
    init_message();
    MAX_LINK_BYTES = 4096;
    nameOf = ({ fileNameRaw: name }) => new TextDecoder((0, import_node_buffer2.isUtf8)(name) ? "utf-8" : "gbk").decode(name);
    modeOf = (entry) => entry.externalFileAttributes >>> 16;
    isLink = (entry) => (modeOf(entry) & 61440) === 40960 && entry.uncompressedSize <= MAX_LINK_BYTES;
  }
});

// host-shim/plugins/fetch.ts
async function download({ net, signal, progress }, step) {
  const stopping = new AbortController();
  const timer = setTimeout(() => stopping.abort("timedOut"), step.silenceMs);
  const start = [];
  async function* counted2(response) {
    const total = Number(response.headers.get("content-length")) || void 0;
    let done = 0;
    for await (const chunk of response.body ?? []) {
      done += chunk.length;
      if (Math.max(done, total ?? 0) > step.maxBytes) stopping.abort("tooLarge");
      stopping.signal.throwIfAborted();
      start.push(...chunk.subarray(0, START_BYTES - start.length));
      timer.refresh();
      progress({ activity: "download", done, total });
      yield chunk;
    }
  }
  try {
    const response = await net.fetch(step.url, { signal: AbortSignal.any([signal, stopping.signal]) });
    if (!response.ok) {
      await response.body?.cancel();
      return { outcome: "answered", head: { status: response.status, headers: [...response.headers] } };
    }
    await (0, import_promises8.pipeline)(counted2(response), (0, import_node_fs9.createWriteStream)(step.file));
    return { outcome: "saved", start };
  } catch (error) {
    if (stopping.signal.aborted) return { outcome: stopping.signal.reason };
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
async function clone({ net, signal, hasTerminal }, step) {
  const env = {
    GIT_TERMINAL_PROMPT: hasTerminal ? "1" : "0",
    ...process.env,
    // A caller that is itself a git hook would otherwise point git at its own repository.
    ...{ GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 },
    ...await net.gitEnv(step.url),
    GIT_ALLOW_PROTOCOL: step.protocols,
    LANGUAGE: "en"
  };
  const slow = AbortSignal.timeout(step.timeoutMs);
  const stopped = AbortSignal.any([signal, slow]);
  stopped.throwIfAborted();
  const git = (hasTerminal ? import_node_child_process2.spawn : startTree)("git", step.args, {
    cwd: step.cwd,
    env,
    stdio: ["ignore", "ignore", "pipe"]
  });
  let stderr = "";
  git.stderr?.setEncoding("utf8").on("data", (text3) => {
    stderr = (stderr + text3).slice(-STDERR_CHARS);
  });
  try {
    const [status2] = await (0, import_node_events8.once)(git, "close", { signal: stopped });
    return status2 === 0 ? { outcome: "cloned" } : { outcome: "failed", why: verbatim(stderr.trim() || String(status2)) };
  } catch (error) {
    if (hasTerminal) git.kill();
    else await endTree(git);
    if (slow.aborted) return { outcome: "timedOut" };
    if (codeOf(error) === "ENOENT") return { outcome: "noGit" };
    throw error;
  }
}
async function unpack({ core, signal, progress }, step) {
  const { unzip: unzip2 } = await Promise.resolve().then(() => (init_unzip(), unzip_exports));
  const links = await unzip2(core, step, signal, (done, total) => progress({ activity: "unpack", done, total }));
  return { outcome: "unpacked", links };
}
async function runFetch(fetching, step) {
  fetching.progress({ activity: step.action, done: 0 });
  try {
    if (step.action === "download") return await download(fetching, step);
    return await (step.action === "clone" ? clone(fetching, step) : unpack(fetching, step));
  } catch (error) {
    if (!(error instanceof CoreError)) return { outcome: "failed", why: explain(error.cause ?? error) };
    return { outcome: error.code === "PROXY" ? "blocked" : "failed", why: error.text };
  }
}
var import_node_child_process2, import_node_events8, import_node_fs9, import_promises8, START_BYTES, STDERR_CHARS;
var init_fetch = __esm({
  "host-shim/plugins/fetch.ts"() {
    "use strict";
    import_node_child_process2 = __toESM(require_node_child_process(), 1);
    import_node_events8 = __toESM(require_node_events(), 1);
    import_node_fs9 = __toESM(require_node_fs(), 1);
    import_promises8 = __toESM(require_promises3(), 1);
    init_core();
    init_message();
    init_processes();
    init_retry();
    START_BYTES = 64;
    STDERR_CHARS = 500;
  }
});

// host-shim/plugins/keys.ts
async function loadKeys({ core, keys: keys2 }) {
  const values = {};
  const names = core.call("plugins.credentials", null);
  const find = names.length ? keys2.finder() : void 0;
  for (const name of names) {
    const found = await find?.(name);
    if (found) values[name] = found.value;
  }
  core.call("plugins.useKeys", values);
}
async function changeKey(world, change) {
  const { name, value } = world.core.call("plugins.key", change);
  await (value === null ? dropStaleKeys(world) : world.keys.save(name, value));
}
async function dropStaleKeys({ core, keys: keys2 }, stored = []) {
  const names = await whenUnlocked(() => core.call("plugins.staleKeys", stored));
  for (const name of names) await keys2.save(name, null);
  await whenUnlocked(() => core.call("plugins.keysDropped", names));
}
async function checkPackageKeys(world, fix) {
  const { core } = world;
  const stored = Object.keys(core.call("profile.keys", null));
  const left = core.call("plugins.staleKeys", stored).filter((name) => stored.includes(name));
  if (fix) await dropStaleKeys(world, stored);
  return core.call("plugins.keyFindings", [left.length, fix]);
}
var init_keys3 = __esm({
  "host-shim/plugins/keys.ts"() {
    "use strict";
    init_core();
  }
});

// host-shim/plugins/servers/holds.ts
function quietly(work) {
  try {
    return work();
  } catch {
    return void 0;
  }
}
function mark(core, folder, kind) {
  const file = (0, import_node_path9.join)(marksOf(core), `${keyOf(folder)}.${process.pid}.${kind}`);
  ours.set(file, (ours.get(file) ?? 0) + 1);
  quietly(() => {
    import_node_fs10.default.mkdirSync(marksOf(core), { recursive: true, mode: 448 });
    import_node_fs10.default.writeFileSync(file, "", { mode: 384 });
  });
  return () => {
    const left = (ours.get(file) ?? 0) - 1;
    if (left > 0) ours.set(file, left);
    else if (ours.delete(file)) quietly(() => import_node_fs10.default.rmSync(file));
  };
}
function isMarked(core, folder, kind) {
  const wanted = keyOf(folder);
  return (quietly(() => import_node_fs10.default.readdirSync(marksOf(core))) ?? []).some((name) => {
    const [, key, pid, found] = /^(\w{16})\.([1-9]\d*)\.(run|hold)$/.exec(name) ?? [];
    const file = (0, import_node_path9.join)(marksOf(core), name);
    const isStale = Number(pid) === process.pid ? !ours.has(file) : pid && hasEnded(Number(pid));
    if (isStale) quietly(() => import_node_fs10.default.rmSync(file));
    return !isStale && key === wanted && found === kind;
  });
}
async function stopServers(core, folder) {
  const resume = mark(core, folder, "hold");
  const deadline = performance.now() + PATIENCE_MS;
  while (isMarked(core, folder, "run") && performance.now() < deadline) await (0, import_promises9.setTimeout)(25);
  return resume;
}
var import_node_crypto2, import_node_fs10, import_node_path9, import_promises9, MARKS, PATIENCE_MS, marksOf, keyOf, ours;
var init_holds = __esm({
  "host-shim/plugins/servers/holds.ts"() {
    "use strict";
    import_node_crypto2 = __toESM(require_node_crypto(), 1);
    import_node_fs10 = __toESM(require_node_fs(), 1);
    import_node_path9 = __toESM(require_node_path(), 1);
    import_promises9 = __toESM(require_promises(), 1);
    init_processes();
    MARKS = "plugin-runs";
    PATIENCE_MS = 1e4;
    marksOf = (core) => (0, import_node_path9.join)(core.place.dshHome, "sextant", MARKS);
    keyOf = (folder) => (0, import_node_crypto2.createHash)("sha256").update(folder).digest("hex").slice(0, 16);
    ours = /* @__PURE__ */ new Map();
  }
});

// host-shim/plugins/installer.ts
async function drive(fetching, first) {
  for (let step = first; ; ) {
    if (step.step === "choose" || step.step === "review") return step;
    if (step.step === "copy") fetching.progress({ activity: "copy", done: step.done, total: step.total });
    const report = step.step === "fetch" ? await runFetch(fetching, step.fetch) : null;
    await (0, import_promises11.setImmediate)();
    fetching.signal.throwIfAborted();
    step = fetching.core.call("plugins.advance", report);
  }
}
async function move(world, old, work) {
  const resume = old && await stopServers(world.core, old.folder);
  const moved = await whenUnlocked(work).finally(() => resume?.());
  await dropStaleKeys(world);
  return moved;
}
function commit(world, stamp) {
  const { install: install2 } = world.core.call("plugins.installs", null);
  return move(world, install2?.preview?.replaces, () => world.core.call("plugins.commit", stamp));
}
function uninstall(world, request2) {
  const { core } = world;
  return move(
    world,
    core.call("plugins.show", request2.package),
    () => core.call("plugins.uninstall", [nonce(), request2])
  );
}
async function clearLeftovers(core) {
  for (const staging of await whenUnlocked(() => core.call("plugins.leftovers", null)))
    await (0, import_promises10.rm)(staging, { recursive: true, force: true, maxRetries: 3 });
}
var import_node_crypto3, import_promises10, import_promises11, nonce;
var init_installer = __esm({
  "host-shim/plugins/installer.ts"() {
    "use strict";
    import_node_crypto3 = __toESM(require_node_crypto(), 1);
    import_promises10 = __toESM(require_promises2(), 1);
    import_promises11 = __toESM(require_promises(), 1);
    init_core();
    init_fetch();
    init_keys3();
    init_holds();
    nonce = () => (0, import_node_crypto3.randomUUID)().slice(0, 8);
  }
});

// builtin:node:readline
var require_node_readline = __commonJS({
  "builtin:node:readline"(exports, module) {
    module.exports = __require("node:readline");
  }
});

// host-shim/key-lock.ts
function recordIn(lock) {
  try {
    return import_node_fs11.default.readFileSync(lock, "utf8");
  } catch {
    return void 0;
  }
}
function claim(path) {
  try {
    createFile(path, OURS);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST" || codeOf(error) === "EPERM" && process.platform === "win32") return false;
    throw error;
  }
}
function removeIf(lock, isDead) {
  const record = recordIn(lock);
  if (record === void 0 || !isDead(record)) return false;
  const turn = `${lock}.takeover-${(0, import_node_crypto4.createHash)("sha256").update(record).digest("hex").slice(0, 16)}`;
  if (ownerHasEnded(recordIn(turn) ?? "")) import_node_fs11.default.rmSync(turn, { force: true });
  if (!claim(turn)) return false;
  try {
    if (recordIn(lock) !== record || !isDead(record)) return false;
    import_node_fs11.default.rmSync(lock, { force: true });
    return true;
  } finally {
    import_node_fs11.default.rmSync(turn, { force: true });
  }
}
async function withKeyLock(file, work) {
  const lock = `${file}.lock`;
  for (const deadline = performance.now() + PATIENCE_MS2; !claim(lock); ) {
    if (removeIf(lock, ownerHasEnded)) continue;
    if (performance.now() > deadline) throw Object.assign(new Error(lock), { code: "ELOCKED" });
    await (0, import_promises12.setTimeout)(50);
  }
  try {
    return await work();
  } finally {
    import_node_fs11.default.rmSync(lock, { force: true });
  }
}
function deadKeyLock(file, fix) {
  const path = `${file}.lock`;
  const age = () => Math.abs(Date.now() - (import_node_fs11.default.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()));
  const isDead = (record2) => isSigned(record2) ? ownerHasEnded(record2) : age() > UNSIGNED_MS;
  const record = recordIn(path);
  if (record === void 0 || !isDead(record)) return null;
  try {
    return { path, removed: fix && removeIf(path, isDead) };
  } catch {
    import_node_fs11.default.rmSync(path, { force: true });
    return { path, removed: true };
  }
}
var import_node_crypto4, import_node_fs11, import_promises12, PATIENCE_MS2, UNSIGNED_MS, OURS, isSigned, ownerHasEnded;
var init_key_lock = __esm({
  "host-shim/key-lock.ts"() {
    "use strict";
    import_node_crypto4 = __toESM(require_node_crypto(), 1);
    import_node_fs11 = __toESM(require_node_fs(), 1);
    import_promises12 = __toESM(require_promises(), 1);
    init_processes();
    init_replace_file();
    init_retry();
    PATIENCE_MS2 = 1e4;
    UNSIGNED_MS = 4e3;
    OURS = `${process.pid}
`;
    isSigned = (record) => /^[1-9]\d{0,9}\n$/.test(record);
    ownerHasEnded = (record) => isSigned(record) && hasEnded(Number(record));
  }
});

// host-shim/plugins/servers/sdk.ts
var loadSdk;
var init_sdk = __esm({
  "host-shim/plugins/servers/sdk.ts"() {
    "use strict";
    loadSdk = () => import(new URL("mcp.js", import.meta.url).href);
  }
});

// host-shim/plugins/servers/account.ts
function oauthFetch({ core, net }, server, signal) {
  return async (url, init) => {
    core.call("plugins.checkOnwardUrl", { server, url: String(url) });
    const signals = [AbortSignal.timeout(OAUTH_TIMEOUT_MS), ...signal ? [signal] : []];
    return net.fetch(String(url), { ...init, signal: AbortSignal.any(signals) });
  };
}
var import_node_path10, OAUTH_TIMEOUT_MS, Account;
var init_account = __esm({
  "host-shim/plugins/servers/account.ts"() {
    "use strict";
    import_node_path10 = __toESM(require_node_path(), 1);
    init_key_lock();
    init_sdk();
    OAUTH_TIMEOUT_MS = 2e4;
    Account = class {
      world;
      credential;
      onUnsaved;
      grant;
      renewal;
      /** The grant that could not be refreshed, so that it is not tried with every request. */
      spent;
      /** `onUnsaved` is told when refreshed tokens cannot be stored. They are used all the same. */
      constructor(world, credential, onUnsaved = () => {
      }) {
        this.world = world;
        this.credential = credential;
        this.onUnsaved = onUnsaved;
      }
      /** From the file first, since DSH's service learns of another process's write only after a while. */
      async stored() {
        const { core, keys: keys2 } = this.world;
        const text3 = core.call("profile.keys", null)[this.credential] ?? (await keys2.find(this.credential))?.value;
        try {
          return text3 ? JSON.parse(text3) : void 0;
        } catch {
          return void 0;
        }
      }
      /** `null` signs out. */
      save(grant) {
        return this.locked(() => this.write(grant));
      }
      /** A request that is refused with 401 is sent once more, with a fresh token. */
      fetch = async (url, init) => {
        const send = (grant2) => {
          const headers = new Headers(init?.headers);
          if (grant2) headers.set("authorization", `Bearer ${grant2.accessToken}`);
          return this.world.net.fetch(String(url), { ...init, headers });
        };
        const grant = await this.current();
        const response = await send(grant);
        const renewed = response.status === 401 && grant && await this.renew(grant);
        if (!renewed) return response;
        await response.body?.cancel();
        return send(renewed);
      };
      async current() {
        if (!this.grant) {
          const stored = await this.stored();
          this.grant ??= stored;
        }
        const { grant } = this;
        if (!grant?.refreshAt || Date.now() < grant.refreshAt) return grant;
        return await this.renew(grant).catch(() => void 0) ?? grant;
      }
      /** A refresh token may work only once, so all requests, and all DSHs of this home, share one refresh. */
      async renew(stale) {
        if (this.grant !== stale) return this.grant;
        if (this.spent === stale) return void 0;
        const renew = async () => {
          let grant = await this.stored();
          if (grant?.id !== stale.id) return void 0;
          if (grant.savedAt <= stale.savedAt || Date.now() >= (grant.refreshAt ?? Number.POSITIVE_INFINITY)) {
            const newest = grant.savedAt > stale.savedAt ? grant : stale;
            grant = await (await loadSdk()).refresh(newest, oauthFetch(this.world, stale.url));
            if (grant) await this.write(grant).catch(this.onUnsaved);
          }
          if (grant) this.grant = grant;
          else this.spent = stale;
          return grant;
        };
        this.renewal ??= this.locked(renew).finally(() => {
          this.renewal = void 0;
        });
        return this.renewal;
      }
      write(grant) {
        return this.world.keys.save(this.credential, grant && JSON.stringify(grant));
      }
      locked(work) {
        return withKeyLock((0, import_node_path10.join)(this.world.core.place.dshHome, "sextant", this.credential), work);
      }
    };
  }
});

// host-shim/plugins/servers/failure.ts
function factsOf(error) {
  const chain = [];
  for (let link = error; link && chain.length < 8; link = link.cause ?? link.data?.cause) {
    chain.push(link);
  }
  const code = chain.map(({ code: code2 }) => code2).findLast((code2) => typeof code2 === "string");
  const refusal2 = chain.find((link) => link instanceof CoreError)?.text;
  return { error: messageOf(chain.at(-1)) || String(code), code, refusal: refusal2 };
}
var init_failure = __esm({
  "host-shim/plugins/servers/failure.ts"() {
    "use strict";
    init_core();
  }
});

// host-shim/plugins/servers/sign-in.ts
function failed(error) {
  if (error instanceof CoreError) return error;
  return refusal(say("plugins.sign_in_failed", { why: factsOf(error).error.slice(0, 300) }));
}
async function listen(port, signal, answer2) {
  const { createServer: createServer2 } = await import("node:http");
  const server = createServer2(async (request2, response) => {
    const { en, zh } = await answer2(`http://localhost${request2.url}`).catch(explain);
    const headers = { "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" };
    response.writeHead(200, { ...headers, connection: "close" }).end(`${en}

${zh}
`);
  });
  server.on("connection", (socket) => socket.unref());
  await (0, import_node_events9.once)(server.listen({ host: "127.0.0.1", port, signal }), "listening").catch((error) => {
    throw refusal(say("plugins.no_callback", { port, code: String(error.code) }));
  });
  return server.on("error", () => {
  }).address().port;
}
async function beginSignIn(world, target, cancelled) {
  const over = new AbortController();
  const signal = AbortSignal.any([cancelled, over.signal]);
  const [state, account] = [(0, import_node_crypto5.randomUUID)(), new Account(world, target.credential)];
  let replied = () => {
  };
  let done;
  const finish = (address) => {
    const reply = URL.parse(address.trim())?.searchParams;
    if (reply?.get("state") !== state) throw refusal(say("plugins.not_this_sign_in"));
    replied(reply);
  };
  try {
    const { callbackPort, clientId } = target.oauth;
    const port = await listen(callbackPort ?? 0, signal, async (address) => {
      finish(address);
      await done;
      return say("plugins.signed_in_close");
    });
    const redirectUrl = `http://${callbackPort || clientId ? "localhost" : "127.0.0.1"}:${port}${PATH}`;
    const ours2 = { redirectUrl, state, formerScope: (await account.stored())?.scope };
    const authorization = await (await loadSdk()).authorize(target, ours2, oauthFetch(world, target.url, signal));
    if (!authorization) throw refusal(say("plugins.no_sign_in"));
    world.core.call("plugins.checkOnwardUrl", { server: target.url, url: authorization.url });
    signal.throwIfAborted();
    const timer = setTimeout(() => over.abort(refusal(say("plugins.sign_in_expired"))), PATIENCE_MS3).unref();
    const complete = async () => {
      const reply = await new Promise((resolve3, reject) => {
        replied = resolve3;
        signal.addEventListener("abort", () => reject(signal.reason));
      });
      const grant = await authorization.exchange(reply);
      await whenUnlocked(() => world.core.call("plugins.noteSignIn", [target.server, true]));
      await account.save(grant);
    };
    done = complete().catch((error) => Promise.reject(failed(error))).finally(() => {
      clearTimeout(timer);
      over.abort();
    });
    return { url: authorization.url, done, finish };
  } catch (error) {
    over.abort();
    throw failed(error);
  }
}
async function signOut(world, server) {
  const account = new Account(world, world.core.call("plugins.signInCredential", server));
  const grant = await account.stored();
  await account.save(null);
  await whenUnlocked(() => world.core.call("plugins.noteSignIn", [server, false]));
  if (grant) await (await loadSdk()).revoke(grant, oauthFetch(world, grant.url)).catch(() => {
  });
  return grant !== void 0;
}
var import_node_crypto5, import_node_events9, PATIENCE_MS3, PATH, refusal;
var init_sign_in = __esm({
  "host-shim/plugins/servers/sign-in.ts"() {
    "use strict";
    import_node_crypto5 = __toESM(require_node_crypto(), 1);
    import_node_events9 = __toESM(require_node_events(), 1);
    init_core();
    init_message();
    init_account();
    init_failure();
    init_sdk();
    PATIENCE_MS3 = 10 * 6e4;
    PATH = "/callback";
    refusal = (message) => new CoreError({ status: 409, code: "SIGN_IN", message });
  }
});

// host-shim/cli/plugins-servers.ts
function healthLines(health) {
  if (!health) return [];
  const { state, error, log, signedIn, lastCrash } = health;
  const crash = lastCrash?.error.en === error?.en ? void 0 : lastCrash;
  return [
    ...signedIn ? ["signed in"] : [],
    ...error ? [`${HEADINGS[state] ?? state}: ${error.en}`, ...quotedLog(log)] : [],
    ...crash ? [`last crash, ${new Date(crash.at).toISOString()}: ${crash.error.en}`, ...quotedLog(crash.log)] : []
  ];
}
var import_node_readline, HEADINGS, quotedLog, serverIn, form, serverSubcommands, serverUsage;
var init_plugins_servers = __esm({
  "host-shim/cli/plugins-servers.ts"() {
    "use strict";
    import_node_readline = __toESM(require_node_readline(), 1);
    init_core();
    init_message();
    init_sign_in();
    init_command();
    HEADINGS = {
      failed: "failed when DSH last ran it",
      unauthorized: "refused when DSH last ran it"
    };
    quotedLog = (log = []) => log.map((line) => `| ${line}`);
    serverIn = ({ args: [name = ""], flags: { server } }) => ({
      package: name,
      server: typeof server === "string" ? server : void 0
    });
    form = { words: [1, 1], flags: ["server"], changes: true };
    serverSubcommands = {
      "sign-in": {
        ...form,
        async run(invocation) {
          const target = invocation.core.call("plugins.signInTarget", serverIn(invocation));
          const { url, done, finish } = await beginSignIn(invocation, target, new AbortController().signal);
          console.error(printable(say("plugins.open_to_sign_in", { url }).en));
          const lines = (0, import_node_readline.createInterface)({ input: process.stdin }).on("line", (address) => {
            try {
              if (address.trim()) finish(address);
            } catch (error) {
              console.error(messageOf(error));
            }
          });
          await done.finally(() => lines.close());
          return { json: { ...target.server, signedIn: true }, text: say("plugins.signed_in", { name: target.name }).en };
        }
      },
      "sign-out": {
        ...form,
        async run(invocation) {
          const server = serverIn(invocation);
          const said = await signOut(invocation, server) ? say("plugins.signed_out") : say("plugins.not_signed_in");
          return { json: { ...server, signedIn: false }, text: said.en };
        }
      }
    };
    serverUsage = [
      ["plugins sign-in|sign-out NAME [--server S]", "Sign in to a package's server through a browser, or out"]
    ];
  }
});

// host-shim/cli/plugins-text.ts
function unusedLines(unused = [], names = {}) {
  const parts = unused.map((kind) => names[kind] ? `${kind} (${names[kind].join(", ")})` : kind);
  return parts.length ? [`not used: ${parts.join(", ")}`] : [];
}
function keyLine({ name, required, saved, offered }) {
  const state = saved ? "saved" : `${required ? "needed" : "optional"}${offered ? "; your environment has one" : ""}`;
  return `key ${quoted(name)}: ${state}`;
}
function runLines(view, verb = "runs", more = []) {
  const marked = (text3) => text3.replaceAll("\n", "\n  > ");
  return [
    `${view.kind} ${switched(view)} ${verb}: ${marked(view.target ?? "")}`,
    ...indented([...view.details.map(marked), ...more])
  ];
}
function changeLines(heading, changes, diffOf) {
  if (!changes) return [];
  const lines = [
    ...["added", "changed", "removed"].flatMap(
      (kind) => changes[kind].flatMap((path) => [`${kind}: ${path}`, ...indented(diffOf ? [diffOf(path).trimEnd()] : [])])
    ),
    ...changes.more ? [`and ${changes.more} more files`] : [],
    ...changes.components.flatMap(({ kind, name, before, after }) => [
      `${kind} ${quoted(name)}`,
      ...indented([`before: ${before ?? "(none)"}`, `now: ${after ?? "(none)"}`])
    ])
  ];
  return lines.length ? [`${heading}:`, ...indented(lines)] : [];
}
function status({ state, changed, enabled }) {
  if (state === "waiting") return changed ? "waiting: changed since it was approved" : "waiting for approval";
  return state === "rejected" ? state : enabled ? "on" : "off";
}
function describe(view, heading = title(view), health = {}, diffOf) {
  const healthOf = ({ serverName, enabled }) => status(view) === "on" && enabled ? health[`${serverName}@${view.id}`] ?? health[serverName] : void 0;
  const lines = [
    view.source ? `from ${view.source}` : `in ${view.folder}`,
    ...nameLines("skills", view.skills),
    ...nameLines("agents", view.agents),
    ...[...view.hooks, ...view.shell].flatMap((component) => runLines(component)),
    ...view.servers.flatMap((server) => serverLines(server, healthOf(server))),
    ...view.setup.flatMap((step) => runLines(step)),
    ...view.options.map(keyLine),
    ...unusedLines(view.unused, view.unusedNames),
    ...view.notes.map(({ en }) => en),
    ...view.problems.map(problemLine),
    ...changeLines("since it was approved", view.changes, diffOf),
    ...view.changeNote ? [view.changeNote.en] : []
  ];
  return [heading, ...indented(lines)].join("\n");
}
var KINDS, componentsOf, title, indented, problemLine, quoted, choiceLine, switched, serverLines, nameLines;
var init_plugins_text = __esm({
  "host-shim/cli/plugins-text.ts"() {
    "use strict";
    init_plugins_servers();
    KINDS = ["skill", "agent", "hook", "shell", "server", "setup"];
    componentsOf = (view) => ({
      skill: view.skills,
      agent: view.agents,
      hook: view.hooks,
      shell: view.shell,
      server: view.servers,
      setup: view.setup
    });
    title = ({ name, version: version2 }) => version2 ? `${name} ${version2}` : name;
    indented = (lines) => lines.flatMap((line) => line.split("\n")).map((line) => `  ${line}`);
    problemLine = ({ effect, file, field, message }) => `${effect}: ${file}${field ? `, ${field}` : ""}: ${message.en}`;
    quoted = (name) => /^[\w.-]+$/.test(name) ? name : JSON.stringify(name);
    choiceLine = ({ name, description, installed }) => `  ${quoted(name)}${installed ? " (installed)" : ""}${description ? `: ${description}` : ""}`;
    switched = ({ name, enabled, waiting }) => quoted(name) + (enabled ? waiting ? " (waiting for approval)" : "" : " (off)");
    serverLines = (server, health) => runLines(server, server.transport === "stdio" ? "runs" : "connects to", [
      ...server.keys.map(keyLine),
      ...healthLines(health)
    ]);
    nameLines = (heading, views) => views.length ? [`${heading}: ${views.map(switched).join(", ")}`] : [];
  }
});

// host-shim/cli/plugins-install.ts
async function ask(question) {
  process.stderr.write(printable(question));
  const lines = (0, import_node_readline2.createInterface)({ input: process.stdin });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) show("");
  return (value ?? "").trim();
}
async function confirm(question) {
  if (!await agrees(question)) throw new Error("not confirmed, so nothing was changed; --yes confirms");
}
async function askForKeys(invocation, { id, servers, options: options3 }) {
  if (!isAttended(invocation)) return;
  const needed = [...servers.flatMap(({ keys: keys2 }) => keys2), ...options3].filter(
    ({ required, saved, added }) => required && !saved && !added
  );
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
function differ({ core, flags }, id) {
  if (!flags.diff) return void 0;
  return (file) => {
    try {
      return core.call("plugins.diff", { package: id, file }).text;
    } catch (error) {
      return messageOf(error);
    }
  };
}
function leaveOut({ core, flags }, first) {
  let preview = first;
  for (const item of typeof flags.without === "string" ? flags.without.split(",") : []) {
    const [, word, one] = /^(\w+?)s?(?::(.+))?$/.exec(item.trim()) ?? [];
    const kind = KINDS.find((kind2) => kind2 === word);
    if (!kind) throw new UsageError(`--without takes ${KINDS.join(", ")}, each with or without :NAME`);
    for (const name of one ? [one] : componentsOf(first.package)[kind].map(({ name: name2 }) => name2)) {
      const step = core.call("plugins.switch", { staged: first.package.stamp, [kind]: name, enabled: false });
      if (step?.step === "review") preview = step.preview;
    }
  }
  return preview;
}
async function review(invocation, first) {
  if (first.said) return { ...first, kept: null, said: first.said };
  const preview = leaveOut(invocation, first);
  const { package: view, replaces, changes, warning, restores } = preview;
  const sentences = [...view.consent, ...warning ? [warning] : []].map(({ en }) => en);
  show([describe(view), ...changeLines("since it was installed", changes, differ(invocation)), ...sentences].join("\n"));
  if (!invocation.flags.yes)
    await confirm(restores ? "Restore it?" : replaces ? `Replace ${title(replaces)} with this?` : "Install it?");
  const { kept, said } = await commit(invocation, view.stamp);
  await askForKeys(invocation, view);
  return { ...preview, kept, said };
}
async function install(invocation, request2) {
  const { core, net } = invocation;
  const stopping = new AbortController();
  let driving = Promise.resolve();
  const finish = async () => {
    await driving.catch(() => {
    });
    core.call("plugins.cancel", null);
    await clearLeftovers(core);
  };
  const interrupted = (signal) => {
    stopping.abort();
    void finish().finally(() => process.exit(128 + import_node_os3.constants.signals[signal]));
  };
  process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
  const fetching = { core, net, signal: stopping.signal, progress: showProgress, hasTerminal: process.stdin.isTTY };
  const from = (step) => {
    const pause = drive(fetching, step).finally(() => showProgress(null));
    driving = pause;
    return pause;
  };
  try {
    let pause = await from(core.call("plugins.begin", [nonce(), request2]));
    while (pause.step === "choose") {
      if (!isAttended(invocation)) return { plugins: pause.plugins };
      show(pause.plugins.map(choiceLine).join("\n"));
      pause = await from(core.call("plugins.choose", await ask("Which plugin? ")));
    }
    return await review(invocation, pause.preview);
  } finally {
    process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
    await (stopping.signal.aborted ? new Promise(() => {
    }) : finish());
  }
}
var import_node_os3, import_node_readline2, show, agrees, isAttended;
var init_plugins_install = __esm({
  "host-shim/cli/plugins-install.ts"() {
    "use strict";
    import_node_os3 = __toESM(require_node_os(), 1);
    import_node_readline2 = __toESM(require_node_readline(), 1);
    init_core();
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
  } catch (error) {
    failed2 = true;
    warnings = [`The managed patch is out of date: ${messageOf(error)}`];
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
    init_plugins_servers();
    init_plugins_text();
    options2 = {
      yes: { type: "boolean", short: "y" },
      all: { type: "boolean" },
      purge: { type: "boolean" },
      ref: { type: "string" },
      plugin: { type: "string" },
      "from-env": { type: "boolean" },
      skill: { type: "string" },
      agent: { type: "string" },
      hook: { type: "string" },
      shell: { type: "string" },
      server: { type: "string" },
      setup: { type: "string" },
      without: { type: "string" },
      diff: { type: "boolean" },
      restore: { type: "boolean" }
    };
    text2 = (flag) => typeof flag === "string" ? flag : void 0;
    switchTo = (enabled) => ({
      words: [0, 1],
      flags: ["all", ...KINDS],
      changes: true,
      run(invocation) {
        const { core, flags } = invocation;
        const name = oneOrAll(invocation);
        const named = Object.fromEntries(KINDS.map((kind) => [kind, text2(flags[kind])]));
        const choice = { package: name, all: flags.all === true, ...named, enabled };
        core.call("plugins.switch", choice);
        const view = name === void 0 ? void 0 : core.call("plugins.show", name);
        const part = Object.values(named).filter(Boolean).join(" and ");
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
          const parts = list.packages.map((view) => describe(view, `${title(view)} (${status(view)})`, list.health));
          if (!parts.length) parts.push(`No packages in ${list.stores.join(" or ")}.`);
          return { json: list, text: [...parts, ...list.warnings.map(({ en }) => en)].join("\n\n") };
        }
      },
      show: {
        words: [1, 1],
        flags: ["skill", "agent", "diff"],
        run(invocation) {
          const {
            core,
            args: [name = ""],
            flags
          } = invocation;
          const [skill, agent] = [text2(flags.skill), text2(flags.agent)];
          if ((skill ?? agent) !== void 0) {
            const file = core.call("plugins.skillText", { package: name, skill, agent });
            return { json: file, text: file.text };
          }
          const [view, { health }] = [core.call("plugins.show", name), core.call("plugins.list", null)];
          return {
            json: { package: view },
            text: describe(view, `${title(view)} (${status(view)})`, health, differ(invocation, view.id))
          };
        }
      },
      validate: {
        words: [1, 1],
        flags: [],
        run({ core, args: [folder = ""] }) {
          const result = core.call("plugins.validate", folder);
          const names = (names2) => names2.map(quoted).join(", ") || "none";
          const loads = [`${result.name} loads.`, `skills: ${names(result.skills)}`, `servers: ${names(result.servers)}`];
          const others = ["agents", "hooks", "shell", "setup", "dependencies"].flatMap(
            (kind) => result[kind] ? [`${kind}: ${names(result[kind])}`] : []
          );
          const listed = result.plugins ? [`its marketplace lists: ${names(result.plugins)}`] : [];
          const lines = [
            ...result.rejected ? [] : [...loads, ...others],
            ...unusedLines(result.unused),
            ...listed,
            ...result.problems.map(problemLine)
          ];
          return { json: result, text: lines.join("\n"), failed: result.rejected };
        }
      },
      install: {
        words: [1, 1],
        flags: ["ref", "plugin", "without", "diff"],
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
        flags: ["all", "ref", "plugin", "without", "diff", "restore"],
        changes: true,
        async run(invocation) {
          const { core, args, flags } = invocation;
          const [name, source, ref, plugin] = [args[0], args[1], text2(flags.ref), text2(flags.plugin)];
          if (name === void 0 ? ref || plugin || flags.restore : flags.all)
            throw new UsageError("name one package, or update them all");
          const ours2 = () => core.call("plugins.list", null).packages.filter((view) => view.source);
          const updates = [];
          const failures = [];
          for (const target of name === void 0 ? ours2() : [{ id: name, name }]) {
            try {
              updates.push(
                await install(invocation, {
                  update: target.id,
                  source,
                  ref,
                  plugin,
                  restore: flags.restore === true
                })
              );
            } catch (error) {
              if (name !== void 0) throw error;
              failures.push(`${target.name} was not updated: ${messageOf(error)}`);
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
          } = await remove(flags.yes === true).catch(async (error) => {
            if (!(error instanceof CoreError && error.code === "EDITED")) throw error;
            show(error.message);
            await confirm("Remove it?");
            return remove(true);
          });
          const data = flags.purge || !(view.servers.length + view.hooks.length) ? "" : `
Any data of its servers and hooks is kept in ${view.dataFolder}`;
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
        flags: ["all", "diff"],
        changes: true,
        async run(invocation) {
          const { core } = invocation;
          const name = oneOrAll(invocation);
          const waiting = () => core.call("plugins.list", null).packages.filter(({ state, unreviewed }) => state === "waiting" || unreviewed);
          const views = name === void 0 ? waiting() : [core.call("plugins.show", name)];
          for (const view of views)
            show(
              [describe(view, title(view), {}, differ(invocation, view.id)), ...view.consent.map(({ en }) => en)].join(
                "\n"
              )
            );
          if (views.length && isAttended(invocation)) await confirm("Approve?");
          const seen = views.map(({ id, stamp }) => ({ package: id, stamp }));
          core.call("plugins.approve", seen);
          for (const view of views) await askForKeys(invocation, view);
          const approved = views.map((view) => view.name);
          return { json: { approved }, text: approved.length ? `Approved ${approved.join(", ")}.` : "Nothing is waiting." };
        }
      },
      ...serverSubcommands,
      enable: switchTo(true),
      disable: switchTo(false)
    };
    plugins = {
      usage: [
        ["plugins list", "List packages with their components and problems"],
        ["plugins show NAME [--skill|--agent PART] [--diff]", "One package, or a skill's or an agent's text"],
        ["plugins validate DIR", "Say what a folder would load; runs nothing"],
        [
          "plugins install SOURCE [--plugin NAME] [--ref REF] [--without KINDS] [--yes]",
          "Install from owner/repo, a URL, a .zip or a folder"
        ],
        ["plugins update [NAME [SOURCE]] [--ref REF] [--diff] [--restore] [--yes]", "Fetch one package again, or all"],
        ["plugins uninstall NAME [--purge] [--yes]", "Remove a package; --purge deletes its data too"],
        ["plugins key set|unset NAME KEY [--server S] [--from-env]", "Give a package an option, a variable or a header"],
        ...serverUsage,
        ["plugins approve NAME|--all [--diff]", "Let a new or changed package in a store run"],
        ["plugins enable|disable NAME|--all", "Switch packages on or off"],
        ["plugins enable|disable NAME --KIND PART", `Switch one component: ${KINDS.join(", ")}`]
      ],
      options: options2,
      async run({ args: [name = "list", ...args], ...rest }) {
        if (!Object.hasOwn(subcommands, name)) throw new UsageError(`unknown subcommand "${name}"`);
        const { words, flags, changes, run: run2 } = subcommands[name];
        if (args.length < words[0] || args.length > words[1]) {
          throw new UsageError(`plugins ${name} was given too ${args.length < words[0] ? "few" : "many"} arguments`);
        }
        const stray = Object.keys(rest.flags).find((flag) => flag in options2 && flag !== "yes" && !flags.includes(flag));
        if (stray) throw new UsageError(`plugins ${name} does not take --${stray}`);
        const invocation = { ...rest, args };
        await loadKeys(invocation);
        const outcome = await run2(invocation);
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
    init_key_lock();
    init_keys3();
    init_keys();
    init_online();
    init_command();
    init_search();
    showFinding = ({ level, area, message, fix }) => `${level.padEnd(7)} ${area}: ${message.en}${fix ? `
        Fix: ${fix.en}` : ""}`;
    doctor = {
      usage: [
        ["doctor [--fix]", "Check the set-up; --fix mends what is ours"],
        ["doctor --online [--billed]", "Try each engine that is on, for a report that is safe to paste"]
      ],
      options: { fix: { type: "boolean" }, online: { type: "boolean" }, billed: { type: "boolean" } },
      async run(invocation) {
        const { core, net, keys: keys2, flags } = invocation;
        if (flags.billed && !flags.online) throw new UsageError("--billed goes with --online");
        const surroundings = { keys: await findKeys(invocation), selection: null };
        const fix = flags.fix === true;
        const keyLock = deadKeyLock(keys2.file, fix);
        const probe = core.call("doctor.probe", { surroundings, proxy: await net.check(), keyLock, fix });
        probe.findings.push(...await checkPackageKeys(invocation, fix));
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
var import_node_util2 = __toESM(require_node_util(), 1);

// package.json
var version = "0.3.0";

// host-shim/cli/main.ts
init_core();

// host-shim/keys.ts
var import_node_path5 = __toESM(require_node_path(), 1);
init_core();

// host-shim/dsh.ts
var KEY_EVENTS = ["credentials/reference-updated", "credentials/updated"];

// host-shim/env-file.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);
var import_node_util = __toESM(require_node_util(), 1);
function readEnvFile(folder) {
  const path = (0, import_node_path4.join)(folder, ".env");
  return (0, import_node_fs4.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0, import_node_util.parseEnv)(new TextDecoder().decode((0, import_node_fs4.readFileSync)(path))) : {};
}

// host-shim/keys.ts
init_message();
init_retry();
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
      const found = await service?.resolve(name).catch((error) => {
        core.call("doctor.notice", { area: "keys", message: explain(error) });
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
      else await (await keyFile()).saveKey(this.file, name, value);
    } catch (error) {
      const cause = value ? messageOf(error).replaceAll(value, "***") : messageOf(error);
      const why = codeOf(error) === "ELOCKED" ? say("keys.locked", { path: cause }) : cause;
      throw new CoreError({ status: 409, code: "UNAVAILABLE", message: say("keys.not_saved", { name, why }) });
    }
  }
  /** Tells `listener` when any process changes a stored key, for as long as `ctx` lives. */
  onChange(ctx, listener) {
    for (const event of KEY_EVENTS) ctx.on(event, listener);
  }
  /** DSH's credential file. */
  get file() {
    return (0, import_node_path5.join)(this.core.place.dshHome, ".credentials.yaml");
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
  const { execFile: execFile2 } = await import("node:child_process");
  return new Promise((resolve3) => {
    execFile2(program, args, { timeout: 3e3, windowsHide: true }, (error, output) => resolve3(error ? null : output));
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
   * `PROXY_REFUSED` when it will not reach this one host, `PRIVATE_ADDRESS`, and `BLOCKED_NAME` for a forged DNS answer.
   */
  async fetch(url, init = {}, limits = {}) {
    const plan = await this.plan(url, limits);
    const request2 = { ...init, redirect: "manual" };
    if (plan.way.kind === "default" && !limits.publicOnly) return globalThis.fetch(url, request2);
    const plain = (await this.connections()).dispatcher(plan);
    const dispatcher = limits.intercept ? plain.compose(limits.intercept) : plain;
    return globalThis.fetch(url, { ...request2, dispatcher }).catch((error) => this.fail(error));
  }
  /** A bare connection to the host and port of `url`, by the same rules and with the same errors as `fetch`. */
  async connect(url, limits, signal) {
    const plan = await this.plan(url.href, limits);
    const host = url.hostname.replace(/^\[|\]$/g, "");
    const port = Number(url.port) || (url.protocol === "http:" ? 80 : 443);
    return (await this.connections()).open(plan, host, port, signal).catch((error) => this.fail(error));
  }
  /** The variables that make git take the same way to `url`. */
  async gitEnv(url) {
    if (!/^https?:\/\//i.test(url)) return {};
    const { way } = await this.plan(url);
    if (way.kind !== "proxy") return way.kind === "direct" ? { no_proxy: "*", NO_PROXY: "*" } : {};
    const proxy = way.url.replace(/^socks5:/, "socks5h:");
    return { http_proxy: proxy, https_proxy: proxy, no_proxy: "", NO_PROXY: "" };
  }
  /** For `doctor`: greets the proxy, if there is one, and names no site to it. */
  async check() {
    this.clues.forget();
    const greet2 = async ({ way }) => {
      if (way.kind === "proxy") await (await this.connections()).proxy(way).check();
      return null;
    };
    return { trouble: await this.plan(ANY_SITE).then(greet2).catch(explain), clues: await this.clues.gather() };
  }
  /** Saves `network.proxy`, and a login in it as a key. Resolves to what the settings then say. */
  async setProxy(proxy) {
    const login = this.core.call("network.loginChange", { proxy });
    if (login && (login.value || (await this.keys.find(login.name))?.source === "file")) {
      await this.keys.save(login.name, login.value);
    }
    return this.core.call("network.save", { proxy });
  }
  /** Loads what a request with limits needs, ahead of the first one. */
  async warm() {
    await this.connections().catch(() => {
    });
  }
  close() {
    void this.loading?.then((connections) => connections.close()).catch(() => {
    });
    this.loading = void 0;
  }
  async plan(url, { publicOnly } = {}) {
    const clues = await this.clues.gather();
    return this.core.call("network.plan", { url, clues, allowHosts: publicOnly?.allowHosts ?? null });
  }
  /** `fetch` wraps an error of ours in one of its own. */
  fail(error) {
    const cause = error?.cause instanceof CoreError ? error.cause : error;
    if (cause instanceof CoreError && cause.code === "PROXY") this.clues.forget();
    throw cause;
  }
  /** Loaded on first use, since most searches need none of it. */
  connections() {
    const load2 = async () => {
      const undici = await import(new URL("net.js", import.meta.url).href);
      return new (await Promise.resolve().then(() => (init_connections(), connections_exports))).Connections(this.core, undici.dispatcherOver);
    };
    this.loading ??= (0, import_promises.setTimeout)().then(load2).then((connections) => (0, import_promises.setTimeout)(0, connections));
    return this.loading;
  }
};

// host-shim/cli/main.ts
init_wasm();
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
async function run([name = "--help", ...args]) {
  if (["--version", "-v", "-V"].includes(name)) return { json: { version }, text: version };
  if (["help", "--help", "-h"].includes(name))
    return help(await Promise.all([...commands.values()].map((load2) => load2())));
  const [, command] = await Promise.all([precompile(), commands.get(name)?.()]);
  if (!command) throw new UsageError(`unknown command "${name}"`);
  const options3 = {
    ...command.options,
    json: { type: "boolean" },
    profile: { type: "string" },
    help: { type: "boolean" }
  };
  const hidden = args.map((arg) => /^-site[:：]/i.test(arg) ? `\0${arg}` : arg);
  const { values, positionals } = (0, import_node_util2.parseArgs)({ args: hidden, options: options3, allowPositionals: true });
  if (values.help) return help([command]);
  const core = new Core(here({}), { waitsForLocks: true });
  core.call("profile.adopt", values.profile ?? null);
  core.call("settings.upgradeIfUsed", null);
  const keys2 = new Keys(core);
  const net = new Net(core, keys2);
  const words = positionals.map((arg) => arg.replace("\0", ""));
  try {
    return await command.run({ core, keys: keys2, net, args: words, flags: values });
  } finally {
    net.close();
    core.call("settings.upgradeIfUsed", null);
  }
}
var argv = process.argv.slice(2);
var asJson = argv.includes("--json");
try {
  const { json, text: text3, failed: failed2 } = await run(argv);
  console.log(asJson ? JSON.stringify(json, inEnglish, 2) : printable(text3));
  process.exitCode = failed2 ? 1 : 0;
} catch (error) {
  const usage = error instanceof UsageError || String(error.code).startsWith("ERR_PARSE_ARGS");
  const code = error instanceof CoreError ? error.code : usage ? "USAGE" : "FAILED";
  if (asJson) console.log(JSON.stringify({ error: { code, message: messageOf(error) } }, null, 2));
  else console.error(printable(`dsh-sextant: ${messageOf(error)}${usage ? "\nSee dsh-sextant --help." : ""}`));
  process.exitCode = usage ? 2 : 1;
}
