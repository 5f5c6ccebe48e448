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
      for (var i2 = 0; i2 < opts.retries; i2++) {
        timeouts.push(this.createTimeout(i2, opts));
      }
      if (options2 && options2.forever && !timeouts.length) {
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
      for (var i2 = 0; i2 < methods.length; i2++) {
        var method = methods[i2];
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
    async function writeFile2(filename, data, options2, callback) {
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

// builtin:node:worker_threads
var require_node_worker_threads = __commonJS({
  "builtin:node:worker_threads"(exports, module) {
    module.exports = __require("node:worker_threads");
  }
});

// builtin:node:crypto
var require_node_crypto = __commonJS({
  "builtin:node:crypto"(exports, module) {
    module.exports = __require("node:crypto");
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

// builtin:node:stream/promises
var require_promises3 = __commonJS({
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
    var Readable2 = stream.Readable;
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
      fs2.close(self2.fd, onCloseDone);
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
      fs2.open(path, "r", function(err, fd) {
        if (err) return callback(err);
        fromFd(fd, options2, function(err2, zipfile) {
          if (err2) fs2.close(fd, defaultCallback);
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
      fs2.fstat(fd, function(err, stats) {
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
      (entry, index) => places[index] ? [{ entry, path: (0, import_node_path7.join)(into, places[index]) }] : []
    );
    for (const folder of /* @__PURE__ */ new Set([into, ...wanted.map(({ path }) => (0, import_node_path7.dirname)(path))]))
      await (0, import_promises4.mkdir)(folder, { recursive: true });
    wanted.sort((a2, b) => Number(isLink(a2.entry)) - Number(isLink(b.entry)));
    for (const [index, { entry, path }] of wanted.entries()) {
      signal.throwIfAborted();
      progress(index, wanted.length);
      const content = await zip.openReadStreamPromise(entry);
      if (isLink(entry)) await link(await (0, import_consumers.text)(content), path);
      else await (0, import_promises5.pipeline)(content, (0, import_node_fs6.createWriteStream)(path, { mode: modeOf(entry) & 64 ? 493 : 420 }), { signal });
    }
  } finally {
    zip.close();
  }
}
var import_node_buffer, import_node_fs6, import_promises4, import_node_path7, import_consumers, import_promises5, import_yauzl, MAX_LINK_BYTES, nameOf, modeOf, isLink, link;
var init_unzip = __esm({
  "host-shim/plugins/unzip.ts"() {
    "use strict";
    import_node_buffer = __toESM(require_node_buffer(), 1);
    import_node_fs6 = __toESM(require_node_fs(), 1);
    import_promises4 = __toESM(require_promises2(), 1);
    import_node_path7 = __toESM(require_node_path(), 1);
    import_consumers = __toESM(require_consumers(), 1);
    import_promises5 = __toESM(require_promises3(), 1);
    import_yauzl = __toESM(require_yauzl(), 1);
    MAX_LINK_BYTES = 4096;
    nameOf = ({ fileNameRaw: name2 }) => new TextDecoder((0, import_node_buffer.isUtf8)(name2) ? "utf-8" : "gbk").decode(name2);
    modeOf = (entry) => entry.externalFileAttributes >>> 16;
    isLink = (entry) => (modeOf(entry) & 61440) === 40960 && entry.uncompressedSize <= MAX_LINK_BYTES;
    link = (target, path) => (0, import_promises4.symlink)(target, path).catch(() => (0, import_promises4.writeFile)(path, target, { flag: "wx" }));
  }
});

// builtin:node:stream
var require_node_stream = __commonJS({
  "builtin:node:stream"(exports, module) {
    module.exports = __require("node:stream");
  }
});

// host-shim/core.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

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
    function choosePassages(query, title2, text2) {
      let ptr0, len0, ptr1, len1, ptr2, len2;
      try {
        ptr0 = passStringToWasm0(query, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passStringToWasm0(title2, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len1 = WASM_VECTOR_LEN;
        ptr2 = passStringToWasm0(text2, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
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
    function readPage(url, content_type, bytes, status2) {
      const val4 = +(isLikeNone(status2) ? 16777215 : status2);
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

// host-shim/files.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var lockfile = () => require_proper_lockfile();
var atomic = () => require_lib();
var crypto = () => __require("node:crypto");
var STALE_LOCK_MS = 4e3;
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
var IN_USE = process.platform === "win32" ? ["EPERM", "EBUSY", "EACCES"] : [];
var whenFree = (work) => retry(IN_USE, 500, work);
var kindOf = (entry) => entry.isFile() ? "f" : entry.isDirectory() ? "d" : entry.isSymbolicLink() ? "l" : "o";
var Files = class {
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
    const options2 = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {
    } };
    const made = import_node_fs.default.statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (made > Date.now() + STALE_LOCK_MS) import_node_fs.default.utimesSync(`${path}.lock`, 0, 0);
    try {
      this.held.set(
        path,
        retry(["ELOCKED"], this.lockWaitMs, () => whenFree(() => lockfile().lockSync(path, options2)))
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

// host-shim/message.ts
var isMessage = (value) => typeof value === "object" && value !== null && "en" in value && "zh" in value && "code" in value;
var message = (code, en, zh) => (args) => {
  const text2 = (name2, language) => {
    const value = args[name2];
    return isMessage(value) ? value[language] : String(value);
  };
  return {
    code,
    args: Object.fromEntries(Object.keys(args).map((name2) => [name2, text2(name2, "en")])),
    en: en.replace(/\{(\w+)\}/g, (_, name2) => text2(name2, "en")),
    zh: zh.replace(/\{(\w+)\}/g, (_, name2) => text2(name2, "zh"))
  };
};
var verbatim = (text2) => message("verbatim", "{text}", "{text}")({ text: text2 });
var inEnglish = (_, value) => isMessage(value) ? value.en : value;

// host-shim/core.ts
var restarted = message(
  "core.restarted",
  "Sextant's core failed and was restarted: {why}",
  "Sextant 的核心出错，已重启：{why}"
);
var wasmFile = new URL("core.wasm", import.meta.url);
var CoreError = class extends Error {
  status;
  code;
  /** `message` in both languages. */
  text;
  constructor({ status: status2, code, message: message2 }) {
    super(message2.en);
    this.text = message2;
    this.status = status2;
    this.code = code;
  }
};
var messageOf = (error2) => error2 instanceof Error ? error2.message : String(error2);
var explain = (error2) => error2 instanceof CoreError ? error2.text : verbatim(messageOf(error2));
var LOCK_PATIENCE_MS = 6e3;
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
var compiled;
var wasmModule = () => compiled ??= new WebAssembly.Module((0, import_node_fs2.readFileSync)(wasmFile));
async function precompile() {
  try {
    compiled = await WebAssembly.compile((0, import_node_fs2.readFileSync)(wasmFile));
  } catch {
  }
}
var Core = class {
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

// host-shim/host.ts
var import_node_path5 = __toESM(require_node_path(), 1);

// host-shim/follow.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
var RETRY_MS = 250;
function followFolder(folder, listener, onError) {
  let watcher;
  let timer;
  const start = () => {
    const real = import_node_fs3.realpathSync.native(folder);
    watcher = (0, import_node_fs3.watch)(real, { persistent: false }, (_, name2) => {
      if (name2 && (0, import_node_path3.basename)(name2) === (0, import_node_path3.basename)(real)) restart();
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
        if (!(0, import_node_fs3.statSync)(folder, { throwIfNoEntry: false })) return restart();
        start();
        for (const name2 of (0, import_node_fs3.readdirSync)(folder)) listener(name2);
      } catch (error2) {
        onError(error2);
      }
    }, RETRY_MS).unref();
  };
  (0, import_node_fs3.mkdirSync)(folder, { recursive: true, mode: 448 });
  start();
  return stop;
}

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
function searchProvider(ctx) {
  const web = ctx.get(
    "web"
  );
  return web?.config?.searchProvider?.get?.() ?? web?.searchProviderId;
}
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
  Object.defineProperty(web, field, { get: serving, set });
  ctx.effect(() => () => Object.defineProperty(web, field, { value: own, writable: true }));
  return { own: () => own, isPicked: () => picked };
}

// host-shim/env-file.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);
var import_node_util = __toESM(require_node_util(), 1);
function readEnvFile(folder) {
  const path = (0, import_node_path4.join)(folder, ".env");
  return (0, import_node_fs4.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0, import_node_util.parseEnv)(new TextDecoder().decode((0, import_node_fs4.readFileSync)(path))) : {};
}

// host-shim/keys.ts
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
  async find(name2) {
    return this.finder()(name2);
  }
  /** A `find` for several names in a row, which reads the files once. */
  finder() {
    const { service, core } = this;
    const stored = service ? {} : core.call("profile.keys", null);
    const envFiles = service ? [] : [core.place.cwd, core.place.dshHome].map(readEnvFile);
    return async (name2) => {
      const found = await service?.resolve(name2).catch((error2) => {
        core.call("doctor.notice", { area: "keys", message: explain(error2) });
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
      else await (await keyFile()).saveKey(this.core.place.dshHome, name2, value);
    } catch (error2) {
      const why = value ? messageOf(error2).replaceAll(value, "***") : messageOf(error2);
      throw new CoreError({ status: 409, code: "UNAVAILABLE", message: notSaved({ name: name2, why }) });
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

// host-shim/net/index.ts
var import_promises = __toESM(require_promises(), 1);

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

// host-shim/net/failures.ts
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
  constructor(core, keys) {
    this.core = core;
    this.keys = keys;
    this.clues = new Clues(core, keys);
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

// host-shim/reader/pages.ts
var import_node_events2 = __toESM(require_node_events(), 1);

// node_modules/lru-cache/dist/esm/node/index.min.js
var import_node_diagnostics_channel = __toESM(require_node_diagnostics_channel(), 1);
var n = (0, import_node_diagnostics_channel.channel)(`lru-cache:metrics`);
var r = (0, import_node_diagnostics_channel.tracingChannel)(`lru-cache`);
var i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
var a = () => n.hasSubscribers || r.hasSubscribers;
var o = Object.freeze({});
var s = /* @__PURE__ */ new Set();
var c = typeof process == `object` && process ? process : {};
var l = (e4, t2, n2, r2) => {
  typeof c.emitWarning == `function` ? c.emitWarning(e4, t2, n2, r2) : console.error(`[${n2}] ${t2}: ${e4}`);
};
var u = (e4) => !s.has(e4);
var d = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
var f = (e4) => d(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? p : null : null;
var p = class extends Array {
  constructor(e4) {
    super(e4), this.fill(0);
  }
};
var m = class e2 {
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
var h = class e3 {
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

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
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
  const run2 = async (function_, resolve3, arguments_) => {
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
    }).then(run2.bind(void 0, function_, resolve3, arguments_));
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

// host-shim/reader/download.ts
var import_promises2 = __toESM(require_promises(), 1);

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

// host-shim/reader/download.ts
var timedOut = message(
  "reader.timeout",
  "the page took over {seconds} s",
  "网页在 {seconds} 秒内没有加载完"
);
var unreachable = message("reader.network", "the page could not be loaded: {why}", "无法加载网页：{why}");
var TIMEOUT_S = 25;
var REDIRECTS = [301, 302, 303, 307, 308];
var Unread = class extends CoreError {
  /** Every address that was tried, in order. */
  tried;
  constructor({ status: status2, code, text: text2 }, tried) {
    super({ status: status2, code, message: text2 });
    this.tried = tried;
  }
};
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
  const { status: status2, headers, body } = response;
  try {
    const location = headers.get("location");
    if (location && REDIRECTS.includes(status2)) return Buffer.from(location, "latin1").toString();
    const contentType = headers.get("content-type") ?? "";
    const { maxBytes, changes } = core.call("reader.body", contentType);
    const page = await thread.run("readPage", url, contentType, await firstBytes(body, maxBytes + 1), status2);
    return page.movedTo ?? { page, status: status2, changes };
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

// host-shim/reader/thread.ts
var import_node_events = __toESM(require_node_events(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var failed = message("reader.failed", "the reader failed on this page: {why}", "阅读器处理此网页时出错：{why}");
var JOB_MS = 15e3;
var IDLE_MS = 12e4;
var Thread = class {
  inTurn = pLimit(1);
  worker;
  idle;
  /** Bytes move to the thread with their whole buffer. Rejects with a `CoreError`. */
  run(name2, ...args) {
    return this.inTurn(async () => {
      let done;
      try {
        const worker = this.start();
        const buffers = args.flatMap((arg) => arg instanceof Uint8Array ? [arg.buffer] : []);
        worker.postMessage([name2, args], buffers);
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

// host-shim/reader/pages.ts
var refused2 = message("reader.status", "the site answered with HTTP {status}", "网站返回了 HTTP {status}");
var AT_ONCE = 8;
var CACHE = { pages: 100, characters: 16e6, minutes: 5 };
var Pages = class {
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
    const { page, status: status2 } = await this.load(url, signal);
    if (status2 >= 300) throw new CoreError({ status: 502, code: "HTTP_STATUS", message: refused2({ status: status2 }) });
    return page;
  }
  /** Like `read`, whatever the status. With `fresh`, a reply that `changes` is not taken from the cache. */
  async load(url, signal, { fresh = false } = {}) {
    signal?.throwIfAborted();
    const request2 = this.core.call("reader.request", { url, via: [] });
    const keyOf2 = (url2) => [url2, ...request2.allowHosts].join(" ");
    const cached = this.cache.get(keyOf2(request2.url));
    if (cached && !(fresh && cached.changes)) return cached;
    const loaded = await this.share(keyOf2(request2.url), signal, (cancel) => {
      this.warm();
      return download({ core: this.core, net: this.net, thread: this.thread }, request2.url, cancel);
    });
    if (loaded.status < 300) for (const url2 of [request2.url, loaded.page.url]) this.cache.set(keyOf2(url2), loaded);
    return loaded;
  }
  /** The passages of a text that answer `query`, on one line, or nothing if it is off topic. */
  passages(query, { title: title2, text: text2 }) {
    return this.thread.run("choosePassages", query, title2, text2);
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

// host-shim/router.ts
var PREFIX = "/api/dsh-sextant/";
var tooLarge = message("routes.too_large", "the body is over {limit} bytes", "请求体超过 {limit} 字节");
var disabled = message("routes.disabled", "this feature is switched off", "此功能已关闭");
var HEADERS = { "content-type": "application/json", "cache-control": "no-store", "x-content-type-options": "nosniff" };
function json(request2, body, status2 = 200) {
  const whole = request2.headers.get("x-sextant-messages") === "whole";
  return new Response(JSON.stringify(body ?? null, whole ? void 0 : inEnglish), { status: status2, headers: HEADERS });
}
async function readBody(request2, limit) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request2.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) throw new CoreError({ status: 413, code: "TOO_LARGE", message: tooLarge({ limit }) });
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
      if (!handler) throw new CoreError({ status: 404, code: "DISABLED", message: disabled({}) });
      const reply = await whenUnlocked(() => handler(input, signal));
      return reply instanceof Response ? reply : json(request2, reply);
    } catch (error2) {
      const { status: status2, code } = error2 instanceof CoreError ? error2 : { status: 500, code: "INTERNAL" };
      return json(request2, { error: { status: status2, code, message: explain(error2) } }, status2);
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
  ctx;
  listeners = /* @__PURE__ */ new Set();
  constructor(ctx, config) {
    this.ctx = ctx;
    this.core = new Core(here(JSON.parse(JSON.stringify(config ?? {}))));
    this.router = new Router(this.core);
    this.keys = new Keys(this.core, ctx);
    this.net = new Net(this.core, this.keys);
    this.pages = new Pages(this.core, this.net);
    ctx.effect(() => () => this.net.close());
    ctx.effect(() => () => this.pages.close());
    this.core.onTrap.add((error2) => ctx.logger("sextant").warn("%s", error2.message));
    this.watch(ctx, "", (file) => this.changed(file));
  }
  get settings() {
    return this.core.call("settings.get", null).settings;
  }
  /** Logs a problem, and keeps it for the settings page and `probe`. */
  report(area, problem) {
    const message2 = isMessage(problem) ? problem : explain(problem);
    this.ctx.logger("sextant").warn("%s: %s", area, message2.en);
    try {
      this.core.call("doctor.notice", { area, message: message2 });
    } catch {
    }
  }
  /** Runs `work`; a failure is reported and never reaches DSH. */
  attempt(area, work) {
    try {
      return work();
    } catch (error2) {
      this.report(area, error2);
      return void 0;
    }
  }
  /** The same for work that saves, which may have to wait for another process's lock. It starts at once. */
  save(area, work) {
    return whenUnlocked(work).catch((error2) => void this.report(area, error2));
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
      const folder = (0, import_node_path5.join)(this.core.place.dshHome, "sextant", subfolder);
      ctx.effect(() => followFolder(folder, listener, (error2) => this.report("state", error2)));
    });
  }
};

// host-shim/modes/always.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);

// host-shim/agents.ts
var textOf = (message2) => message2.content.flatMap((block) => block.type === "text" && block.text ? [block.text] : []).join("\n");
var notice = (id, summary, text2) => ({
  id,
  role: "user",
  content: [{ type: "text", text: text2 }],
  source: { kind: "sextant", form: "notice", summary }
});

// host-shim/model.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_events3 = __toESM(require_node_events(), 1);
var unknown = message("model.unknown", "the session's model is not known", "无法确定本会话使用的模型");
var cutOff = message("model.cut_off", "its reply was too long", "模型的回复过长");
var late = message("model.late", "it did not answer within {seconds} s", "模型未在 {seconds} 秒内回复");
var failure2 = (message2) => new CoreError({ status: 502, code: "MODEL_FAILED", message: message2 });
var lastUsed = (agent) => agent.session.requestHeader?.()?.config ?? agent.options ?? {};
async function askModel(agent, { system, prompt, maxTokens, timeoutMs }, stop, choice) {
  const { provider, model } = choice ?? lastUsed(agent);
  const llm = agent.ctx.get("llm");
  if (!llm || !provider || !model) throw failure2(unknown({}));
  stop.throwIfAborted();
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(failure2(late({ seconds: timeoutMs / 1e3 }))), timeoutMs);
  const signal = AbortSignal.any([stop, deadline.signal]);
  const read = async () => {
    const reasoningEffort = (await llm.resolveModelInfo(provider, model, signal)).reasoning?.efforts[0]?.id;
    const messages = [notice((0, import_node_crypto.randomUUID)(), "Sextant", prompt)];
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
      if (reason?.kind === "max-tokens") throw failure2(cutOff({}));
    }
    return reply;
  };
  const aborted2 = (0, import_node_events3.once)(signal, "abort").then(() => Promise.reject(signal.reason));
  return Promise.race([aborted2, read()]).finally(() => clearTimeout(timer));
}

// host-shim/modes/always.ts
function saidIn(message2) {
  if (message2.role === "assistant") return [{ from: "assistant", text: textOf(message2) }];
  return message2.source.kind === "user" ? [{ from: "user", text: textOf(message2) }] : [];
}
var Row = class {
  id = (0, import_node_crypto2.randomUUID)();
  agent;
  shown = { state: "writing" };
  constructor(agent) {
    this.agent = agent;
  }
  message({ summary, text: text2, search }) {
    const message2 = notice(this.id, summary, text2);
    return { ...message2, source: Object.assign(message2.source, { search }) };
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
    for (const message2 of entering) agent.session.append("user/message", message2, { surfaceOp: "append" });
  } else {
    for (const message2 of claimed) agent.inject(message2);
  }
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
  async function run2(coming, entering, row) {
    const { agent, signal } = coming;
    row.show();
    const messages = [...agent.session.deriveMessages(), ...entering].flatMap(saidIn);
    const request2 = core.call("modes.queryRequest", messages);
    const reply = await askModel(agent, request2, signal, models.get(agent)).then(
      (text2) => ({ kind: "text", text: text2 }),
      (error2) => ({ kind: "failed", why: explain(error2) })
    );
    if (signal.aborted) return void 0;
    const plan = core.call("modes.readReply", reply);
    if (plan.kind === "failed") return plan.report;
    if (plan.kind === "skip" || !searchesFirst(coming, entering)) return void row.show({ state: "skipped" });
    const { query, deadlineMs } = plan;
    row.show({ state: "searching", query });
    const answer = await search.run({ query, deadlineMs }, signal).catch((error2) => ({ sources: [], note: null, error: explain(error2) }));
    return core.call("modes.report", { query, ...answer });
  }
  ctx.on("agent/pre-step", async (coming, next) => {
    const { agent, signal } = coming;
    const decision = await next();
    if (decision.kind !== "enter") return decision;
    if (!host.attempt("modes", () => searchesFirst(coming, decision.messages))) return decision;
    const row = new Row(agent);
    const report = await run2(coming, decision.messages, row).catch((error2) => host.report("modes", error2));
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
var WebCommand = class {
  host;
  lineages;
  language = "en";
  registerAgain;
  constructor(host, lineages) {
    this.host = host;
    this.lineages = lineages;
  }
  speak(language) {
    if (language === this.language) return;
    this.language = language;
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
    const { host, lineages, language } = this;
    const [description, hint] = host.core.call("modes.commandHelp", null);
    return commands.register({
      name: "web",
      description: description[language],
      input: { hint: hint[language] },
      handler: ({ agent, rawInput: input }) => whenUnlocked(() => host.core.call("modes.command", { lineage: lineages.of(agent.session), input })).then(
        (reply) => ({ kind: "success", text: reply[language] }),
        (error2) => ({ kind: "error", text: explain(error2)[language] })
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
  /** Remembered, because a subagent can outlive the one that started it. */
  known = /* @__PURE__ */ new WeakMap();
  constructor(ctx) {
    this.ctx = ctx;
  }
  of(session) {
    if (!session) return [];
    let lineage = this.known.get(session);
    if (!lineage) {
      const { header } = session;
      lineage = [{ id: session.id, origin: originOf(header) }];
      if (header.parentSession) lineage.push(...this.ofId(header.parentSession));
      this.known.set(session, lineage);
    }
    return lineage;
  }
  /** A session that is not open stands alone. */
  ofId(id) {
    const session = this.ctx.get("sessions")?.get(id);
    return session ? this.of(session) : [{ id, origin: "new" }];
  }
  /**
   * Where a fork comes from. If DSH does not say, it is one of the sessions whose log has the last event that the fork
   * copied. Of the closed ones only those that `chose` a mode are read, since the others all have the default.
   */
  async sourcesOf(fork, chose) {
    const { id, header } = fork;
    if (header.parentSession) return { id, sources: [this.ofId(header.parentSession)], partial: false };
    const logs = this.ctx.get("sessionQuery");
    const seq = (fork.inheritedEventCount ?? 0) - 1;
    const copied = await logs.readEvent({ sessionId: id, seq });
    const found = { id, sources: [], partial: true };
    for (const { header: other, live } of await logs.listSessions()) {
      if (other.id === id || other.cwd !== header.cwd || !(live || chose(other.id))) continue;
      try {
        const { target, inheritedEventCount } = await logs.readEvent({ sessionId: other.id, seq });
        if (!(0, import_node_util2.isDeepStrictEqual)(target, copied.target)) continue;
        if (inheritedEventCount <= seq) found.partial = false;
      } catch (error2) {
        if (error2.code === "SESSION_QUERY_EVENT_NOT_FOUND") continue;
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
function enforce(ctx, host, lineages) {
  const { core } = host;
  extend(
    ctx,
    host,
    "tools",
    (tools) => tools.guard(({ name: name2, agent, arguments: input }) => {
      if (name2 !== TOOL) return void 0;
      try {
        const { queries = [] } = input ?? {};
        const foreignQueries = searchProvider(ctx) === "sextant" ? [] : [queries].flat().map(String);
        return core.call("modes.refusal", { lineage: lineages.of(agent?.session), foreignQueries }) ?? void 0;
      } catch (error2) {
        return `${TOOL} is refused: ${messageOf(error2)}`;
      }
    })
  );
  const chose = (id) => core.call("modes.view", lineages.ofId(id)).chosen;
  const adopt = async ({ session }) => {
    try {
      if (lineages.of(session)[0]?.origin !== "fork" || chose(session.id)) return;
      const fork = await lineages.sourcesOf(session, chose);
      await whenUnlocked(() => core.call("modes.adopt", fork));
    } catch (error2) {
      host.report("modes", error2);
    }
  };
  ctx.on("agent/created", ({ agent }) => adopt(agent));
  ctx.get("agents")?.list().forEach(adopt);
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
    return host.core.call("modes.view", lineages.ofId(change.sessionId));
  });
  host.router.on(ctx, "POST draft", (move) => host.core.call("modes.followDraft", move));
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
  enforce(ctx, host, lineages);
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
var import_node_util5 = __toESM(require_node_util(), 1);

// host-shim/plugins/keeper.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);

// host-shim/plugins/children.ts
var import_promises3 = __toESM(require_promises(), 1);
var import_node_util3 = __toESM(require_node_util(), 1);

// host-shim/plugins/processes.ts
var import_node_diagnostics_channel2 = __toESM(require_node_diagnostics_channel(), 1);
var MARK = "SEXTANT_SERVER";
var KEPT_CHARACTERS = 32e3;
var LAST_WORDS_MS = 200;
function observe(child) {
  const now = { stderr: "" };
  child.stderr?.setEncoding("utf8").on("data", (text2) => {
    now.stderr += text2;
    if (now.stderr.length > KEPT_CHARACTERS) now.stderr = now.stderr.slice(-KEPT_CHARACTERS).replace(/.*/, "");
  });
  child.stderr?.on("error", () => {
  });
  child.once("exit", (code, signal) => {
    if (!child.killed && !child.stdin?.writableEnded) now.exit = String(signal ?? code);
    setTimeout(() => child.stderr?.destroy(), LAST_WORDS_MS).unref();
  });
  return { now, ended: new Promise((resolve3) => child.once("close", () => resolve3(now))) };
}
function watchProcesses(isOurs, started) {
  const created = (event) => {
    const child = event.process;
    const { spawn: spawn2 } = child;
    child.spawn = (options2) => {
      const server = options2.envPairs?.find((pair) => pair.startsWith(`${MARK}=`))?.slice(MARK.length + 1);
      if (server === void 0 || !isOurs(server) || !Array.isArray(options2.stdio)) return spawn2.call(child, options2);
      const result = spawn2.call(child, { ...options2, stdio: options2.stdio.with(2, "pipe") });
      started(server, observe(child));
      return result;
    };
  };
  (0, import_node_diagnostics_channel2.subscribe)("child_process", created);
  return () => (0, import_node_diagnostics_channel2.unsubscribe)("child_process", created);
}

// host-shim/plugins/services.ts
var MCP_CLIENT = "@deepseek-ai/dsh-mcp-client";
var serverOf = ({ options: options2 }) => options2.name === MCP_CLIENT ? String(options2.config?.serverName) : void 0;
var serversInRows = (ctx) => new Set(Array.from(ctx.get("loader")?.entries?.() ?? [], serverOf).filter((name2) => name2 !== void 0));
var managerOf = (ctx) => ctx.get("mcpServers");
var profileOf = (ctx) => ctx.baseUrl ?? "";
function commandFor(ctx) {
  const name2 = decodeURIComponent(/.*\/profiles\/([^/]+)/.exec(profileOf(ctx))?.[1] ?? "");
  if (!name2 || name2 === "desktop") return null;
  return `dsh plugin --profile ${/^[\w.-]+$/.test(name2) ? name2 : JSON.stringify(name2)} exec dsh-sextant`;
}

// host-shim/plugins/server.ts
var noClient = message(
  "plugins.no_client",
  `MCP servers cannot run, because ${MCP_CLIENT} did not load: {why}`,
  `${MCP_CLIENT} 未能加载，MCP 服务器无法运行：{why}`
);
var PING_EVERY_MS = 5e3;
var PING_TIMEOUT_MS = 1500;
function factsOf(error2) {
  const chain = [];
  for (let link2 = error2; link2 && chain.length < 8; link2 = link2.cause ?? link2.data?.cause) {
    chain.push(link2);
  }
  const values = chain.flatMap(({ code, status: status2, data }) => [code, status2, data?.status]);
  return {
    error: messageOf(chain.at(-1)),
    code: values.findLast((value) => typeof value === "string"),
    status: values.find((value) => typeof value === "number" && value >= 300 && value < 600)
  };
}
var Server = class {
  name;
  config;
  createdAt = performance.now();
  health = { state: "starting" };
  isDue = true;
  /** Settles when its first attempt has connected or failed. */
  settled;
  settle = () => {
  };
  around;
  attempt;
  /** Its name and tools are taken until the last attempt has shut down. */
  leaving;
  retries = 0;
  timer;
  pingedAt = 0;
  constructor(name2, config, around, predecessor) {
    this.name = name2;
    this.config = config;
    this.around = around;
    this.leaving = predecessor ?? Promise.resolve();
    this.settled = new Promise((resolve3) => {
      this.settle = resolve3;
    });
  }
  async start() {
    const attempt = {};
    this.attempt = attempt;
    this.isDue = false;
    try {
      const client = await this.client();
      await this.leaving;
      if (this.attempt !== attempt) return;
      const apply2 = (ctx, config2) => {
        client.apply(ctx, { ...config2, failOnStartupError: true }).then(
          () => this.connected(attempt),
          (error2) => this.failed(attempt, error2)
        );
      };
      const env = this.config.env ? { env: { ...this.config.env, [MARK]: this.name } } : {};
      const config = { ...this.config, ...env, reconnect: { enabled: false } };
      attempt.fiber = this.around.ctx.plugin({ ...client, apply: apply2 }, config);
      await attempt.fiber;
    } catch (error2) {
      this.failed(attempt, error2);
    }
  }
  /** Resolves when it has shut down. */
  stop() {
    clearTimeout(this.timer);
    this.leaving = Promise.allSettled([this.leaving, this.attempt?.fiber?.dispose()]);
    this.attempt = void 0;
    this.settle();
    return this.leaving;
  }
  /** DSH may first start a process only to learn its protocol. The last one is the server. */
  adopt(process2) {
    if (this.attempt) this.attempt.process = process2;
  }
  /** No connection to a URL is held open, so only a request shows that its server has gone. Any answer will do. */
  async ping() {
    const { attempt, config } = this;
    if (typeof config.url !== "string" || !attempt?.connectedAt || performance.now() - this.pingedAt < PING_EVERY_MS)
      return;
    this.pingedAt = performance.now();
    const signal = AbortSignal.timeout(PING_TIMEOUT_MS);
    try {
      await (await this.around.host.net.fetch(config.url, { method: "OPTIONS", signal })).body?.cancel();
    } catch (error2) {
      if (!signal.aborted && !(error2 instanceof CoreError)) this.failed(attempt, error2);
    }
  }
  async client() {
    try {
      return await this.around.ctx.get("loader").import(MCP_CLIENT);
    } catch (error2) {
      throw new CoreError({ status: 500, code: "UNAVAILABLE", message: noClient({ why: explain(error2) }) });
    }
  }
  connected(attempt) {
    if (this.attempt !== attempt) return;
    const { host } = this.around;
    attempt.connectedAt = performance.now();
    void attempt.process?.ended.then(() => this.failed(attempt, "the connection was closed"));
    void host.save("plugins", () => host.core.call("plugins.connected", this.name));
    this.become({ state: "running" });
  }
  failed(attempt, error2) {
    if (this.attempt !== attempt) return;
    const { ctx, host, due } = this.around;
    void this.stop();
    const ranMs = attempt.connectedAt ? Math.ceil(performance.now() - attempt.connectedAt) : 0;
    const seen = {
      server: this.name,
      stderr: "",
      ...attempt.process?.now,
      ...factsOf(error2),
      ranMs,
      retries: this.retries
    };
    const verdict = error2 instanceof CoreError ? void 0 : host.attempt("plugins", () => host.core.call("plugins.failed", seen));
    const health = verdict?.health ?? { state: "failed", error: error2 instanceof CoreError ? error2.text : void 0 };
    if (health.error?.en !== this.health.error?.en) {
      ctx.logger("sextant").warn("%s", [`${this.name}: ${health.error?.en}`, ...health.log ?? []].join("\n"));
    }
    if (verdict?.retryInMs) {
      this.retries = verdict.retries;
      this.timer = setTimeout(() => {
        this.isDue = true;
        due();
      }, verdict.retryInMs).unref();
    }
    this.become(health);
  }
  become(health) {
    this.health = health;
    this.settle();
    this.around.changed();
  }
};

// host-shim/plugins/children.ts
var taken = message(
  "plugins.taken_by_manager",
  "DSH's own MCP manager has a server of this name, so this one is not started.",
  "DSH 自带的 MCP 管理中已有同名服务器，因此没有启动这一个。"
);
var Children = class {
  around;
  servers = /* @__PURE__ */ new Map();
  /** Servers that are still shutting down. */
  leaving = /* @__PURE__ */ new Map();
  /** The wanted servers whose names DSH's manager has. */
  yielded = [];
  constructor(around) {
    this.around = around;
    const { ctx } = around;
    ctx.on("loader/patch-context", (row, next) => {
      const name2 = serverOf(row);
      if (name2) around.changed();
      const leaving = this.stop(name2 ?? "");
      return leaving ? leaving.then(next) : next();
    });
    ctx.effect(
      () => watchProcesses(
        (name2) => this.servers.has(name2),
        (name2, process2) => this.servers.get(name2)?.adopt(process2)
      )
    );
    ctx.effect(() => () => this.keep({}));
  }
  /** Runs exactly the servers in `wanted`, bar those that DSH runs itself. */
  keep(wanted) {
    const manager = managerOf(this.around.ctx);
    const managed = new Set(manager?.list().map(({ name: name2 }) => name2));
    const theirs = /* @__PURE__ */ new Set([...serversInRows(this.around.ctx), ...managed]);
    this.yielded = Object.keys(wanted).filter((name2) => managed.has(name2));
    for (const [name2, { config }] of this.servers) {
      if (!theirs.has(name2) && (0, import_node_util3.isDeepStrictEqual)(config, wanted[name2])) continue;
      this.stop(name2)?.then(() => managed.has(name2) ? manager?.restart?.(name2) : void 0).catch((error2) => this.around.host.report("plugins", error2));
    }
    for (const [name2, config] of Object.entries(wanted)) {
      if (theirs.has(name2)) continue;
      const server = this.servers.get(name2) ?? new Server(name2, config, this.around, this.leaving.get(name2));
      this.servers.set(name2, server);
      if (server.isDue) void server.start();
    }
  }
  /** Resolves when it has shut down. The next {@link keep} that wants it starts it afresh. */
  stop(name2) {
    const gone = this.servers.get(name2)?.stop();
    this.servers.delete(name2);
    if (gone) {
      this.leaving.set(name2, gone);
      void gone.then(() => this.leaving.get(name2) === gone && this.leaving.delete(name2));
    }
    return this.leaving.get(name2);
  }
  health() {
    return Object.fromEntries([
      ...Array.from(serversInRows(this.around.ctx), (name2) => [name2, { state: "row" }]),
      ...this.yielded.map((name2) => [name2, { state: "failed", error: taken({}) }]),
      ...Array.from(this.servers, ([name2, { health }]) => [name2, health])
    ]);
  }
  async ping() {
    await Promise.all(Array.from(this.servers.values(), (server) => server.ping()));
  }
  /** Waits for those of `names` that are starting, each until it is `patienceMs` old. */
  async started(names, patienceMs, signal) {
    for (const server of names.map((name2) => this.servers.get(name2))) {
      const left = server?.health.state === "starting" ? server.createdAt + patienceMs - performance.now() : 0;
      if (left > 0) await Promise.race([server?.settled, (0, import_promises3.setTimeout)(left, null, { signal, ref: false }).catch(() => {
      })]);
    }
  }
};

// host-shim/plugins/keys.ts
async function loadKeys({ core, keys }) {
  const values = {};
  for (const name2 of core.call("plugins.credentials", null)) {
    const found = await keys.find(name2);
    if (found) values[name2] = found.value;
  }
  core.call("plugins.useKeys", values);
}
async function changeKey({ core, keys }, change) {
  const { name: name2, value } = core.call("plugins.key", change);
  await keys.save(name2, value);
}
async function dropKeys({ keys }, names) {
  for (const name2 of names) await keys.save(name2, null);
}

// host-shim/plugins/watchers.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_path6 = __toESM(require_node_path(), 1);
var notWatched = message(
  "plugins.not_watched",
  "a folder of packages cannot be watched ({code}); changes apply when the settings page opens",
  "无法监视插件包文件夹（{code}）；改动会在打开设置页面时生效"
);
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
      else this.failed(notWatched({ code: String(code) }));
    };
    try {
      return (0, import_node_fs5.watch)(path, { recursive, persistent: false }, (_, name2) => {
        if (!name2) this.changed(null);
        else if (!only || name2.toLowerCase() === only.toLowerCase()) this.changed((0, import_node_path6.join)(path, name2));
      }).on("error", fail);
    } catch (error2) {
      fail(error2);
      return void 0;
    }
  }
};

// host-shim/plugins/keeper.ts
var GATHER_MS = 100;
var Keeper = class {
  children;
  /** Differs whenever what the page shows may. */
  revision = (0, import_node_crypto3.randomUUID)();
  warnings = [];
  projectServers = [];
  /** Told after each plan. */
  onPlan = () => {
  };
  ctx;
  host;
  watchers;
  /** What has changed since the last plan; `null` for anything. */
  changed = null;
  timer;
  last;
  logged = /* @__PURE__ */ new Set();
  isDisposed = false;
  constructor(ctx, host) {
    this.ctx = ctx;
    this.host = host;
    this.children = new Children({ ctx, host, changed: this.revise, due: () => this.notice(null) });
    this.watchers = new Watchers(this.notice, (why) => host.report("plugins", why));
    ctx.effect(() => () => {
      this.isDisposed = true;
      this.watchers.keep([]);
      clearTimeout(this.timer);
    });
  }
  revise = () => {
    this.revision = (0, import_node_crypto3.randomUUID)();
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
    return this.sync().catch((error2) => {
      this.revise();
      this.host.report("plugins", error2);
    });
  }
  /** Resolves when all that has been noticed is carried out. */
  async settled() {
    await (this.timer || !this.last ? this.attempt() : Promise.allSettled([this.last]));
  }
  carryOut(plan) {
    const lines = new Set([...plan.warnings, ...plan.problems].map(({ en }) => en));
    for (const line of lines) if (!this.logged.has(line)) this.ctx.logger("sextant").warn("%s", line);
    this.logged = lines;
    this.warnings = plan.warnings;
    this.projectServers = plan.projectServers;
    this.children.keep(plan.servers);
    this.watchers.keep(plan.watches);
    this.revise();
    this.onPlan();
  }
};

// host-shim/plugins/installer.ts
var import_node_crypto4 = __toESM(require_node_crypto(), 1);
var import_promises7 = __toESM(require_promises2(), 1);
var import_promises8 = __toESM(require_promises(), 1);

// host-shim/plugins/fetch.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_fs7 = __toESM(require_node_fs(), 1);
var import_promises6 = __toESM(require_promises3(), 1);
var import_node_util4 = __toESM(require_node_util(), 1);
var status = message(
  "plugins.download_status",
  "the server answered with HTTP {status}",
  "服务器返回了 HTTP {status}"
);
var notFound = message("plugins.download_not_found", "it does not exist, or is private", "它不存在，或者是私有的");
var tooLarge2 = message("plugins.download_too_large", "it is larger than 1 GiB", "它超过了 1 GiB");
var badRedirect = message(
  "plugins.download_redirect",
  "it redirects too often, or away from https",
  "它重定向次数过多，或被重定向到了非 https 地址"
);
var silent = message("plugins.download_silent", "nothing came for 30 seconds", "30 秒内没有收到任何数据");
var notDownloaded = message(
  "plugins.not_downloaded",
  "{url} could not be downloaded: {why}",
  "无法下载 {url}：{why}"
);
var notUnpacked = message(
  "plugins.not_unpacked",
  "the .zip could not be unpacked: {why}",
  "无法解压 .zip 文件：{why}"
);
var notCloned = message("plugins.not_cloned", "git could not clone it: {why}", "git 无法克隆它：{why}");
var slowGit = message("plugins.git_slow", "it took over ten minutes", "耗时超过了十分钟");
var noGit = message(
  "plugins.no_git",
  "git is not installed; install from a .zip or a folder",
  "没有安装 git；请改从 .zip 文件或文件夹安装"
);
var both = message("plugins.both_failed", "{first}; and {second}", "{first}；{second}");
var MAX_REDIRECTS = 5;
var SILENCE_MS = 3e4;
var GIT_TIMEOUT_MS = 10 * 6e4;
var failure3 = (message2, code = "FETCH_FAILED") => new CoreError({ status: 502, code, message: message2 });
async function follow(net, url, signal, left = MAX_REDIRECTS) {
  const response = await net.fetch(url, { signal });
  if (response.ok) return response;
  await response.body?.cancel();
  const location = response.status < 400 && response.headers.get("location");
  if (!location) throw failure3(response.status === 404 ? notFound({}) : status(response));
  const next = new URL(location, url);
  if (left === 0 || !["https:", new URL(url).protocol].includes(next.protocol)) throw failure3(badRedirect({}));
  return follow(net, next.href, signal, left - 1);
}
async function download2({ net, signal, progress }, url, file, maxBytes) {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(failure3(silent({}))), SILENCE_MS);
  progress({ activity: "download", done: 0 });
  async function* counted(response) {
    const total = Number(response.headers.get("content-length")) || void 0;
    let done = 0;
    for await (const chunk of response.body ?? []) {
      done += chunk.length;
      if (Math.max(done, total ?? 0) > maxBytes) throw failure3(tooLarge2({}));
      timer.refresh();
      progress({ activity: "download", done, total });
      yield chunk;
    }
  }
  try {
    await (0, import_promises6.pipeline)(counted(await follow(net, url, AbortSignal.any([signal, silence.signal]))), (0, import_node_fs7.createWriteStream)(file));
  } catch (error2) {
    if (error2 instanceof CoreError && error2.code === "PROXY") throw error2;
    throw failure3(notDownloaded({ url, why: explain(error2.cause ?? error2) }));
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
      await (0, import_node_util4.promisify)(import_node_child_process.execFile)("git", args, { cwd, env, signal, timeout: GIT_TIMEOUT_MS, windowsHide: true });
  } catch (error2) {
    const { code, stderr, killed } = error2;
    if (code === "ENOENT") throw failure3(noGit({}), "NO_GIT");
    throw failure3(notCloned({ why: killed ? slowGit({}) : verbatim(stderr?.trim().slice(-500) || String(code)) }));
  }
}
async function unpack({ core, signal, progress }, file, fetch2) {
  const { unzip: unzip2 } = await Promise.resolve().then(() => (init_unzip(), unzip_exports));
  await unzip2(core, file, fetch2, signal, (done, total) => progress({ activity: "unpack", done, total })).catch(
    (error2) => {
      throw error2 instanceof CoreError ? error2 : failure3(notUnpacked({ why: explain(error2) }));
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
      throw second.code === "NO_GIT" ? first : failure3(both({ first: first.text, second: explain(second) }));
    });
  }
  await unpack(fetching, archive.file, fetch2);
}

// host-shim/plugins/installer.ts
var current = message("plugins.up_to_date", "{name} is up to date.", "{name} 已是最新。");
var installed = message(
  "plugins.installed",
  "Installed {name} in {folder}.",
  "已将 {name} 安装到 {folder}。"
);
var updated = message("plugins.updated", "Updated {old} to {name}.", "已将 {old} 更新为 {name}。");
var removed = message("plugins.removed", "Removed {name}.", "已移除 {name}。");
var disapproved = message(
  "plugins.disapproved",
  "{name} is no longer approved. Its folder is yours, and was left: {folder}",
  "已撤销对 {name} 的批准。它的文件夹是你自己的，已原样保留：{folder}"
);
var keptAside = message(
  "plugins.kept",
  "{done} The former folder is kept as {folder}",
  "{done}原文件夹已保留为 {folder}"
);
var nonce = () => (0, import_node_crypto4.randomUUID)().slice(0, 8);
var title = ({ name: name2, version }) => version ? `${name2} ${version}` : name2;
async function drive(fetching, first) {
  for (let step = await whenUnlocked(first); ; step = fetching.core.call("plugins.advance", null)) {
    if (step.step === "choose" || step.step === "review") return step;
    if (step.step === "fetch") await fetchSource(fetching, step.fetch);
    else fetching.progress({ activity: "copy", done: step.done, total: step.total });
    await (0, import_promises8.setImmediate)();
    fetching.signal.throwIfAborted();
  }
}
var begin = (fetching, request2) => drive(fetching, () => fetching.core.call("plugins.begin", [nonce(), request2]));
var choose = (fetching, plugin) => drive(fetching, () => fetching.core.call("plugins.choose", plugin));
async function conclude(world, move, done) {
  await dropKeys(world, move.staleKeys);
  return { ...move, said: move.kept ? keptAside({ done, folder: move.kept }) : done };
}
var upToDate = ({ package: view }) => current({ name: title(view) });
function commit(world, { package: view, replaces }) {
  const name2 = title(view);
  const done = replaces ? updated({ old: title(replaces), name: name2 }) : installed({ name: name2, folder: view.folder });
  return conclude(world, world.core.call("plugins.commit", view.stamp), done);
}
async function finish(core) {
  const staging = await whenUnlocked(() => core.call("plugins.finish", null));
  if (staging) await (0, import_promises7.rm)(staging, { recursive: true, force: true, maxRetries: 3 });
}
function uninstall(world, request2) {
  const move = world.core.call("plugins.uninstall", [nonce(), request2]);
  const [name2, { source, folder }] = [title(move.package), move.package];
  return conclude(world, move, source ? removed({ name: name2 }) : disapproved({ name: name2, folder }));
}

// host-shim/plugins/page-install.ts
var overtaken = message(
  "plugins.install_overtaken",
  "The install has changed in the meantime. Look it over again.",
  "安装内容刚刚有变化，请重新查看。"
);
var PageInstall = class {
  state = null;
  /** How the last install or removal ended. */
  outcome = null;
  host;
  changed;
  stopping = new AbortController();
  /** The core has room for one install, so each piece of work waits for the one before. */
  work = Promise.resolve();
  constructor(host, changed) {
    this.host = host;
    this.changed = changed;
  }
  begin(request2) {
    this.cancel();
    const label = request2.source ?? request2.update?.split("/").at(-1) ?? "";
    this.run({ label }, (fetching) => begin(fetching, request2));
  }
  choose(plugin) {
    const { label, plugins } = this.state ?? {};
    if (label === void 0 || !plugins) throw new CoreError({ status: 409, code: "CHANGED", message: overtaken({}) });
    this.outcome = null;
    this.stopping.abort();
    this.run({ label, plugins }, (fetching) => choose(fetching, plugin));
  }
  async commit(stamp) {
    const preview = this.state?.preview;
    if (preview?.package.stamp !== stamp) throw new CoreError({ status: 409, code: "CHANGED", message: overtaken({}) });
    this.end((await commit(this.host, preview)).said);
  }
  cancel() {
    this.stopping.abort();
    this.work = this.work.then(() => finish(this.host.core)).catch((error2) => this.host.report("plugins", error2));
    this.outcome = null;
    this.show(null);
  }
  /** After a plugin of a marketplace, its list is shown again. */
  end(outcome) {
    if (this.state?.plugins) this.choose(null);
    else this.cancel();
    this.outcome = outcome;
  }
  run(base, steps) {
    this.stopping = new AbortController();
    const { signal } = this.stopping;
    const show = (more) => signal.aborted ? void 0 : this.show({ ...base, ...more });
    const { core, net } = this.host;
    show({ progress: { activity: "copy", done: 0 } });
    this.work = this.work.then(async () => {
      try {
        signal.throwIfAborted();
        const pause = await steps({ core, net, signal, progress: (progress) => show({ progress }) });
        signal.throwIfAborted();
        if (pause.step === "choose") show({ plugins: pause.plugins });
        else if (pause.preview.upToDate) this.end(upToDate(pause.preview));
        else show({ preview: pause.preview });
      } catch (error2) {
        show({ error: explain(error2) });
        if (!base.plugins) await finish(core).catch((error3) => this.host.report("plugins", error3));
      }
    });
  }
  show(state) {
    this.state = state;
    this.changed();
  }
};

// host-shim/plugins/routes.ts
function serveRoutes(ctx, host, keeper) {
  const { core, router } = host;
  const install = new PageInstall(host, keeper.revise);
  ctx.effect(() => () => install.cancel());
  function page() {
    const list = core.call("plugins.list", null);
    return {
      ...list,
      warnings: [...list.warnings, ...keeper.warnings],
      health: { ...list.health, ...keeper.children.health() },
      revision: keeper.revision,
      command: commandFor(ctx),
      install: install.state,
      outcome: install.outcome
    };
  }
  const onChange = (route, work) => router.on(ctx, route, async (input) => {
    await work(input);
    await keeper.attempt();
    return page();
  });
  router.on(ctx, "GET plugins", async () => {
    keeper.notice(null);
    await Promise.all([keeper.sync(), keeper.children.ping()]);
    return page();
  });
  router.on(ctx, "GET plugins.news", ({ seen }) => {
    void keeper.children.ping();
    return seen === keeper.revision ? null : page();
  });
  router.on(ctx, "GET plugins.skill", (request2) => core.call("plugins.skillText", request2));
  onChange("POST plugins.switch", (choice) => core.call("plugins.switch", choice));
  onChange("POST plugins.approve", (seen) => core.call("plugins.approve", [seen]));
  onChange("POST plugins.key", (change) => changeKey(host, change));
  onChange("POST plugins.restart", ({ server }) => {
    void keeper.children.stop(server);
    keeper.notice(null);
  });
  onChange("POST plugins.install", (request2) => install.begin(request2));
  onChange("POST plugins.choose", ({ plugin }) => install.choose(plugin ?? null));
  onChange("POST plugins.commit", ({ stamp }) => install.commit(stamp));
  onChange("POST plugins.cancel", () => install.cancel());
  onChange("POST plugins.uninstall", async (request2) => {
    install.outcome = (await uninstall(host, request2)).said;
  });
}

// host-shim/plugins/skills.ts
var PROVIDER = "sextant";
var RANK = 550;
var skillProvider = (core, opened) => ({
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
  async get(skill, { cwd } = {}) {
    const content = core.call("plugins.skillBody", { name: skill.name, cwd: cwd ?? null });
    return content === null ? void 0 : { ...skill, content };
  }
});

// host-shim/plugins/index.ts
var noSkills = message(
  "plugins.no_skill_registry",
  "this DSH has no skill registry, so skills are off",
  "此 DSH 没有技能注册表，因此技能不可用"
);
var SERVER_PATIENCE_MS = 1e4;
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
function waitForProjectServers(ctx, host, keeper) {
  const repeated = /* @__PURE__ */ new WeakSet();
  const gather = async (_, step, next) => {
    const cwd = step?.agent?.session.header.cwd;
    if (!cwd || repeated.has(step)) return next();
    const running = () => {
      const health = keeper.children.health();
      return keeper.projectServers.filter((name2) => health[name2]?.state === "running").join();
    };
    const before = running();
    if (host.attempt("plugins", () => host.core.call("plugins.openProject", cwd))) keeper.soon();
    await keeper.settled();
    await keeper.children.started(keeper.projectServers, SERVER_PATIENCE_MS, step.signal);
    if (running() === before) return next();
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
    if (!(0, import_node_util5.isDeepStrictEqual)(before, settings)) void keeper.attempt();
  });
  ctx.on(
    "loader/partial-dispose",
    (row, _, stays) => void (stays || serverOf(row) && keeper.soon())
  );
  ctx.on("mcp-manager/status", keeper.soon);
  afterBoot(ctx, () => void keeper.attempt());
  ctx.inject(["skills"], (ctx2) => {
    host.attempt(
      "plugins",
      () => ctx2.get("skills")?.registerProvider((control) => {
        keeper.onPlan = () => control.invalidate();
        return skillProvider(host.core, keeper.soon);
      })
    );
  });
  afterBoot(ctx, () => ctx.get("skills") || host.report("plugins", noSkills({})));
  waitForProjectServers(ctx, host, keeper);
  serveRoutes(ctx, host, keeper);
}
function mountPluginsOff(ctx, host) {
  afterBoot(
    ctx,
    () => host.save("plugins", () => host.core.call("plugins.plan", { profile: profileOf(ctx), changed: null }))
  );
}

// host-shim/questions/services.ts
var isRunning = (agent) => agent.status === "running";
var archivedSessions = (ctx) => [
  ...ctx.get("workspaceRegistry")?.archivedSessionIds ?? []
];
var knownSessions = (ctx) => ({
  live: rootAgents(ctx).map(({ id }) => id),
  archived: archivedSessions(ctx)
});
var MISSING = {
  tools: message(
    "questions.no_tools",
    "This DSH has no tools service, so the agent can ask only in prose.",
    "此 DSH 没有 tools 服务，智能体只能在回复中提问。"
  ),
  systemPrompt: message(
    "questions.no_system_prompt",
    "This DSH has no systemPrompt service, so only the tool says that pending is not permission.",
    "此 DSH 没有 systemPrompt 服务，只有工具说明会告诉智能体“未回答不等于同意”。"
  ),
  userQuestions: message(
    "questions.no_card",
    "This DSH has no userQuestions service, so questions show only in the dock and the inbox.",
    "此 DSH 没有 userQuestions 服务，提问只会显示在输入框上方和侧边栏中。"
  )
};
function need(agent, name2) {
  const service = agent.ctx.get(name2);
  if (!service) throw new CoreError({ status: 501, code: "UNSUPPORTED", message: MISSING[name2]({}) });
  return service;
}

// host-shim/questions/feed.ts
var FOLDER = "questions";
var HOLD_MS = 24e4;
function serveQuestionFeed(ctx, host) {
  const held = /* @__PURE__ */ new Set();
  const wakeAll = () => {
    for (const wake of held) wake();
  };
  const gone = new AbortController();
  host.onChange(ctx, FOLDER, wakeAll);
  host.onChange(ctx, "settings.json", wakeAll);
  ctx.effect(() => () => gone.abort());
  const nextChange = (over) => new Promise((resolve3) => {
    const wake = () => {
      held.delete(wake);
      over.removeEventListener("abort", wake);
      setImmediate(resolve3);
    };
    held.add(wake);
    over.addEventListener("abort", wake);
  });
  host.router.on(ctx, "GET questions.watch", async ({ since }, signal) => {
    const expired = new AbortController();
    const timer = setTimeout(() => expired.abort(), HOLD_MS).unref();
    const over = AbortSignal.any([signal, gone.signal, expired.signal]);
    try {
      for (; ; ) {
        const inbox = host.core.call("questions.list", knownSessions(ctx));
        if (inbox.revision !== since || over.aborted) return { ...inbox, login: hasLogin(ctx) };
        await nextChange(over);
      }
    } finally {
      clearTimeout(timer);
    }
  });
}

// host-shim/questions/card.ts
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
    } catch (error2) {
      if (signal.aborted) return;
      this.closed.push(id);
      if (!ORDINARY_ENDINGS.includes(error2?.code ?? "")) host.report("questions", error2);
    }
    host.changed(FOLDER);
  }
};

// host-shim/questions/delivery.ts
var refused3 = message(
  "questions.refused",
  "An answer could not be handed to its agent: {why}",
  "回答未能交给智能体：{why}"
);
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
    } catch (error2) {
      this.host.report("questions", refused3({ why: explain(error2) }));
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
    } catch (error2) {
      this.host.report("questions", error2);
    } finally {
      this.confirming.delete(id);
    }
  }
};

// host-shim/questions/prose.ts
var import_node_crypto5 = __toESM(require_node_crypto(), 1);
var import_promises9 = __toESM(require_promises(), 1);
var unchecked = message(
  "questions.unchecked",
  "The rules decided without the model: {why}",
  "未能使用模型，已仅按规则判断：{why}"
);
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
    this.read(text2, this.asked, this.reading.signal).catch((error2) => this.host.report("questions", error2));
  }
  async read(text2, asked, stale) {
    const { agent, host } = this;
    await (0, import_promises9.setImmediate)();
    const request2 = stale.aborted ? null : host.core.call("questions.classify", text2);
    const failed2 = (error2) => {
      if (!stale.aborted) host.report("questions", unchecked({ why: explain(error2) }));
      return null;
    };
    const verdict = request2 && await askModel(agent, request2, stale).catch(failed2);
    const ending = { sessionId: agent.id, id: (0, import_node_crypto5.randomUUID)(), text: text2, asked, verdict };
    await whenUnlocked(() => !stale.aborted && host.core.call("questions.notice", ending) && host.changed(FOLDER));
  }
};

// host-shim/questions/tools.ts
var import_node_crypto6 = __toESM(require_node_crypto(), 1);
var PROMPT_ORDER = 120;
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
      const result = await whenUnlocked(() => core.call(call, { sessionId, id: (0, import_node_crypto6.randomUUID)(), args: args ?? null }));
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
    () => prompt().section({ name: `tool:${ask.name}`, order: PROMPT_ORDER, text: section }),
    // DSH appends its runtime context to the history when it changes, which leaves the cached prefix whole.
    () => prompt().context({ name: "sextant:questions", order: PROMPT_ORDER, text: openBatches })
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
  statusChanged(status2) {
    if (status2 === "running") this.prose.woke();
    this.sync(status2 === "running" ? "waking" : "idle");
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
  const change = (batchId, action, follow2) => {
    const receipt = core.call("questions.change", { batchId, action, sessions: knownSessions(ctx) });
    const agent = live.get(receipt.sessionId);
    if (agent) follow2?.(agent);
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
  on("agent/status", ({ agent, status: status2 }) => live.get(agent.id)?.statusChanged(status2));
  on("agent/inbox/claimed", ({ agent, message: message2 }) => live.get(agent.id)?.received(message2));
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

// host-shim/search/chrome.ts
var import_node_child_process2 = __toESM(require_node_child_process(), 1);
var import_node_events4 = __toESM(require_node_events(), 1);
var import_node_fs8 = __toESM(require_node_fs(), 1);
var import_promises10 = __toESM(require_promises2(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path8 = __toESM(require_node_path(), 1);
var exited = message(
  "search.browser_exited",
  "the browser exited with code {code}",
  "浏览器已退出，退出码 {code}"
);
var windows = process.platform === "win32";
var THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 };
var PRINTED = /<\/html>\r?\n$/;
function killTree(child, exiting = false) {
  if (child.pid === void 0) return;
  try {
    if (!windows) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) {
      const taskkill = (0, import_node_path8.join)(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
      const args = ["/pid", String(child.pid), "/t", "/f"];
      if (exiting) (0, import_node_child_process2.spawnSync)(taskkill, args, { windowsHide: true });
      else (0, import_node_child_process2.execFile)(taskkill, args, { windowsHide: true }, (error2) => error2 && child.kill());
    }
  } catch {
  }
}
async function run({ program, args, url }, profile, sink, signal) {
  signal.throwIfAborted();
  const child = (0, import_node_child_process2.spawn)(program, [`--user-data-dir=${profile}`, ...args, url], {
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
      (0, import_node_fs8.rmSync)(profile, THOROUGHLY);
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
    const [code] = await (0, import_node_events4.once)(child, "close");
    if (code !== 0 && !PRINTED.test(tail))
      throw new CoreError({ status: 502, code: "BROWSER", message: exited({ code }) });
  } finally {
    signal.removeEventListener("abort", stop);
    process.off("exit", onExit);
  }
}
var previous = Promise.resolve();
function render(net, command, sink, signal) {
  const done = previous.then(async () => {
    const args = [...command.args, ...await net.browserArgs(command.url)];
    const profile = await (0, import_promises10.mkdtemp)((0, import_node_path8.join)((0, import_node_os2.tmpdir)(), "sextant-chrome-"));
    await run({ ...command, args }, profile, sink, signal).finally(() => (0, import_promises10.rm)(profile, THOROUGHLY).catch(() => {
    }));
  });
  previous = done.catch(() => {
  });
  return done;
}

// host-shim/search/keys.ts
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
var import_node_events5 = __toESM(require_node_events(), 1);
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
    const late2 = (0, import_node_events5.once)(stop, "abort").then(() => ({ kind: "slow" }));
    const replies = await Promise.all(
      ranked.sources.slice(0, signal?.aborted ? 0 : plan.rows).map(async (source) => {
        const reply = await Promise.race([late2, this.read(source, plan, stop)]);
        return [reply, Math.round(performance.now() - began)];
      })
    );
    clearTimeout(timer);
    deadline.abort();
    return this.core.call("passages.apply", { query: ranked.query, sources: ranked.sources, replies });
  }
  async read({ url, title: title2, text: text2 }, { words }, stop) {
    try {
      const page = text2 ? { title: title2, text: text2, published: null } : await this.pages.read(url, stop);
      const passages = await this.pages.passages(words, page);
      return { kind: "read", passages: passages ?? null, published: page.published ?? null };
    } catch (error2) {
      return stop.aborted ? { kind: "slow" } : { kind: "failed", reason: explain(error2) };
    }
  }
};

// host-shim/search/driver.ts
var cancelled = message("search.was_cancelled", "the search was cancelled", "搜索已取消");
var unloaded = message("search.unloaded", "Sextant was unloaded during the search", "搜索期间 Sextant 被卸载");
var aborted = (why) => new CoreError({ status: 499, code: "WEB_ABORTED", message: why });
var Driver = class {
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
    const start = (caller, keys) => core.call("search.start", { caller, request: request2, keys, evenIfOff });
    const answer = await this.answer(start, signal);
    const read = await this.passages.add({ query: answer.query, sources: answer.sources, share }, signal);
    this.throwIfStopped(signal);
    return { ...answer, ...read, note: core.call("search.notes", [answer.note, read.note]) };
  }
  /** The same search, as `web_search` takes it. */
  async serve(request2, signal) {
    const { sources, note, error: error2 } = await this.run(request2, signal);
    return this.world.core.call("search.forModel", { sources, note, error: error2 });
  }
  /** Asks one engine a fixed query, even if it is off. */
  async test(request2, signal) {
    const { core } = this.world;
    await this.answer((caller, keys) => core.call("test.start", { caller, request: request2, keys }), signal);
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
    const keys = await findKeys(this.world);
    this.throwIfStopped(signal);
    const caller = ++this.callers;
    const step = start(caller, keys);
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

// host-shim/search/online.ts
async function checkOnline(access, driver, request2, findings, signal) {
  const keys = await findKeys(access);
  const tested = access.core.call("online.engines", { input: request2, keys });
  await Promise.all(tested.map((engine) => driver.test({ engine }, signal)));
  return access.core.call("online.report", { input: { tested, findings }, keys });
}

// host-shim/reader/fetch.ts
var DSH_CODES = {
  INVALID_URL: "WEB_INVALID_URL",
  PRIVATE_ADDRESS: "WEB_BLOCKED_URL",
  TIMEOUT: "WEB_FETCH_TIMEOUT",
  TOO_MANY_REDIRECTS: "WEB_REDIRECT_BLOCKED",
  UNSUPPORTED_TYPE: "WEB_UNSUPPORTED_CONTENT_TYPE"
};
async function fetchPage(pages, { url }, signal, fallback) {
  const fragment = /#(.*)/s.exec(url)?.[1] ?? "";
  try {
    const { page, status: status2 } = await pages.load(url, signal, { fresh: !fragment });
    const { content, truncated } = await pages.thread.run("pagePart", page, fragment);
    return { url: page.url, statusCode: status2, body: { kind: "text", content }, truncated };
  } catch (cause) {
    const passed = passedOn(cause);
    if (fallback && passed) return fallback(passed);
    const known = cause instanceof CoreError ? DSH_CODES[cause.code] : void 0;
    const code = signal?.aborted ? "WEB_ABORTED" : known ?? "WEB_PROVIDER_ERROR";
    throw Object.assign(new Error(messageOf(cause), { cause }), { code });
  }
}
function passedOn(error2) {
  if (!(error2 instanceof Unread)) return void 0;
  const { code, tried } = error2;
  return code === "UNSUPPORTED_TYPE" || code === "PRIVATE_ADDRESS" && tried.length === 1 ? tried.at(-1) : void 0;
}

// host-shim/search/web.ts
var keyOf = (tool) => `${tool}Provider`;
var idIn = (config, tool) => {
  const id = config?.[keyOf(tool)];
  return typeof id === "string" ? id : null;
};
var webConfig = (patches) => patches.flatMap((patch) => patch.insert ?? patch).findLast(({ id, config }) => id === "web" && config)?.config;
function choiceOf(tool, slot, patches) {
  const ours = patches.findIndex(({ insert }) => insert?.some(({ name: name2 }) => name2 === "dsh-sextant"));
  const patched = ours < 0 || webConfig(patches.slice(ours))?.[keyOf(tool)] !== void 0;
  return {
    tool,
    provider: slot.own() ?? null,
    byUser: patched || slot.isPicked(),
    default: idIn(webConfig(patches.slice(0, ours)), tool)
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
var stillNamed = message(
  "takeover.still_named",
  'A patch of DSH names "sextant" in its "web" row. Delete that line: Sextant does not need it, and DSH fails on it once Sextant is removed. {why}',
  "DSH 的补丁文件在“web”一项中指定了“sextant”。请删除该行：Sextant 不需要它，而卸载 Sextant 后它会使 DSH 报错。{why}"
);
function takePlace(ctx, host, web, tool, patches) {
  let last;
  const choice = () => choiceOf(tool, slot, patches());
  const serving = () => {
    last = host.attempt("search", () => ({ id: host.core.call("takeover.serving", choice()) })) ?? last;
    return last ? last.id ?? void 0 : slot.own();
  };
  const slot = standIn(ctx, web, keyOf(tool), serving);
  return { choice, serving };
}
function guardProfile(ctx, host, places, ready) {
  const editor = ctx.get("configEditor");
  const amend = (config) => {
    const amended = { ...config };
    for (const choice of places.map((place) => place.choice())) {
      const to = idIn(config, choice.tool);
      const saved = host.core.call("takeover.save", { choice, to });
      if (saved === to) continue;
      if (saved === null) delete amended[keyOf(choice.tool)];
      else amended[keyOf(choice.tool)] = saved;
    }
    return amended;
  };
  ctx.effect(() => amendSaves(editor, amend));
  const tidy = async () => {
    await ready;
    const row = editor.entries().find(({ options: options2 }) => options2.id === "web");
    if (!row || !places.some((place) => host.core.call("takeover.needsSaving", place.choice()))) return;
    await editor.edit(row, (config) => config).catch((error2) => host.report("search", stillNamed({ why: explain(error2) })));
  };
  whenLoaded(ctx, () => tidy().catch((error2) => host.report("search", error2)));
}
function provide(ctx, host, driver) {
  const web = ctx.get("web");
  let patches = () => [];
  const ready = followPatches(ctx).then(
    (read) => {
      patches = read;
    },
    (error2) => host.report("search", error2)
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
      search: ({ query, maxResults }, signal) => driver.serve({ query, maxResults }, signal)
    })
  );
  ctx.effect(
    () => web.registerFetchProvider({
      ...about(fetch2),
      fetch(request2, signal) {
        const http = web.fetchProviders?.get("http");
        return fetchPage(host.pages, request2, signal, http && ((url) => http.fetch({ url }, signal)));
      }
    })
  );
  ctx.inject(["configEditor"], (ctx2) => host.attempt("search", () => guardProfile(ctx2, host, [search, fetch2], ready)));
  return {
    selection: () => ({ serving: search.serving() ?? null, fetching: fetch2.serving() ?? null }),
    switch(body) {
      host.core.call("takeover.switch", { switch: body, search: search.choice(), fetch: fetch2.choice() });
      host.changed("settings.json");
    }
  };
}

// host-shim/search/index.ts
var noWeb = message("search.no_web_service", "this DSH has no web service", "此 DSH 没有联网服务");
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
    selection: provider?.selection() ?? null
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
    if (!provider) throw new CoreError({ status: 409, code: "UNAVAILABLE", message: noWeb({}) });
    await provider.switch(choice);
    return state();
  });
  return driver;
}

// host-shim/serve.ts
var import_promises11 = __toESM(require_promises2(), 1);
var import_node_stream = __toESM(require_node_stream(), 1);
var import_promises12 = __toESM(require_promises3(), 1);
function toRequest(req, res) {
  const gone = new AbortController();
  res.once("close", () => res.writableFinished || gone.abort());
  return new Request(`http://localhost${req.url}`, {
    method: req.method,
    headers: ["content-type", "x-sextant-messages"].map((name2) => [
      name2,
      String(req.headers[name2] ?? "")
    ]),
    signal: gone.signal,
    ...req.method === "POST" && { body: import_node_stream.Readable.toWeb(req), duplex: "half" }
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
  await (0, import_promises12.pipeline)(response.body ?? [], res);
}
function serve(ctx, host) {
  const { router } = host;
  router.on(ctx, "GET core.wasm", async () => {
    return new Response(await (0, import_promises11.readFile)(wasmFile), { headers: { "content-type": "application/wasm" } });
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
  host.router.on(ctx, "POST read", ({ url }, signal) => host.pages.read(url, signal));
  host.attempt("routes", () => serve(ctx, host));
}
export {
  apply,
  name
};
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
