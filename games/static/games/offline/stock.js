// Fills shelves with no-guess boards. The server may send fewer at a time than were asked for.
import { kindOf, read, shelfOf, write } from "./storage.js";

export async function topUp(post, choices, most) {
  for (const choice of choices) {
    const held = () => read(shelfOf(choice)) ?? [];
    while (held().length < most) {
      const answer = await post({ level: choice.level, kind: kindOf(choice), count: most - held().length });
      const boards = answer.ok ? (await answer.json()).boards : [];
      if (!boards.length || !write(shelfOf(choice), [...held(), ...boards].slice(0, most))) return;
    }
  }
}
