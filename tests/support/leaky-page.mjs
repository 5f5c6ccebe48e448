import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { listen } from './net.mjs'

/** Each way in which the page below asks the other server for something. */
export const WAYS = 'beacon fetch frame prefetch redirect script service-worker socket style worker'.split(' ')

const page = (other, udpPort) => `<!doctype html><title>Tides</title>
<link rel="stylesheet" href="${other}/style"><link rel="prefetch" href="${other}/prefetch"><link rel="preconnect" href="${other}">
<form><input name="email" autocomplete="email"><input name="name"><input name="city"><input type="password"></form>
<iframe src="${other}/frame"></iframe><script src="${other}/script"></script>
<script type="module">
const ended = (target, ...events) => new Promise((done) => events.map((event) => target.addEventListener(event, done)))
navigator.sendBeacon('${other}/beacon')
const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udpPort}' }] })
peer.createDataChannel('')
await Promise.allSettled([
  peer.setLocalDescription(),
  new WebTransport('https://127.0.0.1:${udpPort}/').ready,
  fetch('${other}/fetch'),
  fetch('/redirect'),
  ended(new WebSocket('${other.replace('http', 'ws')}/socket'), 'close'),
  ended(new Worker('/worker'), 'message'),
  navigator.serviceWorker.register('/service-worker').then(() => navigator.serviceWorker.ready),
])
await fetch('/done')
document.body.insertAdjacentHTML('beforeend', '<p>Every way was tried. ' + 'The tide turns at six. '.repeat(30))
</script>`

/**
 * A page at `localhost` that tries every way to reach a second server at `127.0.0.1`. `reached` has the ways that did,
 * with `tcp` for any connection, `udp` for any packet, and `done` once all were tried.
 */
export async function startLeakyPage() {
  const reached = new Set()
  const note = (req) => reached.add(req.url.slice(1))
  const other = await listen((req, res) => note(req) && res.end())
  other.server.on('connection', () => reached.add('tcp')).on('upgrade', (req, socket) => note(req) && socket.destroy())
  const udp = createSocket('udp4', () => reached.add('udp')).bind(0, '127.0.0.1')
  await once(udp, 'listening')
  const site = await listen((req, res) => {
    const send = (type, body) => res.writeHead(200, { 'content-type': type }).end(body)
    const ask = `fetch('${other.url}${req.url}').catch(() => {})`
    if (req.url === '/done') note(req)
    if (req.url === '/redirect') res.writeHead(302, { location: `${other.url}/redirect` }).end()
    else if (req.url === '/worker') send('text/javascript', `${ask}.then(() => postMessage(''))`)
    else if (req.url === '/service-worker') send('text/javascript', `oninstall = (event) => event.waitUntil(${ask})`)
    else send('text/html', page(other.url, udp.address().port))
  })
  const close = () => {
    for (const server of [other, udp, site]) server.close()
  }
  return { url: site.url.replace('127.0.0.1', 'localhost'), reached, close }
}
