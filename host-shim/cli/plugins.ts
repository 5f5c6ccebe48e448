import { type Command, UsageError } from './command.ts'

export const plugins: Command = {
  usage: [],
  run() {
    throw new UsageError('unknown subcommand')
  },
}
