import { commands, type Command } from '../ui/commands';

export function commandsOf(...ids: string[]): Command[] {
  return ids.flatMap((id) => commands.value.filter((command) => command.id === id));
}
