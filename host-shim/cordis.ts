/** The part of Cordis, DSH's plugin framework, that Sextant uses. No host package is imported. */

export type Dispose = () => unknown

export interface Context {
  /** A service, if this host has it now. */
  get<Service>(name: string): Service | undefined
  /** Runs `setup` whenever all the services are there, and undoes its effects when one goes. */
  inject(names: string[], setup: (ctx: Context) => void): Fiber
  plugin(plugin: unknown, config?: unknown): Fiber
  /** Runs `setup` now, and what it returns when this context is disposed. */
  effect(setup: () => Dispose, label?: string): Dispose
  on<Args extends unknown[]>(
    event: string,
    listener: (...args: Args) => unknown,
    options?: { prepend: boolean },
  ): Dispose
  emit(event: string): void
  logger(name: string): { warn(format: string, ...values: unknown[]): void }
}

export interface Fiber {
  dispose(): Promise<void>
}

export interface Row {
  options: { id?: string; name?: string; config?: Record<string, unknown> }
}

export interface Loader {
  import(name: string): Promise<unknown>
  entries?(): Iterable<Row>
  /** Settles when every row has started. */
  await?(): Promise<void>
}
