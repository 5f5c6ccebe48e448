// The guard that keeps tests on loopback. It runs over a stubbed network here, so a fault in it sends nothing.

import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'

/** Runs `work` in a process of its own, whose output lists what got past the guard. */
function guarded(work) {
  const source = `
    import dns from 'node:dns'
    import net from 'node:net'
    net.Socket.prototype.connect = function (args) { console.log('connect', args[0].host); return this }
    dns.lookup = dns.promises.lookup = async (host) => console.log('lookup', host)
    await import(${JSON.stringify(new URL('../support/offline-guard.mjs', import.meta.url))})
    const connect = (host) => net.connect({ host, port: 9 }).on('error', ({ code }) => console.log(code))
    ${work}`
  const { SEXTANT_TEST_REFUSALS: _, ...env } = process.env
  return spawnSync(process.execPath, ['--input-type=module', '-e', source], { env, encoding: 'utf8' })
}

test('loopback passes, and a reserved name fails without failing the test', () => {
  const { stdout, status } = guarded(`
    connect('127.0.0.1'); connect('::1'); await dns.promises.lookup('localhost')
    await dns.promises.lookup('site1.example').catch(({ code }) => console.log(code))`)
  assert.deepEqual([stdout, status], ['connect 127.0.0.1\nconnect ::1\nlookup localhost\nENOTFOUND\n', 0])
})

test('any other address or name is refused, and fails the test', () => {
  const { stdout, stderr, status } = guarded(`
    await new Promise((done) => dns.lookup('made-up.name', ({ code }) => done(console.log(code))))
    connect('192.0.2.1'); connect('2001:db8::1')`)
  assert.deepEqual([stdout, status], ['ENOTFOUND\nENETUNREACH\nENETUNREACH\n', 1])
  assert.match(stderr, /made-up\.name.*192\.0\.2\.1.*2001:db8::1/s)
})
