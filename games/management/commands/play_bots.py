from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots import trial

ROW = "{:<16}{:>7}{:>8}{:>14}{:>8}{:>14}{:>8}"


class Command(BaseCommand):
    help = "Play seeded bots on Beginner, under our score and a made-up one that pays for flags."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--games", type=int, default=trial.GAMES, help="games for each bot")
        parser.add_argument("--seed", type=int, default=trial.SEED)
        parser.add_argument("--save", action="store_true", help="keep the results for the chart")

    def handle(self, *args: Any, games: int, seed: int, save: bool, **options: Any) -> None:
        if games < 1:
            raise CommandError(f"--games must be at least 1, not {games}.")
        if save and (games, seed) != (trial.GAMES, trial.SEED):
            raise CommandError("The chart shows the default games and seed; --save takes no other.")
        tallies = trial.run(games, seed)
        self.stdout.write(f"{games:,} {trial.LEVEL.title} games for each bot, seed {seed}.")
        self.stdout.write("The flag-paying score is an illustration, not any real game's.\n\n")
        self.stdout.write(f"{'Points a move':>53}{'Points a game':>22}")
        self.stdout.write(ROW.format("Bot", "Wins", "Moves", *["Flag-paying", "Ours"] * 2))
        for tally in tallies:
            rates = [
                f"{points / each:.1f}"
                for each in (tally.moves, tally.games)
                for points in (tally.flag_paying, tally.ours)
            ]
            self.stdout.write(ROW.format(tally.bot, tally.wins, tally.moves, *rates))
        if save:
            trial.save(tallies)
