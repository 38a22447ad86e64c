"""Keeps every released import path working, through one table and one import hook."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

__all__: list[str] = []

# "module" leads to the module that it is now. "module:name" leads to the module that now holds
# that one name, or to "module:new_name".
OLD_PATHS = {
    "accounts.devices:label_of": "compat.device_labels",
    "accounts.privacy": "accounts.player_data",
    "clearfield.addresses": "clearfield.web.addresses",
    "clearfield.assets": "clearfield.server.assets",
    "clearfield.cards": "clearfield.web.cards",
    "clearfield.chores": "clearfield.hooks.chores",
    "clearfield.embeds": "clearfield.hooks.embeds",
    "clearfield.errors": "clearfield.web.errors",
    "clearfield.figures": "clearfield.hooks.figures",
    "clearfield.front": "clearfield.server.front",
    "clearfield.gate": "clearfield.server.gate",
    "clearfield.http": "clearfield.web.http",
    "clearfield.keeping": "clearfield.hooks.accounts",
    "clearfield.lanes": "clearfield.server.lanes",
    "clearfield.limits": "clearfield.web.limits",
    "clearfield.lockout": "clearfield.identity.lockout",
    "clearfield.logs": "clearfield.server.logs",
    "clearfield.long_work": "clearfield.server.long_work",
    "clearfield.middleware": "clearfield.web.middleware",
    "clearfield.modules": "clearfield.server.script_imports",
    "clearfield.modules:JOINED": "compat.joiner",
    "clearfield.modules:join": "compat.joiner",
    "clearfield.packing": "clearfield.identity.packing",
    "clearfield.personal": "clearfield.hooks.data_holders",
    "clearfield.players": "clearfield.identity.players",
    "clearfield.prose": "clearfield.words.prose",
    "clearfield.retired": "clearfield.identity.retired",
    "clearfield.sessions": "clearfield.identity.sessions",
    "clearfield.sizes": "clearfield.web.sizes",
    "clearfield.slugs": "clearfield.hooks.slugs",
    "clearfield.space": "clearfield.server.space",
    "clearfield.startup": "clearfield.server.startup",
    "clearfield.threads": "clearfield.hooks.threads",
    "clearfield.visitors": "clearfield.identity.visitors",
    "comments.merging": "comments.player_data",
    "comments.privacy": "comments.player_data",
    "comments.resending": "compat.comment_resending",
    "comments.store": "comments.bookkeeping",
    "comments.subscriptions": "comments.mail.subscriptions",
    "comments.writer_mail": "comments.mail.to_writers",
    "devlog.pasted": "devlog.text.pasted",
    "devlog.scripts": "devlog.text.scripts",
    "devlog.views:PAGE_SIZE": "devlog.finding.views",
    "devlog.views:index": "devlog.finding.views",
    "games.abandoned": "games.player_data.abandoned",
    "games.board.ahead": "games.play.ahead",
    "games.board.batch": "games.board.move_form",
    "games.board.machine_time": "games.play.machine_time",
    "games.board.moves": "games.play.moves",
    "games.board.play": "games.play.state",
    "games.board.positions": "games.play.positions",
    "games.board.store": "games.board.current_game",
    "games.board.stored": "games.play.session_format",
    "games.board.taps": "games.play.taps",
    "games.board.turns:NeedsLayout": "compat.turns",
    "games.board.turns:take_turn": "compat.turns",
    "games.challenges.keeping": "games.challenges.player_data",
    "games.clock": "games.play.clock",
    "games.history": "games.player_data.batches",
    "games.kinds": "games.play.kinds",
    "games.merging": "games.player_data.merging",
    "games.notation": "games.play.notation",
    "games.personal": "games.player_data",
    "games.puzzles.personal": "games.puzzles.player_data",
    "games.puzzles.verdicts": "compat.puzzle_verdicts",
    "games.races.course:seat": "compat.race_lobbies",
    "games.races.course:start": "compat.race_lobbies",
    "games.races.keeping": "games.races.player_data",
    "games.races.standings:draw": "compat.race_lobbies",
    "games.replays.access:SEALED": "compat.review_words",
    "games.replays.boards:counted": "compat.review_words",
    "games.review.store": "games.review.saved_reviews",
    "games.review.words:duration": "compat.review_words",
    "games.scores.my_games": "games.pages.my_games",
    "games.scores.my_games:DOWNLOADS": "games.pages.my_data",
    "games.scores.my_games:delete": "games.pages.my_data",
    "games.scores.my_games:download": "games.pages.my_data",
    "games.scores.personal": "games.player_data",
    "games.scores.urls": "games.pages.urls",
    "games.scores.views": "games.pages.scores",
    "games.solver.chains": "compat.solver_chains",
    "games.solver.endgame": "games.solver.guessing.endgame",
    "games.solver.guesses": "games.solver.guessing.guesses",
    "games.solver.hard": "games.solver.laying.hard",
    "games.solver.layouts": "games.solver.laying.layouts",
    "games.solver.outlook": "games.solver.guessing.outlook",
    "games.solver.phrases": "compat.solver_phrases",
    "games.solver.playthrough": "games.solver.laying.playthrough",
    "games.solver.regions": "games.solver.counting.regions",
    "games.solver.stages": "compat.solver_stages",
    "games.solver.tosses": "games.solver.guessing.tosses",
    "games.solver.weights": "games.solver.counting.weights",
    "games.solver.wording": "compat.solver_wording",
}

# For each module of today, the names that have left it.
_LEFT: dict[str, dict[str, str]] = {}
for _old, _new in OLD_PATHS.items():
    _module, _, _name = _old.partition(":")
    if _name:
        _LEFT.setdefault(OLD_PATHS.get(_module, _module), {})[_name] = _new


class _Moved(SourceFileLoader):
    """Gives the new module itself, so that both paths share one state."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[self.name] = import_module(OLD_PATHS[self.name])


class _WithNamesThatLeft(SourceFileLoader):
    """Loads a module as usual. A name that has left it is fetched only when it is asked for."""

    def exec_module(self, module: ModuleType) -> None:
        def fetch(name: str) -> Any:
            if name not in _LEFT[self.name]:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            home, _, new_name = _LEFT[self.name][name].partition(":")
            return getattr(import_module(home), new_name or name)

        super().exec_module(module)
        vars(module)["__getattr__"] = fetch
        if "__all__" in vars(module):
            vars(module)["__all__"] = [*module.__all__, *_LEFT[self.name]]  # for `import *`


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in OLD_PATHS and name not in _LEFT:
            return None
        spec = PathFinder.find_spec(name, path)
        if not spec or not spec.origin:
            return ModuleSpec(name, _Moved(name, __file__)) if name in OLD_PATHS else None
        if name in _LEFT:
            spec.loader = _WithNamesThatLeft(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
