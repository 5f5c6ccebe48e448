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
    function RetryOperation(timeouts, options) {
      if (typeof options === "boolean") {
        options = { forever: options };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options || {};
      this._maxRetryTime = options && options.maxRetryTime || Infinity;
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
    exports.operation = function(options) {
      var timeouts = exports.timeouts(options);
      return new RetryOperation(timeouts, {
        forever: options && options.forever,
        unref: options && options.unref,
        maxRetryTime: options && options.maxRetryTime
      });
    };
    exports.timeouts = function(options) {
      if (options instanceof Array) {
        return [].concat(options);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options) {
        opts[key] = options[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options && options.forever && !timeouts.length) {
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
    exports.wrap = function(obj, options, methods) {
      if (options instanceof Array) {
        methods = options;
        options = null;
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
          var op = exports.operation(options);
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
        obj[method].options = options;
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
    function getLockFile(file, options) {
      return options.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options, callback) {
      if (!options.realpath) {
        return callback(null, path.resolve(file));
      }
      options.fs.realpath(file, callback);
    }
    function acquireLock(file, options, callback) {
      const lockfilePath = getLockFile(file, options);
      options.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options.fs.stat(lockfilePath, (err2, stat) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat, options)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat, options) {
      return stat.mtime.getTime() < Date.now() - options.stale;
    }
    function removeLock(file, options, callback) {
      options.fs.rmdir(getLockFile(file, options), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options) {
      const lock2 = locks[file];
      if (lock2.updateTimeout) {
        return;
      }
      lock2.updateDelay = lock2.updateDelay || options.update;
      lock2.updateTimeout = setTimeout(() => {
        lock2.updateTimeout = null;
        options.fs.stat(lock2.lockfilePath, (err, stat) => {
          const isOverThreshold = lock2.lastUpdate + options.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock2, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock2.updateDelay = 1e3;
            return updateLock(file, options);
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
          options.fs.utimes(lock2.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock2.lastUpdate + options.stale < Date.now();
            if (lock2.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock2, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock2.updateDelay = 1e3;
              return updateLock(file, options);
            }
            lock2.mtime = mtime;
            lock2.lastUpdate = Date.now();
            lock2.updateDelay = null;
            updateLock(file, options);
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
    function lock(file, options, callback) {
      options = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs: fs2,
        onCompromised: (err) => {
          throw err;
        },
        ...options
      };
      options.retries = options.retries || 0;
      options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
      options.stale = Math.max(options.stale || 0, 2e3);
      options.update = options.update == null ? options.stale / 2 : options.update || 0;
      options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry2.operation(options.retries);
        operation.attempt(() => {
          acquireLock(file2, options, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock2 = locks[file2] = {
              lockfilePath: getLockFile(file2, options),
              mtime,
              mtimePrecision: mtimePrecision2,
              options,
              lastUpdate: Date.now()
            };
            updateLock(file2, options);
            callback(null, (releasedCallback) => {
              if (lock2.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options, callback) {
      options = {
        fs: fs2,
        realpath: true,
        ...options
      };
      resolveCanonicalPath(file, options, (err, file2) => {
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
        removeLock(file2, options, callback);
      });
    }
    function check(file, options, callback) {
      options = {
        stale: 1e4,
        realpath: true,
        fs: fs2,
        ...options
      };
      options.stale = Math.max(options.stale || 0, 2e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options.fs.stat(getLockFile(file2, options), (err2, stat) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat, options));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options = locks[file].options;
        try {
          options.fs.rmdirSync(getLockFile(file, options));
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
    function toSyncOptions(options) {
      options = { ...options };
      options.fs = createSyncFs(options.fs || fs2);
      if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options;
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
    async function lock(file, options) {
      const release = await toPromise(lockfile2.lock)(file, options);
      return toPromise(release);
    }
    function lockSync(file, options) {
      const release = toSync(lockfile2.lock)(file, toSyncOptions(options));
      return toSync(release);
    }
    function unlock(file, options) {
      return toPromise(lockfile2.unlock)(file, options);
    }
    function unlockSync(file, options) {
      return toSync(lockfile2.unlock)(file, toSyncOptions(options));
    }
    function check(file, options) {
      return toPromise(lockfile2.check)(file, options);
    }
    function checkSync(file, options) {
      return toSync(lockfile2.check)(file, toSyncOptions(options));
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
    var { promisify } = __require("util");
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
    async function writeFileAsync(filename, data, options = {}) {
      if (typeof options === "string") {
        options = { encoding: options };
      }
      let fd;
      let tmpfile;
      const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile));
      const absoluteName = path.resolve(filename);
      try {
        await serializeActiveFile(absoluteName);
        const truename = await promisify(fs2.realpath)(filename).catch(() => filename);
        tmpfile = getTmpname(truename);
        if (!options.mode || !options.chown) {
          const stats = await promisify(fs2.stat)(truename).catch(() => {
          });
          if (stats) {
            if (options.mode == null) {
              options.mode = stats.mode;
            }
            if (options.chown == null && process.getuid) {
              options.chown = { uid: stats.uid, gid: stats.gid };
            }
          }
        }
        fd = await promisify(fs2.open)(tmpfile, "w", options.mode);
        if (options.tmpfileCreated) {
          await options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          await promisify(fs2.write)(fd, data, 0, data.length, 0);
        } else if (data != null) {
          await promisify(fs2.write)(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          await promisify(fs2.fsync)(fd);
        }
        await promisify(fs2.close)(fd);
        fd = null;
        if (options.chown) {
          await promisify(fs2.chown)(tmpfile, options.chown.uid, options.chown.gid).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        if (options.mode) {
          await promisify(fs2.chmod)(tmpfile, options.mode).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        await promisify(fs2.rename)(tmpfile, truename);
      } finally {
        if (fd) {
          await promisify(fs2.close)(fd).catch(
            /* istanbul ignore next */
            () => {
            }
          );
        }
        removeOnExitHandler();
        await promisify(fs2.unlink)(tmpfile).catch(() => {
        });
        activeFiles[absoluteName].shift();
        if (activeFiles[absoluteName].length > 0) {
          activeFiles[absoluteName][0]();
        } else {
          delete activeFiles[absoluteName];
        }
      }
    }
    async function writeFile(filename, data, options, callback) {
      if (options instanceof Function) {
        callback = options;
        options = {};
      }
      const promise = writeFileAsync(filename, data, options);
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
    function writeFileSync(filename, data, options) {
      if (typeof options === "string") {
        options = { encoding: options };
      } else if (!options) {
        options = {};
      }
      try {
        filename = fs2.realpathSync(filename);
      } catch (ex) {
      }
      const tmpfile = getTmpname(filename);
      if (!options.mode || !options.chown) {
        try {
          const stats = fs2.statSync(filename);
          options = Object.assign({}, options);
          if (!options.mode) {
            options.mode = stats.mode;
          }
          if (!options.chown && process.getuid) {
            options.chown = { uid: stats.uid, gid: stats.gid };
          }
        } catch (ex) {
        }
      }
      let fd;
      const cleanup = cleanupOnExit(tmpfile);
      const removeOnExitHandler = onExit(cleanup);
      let threw = true;
      try {
        fd = fs2.openSync(tmpfile, "w", options.mode || 438);
        if (options.tmpfileCreated) {
          options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          fs2.writeSync(fd, data, 0, data.length, 0);
        } else if (data != null) {
          fs2.writeSync(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          fs2.fsyncSync(fd);
        }
        fs2.closeSync(fd);
        fd = null;
        if (options.chown) {
          try {
            fs2.chownSync(tmpfile, options.chown.uid, options.chown.gid);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        if (options.mode) {
          try {
            fs2.chmodSync(tmpfile, options.mode);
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

// builtin:node:crypto
var require_node_crypto = __commonJS({
  "builtin:node:crypto"(exports, module) {
    module.exports = __require("node:crypto");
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
var require_promises2 = __commonJS({
  "builtin:node:fs/promises"(exports, module) {
    module.exports = __require("node:fs/promises");
  }
});

// builtin:node:stream
var require_node_stream = __commonJS({
  "builtin:node:stream"(exports, module) {
    module.exports = __require("node:stream");
  }
});

// builtin:node:stream/promises
var require_promises3 = __commonJS({
  "builtin:node:stream/promises"(exports, module) {
    module.exports = __require("node:stream/promises");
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
    var __export = (target, all) => {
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
    __export(stdin_exports, {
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
    } catch (error) {
      if (!codes.includes(error.code ?? "") || performance.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 10);
    }
  }
}
var IN_USE = process.platform === "win32" ? ["EPERM", "EBUSY", "EACCES"] : [];
var whenFree = (work) => retry(IN_USE, 500, work);
var kindOf = (entry) => entry.isFile() ? "f" : entry.isDirectory() ? "d" : entry.isSymbolicLink() ? "l" : "o";
var Files = class {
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
    const options = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {
    } };
    this.held.set(
      path,
      retry(["ELOCKED"], STALE_LOCK_MS * 2, () => whenFree(() => lockfile().lockSync(path, options)))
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

// host-shim/core.ts
var wasmFile = new URL("core.wasm", import.meta.url);
var CoreError = class extends Error {
  status;
  code;
  constructor({ status, code, message }) {
    super(message);
    this.status = status;
    this.code = code;
  }
};
var messageOf = (error) => error instanceof Error ? error.message : String(error);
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
var compiled;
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
  files = new Files();
  instance;
  lastTrap;
  last = 0;
  skew = 0;
  constructor(place) {
    this.place = place;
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

// host-shim/host.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);

// host-shim/router.ts
var PREFIX = "/api/dsh-sextant/";
var json = (body, status = 200) => Response.json(body ?? null, { status, headers: { "cache-control": "no-store", "x-content-type-options": "nosniff" } });
async function readBody(request2, limit) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request2.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit)
      throw new CoreError({ status: 413, code: "TOO_LARGE", message: `the body is over ${limit} bytes` });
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
      if (!handler) throw new CoreError({ status: 404, code: "DISABLED", message: "this feature is switched off" });
      const reply = await handler(input, signal);
      return reply instanceof Response ? reply : json(reply);
    } catch (error) {
      const { status, code } = error instanceof CoreError ? error : { status: 500, code: "INTERNAL" };
      return json({ error: { status, code, message: messageOf(error) } }, status);
    }
  }
};

// host-shim/host.ts
var Host = class {
  core;
  router;
  ctx;
  listeners = /* @__PURE__ */ new Set();
  constructor(ctx, config) {
    this.ctx = ctx;
    this.core = new Core(here(JSON.parse(JSON.stringify(config ?? {}))));
    this.router = new Router(this.core);
    this.core.onTrap.add((error) => ctx.logger("sextant").warn("%s", error.message));
    this.watch(ctx, "", (file) => this.changed(file));
  }
  get settings() {
    return this.core.call("settings.get", null).settings;
  }
  /** Logs a problem, and keeps it for the settings page and `probe`. */
  report(area, problem) {
    const message = messageOf(problem);
    this.ctx.logger("sextant").warn("%s: %s", area, message);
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
      const folder = (0, import_node_path3.join)(this.core.place.dshHome, "sextant", subfolder);
      (0, import_node_fs3.mkdirSync)(folder, { recursive: true, mode: 448 });
      const watcher = (0, import_node_fs3.watch)(import_node_fs3.realpathSync.native(folder), { persistent: false }, (_, file) => file && listener(file));
      watcher.on("error", (error) => this.report("state", error));
      ctx.effect(() => () => watcher.close());
    });
  }
};

// host-shim/modes/always.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);

// host-shim/agents.ts
var eventsOf = (session) => session.snapshotEvents?.() ?? session.events ?? [];
var textOf = (message) => message.content.flatMap((block) => block.type === "text" && block.text ? [block.text] : []).join("\n");
var notice = (id, summary, text) => ({
  id,
  role: "user",
  content: [{ type: "text", text }],
  source: { kind: "sextant", form: "notice", summary }
});

// host-shim/modes/always.ts
function keep(agent, claimed, entering) {
  const { session } = agent;
  if (session.snapshotEvents && !eventsOf(session).some(({ type }) => type === "assistant/message")) {
    for (const message of claimed) agent.inject(message);
  } else {
    for (const message of entering) session.append("user/message", message, { surfaceOp: "append" });
  }
}
function searchBeforeTurns(ctx, host, search, lineages) {
  const run2 = (plan, signal) => search.run(plan, signal).catch((error) => ({ sources: [], note: null, error: messageOf(error) }));
  ctx.on(
    "agent/pre-step",
    async ({ agent, messages: claimed, step, signal }, next) => {
      const decision = await next();
      if (decision.kind !== "enter") return decision;
      const plan = host.attempt("modes", () => {
        const messages = decision.messages.map((message) => ({ kind: message.source.kind, text: textOf(message) }));
        return host.core.call("modes.plan", { lineage: lineages.of(agent.session), step, messages });
      });
      if (!plan) return decision;
      const { sources, note, error } = await run2(plan, signal);
      if (signal.aborted) {
        host.attempt("modes", () => keep(agent, claimed, decision.messages));
        return { ...decision, messages: [] };
      }
      const brief = host.attempt(
        "modes",
        () => host.core.call("modes.brief", { query: plan.query, sources, note, error })
      );
      if (!brief) return decision;
      return { ...decision, messages: [...decision.messages, notice((0, import_node_crypto.randomUUID)(), brief.summary, brief.text)] };
    }
  );
}

// host-shim/modes/lineage.ts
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
      const { parentSession, origin } = session.header;
      lineage = [
        { id: session.id, subagent: origin === "subagent" },
        ...parentSession ? this.ofId(parentSession) : []
      ];
      this.known.set(session, lineage);
    }
    return lineage;
  }
  /** A session that is not open stands alone. */
  ofId(id) {
    const session = this.ctx.get("sessions")?.get(id);
    return session ? this.of(session) : [{ id, subagent: false }];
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
  extend(
    ctx,
    host,
    "tools",
    (tools) => tools.guard(({ name: name2, agent }) => {
      if (name2 !== TOOL) return void 0;
      try {
        return host.core.call("modes.refusal", lineages.of(agent?.session)) ?? void 0;
      } catch (error) {
        return `${TOOL} is refused, because this session's search mode could not be read: ${messageOf(error)}`;
      }
    })
  );
  const adopt = (agent) => {
    host.attempt("modes", () => {
      if (agent.session.header.parentSession) host.core.call("modes.adopt", lineages.of(agent.session));
    });
  };
  ctx.on("agent/created", ({ agent }) => adopt(agent));
  ctx.get("agents")?.list().forEach(adopt);
  host.router.on(ctx, "GET mode", ({ sessionId }) => host.core.call("modes.view", lineages.ofId(sessionId)));
}
function offer(ctx, host, lineages) {
  host.router.on(ctx, "POST mode", (change) => {
    host.core.call("modes.choose", change);
    return host.core.call("modes.view", lineages.ofId(change.sessionId));
  });
  extend(
    ctx,
    host,
    "systemPrompt",
    (prompt) => prompt.section({
      name: "sextant:mode",
      // Just after DSH's own guidance on its web tools.
      order: 112,
      text: ({ agent, scope }) => host.attempt("modes", () => {
        const tools = ctx.get("tools");
        if (tools?.get && !tools.get(TOOL, scope) && !tools.get("run_code", scope)) return "";
        return host.core.call("modes.prompt", lineages.of(agent?.session));
      }) ?? ""
    })
  );
  extend(
    ctx,
    host,
    "commands",
    (commands) => commands.register({
      name: "web",
      description: "Set web search for this session: off, auto or always",
      input: { hint: "off|auto|always" },
      handler({ agent, rawInput }) {
        try {
          const text = host.core.call("modes.command", { lineage: lineages.of(agent.session), input: rawInput });
          return { kind: "success", text };
        } catch (error) {
          return { kind: "error", text: messageOf(error) };
        }
      }
    })
  );
}
function mountModes(ctx, host, search) {
  const lineages = new Lineages(ctx);
  enforce(ctx, host, lineages);
  host.feature(
    "modes",
    (settings) => settings.modes.enabled,
    (ctx2) => {
      offer(ctx2, host, lineages);
      searchBeforeTurns(ctx2, host, search, lineages);
    }
  );
}

// host-shim/plugins/index.ts
var import_node_util2 = __toESM(require_node_util(), 1);

// host-shim/plugins/children.ts
var import_node_util = __toESM(require_node_util(), 1);

// host-shim/plugins/dsh.ts
var MCP_CLIENT = "@deepseek-ai/dsh-mcp-client";
var serverOf = ({ options }) => options.name === MCP_CLIENT ? String(options.config?.serverName) : void 0;
var serversInRows = (ctx) => new Set(Array.from(ctx.get("loader")?.entries?.() ?? [], serverOf));
var toolNames = (ctx) => (ctx.get("tools")?.schemas?.() ?? []).map((tool) => tool.name);
var profileOf = (ctx) => ctx.baseUrl ?? "";

// host-shim/plugins/children.ts
var causeOf = (error) => error instanceof Error && error.cause ? causeOf(error.cause) : error;
var Children = class {
  ctx;
  host;
  children = /* @__PURE__ */ new Map();
  /** Servers that are still shutting down. Their names and tools are taken until then. */
  leaving = /* @__PURE__ */ new Map();
  constructor(ctx, host) {
    this.ctx = ctx;
    this.host = host;
    ctx.on("loader/patch-context", (row, next) => {
      const leaving = this.stop(serverOf(row) ?? "");
      return leaving ? leaving.then(next) : next();
    });
    ctx.effect(() => () => this.children.clear());
  }
  /** Runs exactly the servers in `wanted`, bar those that a row of this DSH runs. */
  keep(wanted) {
    const rows = serversInRows(this.ctx);
    for (const [name2, { config }] of this.children) {
      if (rows.has(name2) || !(0, import_node_util.isDeepStrictEqual)(config, wanted[name2])) void this.stop(name2);
    }
    for (const [name2, config] of Object.entries(wanted)) {
      if (!rows.has(name2) && !this.children.has(name2)) void this.start(name2, config);
    }
  }
  health() {
    const health = {};
    for (const name2 of serversInRows(this.ctx)) if (name2) health[name2] = { state: "row" };
    const tools = [...this.children.values()].some((child) => child.health.error) ? toolNames(this.ctx) : [];
    for (const [name2, child] of this.children) {
      health[name2] = tools.some((tool) => tool.startsWith(`mcp__${name2}__`)) ? { state: "running" } : child.health;
    }
    return health;
  }
  async start(name2, config) {
    const child = { config, health: { state: "starting" } };
    const fail = (error) => {
      child.health = { state: "failed", error: messageOf(causeOf(error)).slice(0, 500) };
    };
    this.children.set(name2, child);
    try {
      const client = await this.client();
      await this.leaving.get(name2);
      if (this.children.get(name2) !== child) return;
      const apply2 = (ctx, config2) => {
        client.apply(ctx, { ...config2, failOnStartupError: true }).then(() => {
          child.health = { state: "running" };
        }, fail);
      };
      child.fiber = this.ctx.plugin({ ...client, apply: apply2 }, config);
      await child.fiber;
    } catch (error) {
      fail(error);
    }
  }
  async client() {
    try {
      const client = await this.ctx.get("loader")?.import(MCP_CLIENT);
      if (!client?.apply) throw new Error("it is not a plugin that Sextant knows");
      return client;
    } catch (error) {
      const failure = new Error(`MCP servers cannot run, because ${MCP_CLIENT} did not load: ${messageOf(error)}`);
      this.host.report("plugins", failure);
      throw failure;
    }
  }
  stop(name2) {
    const fiber = this.children.get(name2)?.fiber;
    this.children.delete(name2);
    if (fiber) {
      const gone = Promise.allSettled([fiber.dispose()]).then(() => this.leaving.delete(name2));
      this.leaving.set(name2, gone);
    }
    return this.leaving.get(name2);
  }
};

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

// host-shim/plugins/watchers.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);
var Watchers = class {
  open = /* @__PURE__ */ new Map();
  changed;
  failed;
  /** `changed` gets `null` when the system has lost track of what changed. */
  constructor(changed, failed) {
    this.changed = changed;
    this.failed = failed;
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
      else this.failed(`a folder of packages cannot be watched (${code}); changes apply when the settings page opens`);
    };
    try {
      return (0, import_node_fs4.watch)(path, { recursive, persistent: false }, (_, name2) => {
        if (!name2) this.changed(null);
        else if (!only || name2.toLowerCase() === only.toLowerCase()) this.changed((0, import_node_path4.join)(path, name2));
      }).on("error", fail);
    } catch (error) {
      fail(error);
      return void 0;
    }
  }
};

// host-shim/plugins/index.ts
var GATHER_MS = 100;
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
function mountPlugins(ctx, host) {
  const { core, router } = host;
  const children = new Children(ctx, host);
  const watchers = new Watchers(notice2, (why) => host.report("plugins", why));
  let changed = null;
  let timer;
  let warnings = [];
  let logged = /* @__PURE__ */ new Set();
  let invalidateSkills = () => {
  };
  function soon() {
    timer ??= setTimeout(() => host.attempt("plugins", apply2), GATHER_MS).unref();
  }
  function notice2(path) {
    if (path === null) changed = null;
    else changed?.add(path);
    soon();
  }
  function apply2() {
    clearTimeout(timer);
    timer = void 0;
    const plan = core.call("plugins.plan", { profile: profileOf(ctx), changed: changed && [...changed] });
    changed = /* @__PURE__ */ new Set();
    const lines = /* @__PURE__ */ new Set([...plan.warnings, ...plan.problems]);
    for (const line of lines) if (!logged.has(line)) ctx.logger("sextant").warn("%s", line);
    logged = lines;
    warnings = plan.warnings;
    children.keep(plan.servers);
    watchers.keep(plan.watches);
    invalidateSkills();
  }
  function page() {
    apply2();
    const list = core.call("plugins.list", null);
    return { ...list, warnings: [...list.warnings, ...warnings], health: children.health() };
  }
  ctx.effect(() => () => {
    watchers.keep([]);
    soon();
    clearTimeout(timer);
  });
  host.onChange(ctx, "plugins.json", soon);
  let settings = host.settings.plugins;
  host.onChange(ctx, "settings.json", () => {
    const before = settings;
    settings = host.settings.plugins;
    if (!(0, import_node_util2.isDeepStrictEqual)(before, settings)) apply2();
  });
  ctx.on("loader/partial-dispose", (row, _, stays) => void (stays || serverOf(row) && soon()));
  afterBoot(ctx, () => host.attempt("plugins", apply2));
  ctx.inject(["skills"], (ctx2) => {
    host.attempt(
      "plugins",
      () => ctx2.get("skills")?.registerProvider((control) => {
        invalidateSkills = () => control.invalidate();
        return skillProvider(core, soon);
      })
    );
  });
  afterBoot(ctx, () => ctx.get("skills") || host.report("plugins", "this DSH has no skill registry, so skills are off"));
  router.on(ctx, "GET plugins", () => {
    changed = null;
    return page();
  });
  router.on(ctx, "POST plugins.switch", (choice) => {
    core.call("plugins.switch", choice);
    return page();
  });
  router.on(ctx, "POST plugins.approve", (seen) => {
    core.call("plugins.approve", [seen]);
    return page();
  });
}
function mountPluginsOff(ctx, host) {
  afterBoot(
    ctx,
    () => host.attempt("plugins", () => host.core.call("plugins.plan", { profile: profileOf(ctx), changed: null }))
  );
}

// host-shim/questions/dsh.ts
var isRunning = (agent) => agent.status === "running";
var hasLogin = (ctx) => Boolean(ctx.get("connection")?.fetch);
function need(agent, name2, loss) {
  const service = agent.ctx.get(name2);
  if (!service) throw new Error(`This DSH has no ${name2} service, so ${loss}.`);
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
        const inbox = host.core.call("questions.list", null);
        if (inbox.revision !== since || over.aborted) return { ...inbox, login: hasLogin(ctx) };
        await nextChange(over);
      }
    } finally {
      clearTimeout(timer);
    }
  });
}

// host-shim/questions/desk.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);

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
      const service = need(agent, "userQuestions", "questions show only in the dock and the inbox");
      const { answers } = await service.ask({ agent, questions, signal });
      host.core.call("questions.answer", { batchId: id, answers });
    } catch (error) {
      if (signal.aborted) return;
      this.closed.push(id);
      if (!ORDINARY_ENDINGS.includes(error?.code ?? "")) host.report("questions", error);
    }
    host.changed(FOLDER);
  }
};

// host-shim/questions/courier.ts
var Courier = class {
  host;
  agent;
  /** Owed messages that were seen entering the log, for a host whose log cannot be read back. */
  heard = /* @__PURE__ */ new Set();
  confirming = /* @__PURE__ */ new Set();
  steering = false;
  constructor(host, agent) {
    this.host = host;
    this.agent = agent;
  }
  /** Notes a message that has entered the log. */
  hear(id) {
    if (!this.owed().includes(id)) return;
    this.heard.add(id);
    void this.confirm(id);
  }
  deliver(cue) {
    const owed = this.steering ? [] : this.owed();
    if (owed.length === 0) return;
    const plan = this.host.core.call("questions.plan", { sessionId: this.agent.id, cue, agent: this.view(owed) });
    this.steering = true;
    try {
      for (const message of plan.steer) this.steer(message);
    } finally {
      this.steering = false;
    }
    for (const id of plan.confirm) void this.confirm(id);
    if (cue !== "change") this.host.changed(FOLDER);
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
      pending: inbox ? [...inbox.nextStep, ...inbox.nextTurn].map(({ id }) => id) : [],
      logged: owed.filter((id) => ids.has(id) || this.heard.has(id)),
      complete: Boolean(inbox && (session.snapshotEvents ?? session.events))
    };
  }
  steer({ id, summary, text, withdraw }) {
    try {
      if (withdraw) this.agent.inbox?.remove(id);
      this.agent.steer(notice(id, summary, text));
    } catch (error) {
      this.host.report("questions", `An answer could not be handed to its agent: ${messageOf(error)}`);
      this.host.core.call("questions.refused", id);
    }
  }
  /** A message that is only in the log's buffer would be lost in a crash, so the log is flushed first. */
  async confirm(id) {
    if (this.confirming.has(id)) return;
    this.confirming.add(id);
    try {
      await Promise.resolve();
      await this.agent.ctx.get("sessions")?.flush?.(this.agent.session);
      this.host.core.call("questions.delivered", id);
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
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
var import_promises = __toESM(require_promises(), 1);
async function askModel(agent, request2, stale) {
  const { provider, model } = agent.session.requestHeader?.()?.config ?? agent.options ?? {};
  if (!provider || !model) throw new Error("the session's model is not known");
  const { system, prompt, maxTokens, timeoutMs } = request2;
  const signal = AbortSignal.any([stale, AbortSignal.timeout(timeoutMs)]);
  const messages = [notice((0, import_node_crypto2.randomUUID)(), "Question check", prompt)];
  const llm = need(agent, "llm", "no model can be asked");
  let reply = "";
  for await (const { type, text, reason } of llm.stream({ provider, model, system, messages, maxTokens, signal })) {
    if (type === "text-delta") reply += text;
    if (reason?.kind === "error" || reason?.kind === "aborted") throw new Error("its request failed or timed out");
  }
  return reply;
}
var Prose = class {
  host;
  agent;
  wokeAt = 0;
  reading;
  /** The newest `assistant/message`, for a host whose log cannot be read back. */
  said;
  constructor(host, agent) {
    this.host = host;
    this.agent = agent;
  }
  woke() {
    this.wokeAt = this.host.core.now();
  }
  /** Drops a reading in progress. */
  stop() {
    this.reading?.abort();
  }
  replied() {
    this.stop();
    if (this.host.core.call("questions.replied", this.agent.id)) this.host.changed(FOLDER);
  }
  /** Returns at once, so that the turn can end. */
  turnEnds() {
    const said = this.said ?? eventsOf(this.agent.session).findLast(({ type }) => type === "assistant/message");
    if (!said) return;
    this.stop();
    this.reading = new AbortController();
    const text = textOf(said.data.message);
    this.read(text, this.wokeAt, this.reading.signal).catch((error) => this.host.report("questions", error));
  }
  async read(text, wokeAt, stale) {
    const { agent, host } = this;
    await (0, import_promises.setImmediate)();
    const request2 = stale.aborted ? null : host.core.call("questions.classify", text);
    const failed = (error) => {
      if (!stale.aborted) host.report("questions", `The rules decided without the model: ${messageOf(error)}`);
      return null;
    };
    const verdict = request2 && await askModel(agent, request2, stale).catch(failed);
    if (stale.aborted) return;
    const ending = { sessionId: agent.id, id: (0, import_node_crypto2.randomUUID)(), text, wokeAt, verdict };
    if (host.core.call("questions.notice", ending)) host.changed(FOLDER);
  }
};

// host-shim/questions/desk.ts
var PROMPT_ORDER = 120;
var Desk = class {
  agent;
  prose;
  host;
  courier;
  card;
  registered;
  /** DSH announces an agent before it may be driven. */
  opening = setImmediate(() => {
    this.opening = void 0;
    this.sync("live");
  });
  constructor(host, agent) {
    this.host = host;
    this.agent = agent;
    this.courier = new Courier(host, agent);
    this.card = new Card(host, agent);
    this.prose = new Prose(host, agent);
    this.registered = this.registrations().map((register) => host.attempt("questions", register));
  }
  /** Brings delivery and the card in line with the state file. */
  sync(cue) {
    if (this.opening && cue === "change") return;
    this.host.attempt("questions", () => this.courier.deliver(cue));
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
    this.courier.hear(event.data.id);
  }
  close() {
    clearImmediate(this.opening);
    this.card.withdraw();
    this.prose.stop();
    for (const dispose of this.registered) this.host.attempt("questions", () => dispose?.());
  }
  /** Each goes through the agent's own context, which keeps it from subagents. */
  registrations() {
    const { agent, host } = this;
    const { section, outputSchema, ...tool } = host.core.call("questions.tool", null);
    const execute = async (args) => {
      const pending = host.core.call("questions.ask", { sessionId: agent.id, id: (0, import_node_crypto3.randomUUID)(), args: args ?? null });
      host.changed(FOLDER);
      return pending;
    };
    const render2 = (_, value) => [{ type: "text", text: JSON.stringify(value) }];
    const definition = { ...tool, execute, output: { schema: outputSchema, render: render2 } };
    const prompt = () => need(agent, "systemPrompt", "only the tool says that pending is not permission");
    const openBatches = () => host.attempt("questions", () => host.core.call("questions.context", agent.id)) ?? "";
    return [
      () => need(agent, "tools", `there is no ${tool.name}`).register(definition),
      () => prompt().section({ name: `tool:${tool.name}`, order: PROMPT_ORDER, text: section }),
      // DSH appends its runtime context to the history when it changes, which leaves the cached prefix whole.
      () => prompt().context({ name: "sextant:questions", order: PROMPT_ORDER, text: openBatches })
    ];
  }
};

// host-shim/questions/index.ts
var SWEEP_DELAY_MS = 5e3;
var SWEEP_EVERY_MS = 60 * 60 * 1e3;
function mountQuestions(ctx, host) {
  const desks = /* @__PURE__ */ new Map();
  const syncAll = () => {
    for (const desk of desks.values()) desk.sync("change");
  };
  host.onChange(ctx, FOLDER, syncAll);
  host.onChange(ctx, "settings.json", syncAll);
  serveRoutes(ctx, host, desks);
  ctx.inject(["agents"], (ctx2) => void host.attempt("questions", () => followAgents(ctx2, host, desks)));
  host.attempt("questions", () => tendFolder(ctx, host));
}
function serveRoutes(ctx, host, desks) {
  const { core, router } = host;
  const announced = (receipt) => {
    host.changed(FOLDER);
    return receipt;
  };
  router.on(ctx, "GET questions", () => core.call("questions.list", null));
  router.on(ctx, "POST answer", (answer) => announced(core.call("questions.answer", answer)));
  router.on(ctx, "POST cancel", (batch) => announced(core.call("questions.cancel", batch)));
  router.on(ctx, "POST retry", ({ batchId }) => {
    const receipt = core.call("questions.retry", { batchId, live: [...desks.keys()] });
    desks.get(receipt.sessionId)?.sync("retry");
    return announced(receipt);
  });
  router.on(ctx, "POST discard", (batch) => {
    const receipt = core.call("questions.discard", batch);
    desks.get(receipt.sessionId)?.agent.inbox?.remove(receipt.batchId);
    return announced(receipt);
  });
}
function followAgents(ctx, host, desks) {
  const agents = ctx.get("agents");
  const close = (id) => {
    desks.get(id)?.close();
    desks.delete(id);
  };
  const open = (agent) => {
    if (!agents.roots().includes(agent)) return;
    close(agent.id);
    desks.set(agent.id, new Desk(host, agent));
  };
  const on = (event, listener) => ctx.on(event, (...args) => void host.attempt("questions", () => listener(...args)));
  ctx.effect(() => () => [...desks.keys()].forEach(close));
  on("agent/created", ({ agent }) => open(agent));
  on("agent/disposed", ({ agent }) => close(agent.id));
  on("agent/status", ({ agent, status }) => desks.get(agent.id)?.statusChanged(status));
  on("agent/inbox/claimed", ({ agent, message }) => desks.get(agent.id)?.received(message));
  on("agent/turn-stopping", ({ agent }) => desks.get(agent.id)?.prose.turnEnds());
  on("session/event", (session, event) => desks.get(session.id)?.logged(event));
  agents.roots().forEach(open);
}
function tendFolder(ctx, host) {
  const sweep = () => void host.attempt("questions", () => host.core.call("questions.sweep", null));
  ctx.effect(() => {
    const timers = [setTimeout(sweep, SWEEP_DELAY_MS).unref(), setInterval(sweep, SWEEP_EVERY_MS).unref()];
    return () => timers.forEach(clearTimeout);
  });
  host.watch(ctx, FOLDER, (file) => file.endsWith(".json") && host.changed(FOLDER));
}

// host-shim/search/chrome.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_events = __toESM(require_node_events(), 1);
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_promises2 = __toESM(require_promises2(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);
var windows = process.platform === "win32";
var THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 };
var PRINTED = /<\/html>\r?\n$/;
function killTree(child, exiting = false) {
  if (child.pid === void 0) return;
  try {
    if (!windows) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) {
      const taskkill = (0, import_node_path5.join)(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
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
      (0, import_node_fs5.rmSync)(profile, THOROUGHLY);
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
var previous = Promise.resolve();
function render(command, sink, signal) {
  const done = previous.then(async () => {
    const profile = await (0, import_promises2.mkdtemp)((0, import_node_path5.join)((0, import_node_os2.tmpdir)(), "sextant-chrome-"));
    await run(command, profile, sink, signal).finally(() => (0, import_promises2.rm)(profile, THOROUGHLY).catch(() => {
    }));
  });
  previous = done.catch(() => {
  });
  return done;
}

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

// host-shim/search/keys.ts
async function findKeys(core, keychain, all) {
  const keys = {};
  for (const name2 of core.call("keys.names", all)) {
    const found = await keychain(name2);
    if (found) keys[name2] = { value: found.value, source: found.source };
  }
  return keys;
}

// host-shim/search/driver.ts
var aborted = (message) => new CoreError({ status: 499, code: "WEB_ABORTED", message });
var Driver = class {
  core;
  keychain;
  waiters = /* @__PURE__ */ new Map();
  requests = /* @__PURE__ */ new Map();
  timer;
  callers = 0;
  closed = false;
  constructor(core, keychain) {
    this.core = core;
    this.keychain = keychain;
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
  carryOut({ commands, wakeAt }) {
    clearTimeout(this.timer);
    if (wakeAt !== null) {
      this.timer = setTimeout(() => this.tell(() => this.core.call("search.wake", null)), wakeAt - this.core.now());
    }
    for (const command of commands) {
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
      head: (status, headers) => tell(() => this.core.call("search.head", { id, status, headers })),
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

// host-shim/search/web.ts
var import_node_util3 = __toESM(require_node_util(), 1);
function savedIn({ config }) {
  const live = config?.searchProvider;
  return typeof live?.get === "function" ? live.saved ?? live : void 0;
}
var savesSelection = (web) => savedIn(web) !== void 0;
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
function followSaved(web) {
  if (web.config?.searchProvider?.saved) web.config = { ...web.config, searchProvider: savedIn(web) };
}
async function saveSelection(ctx, web, provider) {
  const settings = ctx.get("settings");
  if (!settings || !savesSelection(web) || provider === null) return;
  const path = ["searchProvider"];
  try {
    if (provider === "sextant") {
      const row = settings.describe().find(({ ns }) => ns === "web");
      if (!(0, import_node_util3.isDeepStrictEqual)({ ...row?.value, searchProvider: provider }, row?.base)) return;
      await settings.mutate("web", [{ op: "unset", path }]);
    } else {
      await settings.mutate("web", [{ op: "set", path, value: provider }]);
    }
  } catch (error) {
    throw new Error(`${provider} now serves web_search, but DSH's own menu may not say so: ${messageOf(error)}`);
  }
  if (savedIn(web)?.get() === provider) followSaved(web);
}

// host-shim/search/provider.ts
function provide(ctx, host, driver) {
  const web = ctx.get("web");
  let settled = false;
  let gone = false;
  const selection = () => selectionOf(ctx, web, settled);
  const handOver = async (leaving) => {
    try {
      const handover = host.core.call("takeover.review", { selection: selection(), leaving });
      if (!handover) return;
      select(web, handover.to);
      if (settled && !leaving) await saveSelection(ctx, web, handover.to);
    } catch (error) {
      host.report("search", error);
    }
  };
  let reviewing = Promise.resolve();
  const review = () => reviewing = reviewing.then(() => gone ? void 0 : handOver(false));
  ctx.effect(() => {
    const unregister = web.registerSearchProvider({
      id: "sextant",
      title: "Sextant",
      available: () => true,
      search: ({ query, maxResults }, signal) => driver.serve({ query, maxResults }, signal)
    });
    if (savesSelection(web)) followSaved(web);
    else void handOver(false);
    return () => {
      gone = true;
      void handOver(true);
      unregister();
    };
  });
  host.onChange(ctx, "settings.json", review);
  whenLoaded(ctx, () => {
    settled = true;
    return review();
  });
  return { selection, review };
}

// host-shim/search/index.ts
var conflict = (message) => new CoreError({ status: 409, code: "UNAVAILABLE", message });
function mountSearch(ctx, host) {
  const { core, router } = host;
  const credentials = () => ctx.get("credentials");
  const keychain = async (name2) => {
    const stored = await credentials()?.resolve(name2).catch((error) => host.report("keys", error));
    return stored ?? (process.env[name2] ? { value: process.env[name2], source: "env" } : void 0);
  };
  const driver = new Driver(core, keychain);
  ctx.effect(() => () => driver.close());
  let provider;
  ctx.inject(["web"], (ctx2) => {
    provider = host.attempt("search", () => provide(ctx2, host, driver));
  });
  const surroundings = async () => {
    await provider?.review();
    return { keys: await findKeys(core, keychain, true), selection: provider?.selection() ?? null };
  };
  const state = async () => core.call("search.state", await surroundings());
  router.on(ctx, "GET state", state);
  router.on(ctx, "GET probe", async () => core.call("search.probe", { surroundings: await surroundings(), fix: false }));
  router.on(ctx, "POST search", (request2, signal) => driver.run(request2, signal));
  router.on(ctx, "GET progress", (request2) => core.call("search.progress", request2));
  router.on(ctx, "POST takeover", (choice) => {
    if (!provider) throw conflict("this DSH has no web service");
    core.call("takeover.switch", { switch: choice, selection: provider.selection() });
    return state();
  });
  router.on(ctx, "POST key", async (change) => {
    const { name: name2, value } = core.call("keys.check", change);
    const store = credentials();
    if (!store) throw conflict(`this DSH stores no keys; set ${name2} in the environment`);
    await (value === null ? store.unset(name2) : store.set(name2, value)).catch((error) => {
      throw conflict(value === null ? messageOf(error) : messageOf(error).replaceAll(value, "***"));
    });
    core.call("keys.saved", { engine: change.engine, present: value !== null });
    return state();
  });
  return driver;
}

// host-shim/serve.ts
var import_promises3 = __toESM(require_promises2(), 1);
var import_node_stream = __toESM(require_node_stream(), 1);
var import_promises4 = __toESM(require_promises3(), 1);
function toRequest(req, res) {
  const gone = new AbortController();
  res.once("close", () => res.writableFinished || gone.abort());
  return new Request(`http://localhost${req.url}`, {
    method: req.method,
    headers: { "content-type": req.headers["content-type"] ?? "" },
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
  await (0, import_promises4.pipeline)(response.body ?? [], res);
}
function serve(ctx, host) {
  const { router } = host;
  router.on(ctx, "GET core.wasm", async () => {
    return new Response(await (0, import_promises3.readFile)(wasmFile), { headers: { "content-type": "application/wasm" } });
  });
  const routes = host.core.call("routes.list", null);
  const actions = [...new Set(routes.map((route) => route.action))];
  ctx.inject(["connection"], (ctx2) => {
    const connection = ctx2.get("connection");
    const authenticated = connection?.fetch;
    if (authenticated?.register) {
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
            const caller = callerOf(req, [...connection?.trustedHosts ?? []]);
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
  host.attempt("routes", () => serve(ctx, host));
}
export {
  Core,
  apply,
  here,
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
