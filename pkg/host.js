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
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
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

// builtin:node:path
var require_node_path = __commonJS({
  "builtin:node:path"(exports, module) {
    module.exports = __require("node:path");
  }
});

// builtin:node:os
var require_node_os = __commonJS({
  "builtin:node:os"(exports, module) {
    module.exports = __require("node:os");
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
        fs: fs5,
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
        fs: fs5,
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
        fs: fs5,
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
    function toSyncOptions(options2) {
      options2 = { ...options2 };
      options2.fs = createSyncFs(options2.fs || fs5);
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
        const options2 = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {
        } };
        const made = import_node_fs2.default.statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        if (made > Date.now() + STALE_LOCK_MS) import_node_fs2.default.utimesSync(`${path}.lock`, 0, 0);
        try {
          this.held.set(
            path,
            retry(["ELOCKED"], this.lockWaitMs, () => whenFree(() => lockfile().lockSync(path, options2)))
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
      for (var name2 in all)
        __defProp2(target, name2, { get: all[name2], enumerable: true });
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
      call(name2, input, now) {
        const val2 = +now;
        const ptr0 = passStringToWasm0(name2, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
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
    ([name2, value]) => [name2, isMessage(value) ? value : verbatim(String(value))]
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
    verbatim = (text2) => ({ code: "verbatim", args: { text: text2 }, en: text2, zh: text2 });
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
      constructor({ status, code, message }) {
        super(message.en);
        this.text = message;
        this.status = status;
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
      call(name2, input) {
        return this.enter((instance, now) => instance.call(name2, input, now));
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

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports, module) {
    module.exports = __require("node:util");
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
async function openSocket({ secure, timeoutMs, ...options2 }, handshake) {
  const tls = secure ? await import("node:tls") : void 0;
  options2.signal?.throwIfAborted();
  const servername = (0, import_node_net.isIP)(options2.host ?? "") ? void 0 : options2.host;
  const socket = tls ? tls.connect({ ...options2, servername }) : (0, import_node_net.connect)(options2);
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
    counted = (text2) => [Buffer.byteLength(text2), ...Buffer.from(text2)];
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
        const { server, name: name2 } = this.way;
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
          throw proxyRefusal(name2, reasonOf(error));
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
        const { server, name: name2 } = this.way;
        if (server.scheme === "socks5") {
          await this.logIn(socket);
          const refusal2 = await askToConnect(socket, host, port);
          if (refusal2) throw proxyRefusal(name2, refusal2);
          return;
        }
        const target = authority(host, port);
        const login = server.login && `Proxy-Authorization: Basic ${Buffer.from(server.login.join(":")).toString("base64")}\r
`;
        socket.write(`CONNECT ${target} HTTP/1.1\r
Host: ${target}\r
${login ?? ""}\r
`);
        const status = await readStatus(socket);
        if (status === 407) throw this.wantsLogin();
        if (!(status >= 200 && status < 300)) throw proxyRefusal(name2, `HTTP ${status}`);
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
function addressesOf(host, options2 = {}) {
  return new Promise((resolve3, reject) => {
    import_node_dns.default.lookup(
      host,
      { ...options2, all: true },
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
      screenedLookup = (host, options2, answer2) => {
        addressesOf(host, options2).then((addresses) => this.core.call("network.screen", { host, addresses, isProxied: false })).then(
          (usable) => {
            const found = usable.map((address) => ({ address, family: (0, import_node_net3.isIP)(address) }));
            if (options2.all) answer2(null, found);
            else answer2(null, found[0]?.address ?? "", found[0]?.family);
          },
          (error) => answer2(error, [])
        );
      };
    };
  }
});

// builtin:node:crypto
var require_node_crypto = __commonJS({
  "builtin:node:crypto"(exports, module) {
    module.exports = __require("node:crypto");
  }
});

// builtin:node:worker_threads
var require_node_worker_threads = __commonJS({
  "builtin:node:worker_threads"(exports, module) {
    module.exports = __require("node:worker_threads");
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
  async function serve2(client) {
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
    serve2(client).catch(() => client.destroy());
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
function startTree(program, args, options2 = {}) {
  const child = (0, import_node_child_process.spawn)(program, args, { ...options2, detached: !windows, windowsHide: true });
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
var import_node_child_process, import_node_path7, windows, taskkill, taskkillArgs, REAPER, running, reaper;
var init_processes = __esm({
  "host-shim/processes.ts"() {
    "use strict";
    import_node_child_process = __toESM(require_node_child_process(), 1);
    import_node_path7 = __toESM(require_node_path(), 1);
    init_retry();
    windows = process.platform === "win32";
    taskkill = (0, import_node_path7.join)(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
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
      receive(text2) {
        try {
          const { id = 0, result, error, method, params } = JSON.parse(text2);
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
  const names = (await (0, import_promises2.readdir)((0, import_node_os2.tmpdir)())).filter((name2) => name2.replace(/[a-z\d]{6}$/i, "") === PROFILE_PREFIX);
  await Promise.allSettled(
    names.map(async (name2) => {
      const path = (0, import_node_path8.join)((0, import_node_os2.tmpdir)(), name2);
      if (Date.now() - (await (0, import_promises2.lstat)(path)).mtimeMs > ABANDONED_MS) await (0, import_promises2.rm)(path, THOROUGHLY);
    })
  );
}
async function withBrowser({ program, args, preferences }, run, work) {
  removeAbandonedProfiles().catch(() => {
  });
  const profile = await (0, import_promises2.mkdtemp)((0, import_node_path8.join)((0, import_node_os2.tmpdir)(), PROFILE_PREFIX));
  let end = async () => {
  };
  const onExit = () => {
    void end();
    try {
      (0, import_node_fs6.rmSync)(profile, THOROUGHLY);
    } catch {
    }
  };
  try {
    await (0, import_promises2.mkdir)((0, import_node_path8.join)(profile, "Default"));
    await (0, import_promises2.writeFile)((0, import_node_path8.join)(profile, "Default", "Preferences"), preferences);
    run.signal.throwIfAborted();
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
    child.on("error", (error) => run.abort(browserError(say("browser.not_started", { why: reasonOf(error) }))));
    child.on("exit", (code, signal) => run.abort(browserError(say("browser.exited", { code: code ?? `${signal}` }))));
    const devTools = new DevTools(child.stdio[3], child.stdio[4], run.signal);
    return await work(devTools);
  } finally {
    await end();
    run.abort();
    await (0, import_promises2.rm)(profile, THOROUGHLY).catch(() => {
    });
    process.off("exit", onExit);
  }
}
var import_node_fs6, import_promises2, import_node_os2, import_node_path8, PROFILE_PREFIX, ABANDONED_MS, THOROUGHLY, browserError;
var init_process = __esm({
  "host-shim/browser/process.ts"() {
    "use strict";
    import_node_fs6 = __toESM(require_node_fs(), 1);
    import_promises2 = __toESM(require_promises2(), 1);
    import_node_os2 = __toESM(require_node_os(), 1);
    import_node_path8 = __toESM(require_node_path(), 1);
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
  const failure3 = gate.failureOf(url);
  return failure3 instanceof CoreError ? failure3 : notLoaded(failure3 ? reasonOf(failure3) : browserSays);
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
  const { html, status } = await tab.evaluate(snapshot(page.maxBytes));
  const { url, urlFragment = "" } = await tab.frame();
  if (!/^https?:/.test(url)) throw notLoaded(url.slice(0, 100));
  if (html === null) throw browserError(say("browser.too_large", { megabytes: Math.round(page.maxBytes / 2 ** 20) }));
  return { url: url + urlFragment, html: html.toWellFormed(), status, isSettled };
}
async function load(net, page, signal) {
  signal.throwIfAborted();
  const run = new AbortController();
  const cancel = () => run.abort(signal.reason);
  signal.addEventListener("abort", cancel);
  const deadline = performance.now() + page.limitMs;
  const giveUpMs = page.limitMs + GRACE_MS;
  const late = () => run.abort(browserError(say("browser.late", { seconds: Math.round(giveUpMs / 1e3) })));
  const timer = setTimeout(late, giveUpMs);
  try {
    const gate = await openGate(net, page, run.signal);
    const rules = `--host-resolver-rules=MAP ${GATE_HOST} 127.0.0.1:${gate.port}, MAP * ~NOTFOUND`;
    return await withBrowser({ ...page, args: [...page.args, rules] }, run, async (devTools) => {
      devTools.on("Inspector.targetCrashed", () => run.abort(browserError(say("browser.crashed"))));
      return read(net.core, await Tab.open(devTools, `socks5://${GATE_HOST}:${gate.port}`), gate, page, deadline);
    });
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof CoreError ? error : notLoaded(reasonOf(error));
  } finally {
    run.abort();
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
    var Readable2 = stream.Readable;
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
    FdSlicer.prototype.createReadStream = function(options2) {
      return new ReadStream(this, options2);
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
    util.inherits(ReadStream, Readable2);
    function ReadStream(context, options2) {
      options2 = options2 || {};
      Readable2.call(this, options2);
      this.context = context;
      this.context.ref();
      this.start = options2.start || 0;
      this.endOffset = options2.end;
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
    BufferSlicer.prototype.createReadStream = function(options2) {
      options2 = options2 || {};
      var readStream = new PassThrough(options2);
      readStream.start = options2.start || 0;
      readStream.endOffset = options2.end;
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
    function openPromise2(path, options2) {
      return new Promise((resolve3, reject) => {
        open(path, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function fromFdPromise(fd, options2) {
      return new Promise((resolve3, reject) => {
        fromFd(fd, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function fromBufferPromise(buffer, options2) {
      return new Promise((resolve3, reject) => {
        fromBuffer(buffer, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function fromRandomAccessReaderPromise(reader, totalSize, options2) {
      return new Promise((resolve3, reject) => {
        fromRandomAccessReader(reader, totalSize, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve3(zipfile);
        });
      });
    }
    function open(path, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs5.open(path, "r", function(err, fd) {
        if (err) return callback(err);
        fromFd(fd, options2, function(err2, zipfile) {
          if (err2) fs5.close(fd, defaultCallback);
          callback(err2, zipfile);
        });
      });
    }
    function fromFd(fd, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs5.fstat(fd, function(err, stats) {
        if (err) return callback(err);
        var reader = new fd_slicer.FdSlicer(fd);
        fromRandomAccessReader(reader, stats.size, options2, callback);
      });
    }
    function fromBuffer(buffer, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      var reader = new fd_slicer.BufferSlicer(buffer);
      fromRandomAccessReader(reader, buffer.length, options2, callback);
    }
    function fromRandomAccessReader(reader, totalSize, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      var decodeStrings = !!options2.decodeStrings;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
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
              return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
            });
          }
          if (diskNumber !== 0) {
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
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
    ZipFile.prototype.openReadStream = function(entry, options2, callback) {
      var self2 = this;
      var relativeStart = 0;
      var relativeEnd = entry.compressedSize;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) {
        options2 = {};
      } else {
        if (options2.decodeFileData === false) {
          if (options2.decrypt != null) {
            throw new Error("cannot use options.decrypt when options.decodeFileData === false");
          }
          if (options2.decompress != null) {
            throw new Error("cannot use options.decompress when options.decodeFileData === false");
          }
        } else {
          if (options2.decrypt != null) {
            if (!entry.isEncrypted()) {
              throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
            }
            if (options2.decrypt !== false) throw new Error("invalid options.decrypt value: " + options2.decrypt);
            if (entry.isCompressed()) {
              if (options2.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
            }
          }
          if (options2.decompress != null) {
            if (!entry.isCompressed()) {
              throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
            }
            if (!(options2.decompress === false || options2.decompress === true)) {
              throw new Error("invalid options.decompress value: " + options2.decompress);
            }
            decompress = options2.decompress;
          }
        }
        if (options2.start != null) {
          relativeStart = options2.start;
          if (relativeStart < 0) throw new Error("options.start < 0");
          if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
        }
        if (options2.end != null) {
          relativeEnd = options2.end;
          if (relativeEnd < 0) throw new Error("options.end < 0");
          if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
          if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
        }
      }
      var rawMode = options2.decodeFileData === false || // Explicitly requested raw.
      (entry.compressionMethod === 0 || // Naturally without compression.
      entry.compressionMethod === 8 && options2.decompress === false) && (!entry.isEncrypted() || // Naturally without encryption.
      options2.decrypt === false);
      if (options2.start != null || options2.end != null) {
        if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
      }
      if (!self2.isOpen) return callback(new Error("closed"));
      if (entry.isEncrypted() && !rawMode) {
        if (options2.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
      }
      var decompress;
      if (rawMode) {
        decompress = false;
      } else if (entry.compressionMethod === 8) {
        decompress = options2.decodeFileData !== true;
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
    ZipFile.prototype.readLocalFileHeader = function(entry, options2, callback) {
      var self2 = this;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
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
          if (options2.minimal) {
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
    ZipFile.prototype.openReadStreamPromise = function(entry, options2) {
      return new Promise((resolve3, reject) => {
        this.openReadStream(entry, options2, function(err, readStream) {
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
    ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options2) {
      return new Promise((resolve3, reject) => {
        this.readLocalFileHeader(entry, options2, function(err, localFileHeader) {
          if (err) return reject(err);
          resolve3(localFileHeader);
        });
      });
    };
    function Entry() {
    }
    Entry.prototype.getLastModDate = function(options2) {
      if (options2 == null) options2 = {};
      if (!options2.forceDosFormat) {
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
      return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options2.timezone);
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
    RandomAccessReader.prototype.createReadStream = function(options2) {
      if (options2 == null) options2 = {};
      var start = options2.start;
      var end = options2.end;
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
    for (const folder of /* @__PURE__ */ new Set([".", ...wanted.map(({ path }) => (0, import_node_path14.dirname)(path))]))
      await (0, import_promises9.mkdir)((0, import_node_path14.join)(into, folder), { recursive: true });
    const links = [];
    for (const [index, { entry, path }] of wanted.entries()) {
      signal.throwIfAborted();
      progress(index, wanted.length);
      const content = checked(entry, await zip.openReadStreamPromise(entry));
      const mode = modeOf(entry) & 64 ? 493 : 420;
      if (isLink(entry)) links.push({ path, target: await (0, import_consumers.text)(content) });
      else await (0, import_promises10.pipeline)(content, (0, import_node_fs10.createWriteStream)((0, import_node_path14.join)(into, path), { mode }), { signal });
    }
    return links;
  } finally {
    zip.close();
  }
}
var import_node_buffer2, import_node_fs10, import_promises9, import_node_path14, import_consumers, import_promises10, import_node_zlib2, import_yauzl, MAX_LINK_BYTES, nameOf, modeOf, isLink;
var init_unzip = __esm({
  "host-shim/plugins/unzip.ts"() {
    "use strict";
    import_node_buffer2 = __toESM(require_node_buffer(), 1);
    import_node_fs10 = __toESM(require_node_fs(), 1);
    import_promises9 = __toESM(require_promises2(), 1);
    import_node_path14 = __toESM(require_node_path(), 1);
    import_consumers = __toESM(require_consumers(), 1);
    import_promises10 = __toESM(require_promises3(), 1);
    import_node_zlib2 = __toESM(require_node_zlib(), 1);
    import_yauzl = __toESM(require_yauzl(), 1);
    init_core();
    init_message();
    MAX_LINK_BYTES = 4096;
    nameOf = ({ fileNameRaw: name2 }) => new TextDecoder((0, import_node_buffer2.isUtf8)(name2) ? "utf-8" : "gbk").decode(name2);
    modeOf = (entry) => entry.externalFileAttributes >>> 16;
    isLink = (entry) => (modeOf(entry) & 61440) === 40960 && entry.uncompressedSize <= MAX_LINK_BYTES;
  }
});

// host-shim/host.ts
var import_node_path9 = __toESM(require_node_path(), 1);
init_core();

// host-shim/follow.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);
var RETRY_MS = 250;
function followFolder(folder, listener, onError) {
  let watcher;
  let timer;
  const start = () => {
    const real = import_node_fs4.realpathSync.native(folder);
    watcher = (0, import_node_fs4.watch)(real, { persistent: false }, (_, name2) => {
      if (name2 && (0, import_node_path4.basename)(name2) === (0, import_node_path4.basename)(real)) restart();
      else if (name2) listener(name2);
    });
    watcher.on("error", restart);
  };
  const stop = () => {
    watcher?.close();
    clearTimeout(timer);
  };
  const restart = () => {
    stop();
    timer = setTimeout(() => {
      try {
        if (!(0, import_node_fs4.statSync)(folder, { throwIfNoEntry: false })) return restart();
        start();
        for (const name2 of (0, import_node_fs4.readdirSync)(folder)) listener(name2);
      } catch (error) {
        onError(error);
      }
    }, RETRY_MS).unref();
  };
  (0, import_node_fs4.mkdirSync)(folder, { recursive: true, mode: 448 });
  start();
  return stop;
}

// host-shim/keys.ts
var import_node_path6 = __toESM(require_node_path(), 1);
init_core();

// host-shim/dsh.ts
var isSubagent = (agent) => agent.session.header.origin === "subagent";
var rootAgents = (ctx) => (ctx.get("agents")?.list() ?? []).filter((agent) => !isSubagent(agent));
function authenticatedRoutes(ctx) {
  const routes = ctx.get("connection")?.fetch;
  return routes?.register ? routes : void 0;
}
var hasLogin = (ctx) => authenticatedRoutes(ctx) !== void 0;
var hasLog = (session) => Boolean(session.snapshotEvents ?? session.events);
var eventsOf = (session) => session.snapshotEvents?.() ?? session.events ?? [];
var KEY_EVENTS = ["credentials/reference-updated", "credentials/updated"];
var afterWebGuidance = (prompt) => (prompt.getSectionOrder?.("TOOL_WEB_FETCH") ?? 111) + 1;
var tellsDate = ({ ctx, session }) => ctx.get("sessionProjections")?.stateOf?.(session, "timeContext") !== void 0;
var canLogBeforeStep = (session) => !session.snapshotEvents || eventsOf(session).some(({ type }) => type === "assistant/message");
function whenLoaded(ctx, work) {
  setImmediate(() => Promise.resolve(ctx.get("loader")?.await?.()).then(work, work));
}
async function followPatches(ctx) {
  const loader = ctx.get("loader");
  const root = [...loader.entries?.() ?? []].find(({ options: options2 }) => options2.id === "include");
  const applied = () => root?.options.config?.patches ?? [];
  const profile = ctx.get("profileContext");
  if (!profile) return applied;
  const boot = await loader.import("@deepseek-ai/dsh-app-boot");
  let last;
  return () => {
    if (last?.merged !== applied()) last = { merged: applied(), patches: boot.readProfilePatches("dsh", profile) };
    return last.patches;
  };
}
function standIn(ctx, web, key, serving) {
  const service = web;
  const live = service.config?.[key];
  if (typeof live?.get === "function") {
    const put = (value) => {
      service.config = { ...service.config, [key]: value };
    };
    const variable = service[`${key}Env`];
    put({ get: serving });
    ctx.effect(() => () => put(live));
    return { own: () => live.get() ?? variable, isPicked: () => live.get() === void 0 && variable !== void 0 };
  }
  const field = `${key}Id`;
  const first = service[field];
  let [own, loaded, picked] = [first, false, false];
  const set = (id) => {
    ;
    [own, picked] = id === "sextant" ? [first, false] : [id, loaded];
  };
  whenLoaded(ctx, () => {
    loaded = true;
  });
  Object.defineProperty(web, field, { get: serving, set, configurable: true });
  ctx.effect(() => () => Object.defineProperty(web, field, { value: own, writable: true }));
  return { own: () => own, isPicked: () => picked };
}

// host-shim/env-file.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);
var import_node_util = __toESM(require_node_util(), 1);
function readEnvFile(folder) {
  const path = (0, import_node_path5.join)(folder, ".env");
  return (0, import_node_fs5.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0, import_node_util.parseEnv)(new TextDecoder().decode((0, import_node_fs5.readFileSync)(path))) : {};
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
  async find(name2) {
    return this.finder()(name2);
  }
  /** A `find` for several names in a row, which reads the files once. */
  finder() {
    const { service, core } = this;
    const stored = service ? {} : core.call("profile.keys", null);
    const envFiles = service ? [] : [core.place.cwd, core.place.dshHome].map(readEnvFile);
    return async (name2) => {
      const found = await service?.resolve(name2).catch((error) => {
        core.call("doctor.notice", { area: "keys", message: explain(error) });
      });
      if (found) return { value: found.value, source: found.source };
      if (stored[name2]) return { value: stored[name2], source: "file" };
      const value = [process.env, ...envFiles].map((variables) => variables[name2]).find(Boolean);
      return value ? { value, source: "env" } : void 0;
    };
  }
  /** DSH 0.1 lets an exported variable win, and refuses to store a key of that name. */
  async isReadOnly(name2) {
    return (await this.service?.describe(name2).catch(() => void 0))?.writable === false;
  }
  /** `null` removes the key. A failure never quotes it. */
  async save(name2, value) {
    const { service } = this;
    try {
      if (service) await (value === null ? service.unset(name2) : service.set(name2, value));
      else await (await keyFile()).saveKey(this.file, name2, value);
    } catch (error) {
      const cause = value ? messageOf(error).replaceAll(value, "***") : messageOf(error);
      const why = codeOf(error) === "ELOCKED" ? say("keys.locked", { path: cause }) : cause;
      throw new CoreError({ status: 409, code: "UNAVAILABLE", message: say("keys.not_saved", { name: name2, why }) });
    }
  }
  /** Tells `listener` when any process changes a stored key, for as long as `ctx` lives. */
  onChange(ctx, listener) {
    for (const event of KEY_EVENTS) ctx.on(event, listener);
  }
  /** DSH's credential file. */
  get file() {
    return (0, import_node_path6.join)(this.core.place.dshHome, ".credentials.yaml");
  }
  get service() {
    return this.ctx?.get("credentials");
  }
};

// host-shim/host.ts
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
  constructor(core, keys) {
    this.core = core;
    this.keys = keys;
  }
  async gather() {
    const { systemCommand, loginKey } = this.core.call("network.needs", null);
    if (systemCommand && (!this.system || performance.now() - this.system.at > SYSTEM_FRESH_MS)) {
      this.system = { at: performance.now(), output: outputOf(systemCommand).catch(() => null) };
    }
    const variables = Object.entries(readEnvFile(this.core.place.dshHome)).filter(([name2]) => /_proxy$/i.test(name2));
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
  constructor(core, keys) {
    this.core = core;
    this.keys = keys;
    this.clues = new Clues(core, keys);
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
    const load3 = async () => {
      const undici = await import(new URL("net.js", import.meta.url).href);
      return new (await Promise.resolve().then(() => (init_connections(), connections_exports))).Connections(this.core, undici.dispatcherOver);
    };
    this.loading ??= (0, import_promises.setTimeout)().then(load3).then((connections) => (0, import_promises.setTimeout)(0, connections));
    return this.loading;
  }
};

// host-shim/reader/pages.ts
init_core();
init_message();

// host-shim/reader/copy.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
function readCopy(tools, job, bodies, options2) {
  const [reply, bytes] = [job.replies[0], bodies[0]];
  if (job.isPdf) return readPdf(tools, { key: (0, import_node_crypto.randomUUID)(), bytes }, reply.url, options2);
  return tools.threads.run("readReplies", [job.replies, bodies, false], options2).then(({ page, findings }) => textCopy(tools, page, findings, findings.keepsBody ? { reply, bytes } : void 0));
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
async function readPdf({ core, threads }, file, url, options2) {
  const { page: about, findings } = await threads.run("readPdf", [file, url], options2);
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
          const text2 = converted[at - first + 1] ?? "";
          texts[at] = text2;
          sizes[at] = Buffer.byteLength(text2);
        }
      }
    }
  };
}

// host-shim/reader/threads.ts
var import_node_events3 = __toESM(require_node_events(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
init_core();
init_message();
init_wasm();
var MAX_THREADS = 4;
var MAX_UNHURRIED = 2;
var START_MS = 100;
var JOB_S = 60;
var IDLE_MS = 12e4;
var failure = (message) => new CoreError({ status: 500, code: "TRAPPED", message });
var Threads = class {
  threads = [];
  waiting = [];
  /** Rejects with a `CoreError`, or with the reason of `signal`. */
  async run(name2, args, { signal, isUrgent = false } = {}) {
    signal?.throwIfAborted();
    const job = { ...Promise.withResolvers(), message: [name2, args], isUrgent };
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
var renderPage = oneAtATime();
var renderResults = oneAtATime();

// host-shim/reader/visits.ts
init_core();

// host-shim/machine.ts
var import_node_events6 = __toESM(require_node_events(), 1);
var Machine = class {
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

// host-shim/search/http.ts
init_core();
init_message();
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

// host-shim/reader/transfer.ts
var import_node_stream2 = __toESM(require_node_stream(), 1);
var import_promises4 = __toESM(require_promises3(), 1);
var import_node_zlib = __toESM(require_node_zlib(), 1);
var DECODERS = /* @__PURE__ */ new Map([
  ["gzip", import_node_zlib.createUnzip],
  ["x-gzip", import_node_zlib.createUnzip],
  ["deflate", import_node_zlib.createUnzip],
  ["br", import_node_zlib.createBrotliDecompress]
]);
var ENCODING = "x-sextant-content-encoding";
var SHARED_BYTES = 1024 * 1024;
var keepEncoded = (dispatch) => (options2, handler) => dispatch(options2, {
  onRequestStart: (...args) => handler.onRequestStart?.(...args),
  onResponseStart(controller, status, given, statusText) {
    const { "content-encoding": encoding, [ENCODING]: _, ...headers } = given;
    const name2 = String(encoding).trim().toLowerCase();
    if (encoding) headers[DECODERS.has(name2) ? ENCODING : "content-encoding"] = name2;
    Reflect.set(controller, "rawHeaders", void 0);
    handler.onResponseStart?.(controller, status, headers, statusText);
  },
  onResponseData: (...args) => handler.onResponseData?.(...args),
  onResponseEnd: (...args) => handler.onResponseEnd?.(...args),
  onResponseError: (...args) => handler.onResponseError?.(...args)
});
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
var Transfer = class {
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

// host-shim/reader/visits.ts
var HandedOver = class extends CoreError {
};
var Visits = class {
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
  carryOut({ answers, commands, requests, allowHosts }) {
    const { core } = this.tools;
    for (const [caller, answer2] of answers) {
      const waiter = this.machine.waiter(caller);
      if (answer2.kind === "copy") waiter?.resolve({ ...answer2, copy: this.held.get(answer2.id)?.copy });
      else waiter?.reject(answer2.handOver ? new HandedOver(answer2.error) : new CoreError(answer2.error));
    }
    for (const command of commands) void this.obey(command);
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

// host-shim/reader/pages.ts
var Pages = class {
  threads = new Threads();
  core;
  net;
  keys;
  visits;
  isClosed = false;
  /** Passages need no `keys`. */
  constructor(core, net, keys) {
    this.core = core;
    this.net = net;
    this.keys = keys;
    this.visits = new Visits({ core, threads: this.threads }, net);
  }
  /** For passages. Like the others, it rejects with a `CoreError` or with the reason of `signal`. */
  async read(url, signal) {
    return (await this.load(url, "passages", signal)).page;
  }
  /** For the model, which gets an error page too, with its status. */
  async fetch(url, signal) {
    const { page, fragment, status } = await this.load(url, "fetch", signal);
    return { page, status, view: await this.view(page, fragment, signal) };
  }
  /** For a person. */
  async show(url, signal) {
    const { page, fragment } = await this.load(url, "read", signal);
    return this.result(page, fragment, signal);
  }
  /** Sends nothing, so it works while the reader is off. */
  async openFile(name2, bytes, signal) {
    const { core, threads } = this;
    const opening = [...bytes.subarray(0, core.call("reader.limits", null).openingBytes)];
    const job = core.call("reader.fileJob", { name: name2, size: bytes.length, opening });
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
    const { copy, status, fragment, notes } = await visiting;
    const page = await copy.page({ purpose, fragment, askedAt, signal, isUrgent });
    return { page: { ...page, notes: [...notes, ...page.notes] }, fragment, status };
  }
  async result(page, fragment, signal) {
    if (!this.core.call("reader.needs", fragment).chooses) return page;
    return { ...page, view: (await this.view(page, fragment, signal)).content };
  }
};

// host-shim/router.ts
init_core();
init_message();
var PREFIX = "/api/dsh-sextant/";
var HEADERS = { "content-type": "application/json", "cache-control": "no-store", "x-content-type-options": "nosniff" };
function json(request2, body, status = 200) {
  const whole = request2.headers.get("x-sextant-messages") === "whole";
  return new Response(JSON.stringify(body ?? null, whole ? void 0 : inEnglish), { status, headers: HEADERS });
}
async function readBody(request2, limit) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request2.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit)
      throw new CoreError({ status: 413, code: "TOO_LARGE", message: say("routes.too_large", { limit }) });
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
var Router = class {
  core;
  handlers = /* @__PURE__ */ new Map();
  constructor(core) {
    this.core = core;
  }
  /** Serves `route` for as long as `ctx` lives. */
  on(ctx, route, handler) {
    const added = handler;
    ctx.effect(() => {
      this.handlers.set(route, added);
      return () => this.handlers.get(route) === added && this.handlers.delete(route);
    });
  }
  /** Never rejects. `caller` is `null` when the host has authenticated the request. */
  async answer(action, request2, caller) {
    const { method, headers, url, signal } = request2;
    try {
      const limit = this.core.call("routes.admit", { method, action, contentType: headers.get("content-type"), caller });
      const body = await readBody(request2, limit);
      const input = this.core.call("routes.decode", { method, action, query: new URL(url).search, body });
      const handler = this.handlers.get(`${method} ${action}`);
      if (!handler) throw new CoreError({ status: 404, code: "DISABLED", message: say("routes.disabled") });
      const reply = await whenUnlocked(() => handler(input, signal));
      return reply instanceof Response ? reply : json(request2, reply);
    } catch (error) {
      const { status, code } = error instanceof CoreError ? error : { status: 500, code: "INTERNAL" };
      return json(request2, { error: { status, code, message: explain(error) } }, status);
    }
  }
};

// host-shim/host.ts
var Host = class {
  core;
  router;
  keys;
  net;
  pages;
  /** The language of the page that was last in use. DSH itself tells a plugin none. */
  language = "en";
  ctx;
  listeners = /* @__PURE__ */ new Set();
  constructor(ctx, config) {
    this.ctx = ctx;
    this.core = new Core(here(JSON.parse(JSON.stringify(config ?? {}))));
    this.router = new Router(this.core);
    this.keys = new Keys(this.core, ctx);
    this.net = new Net(this.core, this.keys);
    this.pages = new Pages(this.core, this.net, this.keys);
    ctx.effect(() => () => this.net.close());
    ctx.effect(() => () => this.pages.close());
    this.core.onTrap.add((error) => ctx.logger("sextant").warn("%s", error.message));
    this.attempt("state", () => this.core.call("settings.upgrade", null));
    this.watch(ctx, "", (file) => this.changed(file));
  }
  get settings() {
    return this.core.call("settings.get", null).settings;
  }
  /** Logs a problem, and keeps it for the settings page and `probe`. */
  report(area, problem) {
    const message = isMessage(problem) ? problem : explain(problem);
    this.ctx.logger("sextant").warn("%s: %s", area, message.en);
    try {
      this.core.call("doctor.notice", { area, message });
    } catch {
    }
  }
  /** Runs `work`; a failure is reported and never reaches DSH. */
  attempt(area, work) {
    try {
      return work();
    } catch (error) {
      this.report(area, error);
      return void 0;
    }
  }
  /** The same for work that saves, which may have to wait for another process's lock. It starts at once. */
  save(area, work) {
    return whenUnlocked(work).catch((error) => void this.report(area, error));
  }
  /** Calls `listener` after this or another process changes an entry of the state folder, for as long as `ctx` lives. */
  onChange(ctx, file, listener) {
    const filtered = (changed) => changed === file ? listener() : void 0;
    ctx.effect(() => {
      this.listeners.add(filtered);
      return () => this.listeners.delete(filtered);
    });
  }
  /** Tells the listeners at once, without waiting for the watcher. */
  changed(file) {
    for (const listener of [...this.listeners]) this.attempt("state", () => listener(file));
  }
  /** Keeps a feature mounted, in a context of its own, while `enabled` holds. */
  feature(area, enabled, mount) {
    let fiber;
    const sync = () => {
      if (enabled(this.settings)) {
        const apply2 = (ctx) => void this.attempt(area, () => mount(ctx, this));
        fiber ??= this.ctx.plugin({ name: `sextant-${area}`, apply: apply2 });
      } else {
        void fiber?.dispose();
        fiber = void 0;
      }
    };
    this.onChange(this.ctx, "settings.json", sync);
    this.attempt(area, sync);
  }
  /** Follows what any process writes in a folder of ours, for as long as `ctx` lives. */
  watch(ctx, subfolder, listener) {
    this.attempt("state", () => {
      const folder = (0, import_node_path9.join)(this.core.place.dshHome, "sextant", subfolder);
      ctx.effect(() => followFolder(folder, listener, (error) => this.report("state", error)));
    });
  }
};

// host-shim/modes/index.ts
init_core();

// host-shim/modes/always.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);

// host-shim/agents.ts
var textOf = (message) => message.content.flatMap((block) => block.type === "text" && block.text ? [block.text] : []).join("\n");
var notice = (id, summary, text2) => ({
  id,
  role: "user",
  content: [{ type: "text", text: text2 }],
  source: { kind: "sextant", form: "notice", summary }
});

// host-shim/modes/always.ts
init_core();

// host-shim/model.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
var import_node_events7 = __toESM(require_node_events(), 1);
init_core();
init_message();
var failure2 = (message) => new CoreError({ status: 502, code: "MODEL_FAILED", message });
var lastUsed = (agent) => agent.session.requestHeader?.()?.config ?? agent.options ?? {};
async function askModel(agent, { system, prompt, maxTokens, timeoutMs }, stop, choice) {
  const { provider, model } = choice ?? lastUsed(agent);
  const llm = agent.ctx.get("llm");
  if (!llm || !provider || !model) throw failure2(say("model.unknown"));
  stop.throwIfAborted();
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(failure2(say("model.late", { seconds: timeoutMs / 1e3 }))), timeoutMs);
  const signal = AbortSignal.any([stop, deadline.signal]);
  const read2 = async () => {
    const reasoningEffort = (await llm.resolveModelInfo(provider, model, signal)).reasoning?.efforts[0]?.id;
    const messages = [notice((0, import_node_crypto2.randomUUID)(), "Sextant", prompt)];
    const request2 = {
      provider,
      model,
      system,
      messages,
      maxTokens,
      signal,
      ...reasoningEffort && { reasoningEffort }
    };
    let reply = "";
    for await (const { type, text: text2, reason } of llm.stream(request2)) {
      if (type === "text-delta") reply += text2;
      if (reason?.failure) throw new Error(reason.failure.message);
      if (reason?.kind === "max-tokens") throw failure2(say("model.cut_off"));
    }
    return reply;
  };
  const aborted2 = (0, import_node_events7.once)(signal, "abort").then(() => Promise.reject(signal.reason));
  return Promise.race([aborted2, read2()]).finally(() => clearTimeout(timer));
}

// host-shim/modes/always.ts
function saidIn(message) {
  if (message.role === "assistant") return [{ from: "assistant", text: textOf(message) }];
  return message.source.kind === "user" ? [{ from: "user", text: textOf(message) }] : [];
}
var Row = class {
  id = (0, import_node_crypto3.randomUUID)();
  agent;
  shown = { state: "writing" };
  constructor(agent) {
    this.agent = agent;
  }
  message({ summary, text: text2, search }) {
    const message = notice(this.id, summary, text2);
    return { ...message, source: Object.assign(message.source, { search }) };
  }
  /**
   * Before a step begins, DSH lets a plugin log nothing but changes to the inbox. A message that is put in and taken
   * out again reaches every window, and never the model.
   */
  show(search = this.shown) {
    this.shown = search;
    this.agent.inject(this.message({ summary: "web_search", text: "web_search", search }));
    this.agent.inbox.remove(this.id);
  }
};
function keep(agent, claimed, entering) {
  if (canLogBeforeStep(agent.session)) {
    for (const message of entering) agent.session.append("user/message", message, { surfaceOp: "append" });
  } else {
    for (const message of claimed) agent.inject(message);
  }
}
function safeguard(agent, claimed) {
  const { inbox } = agent;
  for (const message of claimed.toReversed())
    inbox.prepend(message.source.kind === "user" ? "next-turn" : "next-step", message);
  return () => {
    for (const { id } of claimed) {
      const at = inbox.nextTurn.findIndex((message) => message.id === id);
      if (at >= 0 && inbox.mutate) inbox.mutate("next-turn", at, 1, [], false);
      else inbox.remove(id);
    }
  };
}
function searchBeforeTurns(ctx, host, search, lineages) {
  const { core } = host;
  const models = /* @__PURE__ */ new WeakMap();
  const noteModel = async (_, { agent }, next) => {
    const assembly = await next();
    if (agent) models.set(agent, assembly.variables);
    return assembly;
  };
  ctx.on("system-prompt/assemble", noteModel, { prepend: true });
  function searchesFirst({ agent, step }, entering) {
    const fromPerson = entering.flatMap(saidIn).some(({ text: text2 }) => text2.trim() !== "");
    return core.call("modes.searchesFirst", { lineage: lineages.of(agent.session), step, fromPerson });
  }
  async function run(coming, entering, row) {
    const { agent, signal } = coming;
    row.show();
    await ctx.get("sessions")?.flush?.(agent.session).catch(() => {
    });
    const messages = [...agent.session.deriveMessages(), ...entering].flatMap(saidIn);
    const request2 = core.call("modes.queryRequest", messages);
    const reply = await askModel(agent, request2, signal, models.get(agent)).then(
      (text2) => ({ kind: "text", text: text2 }),
      (error) => ({ kind: "failed", why: explain(error) })
    );
    if (signal.aborted) return void 0;
    const plan = core.call("modes.readReply", reply);
    if (plan.kind === "failed") return plan.report;
    if (plan.kind === "skip" || !searchesFirst(coming, entering)) return void row.show({ state: "skipped" });
    const { query, deadlineMs } = plan;
    row.show({ state: "searching", query });
    const answer2 = await search.run({ query, deadlineMs }, signal).catch((error) => ({ sources: [], note: null, error: explain(error) }));
    return core.call("modes.report", { query, ...answer2 });
  }
  ctx.on("agent/pre-step", async (coming, next) => {
    const { agent, signal } = coming;
    const decision = await next();
    if (decision.kind !== "enter") return decision;
    if (!host.attempt("modes", () => searchesFirst(coming, decision.messages))) return decision;
    const row = new Row(agent);
    const release = host.attempt("modes", () => safeguard(agent, coming.messages));
    const report = await run(coming, decision.messages, row).catch((error) => host.report("modes", error));
    host.attempt("modes", () => release?.());
    if (!signal.aborted)
      return report ? { ...decision, messages: [...decision.messages, row.message(report)] } : decision;
    host.attempt("modes", () => {
      keep(agent, coming.messages, decision.messages);
      row.show();
    });
    return { ...decision, messages: [] };
  });
}

// host-shim/modes/command.ts
init_core();

// host-shim/modes/composers.ts
var import_node_crypto4 = __toESM(require_node_crypto(), 1);

// host-shim/feed.ts
var HOLD_MS = 24e4;
var Feed = class {
  ctx;
  read;
  held = /* @__PURE__ */ new Set();
  gone = new AbortController();
  constructor(ctx, read2) {
    this.ctx = ctx;
    this.read = read2;
    ctx.effect(() => () => this.gone.abort());
  }
  /** The state may have changed. */
  wake() {
    for (const wake of this.held) wake();
  }
  /** The state, once its revision is another than `since`. */
  async after(since, signal) {
    const expired = new AbortController();
    const timer = setTimeout(() => expired.abort(), HOLD_MS).unref();
    const over = AbortSignal.any([signal, this.gone.signal, expired.signal]);
    try {
      for (; ; ) {
        const state = this.read();
        if (state.revision !== since || over.aborted) return { ...state, login: hasLogin(this.ctx) };
        await this.nextChange(over);
      }
    } finally {
      clearTimeout(timer);
    }
  }
  nextChange(over) {
    return new Promise((resolve3) => {
      const wake = () => {
        this.held.delete(wake);
        over.removeEventListener("abort", wake);
        setImmediate(resolve3);
      };
      this.held.add(wake);
      over.addEventListener("abort", wake);
    });
  }
};

// host-shim/modes/composers.ts
var CHOICES = "modes";
async function hasStarted(ctx, id) {
  const session = ctx.get("sessions")?.get(id);
  const events = session && hasLog(session) ? eventsOf(session) : await ctx.get("sessionQuery")?.listEvents(id).catch(() => void 0);
  return events?.some(({ type }) => type === "turn/start") ?? true;
}
function serveComposers(ctx, host) {
  let revision = (0, import_node_crypto4.randomUUID)();
  const feed = new Feed(ctx, () => ({ revision }));
  const announce = () => {
    revision = (0, import_node_crypto4.randomUUID)();
    feed.wake();
  };
  for (const name2 of [CHOICES, "settings.json"]) host.onChange(ctx, name2, announce);
  host.router.on(ctx, "GET mode.watch", ({ since }, signal) => feed.after(since, signal));
  host.router.on(ctx, "POST draft", async (draft) => {
    const view = host.core.call("modes.followDraft", { draft, started: await hasStarted(ctx, draft.sessionId) });
    if (draft.step.kind === "leave") announce();
    return view;
  });
}

// host-shim/modes/command.ts
var WebCommand = class {
  host;
  lineages;
  registerAgain;
  constructor(host, lineages) {
    this.host = host;
    this.lineages = lineages;
  }
  speak(language) {
    if (language === this.host.language) return;
    this.host.language = language;
    this.registerAgain?.();
  }
  offer(commands) {
    let unregister = this.register(commands);
    this.registerAgain = () => {
      unregister();
      unregister = this.register(commands);
    };
    return () => {
      this.registerAgain = void 0;
      unregister();
    };
  }
  register(commands) {
    const { host, lineages } = this;
    const { language } = host;
    const [description, hint] = host.core.call("modes.commandHelp", null);
    return commands.register({
      name: "web",
      description: description[language],
      input: { hint: hint[language] },
      handler: ({ agent, rawInput: input }) => whenUnlocked(() => host.core.call("modes.command", { lineage: lineages.of(agent.session), input })).then(
        (reply) => {
          host.changed(CHOICES);
          return { kind: "success", text: reply[language] };
        },
        (error) => ({ kind: "error", text: explain(error)[language] })
      )
    });
  }
};

// host-shim/modes/lineage.ts
var import_node_util2 = __toESM(require_node_util(), 1);
function originOf({ origin, parentSession, isSeeded }) {
  if (origin === "subagent") return "subagent";
  return parentSession || isSeeded ? "fork" : "new";
}
var Lineages = class {
  ctx;
  /** A header never changes, and a subagent can outlive the one that started it. */
  headers = /* @__PURE__ */ new Map();
  constructor(ctx) {
    this.ctx = ctx;
  }
  of(session) {
    if (!session) return [];
    this.headers.set(session.id, session.header);
    return this.ofId(session.id);
  }
  /** A closed session that has not been seen stands alone. */
  ofId(id) {
    const lineage = [];
    for (let next = id; next !== void 0 && !lineage.some(({ id: id2 }) => id2 === next); ) {
      const header = this.headerOf(next);
      lineage.push({ id: next, origin: header ? originOf(header) : "new" });
      next = header?.parentSession;
    }
    return lineage;
  }
  /** Reads the headers of the closed sessions above `session`, such as a subagent that has finished. */
  async learn(session) {
    if (!this.of(session).every(({ id }) => this.headerOf(id))) await this.listSessions();
  }
  headerOf(id) {
    const header = this.headers.get(id) ?? this.ctx.get("sessions")?.get(id)?.header;
    if (header) this.headers.set(id, header);
    return header;
  }
  async listSessions() {
    const sessions = await this.ctx.get("sessionQuery")?.listSessions() ?? [];
    for (const { header } of sessions) this.headers.set(header.id, header);
    return sessions;
  }
  /**
   * Where a fork comes from. If DSH does not say, it is one of the sessions whose log has the last event that the fork
   * copied. Of the closed ones only those that `chose` a mode, or are under one that did, are read.
   */
  async sourcesOf(fork, chose) {
    const { id, header } = fork;
    if (header.parentSession) return { id, sources: [this.ofId(header.parentSession)], partial: false };
    const logs = this.ctx.get("sessionQuery");
    const seq = (fork.inheritedEventCount ?? 0) - 1;
    const copied = await logs.readEvent({ sessionId: id, seq });
    const found = { id, sources: [], partial: true };
    for (const { header: other, live } of await this.listSessions()) {
      if (other.id === id || other.cwd !== header.cwd) continue;
      if (!live && !this.ofId(other.id).some(({ id: id2 }) => chose(id2))) continue;
      try {
        const { target, inheritedEventCount } = await logs.readEvent({ sessionId: other.id, seq });
        if (!(0, import_node_util2.isDeepStrictEqual)(target, copied.target)) continue;
        if (inheritedEventCount <= seq) found.partial = false;
        else if (other.origin === "subagent") continue;
      } catch (error) {
        if (error.code === "SESSION_QUERY_EVENT_NOT_FOUND") continue;
      }
      found.sources.push(this.ofId(other.id));
    }
    return found;
  }
};

// host-shim/modes/index.ts
var TOOL = "web_search";
function extend(ctx, host, name2, register) {
  ctx.inject([name2], (ctx2) => {
    host.attempt("modes", () => ctx2.effect(() => register(ctx2.get(name2))));
  });
}
function enforce(ctx, host, search, lineages) {
  const { core } = host;
  extend(
    ctx,
    host,
    "tools",
    (tools) => tools.guard(({ name: name2, agent, arguments: input }) => {
      if (name2 !== TOOL) return void 0;
      try {
        const { queries = [] } = input ?? {};
        const foreignQueries = search.servesSearch() ? [] : [queries].flat().map(String);
        return core.call("modes.refusal", { lineage: lineages.of(agent?.session), foreignQueries }) ?? void 0;
      } catch (error) {
        return `${TOOL} is refused: ${messageOf(error)}`;
      }
    })
  );
  const chose = (id) => core.call("modes.view", lineages.ofId(id)).chosen;
  const adopt2 = async ({ session }) => {
    try {
      await lineages.learn(session);
      if (lineages.of(session)[0]?.origin !== "fork" || chose(session.id)) return;
      const fork = await lineages.sourcesOf(session, chose);
      await whenUnlocked(() => core.call("modes.adopt", fork));
    } catch (error) {
      host.report("modes", error);
    }
  };
  ctx.on("agent/created", ({ agent }) => adopt2(agent));
  ctx.get("agents")?.list().forEach(adopt2);
}
function tellDate(ctx, host) {
  extend(
    ctx,
    host,
    "systemPrompt",
    (prompt) => prompt.context({
      name: "sextant:date",
      order: 100,
      text: ({ agent }) => host.attempt("modes", () => agent && !tellsDate(agent) ? host.core.call("modes.today", null) : "") ?? ""
    })
  );
}
function offer(ctx, host, lineages) {
  host.router.on(ctx, "POST mode", (change) => {
    host.core.call("modes.choose", change);
    host.changed(CHOICES);
    return host.core.call("modes.view", lineages.ofId(change.sessionId));
  });
  extend(
    ctx,
    host,
    "systemPrompt",
    (prompt) => prompt.section({
      name: "sextant:mode",
      order: afterWebGuidance(prompt),
      text: ({ agent, scope }) => host.attempt("modes", () => {
        const tools = ctx.get("tools");
        if (tools && !tools.get(TOOL, scope) && !tools.get("run_code", scope)) return "";
        return host.core.call("modes.prompt", lineages.of(agent?.session));
      }) ?? ""
    })
  );
}
function mountModes(ctx, host, search) {
  const lineages = new Lineages(ctx);
  const command = new WebCommand(host, lineages);
  enforce(ctx, host, search, lineages);
  serveComposers(ctx, host);
  host.router.on(ctx, "GET mode", ({ sessionId, language }) => {
    if (language) host.attempt("modes", () => command.speak(language));
    return host.core.call("modes.view", lineages.ofId(sessionId));
  });
  host.feature("modes", ({ modes, search: search2 }) => modes.enabled || search2.enabled, tellDate);
  host.feature(
    "modes",
    (settings) => settings.modes.enabled,
    (ctx2) => {
      offer(ctx2, host, lineages);
      extend(ctx2, host, "commands", (commands) => command.offer(commands));
      searchBeforeTurns(ctx2, host, search, lineages);
    }
  );
}

// host-shim/plugins/index.ts
var import_node_util4 = __toESM(require_node_util(), 1);

// host-shim/boot.ts
var BOOT_PATIENCE_MS = 5e3;
function afterBoot(ctx, work) {
  ctx.effect(() => {
    let timer;
    const runIn = (ms) => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        timer = void 0;
        work();
      }, ms).unref();
    };
    runIn(BOOT_PATIENCE_MS);
    void Promise.allSettled([ctx.get("loader")?.await?.()]).then(() => timer && runIn(0));
    return () => {
      clearTimeout(timer);
      timer = void 0;
    };
  });
}

// host-shim/plugins/keeper.ts
var import_node_crypto10 = __toESM(require_node_crypto(), 1);
init_core();

// host-shim/plugins/keys.ts
init_core();
async function loadKeys({ core, keys }) {
  const values = {};
  const names = core.call("plugins.credentials", null);
  const find = names.length ? keys.finder() : void 0;
  for (const name2 of names) {
    const found = await find?.(name2);
    if (found) values[name2] = found.value;
  }
  core.call("plugins.useKeys", values);
}
async function changeKey(world, change) {
  const { name: name2, value } = world.core.call("plugins.key", change);
  await (value === null ? dropStaleKeys(world) : world.keys.save(name2, value));
}
async function dropStaleKeys({ core, keys }, stored = []) {
  const names = await whenUnlocked(() => core.call("plugins.staleKeys", stored));
  for (const name2 of names) await keys.save(name2, null);
  await whenUnlocked(() => core.call("plugins.keysDropped", names));
}

// host-shim/plugins/servers/index.ts
var import_promises8 = __toESM(require_promises(), 1);
var import_node_util3 = __toESM(require_node_util(), 1);
init_message();

// host-shim/plugins/servers/holds.ts
var import_node_crypto5 = __toESM(require_node_crypto(), 1);
var import_node_fs7 = __toESM(require_node_fs(), 1);
var import_node_path10 = __toESM(require_node_path(), 1);
var import_promises5 = __toESM(require_promises(), 1);
init_processes();
var MARKS = "plugin-runs";
var PATIENCE_MS = 1e4;
var marksOf = (core) => (0, import_node_path10.join)(core.place.dshHome, "sextant", MARKS);
var keyOf = (folder) => (0, import_node_crypto5.createHash)("sha256").update(folder).digest("hex").slice(0, 16);
var ours = /* @__PURE__ */ new Map();
function quietly(work) {
  try {
    return work();
  } catch {
    return void 0;
  }
}
function mark(core, folder, kind) {
  const file = (0, import_node_path10.join)(marksOf(core), `${keyOf(folder)}.${process.pid}.${kind}`);
  ours.set(file, (ours.get(file) ?? 0) + 1);
  quietly(() => {
    import_node_fs7.default.mkdirSync(marksOf(core), { recursive: true, mode: 448 });
    import_node_fs7.default.writeFileSync(file, "", { mode: 384 });
  });
  return () => {
    const left = (ours.get(file) ?? 0) - 1;
    if (left > 0) ours.set(file, left);
    else if (ours.delete(file)) quietly(() => import_node_fs7.default.rmSync(file));
  };
}
function isMarked(core, folder, kind) {
  const wanted = keyOf(folder);
  return (quietly(() => import_node_fs7.default.readdirSync(marksOf(core))) ?? []).some((name2) => {
    const [, key, pid, found] = /^(\w{16})\.([1-9]\d*)\.(run|hold)$/.exec(name2) ?? [];
    const file = (0, import_node_path10.join)(marksOf(core), name2);
    const isStale = Number(pid) === process.pid ? !ours.has(file) : pid && hasEnded(Number(pid));
    if (isStale) quietly(() => import_node_fs7.default.rmSync(file));
    return !isStale && key === wanted && found === kind;
  });
}
async function stopServers(core, folder) {
  const resume = mark(core, folder, "hold");
  const deadline = performance.now() + PATIENCE_MS;
  while (isMarked(core, folder, "run") && performance.now() < deadline) await (0, import_promises5.setTimeout)(25);
  return resume;
}

// host-shim/plugins/services.ts
var MCP_CLIENT = "@deepseek-ai/dsh-mcp-client";
var profileOf = (ctx) => ctx.baseUrl ?? "";
function commandFor(ctx) {
  const name2 = decodeURIComponent(/.*\/profiles\/([^/]+)/.exec(profileOf(ctx))?.[1] ?? "");
  if (!name2 || name2 === "desktop") return null;
  return `dsh plugin --profile ${/^[\w.-]+$/.test(name2) ? name2 : JSON.stringify(name2)} exec dsh-sextant`;
}

// host-shim/plugins/servers/hosted.ts
var MANAGER_NAMES = ["mcpManager", "mcpServers"];
var serverOf = ({ options: options2 }) => options2.name === MCP_CLIENT ? String(options2.config?.serverName) : void 0;
var serversInRows = (ctx) => new Set(Array.from(ctx.get("loader")?.entries?.() ?? [], serverOf).filter((name2) => name2 !== void 0));
function namesIn(service) {
  if ([service.list, service.restart, service.probe].some((method) => typeof method !== "function")) return [];
  const listed = service.list?.();
  if (listed instanceof Promise) listed.catch(() => {
  });
  return Array.isArray(listed) ? listed.filter((server) => server?.status).map(({ name: name2 }) => name2) : [];
}
function managedServers(ctx) {
  const servers = /* @__PURE__ */ new Map();
  for (const serviceName of MANAGER_NAMES) {
    try {
      const manager = ctx.get(serviceName);
      if (manager) for (const name2 of namesIn(manager)) servers.set(name2, () => manager.restart(name2));
    } catch {
    }
  }
  return servers;
}

// host-shim/plugins/servers/offers.ts
var import_node_crypto6 = __toESM(require_node_crypto(), 1);
var Registrations = class {
  ctx;
  onRefused;
  made = /* @__PURE__ */ new Map();
  /** Who gets the offers follows from `ctx`: everyone for the plugin's, and one agent for that agent's. */
  constructor(ctx, onRefused) {
    this.ctx = ctx;
    this.onRefused = onRefused;
  }
  /** Leaves exactly `offers` registered, and returns whether that changed anything. */
  keep(offers) {
    const gone2 = [...this.made.keys()].filter((offer2) => !offers.includes(offer2));
    const added = offers.filter((offer2) => !this.made.has(offer2));
    for (const offer2 of gone2) {
      for (const dispose of this.made.get(offer2) ?? []) dispose();
      this.made.delete(offer2);
    }
    for (const offer2 of added) {
      const made = [];
      this.made.set(offer2, made);
      try {
        for (const dispose of this.register(offer2)) made.push(dispose);
      } catch (error) {
        for (const dispose of made.splice(0)) dispose();
        queueMicrotask(() => this.onRefused(offer2, error));
      }
    }
    return gone2.length + added.length > 0;
  }
  *register({ server, tools, instructions, resources }) {
    const { ctx } = this;
    for (const tool of tools) yield ctx.get("tools").register(tool);
    const shared = ctx.get("mcpResources");
    if (resources && shared) yield shared.register(server, resources);
    const prompt = ctx.get("systemPrompt");
    const order = prompt?.getSectionOrder?.("MCP_SERVERS");
    if (!instructions || !prompt || order === void 0) return;
    const section = { name: `mcp:${server}`, order, interpolate: false, text: instructions };
    yield prompt.section(section);
  }
};
function isLimited(ctx, agent) {
  const tools = ctx.get("tools");
  const name2 = `sextant_${(0, import_node_crypto6.randomUUID)().slice(0, 8)}`;
  const dispose = tools.register({ name: name2, description: "", parameters: {}, output: { schema: {}, render: () => [] } });
  const isInherited = tools.get(name2, agent) !== void 0;
  dispose();
  return !isInherited;
}

// host-shim/plugins/servers/account.ts
var import_node_path11 = __toESM(require_node_path(), 1);

// host-shim/key-lock.ts
var import_node_crypto7 = __toESM(require_node_crypto(), 1);
var import_node_fs8 = __toESM(require_node_fs(), 1);
var import_promises6 = __toESM(require_promises(), 1);
init_processes();
init_replace_file();
init_retry();
var PATIENCE_MS2 = 1e4;
var OURS = `${process.pid}
`;
function recordIn(lock) {
  try {
    return import_node_fs8.default.readFileSync(lock, "utf8");
  } catch {
    return void 0;
  }
}
var isSigned = (record) => /^[1-9]\d{0,9}\n$/.test(record);
var ownerHasEnded = (record) => isSigned(record) && hasEnded(Number(record));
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
  const turn = `${lock}.takeover-${(0, import_node_crypto7.createHash)("sha256").update(record).digest("hex").slice(0, 16)}`;
  if (ownerHasEnded(recordIn(turn) ?? "")) import_node_fs8.default.rmSync(turn, { force: true });
  if (!claim(turn)) return false;
  try {
    if (recordIn(lock) !== record || !isDead(record)) return false;
    import_node_fs8.default.rmSync(lock, { force: true });
    return true;
  } finally {
    import_node_fs8.default.rmSync(turn, { force: true });
  }
}
async function withKeyLock(file, work) {
  const lock = `${file}.lock`;
  for (const deadline = performance.now() + PATIENCE_MS2; !claim(lock); ) {
    if (removeIf(lock, ownerHasEnded)) continue;
    if (performance.now() > deadline) throw Object.assign(new Error(lock), { code: "ELOCKED" });
    await (0, import_promises6.setTimeout)(50);
  }
  try {
    return await work();
  } finally {
    import_node_fs8.default.rmSync(lock, { force: true });
  }
}

// host-shim/plugins/servers/sdk.ts
var loadSdk = () => import(new URL("mcp.js", import.meta.url).href);
async function fromHost(ctx, module, name2) {
  try {
    const exports = await ctx.get("loader")?.import(module);
    return exports?.[name2];
  } catch {
    return void 0;
  }
}
async function inheritedEnvironment(ctx) {
  const scrubbed = await fromHost(ctx, "@deepseek-ai/dsh-subprocess", "scrubbedParentEnv");
  return scrubbed?.() ?? (await loadSdk()).getDefaultEnvironment();
}

// host-shim/plugins/servers/account.ts
var OAUTH_TIMEOUT_MS = 2e4;
function oauthFetch({ core, net }, server, signal) {
  return async (url, init) => {
    core.call("plugins.checkOnwardUrl", { server, url: String(url) });
    const signals = [AbortSignal.timeout(OAUTH_TIMEOUT_MS), ...signal ? [signal] : []];
    return net.fetch(String(url), { ...init, signal: AbortSignal.any(signals) });
  };
}
var Account = class {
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
    const { core, keys } = this.world;
    const text2 = core.call("profile.keys", null)[this.credential] ?? (await keys.find(this.credential))?.value;
    try {
      return text2 ? JSON.parse(text2) : void 0;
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
    const send2 = (grant2) => {
      const headers = new Headers(init?.headers);
      if (grant2) headers.set("authorization", `Bearer ${grant2.accessToken}`);
      return this.world.net.fetch(String(url), { ...init, headers });
    };
    const grant = await this.current();
    const response = await send2(grant);
    const renewed = response.status === 401 && grant && await this.renew(grant);
    if (!renewed) return response;
    await response.body?.cancel();
    return send2(renewed);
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
    return withKeyLock((0, import_node_path11.join)(this.world.core.place.dshHome, "sextant", this.credential), work);
  }
};

// host-shim/plugins/servers/failure.ts
init_core();
function factsOf(error) {
  const chain = [];
  for (let link = error; link && chain.length < 8; link = link.cause ?? link.data?.cause) {
    chain.push(link);
  }
  const code = chain.map(({ code: code2 }) => code2).findLast((code2) => typeof code2 === "string");
  const refusal2 = chain.find((link) => link instanceof CoreError)?.text;
  return { error: messageOf(chain.at(-1)) || String(code), code, refusal: refusal2 };
}
var factsOfResponse = ({ status, statusText, headers }) => ({
  error: statusText,
  status,
  challenge: headers.get("www-authenticate") ?? void 0
});

// host-shim/plugins/servers/redirects.ts
var KEEPS_THE_METHOD = [307, 308];
function followingRedirects({ core, net }, send2, withheld) {
  return async (url, init) => {
    const headers = new Headers(init?.headers);
    for (const name2 of withheld) headers.delete(name2);
    let [at, response] = [String(url), await send2(url, init)];
    for (let followed = 0; KEEPS_THE_METHOD.includes(response.status); followed++) {
      const head = { status: response.status, headers: [...response.headers] };
      const next = core.call("plugins.redirect", [String(url), { url: at, head, followed }]);
      if (!next) break;
      await response.body?.cancel();
      at = next;
      response = await net.fetch(next, { ...init, headers });
    }
    return response;
  };
}

// host-shim/plugins/servers/tool.ts
init_core();
var toolDefiner = async (ctx) => await fromHost(ctx, MCP_CLIENT, "createMcpToolDefinition") ?? defineTool;
function inWords({ type, text: text2, name: name2, uri, mimeType }) {
  if (type === "resource_link") return `Resource link: ${name2} (${uri})`;
  return text2 ?? `[${mimeType ?? type} content is not shown]`;
}
async function withImages(ctx, content, { agent, signal }) {
  const { provider, model } = { ...agent?.options, ...agent?.session.requestHeader()?.config };
  const about = await ctx.get("llm")?.resolveModelInfo(provider, model, signal);
  const attachments = ctx.get("attachments");
  if (!attachments || !about?.inputModalities?.includes("image")) throw new Error("this model takes no images");
  const images = content.filter(({ type }) => type === "image");
  const saved = await attachments.saveImages(
    images.map(({ data = "", mimeType }) => ({ data: Buffer.from(data, "base64"), mediaType: mimeType }))
  );
  return content.map(
    (block) => images.includes(block) ? { type: "image", attachment: saved[images.indexOf(block)] } : { type: "text", text: inWords(block) }
  );
}
var defineTool = (ctx, { name: name2, description, inputSchema, call }) => {
  const textOf2 = ({ content }) => content.map(inWords).join("\n") || "(no content)";
  const shown = /* @__PURE__ */ new WeakMap();
  return {
    name: name2,
    description,
    parameters: inputSchema,
    output: {
      schema: { type: "object", properties: { content: { type: "array", items: {} }, structuredContent: {} } },
      render: (_, result) => [{ type: "text", text: textOf2(result) }]
    },
    async execute(args, execution) {
      const result = await call(args ?? {}, execution);
      const [text2, { content, structuredContent }] = [textOf2(result), result];
      if (result.isError) throw new Error(text2);
      if (content.some(({ type }) => type === "image")) {
        const explained = (error) => [{ type: "text", text: `${text2}
(${messageOf(error)})` }];
        shown.set(execution, { instead: text2, content: await withImages(ctx, content, execution).catch(explained) });
      }
      return structuredContent === void 0 ? { content } : { content, structuredContent };
    },
    /** A result that another plugin has replaced is left as it is. */
    finalizeContent(execution, { content }) {
      const ours2 = shown.get(execution);
      return content.length === 1 && content[0]?.text === ours2?.instead ? ours2?.content : void 0;
    }
  };
};

// host-shim/plugins/servers/server.ts
var PING_EVERY_MS = 1e4;
var HARMLESS = [400, 404, 405];
var Server = class {
  key;
  launch;
  createdAt = performance.now();
  health = { state: "starting" };
  offer;
  isDue = true;
  /** Settles when its first attempt has connected or failed. */
  settled;
  settle = () => {
  };
  around;
  send;
  attempt;
  /** The last attempt's process may hold files or ports until it has shut down. */
  leaving;
  retries = 0;
  timer;
  pingedAt = Number.NEGATIVE_INFINITY;
  constructor(key, launch, around, predecessor) {
    this.key = key;
    this.launch = launch;
    this.around = around;
    const [{ host }, { config, context }] = [around, launch];
    const account = context.signIn && new Account(host, context.signIn.credential, (why) => host.report("plugins", why));
    const send2 = account?.fetch ?? ((url, init) => host.net.fetch(String(url), init));
    this.send = followingRedirects(host, send2, "headers" in config ? Object.keys(config.headers) : []);
    this.leaving = predecessor ?? Promise.resolve();
    this.settled = new Promise((resolve3) => {
      this.settle = resolve3;
    });
  }
  async start() {
    const [{ ctx, host }, { config, context }] = [this.around, this.launch];
    const isProcess = config.transport === "stdio";
    const attempt = { unmark: isProcess ? mark(host.core, context.folder, "run") : void 0 };
    this.attempt = attempt;
    this.isDue = false;
    try {
      const [sdk, define, env] = await Promise.all([loadSdk(), toolDefiner(ctx), inheritedEnvironment(ctx)]);
      await this.leaving;
      if (this.attempt !== attempt) return;
      const connection = new sdk.Connection(config, {
        env,
        fetch: (url, init) => this.fetch(attempt, url, init),
        onTools: (tools) => {
          this.offer = this.offerOf(attempt, connection, tools, define);
          if (attempt.connectedAt) this.around.changed();
        },
        onLost: (error) => this.fail(attempt, factsOf(error))
      });
      attempt.connection = connection;
      await connection.open();
      attempt.connectedAt = performance.now();
      this.recover(attempt);
    } catch (error) {
      this.fail(attempt, attempt.trouble ?? factsOf(error));
    }
  }
  /** Resolves when it has shut down. */
  stop() {
    const { attempt } = this;
    clearTimeout(this.timer);
    this.attempt = void 0;
    this.offer = void 0;
    this.leaving = Promise.allSettled([this.leaving, attempt?.connection?.close()]).then(attempt?.unmark);
    this.settle();
    return this.leaving;
  }
  /** DSH would not take its offer. */
  refused(error) {
    if (this.attempt) this.fail(this.attempt, factsOf(error));
  }
  /** Only a request shows that a server with a URL has gone, or no longer takes our key. */
  ping() {
    if (this.launch.config.transport === "stdio" || performance.now() - this.pingedAt < PING_EVERY_MS) return;
    if (!this.attempt?.connectedAt) return;
    this.pingedAt = performance.now();
    this.attempt.connection?.ping();
  }
  offerOf(attempt, connection, tools, define) {
    const [{ ctx, host }, server] = [this.around, this.launch.config.serverName];
    const listed = { server, tools: tools.map(({ name: name2 }) => name2), instructions: connection.instructions };
    const { names, instructions } = host.core.call("plugins.offer", listed);
    const definitions = tools.flatMap((tool, index) => {
      const name2 = names[index];
      if (!name2) return [];
      return define(ctx, {
        name: name2,
        rawName: tool.name,
        description: tool.description ?? "",
        inputSchema: tool.inputSchema,
        outputSchema: tool.outputSchema,
        taskRequired: tool.execution?.taskSupport === "required",
        call: (args, { signal }) => this.outcome(attempt, connection.callTool(tool, args, signal))
      });
    });
    const resources = {
      request: (request2, { signal }) => this.outcome(attempt, connection.resources(request2, signal))
    };
    return { server, tools: definitions, instructions, resources: connection.hasResources ? resources : void 0 };
  }
  /** A call that fails because its server does tells the model why, in place of "Connection closed". */
  async outcome(attempt, call) {
    const before = this.health;
    try {
      const result = await call;
      this.recover(attempt);
      return result;
    } catch (error) {
      const why = this.health === before ? void 0 : this.health.error;
      throw why ? new Error(`The MCP server ${this.launch.config.serverName} failed. ${why.en}`) : error;
    }
  }
  async fetch(attempt, ...[url, init]) {
    const matters = this.launch.config.transport === "sse" || init?.method === "POST";
    if (matters) attempt.trouble = void 0;
    try {
      const response = await this.send(url, init);
      if (matters) this.heard(attempt, response.ok ? void 0 : factsOfResponse(response));
      return response;
    } catch (error) {
      if (matters && !init?.signal?.aborted) this.heard(attempt, factsOf(error));
      throw error;
    }
  }
  /** Once connected, a URL keeps its tools through trouble, since the next request may well get through. */
  heard(attempt, trouble) {
    attempt.trouble = trouble;
    if (this.attempt !== attempt || !attempt.connectedAt) return;
    const status = trouble?.status ?? 0;
    if (!trouble && this.health.state !== "unauthorized") this.recover(attempt);
    else if (trouble && !HARMLESS.includes(status) && (status < 300 || status >= 400)) this.judge(attempt, trouble);
  }
  recover(attempt) {
    if (this.attempt !== attempt || this.health.state === "running") return;
    const { host } = this.around;
    void host.save("plugins", () => host.core.call("plugins.connected", this.key));
    this.become({ state: "running" });
  }
  fail(attempt, facts) {
    if (this.attempt !== attempt) return;
    void this.stop();
    const verdict = this.judge(attempt, facts);
    if (!verdict?.retryInMs) return;
    this.retries = verdict.retries;
    this.timer = setTimeout(() => {
      this.isDue = true;
      this.around.due();
    }, verdict.retryInMs).unref();
  }
  judge({ connection, connectedAt }, facts) {
    const { ctx, host } = this.around;
    const ranMs = connectedAt ? Math.ceil(performance.now() - connectedAt) : 0;
    const seen = { server: this.key, stderr: "", ...connection?.ending, ...facts, ranMs, retries: this.retries };
    const verdict = host.attempt("plugins", () => host.core.call("plugins.failed", seen));
    const health = verdict?.health ?? { state: "failed" };
    if (health.error?.en !== this.health.error?.en) {
      const lines = [`${this.launch.config.serverName}: ${health.error?.en}`, ...health.log ?? []];
      ctx.logger("sextant").warn("%s", lines.join("\n"));
    }
    this.become(health);
    return verdict;
  }
  become(health) {
    this.health = health;
    this.settle();
    this.around.changed();
  }
};

// host-shim/plugins/servers/setups.ts
var import_node_crypto8 = __toESM(require_node_crypto(), 1);
var import_promises7 = __toESM(require_promises2(), 1);
var import_node_path12 = __toESM(require_node_path(), 1);
var TIMEOUT_MS = 10 * 6e4;
var REGISTRY = "https://registry.npmjs.org/";
var discard = (folder) => (0, import_promises7.rm)(folder, { recursive: true, force: true }).catch(() => {
});
var Setups = class {
  around;
  running = /* @__PURE__ */ new Map();
  constructor(around) {
    this.around = around;
    around.ctx.effect(() => () => this.keep([]));
  }
  /** Starts the jobs that are new, and cancels those that are no longer wanted. */
  keep(jobs) {
    for (const [prefix, controller] of this.running) if (jobs.every((job) => job.prefix !== prefix)) controller.abort();
    for (const job of jobs.filter(({ prefix }) => !this.running.has(prefix))) {
      const controller = new AbortController();
      this.running.set(job.prefix, controller);
      void this.run(job, controller.signal).then(() => {
        this.running.delete(job.prefix);
        this.around.due();
      });
    }
  }
  async run(job, signal) {
    const { host } = this.around;
    const folder = job.prefix + (0, import_node_crypto8.randomUUID)().slice(0, 8);
    const ending = await this.install(job, folder, signal).catch((error) => ({ ...factsOf(error), stderr: "" }));
    const outcome = { package: job.package, stamp: job.stamp, folder, ...ending };
    const isKept = !signal.aborted && await host.save("plugins", () => host.core.call("plugins.setupEnded", outcome));
    if (!isKept) await discard(folder);
  }
  async install(job, folder, signal) {
    const { ctx, host } = this.around;
    const omitted = job.omit.map((name2) => (0, import_node_path12.join)(job.source, name2).toLowerCase());
    const filter = (path) => !signal.aborted && !omitted.includes(path.toLowerCase());
    await (0, import_promises7.cp)(job.source, folder, { recursive: true, verbatimSymlinks: true, filter });
    const env = { ...await inheritedEnvironment(ctx), ...await host.net.gitEnv(REGISTRY), ...job.env };
    const { Program } = await loadSdk();
    signal.throwIfAborted();
    const program = new Program(job.program, job.args, { cwd: folder, env });
    program.child.stdout?.resume();
    const stop = () => void program.stop();
    const timer = setTimeout(stop, TIMEOUT_MS).unref();
    signal.addEventListener("abort", stop);
    await program.started.then(() => program.ended).finally(() => clearTimeout(timer));
    return program.ending;
  }
};

// host-shim/plugins/servers/index.ts
var HOLD_CHECK_MS = 1e3;
var Servers = class {
  around;
  setups;
  /** These are by the plan's keys. */
  wanted = /* @__PURE__ */ new Map();
  running = /* @__PURE__ */ new Map();
  leaving = /* @__PURE__ */ new Map();
  forAll;
  /** For the agents that have had a project's servers, the keys of those. */
  forAgents = /* @__PURE__ */ new Map();
  watchesHolds = false;
  holdTimer;
  constructor(around) {
    const { ctx } = around;
    const changed = () => {
      this.register();
      around.changed();
    };
    this.around = { ...around, changed };
    this.setups = new Setups(this.around);
    ctx.inject(["tools"], (ctx2) => {
      this.forAll = new Registrations(ctx2, this.refused);
      this.register();
      ctx2.effect(() => () => {
        this.forAll = void 0;
      });
    });
    ctx.on("loader/patch-context", (row, next) => {
      const name2 = serverOf(row);
      if (!name2) return next();
      const leaving = this.stop(name2);
      around.changed();
      return leaving ? leaving.then(next) : next();
    });
    ctx.effect(() => () => {
      this.wanted.clear();
      this.arrange();
      return Promise.all(this.leaving.values());
    });
  }
  /** Runs exactly the plan's servers, bar those that DSH runs itself. */
  keep({ servers, contexts, setups, unusedCopies }) {
    const launchOf = (key) => ({
      config: servers[key],
      context: contexts[key]
    });
    this.wanted = new Map(Object.keys(servers).map((key) => [key, launchOf(key)]));
    this.arrange();
    for (const server of this.running.values()) if (server.isDue) void server.start();
    this.setups.keep(setups);
    void Promise.all(this.leaving.values()).then(() => unusedCopies.map(discard));
  }
  /** Stops the servers of that name in DSH, if there are any. The next {@link keep} starts them afresh. */
  stop(name2) {
    const named = [...this.running.values()].filter(({ launch }) => launch.config.serverName === name2);
    return named.length > 0 ? Promise.all(named.map((server) => this.remove(server))) : this.leaving.get(name2);
  }
  health() {
    const managed = managedServers(this.around.ctx);
    const idle = ({ config }) => managed.has(config.serverName) ? { state: "failed", error: say("plugins.taken_by_manager") } : { state: "starting" };
    return Object.fromEntries([
      ...Array.from(this.wanted, ([key, launch]) => [key, this.running.get(key)?.health ?? idle(launch)]),
      ...Array.from(serversInRows(this.around.ctx), (name2) => [name2, { state: "row" }])
    ]);
  }
  ping() {
    for (const server of this.running.values()) server.ping();
  }
  /**
   * Gives `agent` the servers of its project, having waited for those that are starting until each is `patienceMs` old.
   * Resolves to whether its tools are now different.
   */
  async serve(agent, keys, patienceMs, signal) {
    let hasWaited = false;
    for (const server of keys.map((key) => this.running.get(key))) {
      const left = server?.health.state === "starting" ? server.createdAt + patienceMs - performance.now() : 0;
      hasWaited ||= left > 0;
      if (left > 0) await Promise.race([server?.settled, (0, import_promises8.setTimeout)(left, null, { signal, ref: false }).catch(() => {
      })]);
    }
    let served = this.forAgents.get(agent);
    if (!served) {
      if (keys.length === 0 || isLimited(this.around.ctx, agent)) return false;
      served = { keys, registrations: new Registrations(agent.ctx, this.refused) };
      agent.ctx.effect(() => () => this.forAgents.delete(agent));
      this.forAgents.set(agent, served);
    }
    served.keys = keys;
    return served.registrations.keep(this.offers(keys)) || hasWaited;
  }
  /** Stops what must not run, and makes ready what should. Starting is left to a plan, which has checked the packages. */
  arrange() {
    const { ctx, host } = this.around;
    const [managed, rows] = [managedServers(ctx), serversInRows(ctx)];
    const held = this.heldFolders();
    const mayRun = ({ config: { serverName, transport }, context }) => !managed.has(serverName) && !rows.has(serverName) && !(transport === "stdio" && held.has(context.folder));
    for (const server of this.running.values()) {
      if (mayRun(server.launch) && (0, import_node_util3.isDeepStrictEqual)(server.launch, this.wanted.get(server.key))) continue;
      this.remove(server).then(managed.get(server.launch.config.serverName)).catch((error) => host.report("plugins", error));
    }
    for (const [key, launch] of this.wanted) {
      if (this.running.has(key) || !mayRun(launch)) continue;
      this.running.set(key, new Server(key, launch, this.around, this.leaving.get(key)));
    }
    clearTimeout(this.holdTimer);
    if (held.size > 0) this.holdTimer = setTimeout(this.around.due, HOLD_CHECK_MS).unref();
  }
  /** The folders of the packages that some process is about to move. */
  heldFolders() {
    const { ctx, host, due, changed } = this.around;
    const processes = [...this.wanted.values()].filter(({ config }) => config.transport === "stdio");
    if (processes.length > 0 && !this.watchesHolds) {
      this.watchesHolds = true;
      host.watch(ctx, MARKS, (file) => {
        if (!file.endsWith(".hold")) return;
        const held = this.heldFolders();
        const isHeld = ({ launch }) => held.has(launch.context.folder) && "command" in launch.config;
        for (const server of [...this.running.values()].filter(isHeld)) void this.remove(server);
        changed();
        due();
      });
    }
    const folders = new Set(processes.map(({ context }) => context.folder));
    return new Set([...folders].filter((folder) => isMarked(host.core, folder, "hold")));
  }
  remove(server) {
    const [{ key }, gone2] = [server, server.stop()];
    this.running.delete(key);
    this.leaving.set(key, gone2);
    void gone2.then(() => this.leaving.get(key) === gone2 && this.leaving.delete(key));
    this.register();
    return gone2;
  }
  offers(keys) {
    return keys.flatMap((key) => this.running.get(key)?.offer ?? []);
  }
  register() {
    const forAll = [...this.running.values()].filter(({ launch }) => !launch.context.project);
    this.forAll?.keep(this.offers(forAll.map(({ key }) => key)));
    for (const { keys, registrations } of this.forAgents.values()) registrations.keep(this.offers(keys));
  }
  refused = (offer2, error) => [...this.running.values()].find((server) => server.offer === offer2)?.refused(error);
};

// host-shim/plugins/servers/routes.ts
init_core();
init_message();

// host-shim/plugins/servers/sign-in.ts
var import_node_crypto9 = __toESM(require_node_crypto(), 1);
var import_node_events8 = __toESM(require_node_events(), 1);
init_core();
init_message();
var PATIENCE_MS3 = 10 * 6e4;
var PATH = "/callback";
var refusal = (message) => new CoreError({ status: 409, code: "SIGN_IN", message });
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
  await (0, import_node_events8.once)(server.listen({ host: "127.0.0.1", port, signal }), "listening").catch((error) => {
    throw refusal(say("plugins.no_callback", { port, code: String(error.code) }));
  });
  return server.on("error", () => {
  }).address().port;
}
async function beginSignIn(world, target, cancelled) {
  const over = new AbortController();
  const signal = AbortSignal.any([cancelled, over.signal]);
  const [state, account] = [(0, import_node_crypto9.randomUUID)(), new Account(world, target.credential)];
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

// host-shim/plugins/servers/routes.ts
function serveSignIns(ctx, host, keeper) {
  const { core, router } = host;
  const signIns = /* @__PURE__ */ new Map();
  const cancel = (key) => {
    signIns.get(key)?.controller.abort();
    signIns.delete(key);
    keeper.revise();
  };
  ctx.effect(() => () => [...signIns.keys()].map(cancel));
  router.on(ctx, "POST servers.signIn", async (server) => {
    await loadKeys(host);
    const target = core.call("plugins.signInTarget", server);
    const known = signIns.get(target.key);
    if (known && !known.error) return { url: (await known.begun).url };
    const controller = new AbortController();
    const progress = { controller, begun: beginSignIn(host, target, controller.signal) };
    signIns.set(target.key, progress);
    const { url, done } = await progress.begun.catch((error) => {
      if (signIns.get(target.key) === progress) cancel(target.key);
      throw error;
    });
    progress.url = url;
    keeper.revise();
    void done.then(() => keeper.attempt()).then(
      () => signIns.get(target.key) === progress && cancel(target.key),
      (error) => {
        Object.assign(progress, { url: void 0, error: explain(error) });
        keeper.revise();
      }
    );
    return { url };
  });
  router.on(ctx, "POST servers.finishSignIn", async ({ address, ...server }) => {
    const { key } = core.call("plugins.signInTarget", server);
    const progress = signIns.get(key);
    if (!address) cancel(key);
    else if (progress?.url) (await progress.begun).finish(address);
    else throw new CoreError({ status: 409, code: "SIGN_IN", message: say("plugins.not_this_sign_in") });
    return null;
  });
  router.on(ctx, "POST servers.signOut", async (server) => {
    await signOut(host, server);
    await keeper.attempt();
    return null;
  });
  return () => Object.fromEntries(Array.from(signIns, ([key, { url, error }]) => [key, { signInUrl: url, signInError: error }]));
}

// host-shim/plugins/watchers.ts
var import_node_fs9 = __toESM(require_node_fs(), 1);
var import_node_path13 = __toESM(require_node_path(), 1);
init_message();
var Watchers = class {
  open = /* @__PURE__ */ new Map();
  changed;
  failed;
  /** `changed` gets `null` when the system has lost track of what changed. */
  constructor(changed, failed2) {
    this.changed = changed;
    this.failed = failed2;
  }
  keep(wanted) {
    const byKey = new Map(wanted.map((folder) => [JSON.stringify(folder), folder]));
    for (const [key, watcher] of this.open) {
      if (byKey.has(key)) continue;
      watcher?.close();
      this.open.delete(key);
    }
    for (const [key, folder] of byKey) {
      if (this.open.has(key)) continue;
      this.open.set(key, this.watch(folder));
      this.changed(folder.path);
    }
  }
  watch({ path, recursive, only }) {
    const fail = ({ code }) => {
      if (code === "ENOENT" || code === "EPERM") this.changed(path);
      else this.failed(say("plugins.not_watched", { code: String(code) }));
    };
    try {
      return (0, import_node_fs9.watch)(path, { recursive, persistent: false }, (_, name2) => {
        if (!name2) this.changed(null);
        else if (!only || name2.toLowerCase() === only.toLowerCase()) this.changed((0, import_node_path13.join)(path, name2));
      }).on("error", fail);
    } catch (error) {
      fail(error);
      return void 0;
    }
  }
};

// host-shim/plugins/keeper.ts
var GATHER_MS = 100;
var Keeper = class {
  servers;
  /** Differs whenever what the page shows may. */
  revision = (0, import_node_crypto10.randomUUID)();
  warnings = [];
  /** Told after each plan. */
  onPlan = () => {
  };
  ctx;
  host;
  watchers;
  signIns;
  /** What has changed since the last plan; `null` for anything. */
  changed = null;
  timer;
  last;
  logged = /* @__PURE__ */ new Set();
  isDisposed = false;
  constructor(ctx, host) {
    this.ctx = ctx;
    this.host = host;
    this.servers = new Servers({ ctx, host, changed: this.revise, due: () => this.notice(null) });
    this.signIns = serveSignIns(ctx, host, this);
    this.watchers = new Watchers(this.notice, (why) => host.report("plugins", why));
    ctx.effect(() => () => {
      this.isDisposed = true;
      this.watchers.keep([]);
      clearTimeout(this.timer);
    });
  }
  revise = () => {
    this.revision = (0, import_node_crypto10.randomUUID)();
  };
  soon = () => {
    this.timer ??= setTimeout(() => void this.attempt(), GATHER_MS).unref();
  };
  /** `null` says that any package may have changed. */
  notice = (path) => {
    if (path === null) this.changed = null;
    else this.changed?.add(path);
    this.soon();
  };
  /** Makes a plan now, and carries it out. */
  sync() {
    clearTimeout(this.timer);
    this.timer = void 0;
    const work = async () => {
      await loadKeys(this.host);
      if (this.isDisposed) return;
      const news = { profile: profileOf(this.ctx), changed: this.changed && [...this.changed] };
      const plan = this.host.core.call("plugins.plan", news);
      this.changed = /* @__PURE__ */ new Set();
      this.carryOut(plan);
    };
    this.last = Promise.allSettled([this.last]).then(() => whenUnlocked(work));
    return this.last;
  }
  /** Like {@link sync}, but a failure is only reported. */
  attempt() {
    return this.sync().catch((error) => {
      this.revise();
      this.host.report("plugins", error);
    });
  }
  /** Resolves when all that has been noticed is carried out. */
  async settled() {
    await (this.timer || !this.last ? this.attempt() : Promise.allSettled([this.last]));
  }
  /** Of the servers that this DSH runs. It replaces their entries in the core's list. */
  health() {
    const [known, signIns] = [this.host.core.call("plugins.health", null), this.signIns()];
    const whole = ([key, now]) => {
      const { signedIn, lastCrash } = known[key] ?? {};
      return [key, { ...now, signedIn, lastCrash, ...signIns[key] }];
    };
    return Object.fromEntries(Object.entries(this.servers.health()).map(whole));
  }
  /** Checks the servers that have a URL, while somebody is looking. */
  ping() {
    this.servers.ping();
  }
  /** Has the next plan start the servers of that name in DSH afresh. */
  restart(name2) {
    this.host.core.call("plugins.restart", name2);
    void this.servers.stop(name2);
    this.notice(null);
  }
  carryOut(plan) {
    const lines = new Set([...plan.warnings, ...plan.problems].map(({ en }) => en));
    for (const line of lines) if (!this.logged.has(line)) this.ctx.logger("sextant").warn("%s", line);
    this.logged = lines;
    this.warnings = plan.warnings;
    this.servers.keep(plan);
    this.watchers.keep(plan.watches);
    this.revise();
    this.onPlan();
  }
};

// host-shim/plugins/background.ts
init_core();

// host-shim/plugins/installer.ts
var import_node_crypto11 = __toESM(require_node_crypto(), 1);
var import_promises12 = __toESM(require_promises2(), 1);
var import_promises13 = __toESM(require_promises(), 1);
init_core();

// host-shim/plugins/fetch.ts
var import_node_child_process2 = __toESM(require_node_child_process(), 1);
var import_node_events9 = __toESM(require_node_events(), 1);
var import_node_fs11 = __toESM(require_node_fs(), 1);
var import_promises11 = __toESM(require_promises3(), 1);
init_core();
init_message();
init_processes();
init_retry();
var START_BYTES = 64;
var STDERR_CHARS = 500;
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
    await (0, import_promises11.pipeline)(counted2(response), (0, import_node_fs11.createWriteStream)(step.file));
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
  git.stderr?.setEncoding("utf8").on("data", (text2) => {
    stderr = (stderr + text2).slice(-STDERR_CHARS);
  });
  try {
    const [status] = await (0, import_node_events9.once)(git, "close", { signal: stopped });
    return status === 0 ? { outcome: "cloned" } : { outcome: "failed", why: verbatim(stderr.trim() || String(status)) };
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

// host-shim/plugins/installer.ts
var nonce = () => (0, import_node_crypto11.randomUUID)().slice(0, 8);
async function drive(fetching, first) {
  for (let step = first; ; ) {
    if (step.step === "choose" || step.step === "review") return step;
    if (step.step === "copy") fetching.progress({ activity: "copy", done: step.done, total: step.total });
    const report = step.step === "fetch" ? await runFetch(fetching, step.fetch) : null;
    await (0, import_promises13.setImmediate)();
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
  const { install } = world.core.call("plugins.installs", null);
  return move(world, install?.preview?.replaces, () => world.core.call("plugins.commit", stamp));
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
    await (0, import_promises12.rm)(staging, { recursive: true, force: true, maxRetries: 3 });
}

// host-shim/plugins/background.ts
var BackgroundInstall = class {
  host;
  changed;
  stopping = new AbortController();
  running = Promise.resolve();
  /** The user's requests, one at a time. */
  requests = Promise.resolve();
  progress;
  constructor(host, changed) {
    this.host = host;
    this.changed = changed;
  }
  /** The core's account, with the bytes and files that only the shim counts. */
  view() {
    const installs = this.host.core.call("plugins.installs", null);
    if (installs.install?.progress && this.progress) installs.install.progress = this.progress;
    return installs;
  }
  /** Stops the step that is under way, does `work`, and goes on from the step that it returns. */
  replace(work) {
    return this.request(async () => {
      this.stopping.abort();
      await this.running;
      this.proceed(this.shown(work));
    });
  }
  /** Does `work`, which may end a review, and then goes on with any queue of updates. */
  conclude(work) {
    return this.request(async () => {
      try {
        await work();
      } finally {
        if (!this.view().install?.progress) this.proceed(null);
      }
    });
  }
  request(work) {
    const done = this.requests.then(work);
    this.requests = done.catch(() => {
    });
    return done;
  }
  /** The core keeps a refusal of an install for the page to show. */
  shown(work) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof CoreError) || ["LOCKED", "TRAPPED"].includes(error.code)) throw error;
      return null;
    }
  }
  proceed(first) {
    this.stopping = new AbortController();
    const { signal } = this.stopping;
    const { core, net } = this.host;
    const progress = (progress2) => {
      this.progress = progress2;
      this.changed();
    };
    const next = () => this.shown(() => core.call("plugins.next", nonce()));
    const run = async () => {
      let step = first ?? next();
      do {
        if (step) await drive({ core, net, signal, progress }, step).catch(() => {
        });
        this.changed();
        void clearLeftovers(core).catch((error) => this.host.report("plugins", error));
        step = signal.aborted ? null : next();
      } while (step);
    };
    this.progress = void 0;
    this.running = run().catch((error) => this.host.report("plugins", error));
  }
};

// host-shim/plugins/routes.ts
function serveRoutes(ctx, host, keeper) {
  const { core, router } = host;
  const install = new BackgroundInstall(host, keeper.revise);
  const cancel = () => install.replace(() => core.call("plugins.cancel", null));
  ctx.effect(() => () => void cancel().catch((error) => host.report("plugins", error)));
  function page() {
    const list = core.call("plugins.list", null);
    return {
      ...list,
      warnings: [...list.warnings, ...keeper.warnings],
      health: { ...list.health, ...keeper.health() },
      revision: keeper.revision,
      command: commandFor(ctx),
      ...install.view()
    };
  }
  const onChange = (route, work) => router.on(ctx, route, async (input) => {
    try {
      await work(input);
    } finally {
      await keeper.attempt();
    }
    return page();
  });
  router.on(ctx, "GET plugins", async () => {
    keeper.notice(null);
    keeper.ping();
    await keeper.sync();
    return page();
  });
  router.on(ctx, "GET plugins.news", ({ seen }) => {
    keeper.ping();
    return seen === keeper.revision ? null : page();
  });
  router.on(ctx, "GET plugins.skill", (request2) => core.call("plugins.skillText", request2));
  router.on(ctx, "GET plugins.diff", (request2) => core.call("plugins.diff", request2));
  onChange("POST plugins.switch", (choice) => core.call("plugins.switch", choice));
  onChange("POST plugins.approve", (seen) => core.call("plugins.approve", [seen]));
  onChange("POST plugins.key", (change) => changeKey(host, change));
  onChange("POST plugins.restart", ({ server }) => keeper.restart(server));
  onChange("POST plugins.install", (request2) => install.replace(() => core.call("plugins.begin", [nonce(), request2])));
  onChange("POST plugins.updateAll", () => install.replace(() => core.call("plugins.queueAll", null)));
  onChange("POST plugins.choose", ({ plugin }) => {
    core.call("plugins.requireList", null);
    return install.replace(() => core.call("plugins.choose", plugin ?? null));
  });
  onChange("POST plugins.commit", ({ stamp }) => install.conclude(() => commit(host, stamp)));
  onChange("POST plugins.skip", ({ stamp }) => install.conclude(() => core.call("plugins.skip", stamp)));
  onChange("POST plugins.cancel", cancel);
  onChange("POST plugins.uninstall", (request2) => uninstall(host, request2));
}

// host-shim/plugins/session/index.ts
init_message();

// host-shim/plugins/session/agents.ts
var import_node_crypto12 = __toESM(require_node_crypto(), 1);
init_core();
init_message();
var PROMPT_ORDER = 1;
var Agents = class {
  ctx;
  host;
  offered = /* @__PURE__ */ new Map();
  hidden = /* @__PURE__ */ new WeakMap();
  isReported = false;
  constructor(ctx, host) {
    this.ctx = ctx;
    this.host = host;
    ctx.on("agent/disposed", ({ agent }) => {
      for (const live of this.offered.keys()) if (live.agent === agent) this.offered.delete(live);
    });
    ctx.effect(() => () => {
      for (const { dispose } of this.offered.values()) dispose?.();
    });
  }
  /** Offers `tool` to a session that DSH lets delegate, or takes it back. Says whether that changed anything. */
  offer(live, wanted) {
    const tools = live.agent.ctx.get("tools");
    const subagents = this.ctx.get("subagents");
    if (wanted && !subagents?.startActivation && !this.isReported) {
      this.isReported = true;
      this.host.report("plugins", say("plugins.no_subagents"));
    }
    const tool = subagents?.startActivation && tools?.get("subagent", live.agent) ? wanted : null;
    const before = this.offered.get(live);
    if (tool?.description === before?.description) return false;
    before?.dispose?.();
    this.offered.delete(live);
    if (!tool) return true;
    const dispose = tools?.register({
      ...tool,
      output: { schema: { type: "string" }, render: (_, text2) => [{ type: "text", text: text2 }] },
      isConcurrencySafe: () => true,
      execute: (args, exec) => this.delegate(live, subagents, args, exec.signal)
    });
    this.offered.set(live, { description: tool.description, dispose });
    return true;
  }
  /** Sets up a subagent before its first step, if it is one of ours. Says whether that changed anything. */
  equip(live, offered) {
    if (this.hidden.has(live)) return false;
    const { ctx } = live.agent;
    const { core } = this.host;
    const tools = ctx.get("tools");
    this.hidden.set(live, []);
    const unguard = tools?.guard(({ name: tool, arguments: args }) => {
      try {
        const call = { session: live.facts, tool, arguments: args ?? {}, step: live.step };
        return core.call("plugins.agentRefusal", call) ?? void 0;
      } catch (error) {
        return messageOf(error);
      }
    });
    const role = core.call("plugins.agentRole", { session: live.facts, tools: offered });
    if (!role) {
      unguard?.();
      return false;
    }
    const section = { name: "sextant:agent", order: PROMPT_ORDER, text: role.prompt, interpolate: false };
    ctx.get("systemPrompt")?.section(section);
    this.hidden.set(live, role.hidden);
    for (const name2 of role.hidden) {
      try {
        tools?.restrict({ deny: [name2] });
      } catch {
      }
    }
    return true;
  }
  hides(live, tool) {
    return this.hidden.get(live)?.includes(tool) ?? false;
  }
  async delegate(live, subagents, args, signal) {
    const task = this.host.core.call("plugins.delegate", {
      session: live.facts,
      arguments: args ?? {},
      nonce: (0, import_node_crypto12.randomUUID)()
    });
    if (task.kind === "answer") return task.text;
    const { childId, label, inBackground } = task;
    const prompt = [{ type: "text", text: task.prompt }];
    const request2 = { prompt, parent: live.agent, maxDepth: subagents.resolveMaxDepth() };
    const delivery = inBackground ? "parent" : "caller";
    const child = await subagents.startActivation({ provider: "spawn", childId, label, request: request2, signal, delivery });
    if (inBackground) return `started subagent ${childId}`;
    const stop = () => void child.dispose().catch((error) => this.host.report("plugins", error));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    const { output, stopReason } = await child.result.finally(() => signal.removeEventListener("abort", stop));
    const report = textOf({ content: output });
    if (stopReason !== "completed") throw new Error(`${label} ended early (${stopReason}). ${report}`);
    return `${report}

[agent_id for send_message: ${childId}]`;
  }
};

// host-shim/plugins/session/calls.ts
var callOf = (exec) => ({ id: exec.callId, tool: exec.name, arguments: exec.arguments ?? {} });
function hookCalls(ctx, host, sessions, hooks) {
  async function before(live, exec, next) {
    const verdict = await hooks.run(live, { event: "PreToolUse", call: callOf(exec) }, exec.signal);
    if (verdict?.halt) live.isHalted = true;
    if (verdict?.deny) return { kind: "deny", reason: verdict.deny };
    const decision = await next();
    return verdict?.ask && decision.kind === "allow" ? { kind: "ask", reason: verdict.ask[host.language] } : decision;
  }
  async function after(live, exec, result, next) {
    const moment = { call: callOf(exec), value: result.value ?? null, text: textOf(result) };
    const verdict = await hooks.run(live, { event: "PostToolUse", ...moment }, exec.signal);
    if (verdict?.halt) live.isHalted = true;
    const decision = await next();
    if (typeof verdict?.output !== "string" || decision.kind !== "accept") return decision;
    const { value: _, ...rest } = decision;
    return { ...rest, content: [{ type: "text", text: verdict.output }] };
  }
  ctx.on("tools/pre-execute", (exec, next) => {
    const live = exec.agent && sessions.find(exec.agent.session);
    if (live) live.rounds.idle = 0;
    return live?.events.includes("PreToolUse") ? before(live, exec, next) : next();
  });
  ctx.on("tools/post-execute", (exec, result, next) => {
    const live = exec.agent && sessions.find(exec.agent.session);
    return live?.events.includes("PostToolUse") && !result.isError ? after(live, exec, result, next) : next();
  });
}

// host-shim/plugins/session/hooks.ts
var import_node_crypto13 = __toESM(require_node_crypto(), 1);
var import_node_fs12 = __toESM(require_node_fs(), 1);

// host-shim/plugins/session/hook-process.ts
init_core();
init_processes();
var DRAIN_MS = 1e3;
function runProcess(spec, signal) {
  const { hook, program, args, env, cwd, stdin, maxBytes } = spec;
  return new Promise((resolve3, reject) => {
    signal.throwIfAborted();
    const child = startTree(program, args, { cwd, env });
    let [cutShort, size] = [void 0, 0];
    const cut = (kind) => {
      cutShort ??= { kind };
      void endTree(child);
    };
    const collect = (stream) => {
      const chunks = [];
      stream?.on("data", (chunk) => {
        size += chunk.length;
        if (size <= maxBytes) chunks.push(chunk);
        else if (!cutShort) cut("overflowed");
      });
      return () => Buffer.concat(chunks).toString();
    };
    const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
    const abort = () => void endTree(child);
    signal.addEventListener("abort", abort);
    let timer = setTimeout(cut, hook.timeoutMs, "timedOut");
    const release = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      for (const stream of child.stdio) stream?.destroy();
    };
    child.on("error", (error) => {
      release();
      reject(error);
    });
    child.once("exit", () => {
      clearTimeout(timer);
      timer = setTimeout(release, DRAIN_MS);
    });
    child.once("close", (code) => {
      release();
      resolve3(cutShort ?? { kind: "exited", code, stdout: stdout(), stderr: stderr() });
    });
    child.stdin?.on("error", () => {
    }).end(stdin);
  }).catch((error) => ({ kind: "unstarted", why: messageOf(error) }));
}

// host-shim/plugins/session/hooks.ts
var MESSAGE_EVENTS = /* @__PURE__ */ new Set(["user/message", "assistant/message", "tool/result"]);
var SUMMARY = "Plugin hook";
var isFromHook = ({ source }) => source.summary === SUMMARY;
var Hooks = class {
  host;
  constructor(host) {
    this.host = host;
  }
  /** Resolves to nothing if no hook was waited for, or if `signal` aborted. It never rejects. */
  async run(live, moment, signal) {
    if (!live.events.includes(moment.event)) return void 0;
    const { chat } = live;
    const started = this.attempt(live, () => {
      const start = this.host.core.call("plugins.startHooks", { session: live.facts, moment, memory: chat.memory });
      chat.memory = start.memory;
      live.show(start.notices);
      if (start.processes.length > 0) this.transcribe(live, start.transcript);
      return start.processes;
    });
    const awaited = [];
    for (const process2 of started ?? []) {
      if (process2.hook.inBackground) void this.finish(live, moment, [process2], live.untilStopped);
      else awaited.push(process2);
    }
    if (awaited.length === 0) return void 0;
    return this.finish(live, moment, awaited, AbortSignal.any([signal, chat.closing.signal]));
  }
  async finish(live, moment, processes, signal) {
    const run = async (process2) => [
      process2.hook,
      await runProcess(process2, signal)
    ];
    const ended = await Promise.all(processes.map(run));
    if (signal.aborted) return void 0;
    return this.attempt(live, () => {
      const { chat, facts: session } = live;
      const results = { session, moment, ended, memory: chat.memory, rounds: chat.rounds };
      const verdict = this.host.core.call("plugins.judgeHooks", results);
      chat.memory = verdict.memory;
      const messages = verdict.context.map((text2) => notice((0, import_node_crypto13.randomUUID)(), SUMMARY, text2));
      if (!verdict.resume) {
        live.show(verdict.notices);
        live.pending.push(...messages);
        return verdict;
      }
      live.showNow(verdict.notices.filter(({ isError }) => !isError));
      live.show(verdict.notices.filter(({ isError }) => isError));
      chat.rounds = { all: chat.rounds.all + 1, idle: chat.rounds.idle + 1 };
      for (const message of messages) chat.agent.steer(message);
      return verdict;
    });
  }
  /** Adds to the transcript what the session has logged since hooks last ran. */
  transcribe(live, file) {
    const events = eventsOf(live.agent.session);
    const messages = events.slice(live.transcribed).filter(({ type }) => MESSAGE_EVENTS.has(type)).map((event) => {
      const { time = 0, data } = event;
      return [time, data.message ?? data];
    });
    const lines = this.host.core.call("plugins.transcript", { session: live.facts, messages });
    (0, import_node_fs12.mkdirSync)(live.scratch, { recursive: true, mode: 448 });
    (0, import_node_fs12.writeFileSync)(file, lines, { mode: 384, flag: live.transcribed === 0 ? "w" : "a" });
    live.transcribed = events.length;
  }
  attempt(live, work) {
    try {
      return work();
    } catch (error) {
      live.fail(error);
      return void 0;
    }
  }
};

// host-shim/plugins/session/live.ts
var import_node_crypto14 = __toESM(require_node_crypto(), 1);
var import_node_fs13 = __toESM(require_node_fs(), 1);
var import_promises14 = __toESM(require_promises2(), 1);
var import_node_path15 = __toESM(require_node_path(), 1);
init_core();
init_processes();
var LiveSession = class {
  agent;
  /** The session that the user looks at: this one, or the one whose subagent this is. */
  chat;
  scratch;
  closing = new AbortController();
  skillsUsed = [];
  /** Those that have a hook, as of this step. */
  events = [];
  memory = null;
  rounds = { all: 0, idle: 0 };
  /** Set while SessionStart hooks are due. */
  starting;
  /** For the next step. */
  pending = [];
  /** A hook has ruled that there be none. */
  isHalted = false;
  step = 0;
  /** How many events of the log are in the transcript. */
  transcribed = 0;
  host;
  held = [];
  background = new AbortController();
  constructor(host, agent, scratch, parent) {
    this.host = host;
    this.agent = agent;
    this.chat = parent?.chat ?? this;
    this.scratch = parent?.scratch ?? scratch;
  }
  get facts() {
    const { ctx, session } = this.agent;
    const project = session.header.cwd ?? this.host.core.place.cwd;
    return {
      id: this.chat.agent.session.id,
      subagent: isSubagent(this.agent) ? session.id : null,
      project,
      cwd: ctx.get("workingDirectory")?.get(session) ?? project,
      scratch: this.scratch,
      skillsUsed: this.chat.skillsUsed
    };
  }
  /** For hooks in the background. Aborted when the user stops a turn, and when the session closes. */
  get untilStopped() {
    return this.chat.background.signal;
  }
  stopBackground() {
    this.background.abort();
    this.background = new AbortController();
  }
  use(skill) {
    const used = this.chat.skillsUsed;
    if (used.includes(skill)) used.splice(used.indexOf(skill), 1);
    used.push(skill);
  }
  /** DSH folds away all that a finished turn holds, so `notices` wait for the end of one that is running. */
  show(notices) {
    if (this.chat.agent.status === "running") this.chat.held.push(...notices);
    else this.showNow(notices);
  }
  /** A failure of ours is shown as a package's is, since the user may be counting on that hook or command. */
  fail(error) {
    this.host.report("plugins", error);
    this.show([{ title: "Sextant", message: explain(error), isError: true }]);
  }
  showHeld() {
    this.showNow(this.held.splice(0));
  }
  /** A command's row is the one kind that every DSH shows in the chat, keeps in the log, and hides from the model. */
  showNow(notices) {
    for (const { title: name2, message, isError } of notices) {
      this.host.attempt("plugins", () => {
        const [commandId, { session }] = [`sextant-${(0, import_node_crypto14.randomUUID)()}`, this.chat.agent];
        session.append("command/run", { commandId, name: name2, source: { kind: "user" } });
        const text2 = `${message[this.host.language].trim()}
`;
        session.append("command/done", { commandId, kind: isError ? "error" : "success", text: text2 });
      });
    }
  }
};
var LiveSessions = class {
  host;
  open = /* @__PURE__ */ new Map();
  /** Holds a folder for each session whose hooks have run, named after this process. */
  folder;
  constructor(ctx, host) {
    this.host = host;
    this.folder = (0, import_node_path15.join)(host.core.place.dshHome, "sextant", "hook-files");
    ctx.on("agent/disposed", ({ agent }) => void this.close(agent.session.id));
    ctx.effect(() => () => Promise.all([...this.open.keys()].map((id) => this.close(id))));
  }
  of(agent) {
    const { id, header } = agent.session;
    let live = this.open.get(id);
    if (live?.agent !== agent) {
      const parent = isSubagent(agent) ? this.open.get(header.parentSession ?? "") : void 0;
      live = new LiveSession(this.host, agent, (0, import_node_path15.join)(this.folder, `${process.pid}-${(0, import_node_crypto14.randomUUID)()}`), parent);
      this.open.set(id, live);
    }
    return live;
  }
  find(session) {
    return this.open.get(session.id);
  }
  /** Removes the folders that a DSH which was killed has left. */
  sweep() {
    let names = [];
    try {
      names = (0, import_node_fs13.readdirSync)(this.folder);
    } catch {
    }
    for (const name2 of names) {
      const pid = /^(\d+)-[\da-f-]{36}$/.exec(name2)?.[1];
      if (pid && hasEnded(Number(pid))) void this.remove((0, import_node_path15.join)(this.folder, name2));
    }
  }
  async close(id) {
    const live = this.open.get(id);
    this.open.delete(id);
    if (!live || live.chat !== live) return;
    live.closing.abort();
    live.stopBackground();
    await this.remove(live.scratch);
  }
  remove(folder) {
    return (0, import_promises14.rm)(folder, { recursive: true, force: true }).catch((error) => this.host.report("plugins", error));
  }
};

// host-shim/plugins/session/skills.ts
var PROVIDER = "sextant";
var RANK = 550;
var asLoaded = (name2, path, content) => ({
  name: name2,
  provider: PROVIDER,
  resourceBase: { kind: "directory", path },
  content
});
function load2(core, name2, live, cwd = core.place.cwd) {
  const outside = { id: "", subagent: null, project: cwd, cwd, scratch: "", skillsUsed: [] };
  return core.call("plugins.skillBody", { name: name2, session: live?.facts ?? outside });
}
var skillProvider = (core, sessions, opened) => ({
  name: PROVIDER,
  async list({ cwd } = {}) {
    if (cwd && core.call("plugins.openProject", cwd)) opened();
    return core.call("plugins.skills", cwd ?? null).map(({ name: name2, description, folder, file, ...invocation }) => ({
      name: name2,
      description,
      invocation,
      source: "agent-plugin",
      provider: PROVIDER,
      rank: RANK,
      locator: file,
      path: file,
      resourceBase: { kind: "directory", path: folder }
    }));
  },
  async get(skill, { cwd, scope } = {}) {
    const live = scope?.session && sessions.of(scope);
    const loaded = load2(core, skill.name, live, cwd);
    if (loaded) live?.use(loaded.key);
    return loaded ? { ...skill, content: loaded.content } : void 0;
  }
});
function answerQualifiedNames(ctx, host, sessions) {
  ctx.on("tools/execute", (exec, next) => {
    const name2 = exec.name === "skill" && exec.arguments?.name;
    if (typeof name2 !== "string" || !name2.includes(":") || !exec.agent) return next();
    const live = sessions.of(exec.agent);
    const loaded = host.attempt("plugins", () => load2(host.core, name2, live));
    if (!loaded?.modelInvocable) {
      const message = `skill "${name2}" is ${loaded ? "for the user to invoke" : "unknown or no longer available"}`;
      return { isError: true, error: { message }, content: [{ type: "text", text: `Error: ${message}` }] };
    }
    live.use(loaded.key);
    return { isError: false, value: asLoaded(name2, loaded.folder, loaded.content), content: [] };
  });
}

// host-shim/plugins/session/turns.ts
init_message();

// host-shim/plugins/session/commands.ts
var import_node_crypto15 = __toESM(require_node_crypto(), 1);
init_core();
init_message();
var INVOCATION = "skill-invocation";
var invokedName = ({ source }) => source.kind === INVOCATION ? source.name : void 0;
function withInvoked(messages, invoked) {
  const names = new Set(invoked.map(invokedName));
  return [...messages.filter((message) => !names.has(invokedName(message))), ...invoked];
}
async function runLine(live, job, signal) {
  const { ctx, session } = live.agent;
  const shell = ctx.get("shell");
  const sandboxPolicy = ctx.get("sandboxPolicy")?.resolve({ session });
  const { command, env, timeoutMs } = job;
  const request2 = { command, env, timeoutMs, signal, sandboxPolicy, stdoutMaxBytes: job.maxBytes };
  const spec = shell?.resolve({ ...request2, workdir: live.facts.cwd });
  const result = spec && await ((await shell?.execute?.(spec))?.result() ?? shell?.run?.(spec));
  if (!result) throw new Error(say("plugins.no_shell").en);
  if (result.timedOut) return { kind: "timedOut" };
  if (result.stdout.truncated) return { kind: "overflowed" };
  return { kind: "exited", code: result.exitCode, stdout: result.stdout.text, stderr: result.stderr.text };
}
async function invoke(host, live, invocation, signal) {
  const [{ ctx }, { name: name2 }, session] = [live.agent, invocation, live.facts];
  const listed = await ctx.get("skills")?.list({ cwd: session.cwd, scope: live.agent });
  if (listed?.some((skill2) => skill2.name === name2 && skill2.provider !== PROVIDER)) return [];
  const skill = host.core.call("plugins.invoke", { session, invocation });
  if (!skill) return [];
  live.use(skill.key);
  live.show(skill.notices);
  let content = "";
  for (const part of skill.parts) {
    if (typeof part === "string") {
      content += part;
      continue;
    }
    const unstarted = (error) => ({ kind: "unstarted", why: messageOf(error) });
    const ended = await runLine(live, part, signal).catch(unstarted);
    if (signal.aborted) return [];
    const { text: text3, notice: notice2 } = host.core.call("plugins.shellOutput", [part, ended]);
    content += text3;
    live.show(notice2 ? [notice2] : []);
  }
  const { renderSkillContent } = await ctx.get("loader").import("@deepseek-ai/dsh-skill");
  const text2 = renderSkillContent(asLoaded(name2, skill.folder, content));
  const source = { kind: INVOCATION, name: name2, form: "instructions" };
  return [{ id: (0, import_node_crypto15.randomUUID)(), role: "user", content: [{ type: "text", text: text2 }], source }];
}
async function invokeSkills(host, live, prompts, signal) {
  const invoked = [];
  try {
    for (const text2 of prompts.map(textOf).filter((text3) => text3.includes("/"))) {
      for (const invocation of host.core.call("plugins.invocations", { session: live.facts, text: text2 })) {
        if (!signal.aborted) invoked.push(...await invoke(host, live, invocation, signal));
      }
    }
  } catch (error) {
    live.fail(error);
  }
  return invoked;
}

// host-shim/plugins/session/turns.ts
var isAnswer = ({ type }) => type === "assistant/message";
function hookTurns(ctx, host, sessions, hooks) {
  const [started, created] = [/* @__PURE__ */ new WeakSet(), /* @__PURE__ */ new WeakSet()];
  function sourceOf({ agent }) {
    if (!eventsOf(agent.session).some(isAnswer)) return "startup";
    return created.has(agent) ? "fork" : "resume";
  }
  async function start(live, signal) {
    if (!started.has(live) && live.events.includes("SessionStart")) live.starting = sourceOf(live);
    started.add(live);
    if (live.starting) await hooks.run(live, { event: "SessionStart", source: live.starting }, signal);
    if (!signal.aborted) live.starting = void 0;
  }
  async function refused(live, prompts, signal) {
    const before = [...live.pending];
    for (const prompt of prompts) {
      const verdict = await hooks.run(live, { event: "UserPromptSubmit", prompt: textOf(prompt) }, signal);
      if (!verdict?.halt) continue;
      live.pending = before;
      return prompt;
    }
    return void 0;
  }
  function reject(live, messages) {
    live.isHalted = false;
    for (const message of messages) host.attempt("plugins", () => live.agent.inject(message));
    return { kind: "reject" };
  }
  async function beforeStep(step, next) {
    const { agent, messages, signal } = step;
    const live = sessions.of(agent);
    live.step = step.step;
    if (live.isHalted && step.step > 1) return reject(live, messages);
    live.isHalted = false;
    const isChat = !isSubagent(agent);
    const prompts = isChat ? messages.filter(({ source }) => source.kind === "user") : [];
    if (prompts.length > 0 || step.step === 1 && !messages.some(isFromHook)) live.rounds = { all: 0, idle: 0 };
    if (isChat) await start(live, signal);
    const earlier = live.pending.length;
    const stopped = await refused(live, prompts, signal);
    const others = messages.filter((message) => message !== stopped);
    if (stopped) return reject(live, others);
    const invoked = await invokeSkills(host, live, prompts, signal);
    if (signal.aborted) {
      const unsent = prompts.map((message) => say("plugins.stopped_before_sending", { prompt: textOf(message) }));
      live.show(unsent.map((message) => ({ title: "Sextant", message, isError: false })));
      const kept = others.filter((message) => !prompts.includes(message) && !isFromHook(message));
      return reject(live, kept);
    }
    const decision = await next();
    if (decision.kind !== "enter" || signal.aborted) return decision;
    if (isChat) await start(live, signal);
    const [opening, closing] = [live.pending.splice(0, earlier), live.pending.splice(0)];
    return { ...decision, messages: [...opening, ...withInvoked(decision.messages, invoked), ...closing] };
  }
  async function beforeStop({ agent, signal }) {
    const live = sessions.find(agent.session);
    if (!live?.events.includes("Stop") || isSubagent(agent) || live.isHalted) return;
    const last = eventsOf(agent.session).findLast(isAnswer)?.data;
    const answer2 = last?.message ? textOf(last.message) : "";
    await hooks.run(live, { event: "Stop", answer: answer2, continued: live.rounds.all > 0 }, signal);
  }
  ctx.on("agent/created", ({ agent, source }) => {
    if (source === "startup") created.add(agent);
  });
  ctx.on("agent/pre-step", beforeStep, { prepend: true });
  ctx.on("agent/turn-stopping", beforeStop);
  ctx.on("agent/status", ({ agent, status }) => {
    if (status === "idle") sessions.find(agent.session)?.showHeld();
  });
  ctx.on("session/event", (session, { type, data }) => {
    const live = sessions.find(session);
    const { reason, error } = data ?? {};
    if (live && type === "compaction/end" && !error) live.starting = "compact";
    if (live && type === "turn/end" && reason?.kind === "aborted") live.stopBackground();
  });
}

// host-shim/plugins/session/index.ts
function followPackages(ctx, host, sessions, opened) {
  const agents = new Agents(ctx, host);
  const gather = async (found, step, next) => {
    if (!step?.agent) return next();
    const live = sessions.of(step.agent);
    const plan = host.attempt("plugins", () => {
      if (host.core.call("plugins.openProject", live.facts.project)) opened();
      return host.core.call("plugins.sessionPlan", live.facts.project);
    });
    live.events = plan?.events ?? [];
    const names = found.tools.map(({ name: name2 }) => name2);
    const adjust = () => isSubagent(live.agent) ? agents.equip(live, names) : agents.offer(live, plan?.agentTool ?? null);
    if (host.attempt("plugins", adjust))
      return ctx.get("systemPrompt")?.assemble(step) ?? next();
    const assembly = await next();
    return { ...assembly, tools: assembly.tools.filter(({ name: name2 }) => !agents.hides(live, name2)) };
  };
  ctx.on("system-prompt/assemble", gather, { prepend: true });
}
function mountSession(ctx, host, keeper) {
  const [sessions, hooks] = [new LiveSessions(ctx, host), new Hooks(host)];
  ctx.inject(["skills"], (ctx2) => {
    host.attempt(
      "plugins",
      () => ctx2.get("skills")?.registerProvider((control) => {
        keeper.onPlan = () => control.invalidate();
        return skillProvider(host.core, sessions, keeper.soon);
      })
    );
  });
  answerQualifiedNames(ctx, host, sessions);
  followPackages(ctx, host, sessions, keeper.soon);
  hookTurns(ctx, host, sessions, hooks);
  hookCalls(ctx, host, sessions, hooks);
  afterBoot(ctx, () => {
    sessions.sweep();
    if (!ctx.get("skills")) host.report("plugins", say("plugins.no_skill_registry"));
  });
}

// host-shim/plugins/index.ts
var SERVER_PATIENCE_MS = 1e4;
function serveProjects(ctx, host, keeper) {
  const repeated = /* @__PURE__ */ new WeakSet();
  const gather = async (_, step, next) => {
    const [agent, cwd] = [step?.agent, step?.agent?.session.header.cwd];
    if (!step || !agent || !cwd || repeated.has(step)) return next();
    if (host.attempt("plugins", () => host.core.call("plugins.openProject", cwd))) keeper.soon();
    await keeper.settled();
    const keys = host.attempt("plugins", () => host.core.call("plugins.projectServers", cwd)) ?? [];
    const hasChanged = await keeper.servers.serve(agent, keys, SERVER_PATIENCE_MS, step.signal).catch((error) => host.report("plugins", error));
    if (!hasChanged) return next();
    repeated.add(step);
    return ctx.get("systemPrompt")?.assemble(step) ?? next();
  };
  ctx.on("system-prompt/assemble", gather, { prepend: true });
}
function mountPlugins(ctx, host) {
  const keeper = new Keeper(ctx, host);
  host.onChange(ctx, "plugins.json", keeper.soon);
  host.keys.onChange(ctx, (name2) => name2.startsWith("SEXTANT_PLUGIN_") && keeper.soon());
  const inForce = () => {
    const { settings: settings2, halted } = host.core.call("settings.get", null);
    return [settings2.plugins, halted];
  };
  let settings = inForce();
  host.onChange(ctx, "settings.json", () => {
    const before = settings;
    settings = inForce();
    if (!(0, import_node_util4.isDeepStrictEqual)(before, settings)) void keeper.attempt();
  });
  ctx.on(
    "loader/partial-dispose",
    (row, _, stays) => void (stays || serverOf(row) && keeper.soon())
  );
  ctx.on("mcp-manager/status", keeper.soon);
  afterBoot(ctx, () => void keeper.attempt());
  mountSession(ctx, host, keeper);
  serveProjects(ctx, host, keeper);
  serveRoutes(ctx, host, keeper);
}
function mountPluginsOff(ctx, host) {
  afterBoot(
    ctx,
    () => host.save("plugins", () => host.core.call("plugins.plan", { profile: profileOf(ctx), changed: null }))
  );
}

// host-shim/questions/services.ts
init_core();
init_message();
var isRunning = (agent) => agent.status === "running";
var archivedSessions = (ctx) => [
  ...ctx.get("workspaceRegistry")?.archivedSessionIds ?? []
];
var knownSessions = (ctx) => ({
  live: rootAgents(ctx).map(({ id }) => id),
  archived: archivedSessions(ctx)
});
var MISSING = {
  tools: "questions.no_tools",
  systemPrompt: "questions.no_system_prompt",
  userQuestions: "questions.no_card"
};
function need(agent, name2) {
  const service = agent.ctx.get(name2);
  if (!service) throw new CoreError({ status: 501, code: "UNSUPPORTED", message: say(MISSING[name2]) });
  return service;
}

// host-shim/questions/feed.ts
var FOLDER = "questions";
function serveQuestionFeed(ctx, host) {
  const feed = new Feed(ctx, () => host.core.call("questions.list", knownSessions(ctx)));
  for (const file of [FOLDER, "settings.json"]) host.onChange(ctx, file, () => feed.wake());
  host.router.on(ctx, "GET questions.watch", ({ since }, signal) => feed.after(since, signal));
}

// host-shim/questions/card.ts
init_core();
var ORDINARY_ENDINGS = ["ASK_CANCELLED", "ASK_ABORTED", "INVALID", "ALREADY_ANSWERED", "CANCELLED"];
var Card = class {
  host;
  agent;
  closed = [];
  shown;
  constructor(host, agent) {
    this.host = host;
    this.agent = agent;
  }
  sync() {
    const { agent, closed } = this;
    const batch = this.host.core.call("questions.card", { sessionId: agent.id, running: isRunning(agent), closed });
    if (batch?.id === this.shown?.id) return;
    this.withdraw();
    if (batch) void this.show(batch);
  }
  withdraw() {
    this.shown?.withdrawal.abort();
    this.shown = void 0;
  }
  async show({ id, questions }) {
    const { agent, host } = this;
    const withdrawal = new AbortController();
    const { signal } = withdrawal;
    this.shown = { id, withdrawal };
    try {
      const service = need(agent, "userQuestions");
      const { answers } = await service.ask({ agent, questions, signal });
      const change = { batchId: id, action: { answer: answers }, sessions: knownSessions(agent.ctx) };
      await whenUnlocked(() => host.core.call("questions.change", change));
    } catch (error) {
      if (signal.aborted) return;
      this.closed.push(id);
      if (!ORDINARY_ENDINGS.includes(error?.code ?? "")) host.report("questions", error);
    }
    host.changed(FOLDER);
  }
};

// host-shim/questions/delivery.ts
init_core();
init_message();
var Delivery = class {
  host;
  agent;
  /** Owed messages that were seen entering the log, for a host whose log cannot be read back. */
  heard = /* @__PURE__ */ new Set();
  confirming = /* @__PURE__ */ new Set();
  onDue;
  steering = false;
  timer;
  /** `onDue` is called when a plan has asked to be made again. */
  constructor(host, agent, onDue) {
    this.host = host;
    this.agent = agent;
    this.onDue = onDue;
  }
  /** Notes a message that has entered the log. */
  hear(id) {
    if (!this.owed().includes(id)) return;
    this.heard.add(id);
    void this.confirm(id);
  }
  deliver(trigger) {
    const owed = this.steering ? [] : this.owed();
    if (owed.length === 0) return;
    const plan = this.host.core.call("questions.plan", { sessionId: this.agent.id, trigger, agent: this.view(owed) });
    this.stop();
    if (plan.againInMs) this.timer = setTimeout(this.onDue, plan.againInMs).unref();
    this.steering = true;
    try {
      for (const outcome of plan.steer) this.steer(outcome);
    } finally {
      this.steering = false;
    }
    for (const id of plan.confirm) void this.confirm(id);
    if (trigger !== "change") this.host.changed(FOLDER);
  }
  stop() {
    clearTimeout(this.timer);
  }
  owed() {
    return this.host.core.call("questions.owed", this.agent.id);
  }
  view(owed) {
    const { inbox, session } = this.agent;
    const log = eventsOf(session);
    const ids = new Set(log.filter(({ type }) => type === "user/message").map(({ data }) => data.id));
    return {
      running: isRunning(this.agent),
      archived: archivedSessions(this.agent.ctx).includes(this.agent.id),
      pending: inbox ? [...inbox.nextStep, ...inbox.nextTurn].map(({ id }) => id) : [],
      logged: owed.filter((id) => ids.has(id) || this.heard.has(id)),
      complete: Boolean(inbox) && hasLog(session)
    };
  }
  steer({ batch, summary, text: text2, withdraw }) {
    const { id } = batch;
    const sent = notice(id, summary, text2);
    Object.assign(sent.source, { sextantBatch: batch });
    try {
      if (withdraw) this.agent.inbox?.remove(id);
      this.agent.steer(sent);
    } catch (error) {
      this.host.report("questions", say("questions.refused", { why: explain(error) }));
      void this.host.save("questions", () => this.host.core.call("questions.refused", id));
    }
  }
  /** A message that is only in the log's buffer would be lost in a crash, so the log is flushed first. */
  async confirm(id) {
    if (this.confirming.has(id)) return;
    this.confirming.add(id);
    try {
      await Promise.resolve();
      await this.agent.ctx.get("sessions")?.flush?.(this.agent.session);
      await whenUnlocked(() => this.host.core.call("questions.delivered", id));
      this.heard.delete(id);
      this.host.changed(FOLDER);
    } catch (error) {
      this.host.report("questions", error);
    } finally {
      this.confirming.delete(id);
    }
  }
};

// host-shim/questions/prose.ts
var import_node_crypto16 = __toESM(require_node_crypto(), 1);
var import_promises15 = __toESM(require_promises(), 1);
init_core();
init_message();
var Prose = class {
  host;
  agent;
  /** The batches that the agent's tools have named since it woke. */
  asked = [];
  reading;
  /** The newest `assistant/message`, for a host whose log cannot be read back. */
  said;
  constructor(host, agent) {
    this.host = host;
    this.agent = agent;
  }
  woke() {
    this.asked = [];
  }
  toolNamed(batchId) {
    this.asked.push(batchId);
  }
  /** Drops a reading in progress. */
  stop() {
    this.reading?.abort();
  }
  replied() {
    this.stop();
    const { agent, host } = this;
    void host.save("questions", () => host.core.call("questions.replied", agent.id) && host.changed(FOLDER));
  }
  /** Returns at once, so that the turn can end. */
  turnEnds() {
    const said = this.said ?? eventsOf(this.agent.session).findLast(({ type }) => type === "assistant/message");
    if (!said) return;
    this.stop();
    this.reading = new AbortController();
    const text2 = textOf(said.data.message);
    this.read(text2, this.asked, this.reading.signal).catch((error) => this.host.report("questions", error));
  }
  async read(text2, asked, stale) {
    const { agent, host } = this;
    await (0, import_promises15.setImmediate)();
    const request2 = stale.aborted ? null : host.core.call("questions.classify", text2);
    const failed2 = (error) => {
      if (!stale.aborted) host.report("questions", say("questions.unchecked", { why: explain(error) }));
      return null;
    };
    const verdict = request2 && await askModel(agent, request2, stale).catch(failed2);
    const ending = { sessionId: agent.id, id: (0, import_node_crypto16.randomUUID)(), text: text2, asked, verdict };
    await whenUnlocked(() => !stale.aborted && host.core.call("questions.notice", ending) && host.changed(FOLDER));
  }
};

// host-shim/questions/tools.ts
var import_node_crypto17 = __toESM(require_node_crypto(), 1);
init_core();
var PROMPT_ORDER2 = 120;
function addTools(host, agent, onUse) {
  const { core } = host;
  const sessionId = agent.id;
  const { ask, close, outputSchema, section } = core.call("questions.tools", null);
  const output = {
    schema: outputSchema,
    render: (_, result) => [{ type: "text", text: JSON.stringify(result) }],
    // For the chat's row. DSH logs this beside the result, and keeps it from the model.
    presentationMeta: (_, { batchId }) => ({
      sextantBatch: core.call("questions.logged", { sessionId, batchId })
    })
  };
  const register = (tool, call) => {
    const execute = async (args) => {
      const result = await whenUnlocked(() => core.call(call, { sessionId, id: (0, import_node_crypto17.randomUUID)(), args: args ?? null }));
      onUse(result.batchId);
      host.changed(FOLDER);
      return result;
    };
    return need(agent, "tools").register({ ...tool, execute, output });
  };
  const prompt = () => need(agent, "systemPrompt");
  const openBatches = () => host.attempt("questions", () => core.call("questions.context", sessionId)) ?? "";
  return [
    () => register(ask, "questions.ask"),
    () => register(close, "questions.close"),
    () => prompt().section({ name: `tool:${ask.name}`, order: PROMPT_ORDER2, text: section }),
    // DSH appends its runtime context to the history when it changes, which leaves the cached prefix whole.
    () => prompt().context({ name: "sextant:questions", order: PROMPT_ORDER2, text: openBatches })
  ].map((add) => host.attempt("questions", add));
}

// host-shim/questions/live-agent.ts
var LiveAgent = class {
  agent;
  prose;
  host;
  delivery;
  card;
  registered;
  closed = false;
  /** DSH announces an agent before it may be driven. */
  opening = setImmediate(() => {
    this.opening = void 0;
    this.sync("live");
  });
  constructor(host, agent) {
    this.host = host;
    this.agent = agent;
    this.delivery = new Delivery(host, agent, () => this.sync("change"));
    this.card = new Card(host, agent);
    this.prose = new Prose(host, agent);
    this.registered = addTools(host, agent, (batchId) => this.prose.toolNamed(batchId));
  }
  /** Brings delivery and the card in line with the state file. */
  sync(trigger) {
    if (this.opening && trigger === "change") return;
    let due = trigger;
    void this.host.save("questions", () => {
      const now = due;
      if (due === "waking") due = "change";
      if (!this.closed) this.delivery.deliver(now);
    });
    this.host.attempt("questions", () => this.card.sync());
  }
  statusChanged(status) {
    if (status === "running") this.prose.woke();
    this.sync(status === "running" ? "waking" : "idle");
  }
  /** A message is about to enter a step, or has. */
  received({ source }) {
    if (source.kind === "user") this.prose.replied();
  }
  logged(event) {
    if (event.type === "assistant/message") this.prose.said = event;
    if (event.type !== "user/message") return;
    this.received(event.data);
    this.delivery.hear(event.data.id);
  }
  close() {
    this.closed = true;
    clearImmediate(this.opening);
    this.delivery.stop();
    this.card.withdraw();
    this.prose.stop();
    for (const dispose of this.registered) this.host.attempt("questions", () => dispose?.());
  }
};

// host-shim/questions/index.ts
var SWEEP_DELAY_MS = 5e3;
var SWEEP_EVERY_MS = 60 * 60 * 1e3;
function mountQuestions(ctx, host) {
  const live = /* @__PURE__ */ new Map();
  const syncAll = () => {
    for (const agent of live.values()) agent.sync("change");
  };
  host.onChange(ctx, FOLDER, syncAll);
  host.onChange(ctx, "settings.json", syncAll);
  serveRoutes2(ctx, host, live);
  ctx.inject(["agents"], (ctx2) => void host.attempt("questions", () => followAgents(ctx2, host, live)));
  host.attempt("questions", () => tendFolder(ctx, host));
}
function serveRoutes2(ctx, host, live) {
  const { core, router } = host;
  const change = (batchId, action, follow) => {
    const receipt = core.call("questions.change", { batchId, action, sessions: knownSessions(ctx) });
    const agent = live.get(receipt.sessionId);
    if (agent) follow?.(agent);
    host.changed(FOLDER);
    return receipt;
  };
  router.on(ctx, "GET questions", () => core.call("questions.list", knownSessions(ctx)));
  router.on(ctx, "POST questions.begin", ({ batchId }) => change(batchId, "begin"));
  router.on(ctx, "POST answer", ({ batchId, answers }) => change(batchId, { answer: answers }));
  router.on(ctx, "POST cancel", ({ batchId }) => change(batchId, "cancel"));
  router.on(ctx, "POST questions.reopen", ({ batchId }) => change(batchId, "reopen"));
  router.on(ctx, "POST retry", ({ batchId }) => change(batchId, "retry", (agent) => agent.sync("retry")));
  router.on(
    ctx,
    "POST discard",
    ({ batchId }) => change(batchId, "discard", ({ agent }) => agent.inbox?.remove(batchId))
  );
}
function followAgents(ctx, host, live) {
  const close = (id) => {
    live.get(id)?.close();
    live.delete(id);
  };
  const open = (agent) => {
    if (isSubagent(agent)) return;
    close(agent.id);
    live.set(agent.id, new LiveAgent(host, agent));
  };
  const on = (event, listener) => ctx.on(event, (...args) => void host.attempt("questions", () => listener(...args)));
  ctx.effect(() => () => [...live.keys()].forEach(close));
  on("agent/created", ({ agent }) => open(agent));
  on("agent/disposed", ({ agent }) => close(agent.id));
  const sessionsChanged = () => setImmediate(() => host.changed(FOLDER));
  on("agent/created", sessionsChanged);
  on("agent/disposed", sessionsChanged);
  on("domain/changed", ({ domain }) => domain === "workspace" && sessionsChanged());
  on("agent/status", ({ agent, status }) => live.get(agent.id)?.statusChanged(status));
  on("agent/inbox/claimed", ({ agent, message }) => live.get(agent.id)?.received(message));
  on("agent/turn-stopping", ({ agent }) => live.get(agent.id)?.prose.turnEnds());
  on("session/event", (session, event) => live.get(session.id)?.logged(event));
  rootAgents(ctx).forEach(open);
}
function tendFolder(ctx, host) {
  const sweep = () => void host.save("questions", () => host.core.call("questions.sweep", null));
  ctx.effect(() => {
    const timers = [setTimeout(sweep, SWEEP_DELAY_MS).unref(), setInterval(sweep, SWEEP_EVERY_MS).unref()];
    return () => timers.forEach(clearTimeout);
  });
  host.watch(ctx, FOLDER, (file) => file.endsWith(".json") && host.changed(FOLDER));
}

// host-shim/reader/uploads.ts
init_core();
init_message();
var MAX_FILES = 3;
var KEEP_MS = 10 * 6e4;
var gone = () => new CoreError({ status: 404, code: "NOT_FOUND", message: say("reader.no_upload") });
var Uploads = class {
  core;
  pages;
  files = /* @__PURE__ */ new Map();
  constructor(core, pages) {
    this.core = core;
    this.pages = pages;
  }
  add({ id, offset, base64 }) {
    const file = offset === 0 ? this.begin(id) : this.files.get(id);
    if (!file || file.copy || file.size !== offset) throw gone();
    const piece = Buffer.from(base64, "base64");
    const { fileBytes } = this.core.call("reader.limits", null);
    if (offset + piece.length > fileBytes) {
      this.remove(id);
      const message = say("reader.large_upload", { limit: fileBytes / 2 ** 20 });
      throw new CoreError({ status: 413, code: "TOO_LARGE", message });
    }
    file.pieces.push(piece);
    file.size += piece.length;
    return null;
  }
  async read({ id, name: name2, fragment = "" }, signal) {
    const file = this.files.get(id);
    if (!file) throw gone();
    file.expiry.refresh();
    file.copy ??= await this.pages.openFile(name2, joined(file.pieces), signal);
    file.pieces = [];
    return this.pages.showFile(file.copy, fragment, signal);
  }
  clear() {
    for (const id of this.files.keys()) this.remove(id);
  }
  begin(id) {
    this.remove(id);
    const [oldest] = this.files.keys();
    if (oldest !== void 0 && this.files.size >= MAX_FILES) this.remove(oldest);
    const file = { pieces: [], size: 0, expiry: setTimeout(() => this.remove(id), KEEP_MS).unref() };
    this.files.set(id, file);
    return file;
  }
  remove(id) {
    clearTimeout(this.files.get(id)?.expiry);
    this.files.delete(id);
  }
};

// host-shim/reader/index.ts
var servesFetch = (ctx) => ctx.get("web")?.fetchProviders?.get("sextant")?.available() ?? false;
function mountReader(ctx, host) {
  const { core, pages, router } = host;
  const uploads = new Uploads(core, pages);
  ctx.effect(() => () => uploads.clear());
  router.on(ctx, "POST read", ({ url }, signal) => pages.show(url, signal));
  router.on(ctx, "POST read.upload", (piece) => uploads.add(piece));
  router.on(ctx, "POST read.file", (file, signal) => uploads.read(file, signal));
  ctx.inject(["systemPrompt"], (ctx2) => {
    const prompt = ctx2.get("systemPrompt");
    const text2 = ({ scope }) => host.attempt("reader", () => {
      const isOffered = ctx2.get("tools")?.get("web_fetch", scope);
      return isOffered && servesFetch(ctx2) ? core.call("reader.guidance", null) : "";
    }) ?? "";
    const section = { name: "sextant:reader", order: afterWebGuidance(prompt), text: text2 };
    host.attempt("reader", () => ctx2.effect(() => prompt.section(section)));
  });
}

// host-shim/search/index.ts
init_core();
init_message();

// host-shim/search/driver.ts
init_core();
init_message();

// host-shim/search/keys.ts
init_core();
async function findKeys({ core, keys }) {
  const found = {};
  const find = keys.finder();
  for (const name2 of core.call("keys.names", null)) {
    const key = await find(name2);
    if (key) found[name2] = { ...key, readOnly: await keys.isReadOnly(name2) };
  }
  return found;
}
async function changeAccess(access, input) {
  const { core, keys } = access;
  const { write, ops } = core.call("keys.prepare", { input, keys: await findKeys(access) });
  if (write) await keys.save(write.name, write.value);
  await whenUnlocked(() => core.call("keys.settle", ops));
}

// host-shim/search/passages.ts
var import_node_events10 = __toESM(require_node_events(), 1);
init_core();
var Passages = class {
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
    const late = (0, import_node_events10.once)(stop, "abort").then(() => ({ kind: "slow" }));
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

// host-shim/search/render.ts
async function render(net, { page }, sink, signal) {
  const { html, status } = await renderResults(net, page, signal);
  sink.head({ status, headers: [["content-type", "text/html; charset=utf-8"]] });
  sink.bytes(Buffer.from(html));
}

// host-shim/search/driver.ts
var aborted = (why) => new CoreError({ status: 499, code: "WEB_ABORTED", message: why });
var Driver = class {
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
    const start = (caller, keys) => core.call("search.start", { caller, request: request2, keys, evenIfOff });
    const answer2 = await this.answer(start, signal);
    const read2 = await this.passages.add({ query: answer2.query, sources: answer2.sources, share }, signal);
    this.throwIfStopped(signal);
    return { ...answer2, ...read2, note: core.call("search.notes", [answer2.note, read2.note]) };
  }
  /** The same search, as `web_search` takes it. */
  async serve(request2, signal) {
    const { sources, note, error } = await this.run(request2, signal);
    return this.world.core.call("search.forModel", { sources, note, error });
  }
  /** Asks one engine a fixed query, even if it is off. */
  async test(request2, signal) {
    const { core } = this.world;
    await this.answer((caller, keys) => core.call("test.start", { caller, request: request2, keys }), signal);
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
    const keys = await findKeys(this.world);
    this.throwIfStopped(signal);
    try {
      return await this.machine.ask((caller) => start(caller, keys), signal);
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

// host-shim/search/online.ts
async function checkOnline(access, driver, request2, findings, signal) {
  const keys = await findKeys(access);
  const tested = access.core.call("online.engines", { input: request2, keys });
  await Promise.all(tested.map((engine) => driver.test({ engine }, signal)));
  return access.core.call("online.report", { input: { tested, findings }, keys });
}

// host-shim/search/provider.ts
init_core();
init_message();

// host-shim/reader/fetch.ts
init_core();
var DSH_CODES = {
  INVALID_URL: "WEB_INVALID_URL",
  PRIVATE_ADDRESS: "WEB_BLOCKED_URL",
  TIMEOUT: "WEB_FETCH_TIMEOUT",
  TOO_LARGE: "WEB_FETCH_TOO_LARGE",
  TOO_MANY_REDIRECTS: "WEB_REDIRECT_BLOCKED",
  UNSUPPORTED_TYPE: "WEB_UNSUPPORTED_CONTENT_TYPE"
};
async function fetchPage(pages, { url }, signal, fallback) {
  try {
    const { page, view, status } = await pages.fetch(url, signal);
    return {
      url: page.url,
      statusCode: status,
      body: { kind: "text", content: view.content },
      truncated: view.truncated
    };
  } catch (cause) {
    if (fallback && cause instanceof HandedOver) return fallback(url);
    const known = cause instanceof CoreError ? DSH_CODES[cause.code] : void 0;
    const code = signal?.aborted ? "WEB_ABORTED" : known ?? "WEB_PROVIDER_ERROR";
    throw Object.assign(new Error(messageOf(cause), { cause }), { code });
  }
}

// host-shim/search/proof.ts
var import_promises16 = __toESM(require_promises(), 1);
var PATIENCE_MS4 = 1e3;
var Proof = class {
  /** Whether the last call that should have reached Sextant did. */
  holds = false;
  arrivals = 0;
  /** Until a trial has arrived, a real call outweighs one that has not: DSH may refuse blank calls by itself. */
  trialsArrive = false;
  call;
  constructor(call) {
    this.call = call;
  }
  /** Our provider tells of each call, with its query or address. Throws for a trial, which ends there. */
  arrived(subject, signal) {
    this.arrivals++;
    this.holds = true;
    if (subject !== "" || !signal?.aborted) return;
    this.trialsArrive = true;
    signal.throwIfAborted();
  }
  async try() {
    const before = this.arrivals;
    const trial = Promise.resolve(AbortSignal.abort()).then(this.call);
    await Promise.race([trial.catch(() => {
    }), (0, import_promises16.setTimeout)(PATIENCE_MS4, void 0, { ref: false })]);
    this.holds = this.arrivals > (this.trialsArrive ? before : 0);
    return this.holds;
  }
};

// host-shim/search/web.ts
var keyOf2 = (tool) => `${tool}Provider`;
var idIn = (config, tool) => {
  const id = config?.[keyOf2(tool)];
  return typeof id === "string" ? id : null;
};
var webConfig = (patches) => patches.flatMap((patch) => patch.insert ?? patch).findLast(({ id, config }) => id === "web" && config)?.config;
function choiceOf(tool, slot, patches) {
  const ours2 = patches.findIndex(({ insert }) => insert?.some(({ name: name2 }) => name2 === "dsh-sextant"));
  const patched = ours2 < 0 || webConfig(patches.slice(ours2))?.[keyOf2(tool)] !== void 0;
  return {
    tool,
    provider: slot.own() ?? null,
    byUser: patched || slot.isPicked(),
    default: idIn(webConfig(patches.slice(0, ours2)), tool)
  };
}
function amendSaves(editor, amend) {
  const service = Reflect.get(editor, /* @__PURE__ */ Symbol.for("cordis.original"));
  const { edit } = service;
  service.edit = function(row, change) {
    return edit.call(this, row, row.options.id === "web" ? (...configs) => amend(change(...configs)) : change);
  };
  return () => {
    service.edit = edit;
  };
}

// host-shim/search/provider.ts
var ID = "sextant";
var DESCRIPTION = {
  en: "Needs no key. Sextant serves in front of the provider named here, which returns when Sextant is switched off or removed.",
  zh: "无需密钥。Sextant 会优先于此处显示的提供方；关闭或卸载 Sextant 后即恢复该提供方。"
};
function takePlace(ctx, host, web, tool, patches) {
  let last;
  const choice = () => choiceOf(tool, slot, patches());
  const serving = () => {
    last = host.attempt("search", () => ({ id: host.core.call("takeover.serving", choice()) })) ?? last;
    return last ? last.id ?? void 0 : slot.own();
  };
  const slot = standIn(ctx, web, keyOf2(tool), serving);
  const proof = new Proof(
    (signal) => tool === "search" ? web.search({ query: "" }, signal) : web.fetch({ url: "" }, signal)
  );
  const check = async () => serving() !== ID || await proof.try() || serving() !== ID ? { id: serving() ?? null, failed: [] } : { id: null, failed: [tool] };
  return { choice, serving, proof, check };
}
function announceChanges(ctx, host, places, ready) {
  let last;
  const announce = () => {
    const now = JSON.stringify(places.map((place) => place.serving()));
    if (now === last) return;
    last = now;
    host.attempt("search", () => ctx.emit("web/providers-changed"));
    for (const place of places) {
      void place.check().then(({ failed: failed2 }) => {
        for (const tool of failed2) ctx.logger("sextant").warn("%s", say("takeover.failed", { tool }).en);
      });
    }
  };
  for (const file of ["settings.json", "takeover.json"]) host.onChange(ctx, file, announce);
  whenLoaded(ctx, () => ready.then(announce).catch((error) => host.report("search", error)));
}
function guardProfile(ctx, host, places, ready) {
  const editor = ctx.get("configEditor");
  const amend = (config) => {
    const amended = { ...config };
    for (const choice of places.map((place) => place.choice())) {
      const to = idIn(config, choice.tool);
      const saved = host.core.call("takeover.save", { choice, to });
      if (saved === to) continue;
      if (saved === null) delete amended[keyOf2(choice.tool)];
      else amended[keyOf2(choice.tool)] = saved;
    }
    return amended;
  };
  ctx.effect(() => amendSaves(editor, amend));
  const tidy = async () => {
    await ready;
    const row = editor.entries().find(({ options: options2 }) => options2.id === "web");
    if (!row || !places.some((place) => host.core.call("takeover.needsSaving", place.choice()))) return;
    await editor.edit(row, (config) => config).catch((error) => host.report("search", say("takeover.still_named", { why: explain(error) })));
  };
  whenLoaded(ctx, () => tidy().catch((error) => host.report("search", error)));
}
function provide(ctx, host, driver) {
  const web = ctx.get("web");
  let patches = () => [];
  const ready = followPatches(ctx).then(
    (read2) => {
      patches = read2;
    },
    (error) => host.report("search", error)
  );
  const search = takePlace(ctx, host, web, "search", () => patches());
  const fetch2 = takePlace(ctx, host, web, "fetch", () => patches());
  const about = (place) => ({
    id: ID,
    title: "Sextant",
    description: DESCRIPTION,
    available: () => place.serving() === ID
  });
  ctx.effect(
    () => web.registerSearchProvider({
      ...about(search),
      async search({ query, maxResults }, signal) {
        search.proof.arrived(query, signal);
        return driver.serve({ query, maxResults }, signal);
      }
    })
  );
  ctx.effect(
    () => web.registerFetchProvider({
      ...about(fetch2),
      async fetch(request2, signal) {
        fetch2.proof.arrived(request2.url, signal);
        const http = web.fetchProviders?.get("http");
        return fetchPage(host.pages, request2, signal, http && ((url) => http.fetch({ url }, signal)));
      }
    })
  );
  ctx.inject(["configEditor"], (ctx2) => host.attempt("search", () => guardProfile(ctx2, host, [search, fetch2], ready)));
  announceChanges(ctx, host, [search, fetch2], ready);
  return {
    async selection() {
      const [searching, fetching] = await Promise.all([search.check(), fetch2.check()]);
      return { serving: searching.id, fetching: fetching.id, failed: [...searching.failed, ...fetching.failed] };
    },
    servesSearch: () => search.proof.holds && search.serving() === ID,
    switch(body) {
      host.core.call("takeover.switch", { switch: body, search: search.choice(), fetch: fetch2.choice() });
      host.changed("settings.json");
    }
  };
}

// host-shim/search/index.ts
function mountSearch(ctx, host) {
  const { core, net, router } = host;
  const driver = new Driver(host, host.pages);
  ctx.effect(() => () => driver.close());
  let provider;
  ctx.inject(["web"], (ctx2) => {
    provider = host.attempt("search", () => provide(ctx2, host, driver));
  });
  const surroundings = async () => ({
    keys: await findKeys(host),
    selection: await provider?.selection() ?? null
  });
  const state = async () => core.call("search.state", await surroundings());
  const probe = async () => core.call("doctor.probe", { proxy: await net.check(), surroundings: await surroundings(), fix: false });
  router.on(ctx, "GET state", state);
  router.on(ctx, "GET probe", probe);
  router.on(ctx, "POST search", (request2, signal) => driver.run(request2, signal));
  router.on(ctx, "GET progress", (request2) => core.call("search.progress", request2));
  router.on(ctx, "POST test", (request2, signal) => driver.test(request2, signal));
  router.on(
    ctx,
    "POST online",
    async (request2, signal) => checkOnline(host, driver, request2, (await probe()).findings, signal)
  );
  router.on(ctx, "POST engines", async (input) => {
    core.call("engines.change", { input, keys: await findKeys(host) });
    return state();
  });
  router.on(ctx, "POST key", (key) => changeAccess(host, { key }).then(state));
  router.on(ctx, "POST address", (address) => changeAccess(host, { address }).then(state));
  router.on(ctx, "POST takeover", async (choice) => {
    if (!provider) throw new CoreError({ status: 409, code: "UNAVAILABLE", message: say("search.no_web_service") });
    await provider.switch(choice);
    return state();
  });
  return { run: driver.run.bind(driver), servesSearch: () => provider?.servesSearch() ?? false };
}

// host-shim/serve.ts
var import_promises17 = __toESM(require_promises2(), 1);
var import_node_stream3 = __toESM(require_node_stream(), 1);
var import_promises18 = __toESM(require_promises3(), 1);
init_wasm();
function toRequest(req, res) {
  const gone2 = new AbortController();
  res.once("close", () => res.writableFinished || gone2.abort());
  return new Request(`http://localhost${req.url}`, {
    method: req.method,
    headers: ["content-type", "x-sextant-messages"].map((name2) => [
      name2,
      String(req.headers[name2] ?? "")
    ]),
    signal: gone2.signal,
    ...req.method === "POST" && { body: import_node_stream3.Readable.toWeb(req), duplex: "half" }
  });
}
var callerOf = ({ headers, socket }, trustedHosts) => ({
  host: headers.host ?? null,
  origin: headers.origin ?? null,
  fetchSite: headers["sec-fetch-site"]?.toString() ?? null,
  address: socket.remoteAddress ?? null,
  trustedHosts
});
async function send(response, req, res) {
  if (req.method === "POST" && !req.complete) res.setHeader("connection", "close");
  res.writeHead(response.status, Object.fromEntries(response.headers));
  await (0, import_promises18.pipeline)(response.body ?? [], res);
}
function serve(ctx, host) {
  const { router } = host;
  router.on(ctx, "GET core.wasm", async () => {
    return new Response(await (0, import_promises17.readFile)(wasmFile), { headers: { "content-type": "application/wasm" } });
  });
  const routes = host.core.call("routes.list", null);
  const actions = [...new Set(routes.map((route) => route.action))];
  ctx.inject(["connection"], (ctx2) => {
    const authenticated = authenticatedRoutes(ctx2);
    if (authenticated) {
      for (const action of actions) {
        const methods = routes.filter((route2) => route2.action === action).map((route2) => route2.method);
        const fetch2 = (request2) => router.answer(action, request2, null);
        const route = { path: PREFIX + action, methods, requestBody: "buffered", fetch: fetch2 };
        host.attempt("routes", () => ctx2.effect(() => authenticated.register(route)));
      }
      return;
    }
    ctx2.inject(["webServer"], (ctx3) => {
      const server = ctx3.get("webServer");
      for (const action of actions) {
        const handler = async (req, res) => {
          try {
            const caller = callerOf(req, [...ctx3.get("connection")?.trustedHosts ?? []]);
            await send(await router.answer(action, toRequest(req, res), caller), req, res);
          } catch {
            res.destroy();
          }
        };
        host.attempt(
          "routes",
          () => ctx3.effect(() => server.register({ kind: "exact", path: PREFIX + action, handler }))
        );
      }
    });
  });
}

// host-shim/index.ts
init_wasm();
var name = "sextant";
await precompile();
function apply(ctx, config) {
  const host = new Host(ctx, config);
  const search = mountSearch(ctx, host);
  host.attempt("modes", () => mountModes(ctx, host, search));
  host.feature("questions", (settings) => settings.questions.enabled, mountQuestions);
  host.attempt("questions", () => serveQuestionFeed(ctx, host));
  host.feature("plugins", (settings) => settings.plugins.enabled, mountPlugins);
  host.feature("plugins", (settings) => !settings.plugins.enabled, mountPluginsOff);
  host.router.on(ctx, "GET settings", () => host.core.call("settings.get", null));
  host.router.on(ctx, "POST mutate", (mutation) => {
    const view = host.core.call("settings.mutate", mutation);
    host.changed("settings.json");
    return view;
  });
  host.router.on(ctx, "POST settings.reset", () => {
    const kept = host.core.call("settings.reset", null);
    host.changed("settings.json");
    return kept;
  });
  host.router.on(ctx, "POST proxy", ({ proxy }) => host.net.setProxy(proxy));
  host.attempt("reader", () => mountReader(ctx, host));
  host.attempt("routes", () => serve(ctx, host));
}
export {
  apply,
  name
};
