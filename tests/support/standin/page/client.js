/** The slots that 0.2 adds, in a plain frame over DSH's page. `window.declareSlots()` brings them in. */

window.__ModuleLoader__.load({
  id: 'standin-page',
  factory(require) {
    const { createElement: h, useState, useSyncExternalStore } = require('react')
    const ROW = { entryKey: 'dsh-sextant#sextant' }
    const children = {
      main: { kind: 'keyed', scope: 'root' },
      'sidebar.panellist': { kind: 'list', scope: 'root' },
      'plugins.row.config': { kind: 'keyed', scope: 'root' },
    }
    const surface = { position: 'fixed', pointerEvents: 'auto', background: 'var(--dsw-alias-bg-base)' }

    function Frame({ slots, renderSlot }) {
      const [open, setOpen] = useState()
      const panels = useSyncExternalStore(
        (changed) => slots.subscribe('sidebar.panellist', changed),
        () => slots.entries('sidebar.panellist'),
      )
      const button = (id, ...content) =>
        h('button', { key: id, type: 'button', onClick: () => setOpen(id) }, ...content)
      const icon = (id) => renderSlot('sidebar.panellist', { size: 16, active: open === id }, { only: id })
      const row = (view) => renderSlot('plugins.row.config', { view }, ROW)
      const plugins = () => h('div', { style: { padding: 24 } }, h('p', null, row('summary')), row('page'))
      return [
        h(
          'nav',
          { key: 'list', 'aria-label': 'Panels', style: { ...surface, left: 16, bottom: 120 } },
          panels.map(({ options: { id, label } }) => button(id, icon(id), label())),
          button('plugins', 'Plugins page'),
        ),
        open &&
          h(
            'main',
            { key: 'main', style: { ...surface, inset: '0 0 0 280px', overflow: 'auto' } },
            open === 'plugins' ? plugins() : renderSlot('main', {}, { entryKey: open }),
          ),
      ]
    }

    return {
      inject: ['slots'],
      apply({ slots }) {
        // The composer tells its controls only which session they are in.
        const registry = Object.getPrototypeOf(slots)
        const { register } = registry
        registry.register = function (options, Control) {
          const bare = ({ session: _session, input: _input, ...props }) => h(Control, props)
          return register.call(this, options, options.name === 'conversation.input.left' ? bare : Control)
        }

        const frame = { name: 'shell.overlay', id: 'standin', children }
        window.declareSlots = () =>
          void slots.inject(frame.name, () => slots.register(frame, (props) => h(Frame, { ...props, slots })))
        if (!location.hash.includes('undeclared')) window.declareSlots()
      },
    }
  },
})
