"""The sentences around a proof: where to look, guesses, verdicts on a move, and names."""

from collections.abc import Iterator

from games.solver.steps import ReasonStep, as_percent

from .shared import Shared

__all__: list[str] = []


class Remarks(Shared):
    def percent(self, chance: float) -> str:
        """A chance that is not certain, never rounded into a certainty."""
        return self._percent(as_percent(chance))

    def pattern_name(self, key: str) -> str:
        t = self.t
        if key.startswith("reduced-"):
            # Translators: A pattern, such as 1-2-1, that shows once known mines are subtracted.
            text = t.pgettext("pattern", "Reduced %(digits)s")
            return text % {"digits": key.removeprefix("reduced-")}
        return {
            "one-number": t.pgettext("pattern", "One number"),
            "hole": t.pgettext("pattern", "Hole"),
            # Translators: Two numbers that share three squares.
            "triangle": t.pgettext("pattern", "Triangle"),
            "two-numbers": t.pgettext("pattern", "Two numbers"),
            "corner": t.pgettext("pattern", "Corner"),
            # Translators: Several numbers, where each one tells about the next.
            "chain": t.pgettext("pattern", "Chain"),
            "counter": t.pgettext("pattern", "Mine counting"),
            # Translators: A chord presses a number to uncover the squares around it.
            "chording": t.pgettext("pattern", "Chords"),
        }.get(key, key)

    def remark(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        match step.kind:
            case "look":
                yield self.at(self._look(step), step.squares("number"))
            case "wrong-flag":
                yield t.gettext("You have a wrong flag.")
            case "start":
                yield t.gettext("The first square that you uncover is never a mine.")
                # Translators: A ticked square has a check mark drawn on it.
                yield self.at(t.gettext("Try the ticked square."), step.squares("safe"))
                yield from self._unflag(step)
            case "over":
                yield t.gettext("This game is over, so there is nothing more to work out.")
            case "none-safe":
                yield t.gettext("No square is certainly safe.")
            case "uncertain":
                text = t.gettext("That square could be a mine, or it could be safe.")
                yield self.at(text, step.squares("played"))
            case "tangled":
                # Translators: A position is the board as it stands now.
                yield t.gettext("This position is too hard to work out in time.")
            case "chord":
                yield from self._chord(step)
            case kind if kind.startswith("guess"):
                yield from self._guess(step)
            case kind if kind.startswith("was-"):
                yield from self._verdict(step)
            case _:
                raise ValueError(f"There is no step of the kind {step.kind!r}.")

    def _look(self, step: ReasonStep) -> str:
        t, numbers = self.t, len(step.squares("number"))
        if step.counts["counter"]:
            # Translators: The mine counter is the figure above the board.
            return t.gettext("Look at the mine counter.")
        if numbers == 1:
            return t.gettext("Look at the circled square.")
        return t.gettext("Look at the circled numbers.")

    def _guess(self, step: ReasonStep) -> Iterator[str]:
        t, square = self.t, step.squares("guess")
        if step.kind == "guess-rough":
            # Translators: A position is the board as it stands now.
            yield t.gettext("This position is too hard to work out in time.")
            text = t.gettext("You could try the square marked “?”, but it may be a mine.")
            yield self.at(text, square)
            yield from self._unflag(step)
            return
        yield t.gettext("Nothing is certain, so you have to guess.")
        if step.kind == "guess-ask":
            yield t.gettext("Which square would you try?")
            return
        yield self.at(t.gettext("Try the square marked “?”."), square)
        # Translators: %(chance)s is such as "33%", or "less than 1%".
        text = t.gettext("The chance of a mine there is %(chance)s.")
        yield text % {"chance": self._percent(step.counts["percent"])}
        match step.kind:
            case "guess-safest":
                yield t.gettext("No square is safer.")
            case "guess-toss":
                yield t.gettext(
                    "No later number can take that risk away, so waiting will not help."
                )
            case "guess-ending":
                yield t.gettext("It is not the safest square, but it gives the best chance to win.")
                # Translators: %(chance)s is such as "33%", or "less than 1%".
                text = t.gettext("With perfect play, your chance to win is %(chance)s.")
                yield text % {"chance": self._percent(step.counts["wins"])}
            case _:
                # Translators: "It" is the square that the hint suggests.
                yield t.gettext("It is not the safest square, but it helps more with later moves.")
        yield from self._unflag(step)

    def _unflag(self, step: ReasonStep) -> Iterator[str]:
        if step.counts.get("flagged"):
            yield self.t.gettext("Take your flag off that square first.")

    def _verdict(self, step: ReasonStep) -> Iterator[str]:
        t, played = self.t, step.squares("played")
        match step.kind:
            case "was-mine":
                # Translators: The numbers proved that the square just uncovered was a mine.
                yield self.at(t.gettext("Your square had to be a mine."), played)
                return
            case "was-unjudged":
                # Translators: "Your square" is the one that the player uncovered.
                text = t.gettext("It would take too long to work out the risk on your square.")
                yield self.at(text, played)
                if step.counts["needless"]:
                    yield t.gettext("Another square was certainly safe.")
                return
            case "was-needless":
                yield t.gettext("You did not need to guess: another square was certainly safe.")
            case _:
                yield t.gettext("You had to guess.")
        # Translators: %(chance)s is such as "33%", or "less than 1%".
        text = t.gettext("The chance of a mine on your square was %(chance)s.")
        yield self.at(text % {"chance": self._percent(step.counts["percent"])}, played)
        match step.kind:
            case "was-safest":
                yield t.gettext("No square was safer.")
            case "was-toss":
                yield t.gettext("No later number could have taken that risk away.")
            case "was-close":
                yield t.gettext("That was almost as safe as the safest square.")
            case "was-riskier":
                # Translators: "It" is the chance of a mine, and %(chance)s such as "33%".
                text = t.gettext("On the safest square, marked “?”, it was %(chance)s.")
                text %= {"chance": self._percent(step.counts["best"])}
                yield self.at(text, step.squares("guess"))

    def _chord(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        # Translators: %(number)s is the digit in a square with a circle round it.
        text = t.gettext("You pressed the circled %(number)s to uncover the squares around it.")
        yield text % {"number": self.named(step.counts["number"], step.squares("number"))}
        # Translators: Use the players' word for a chord, which is not about music.
        yield t.gettext("That move is called a chord.")
        if not step.squares("wrong"):
            yield t.gettext("A flag next to that number was wrong, so the chord hit a mine.")
        yield from self._one_or_more(
            step.squares("wrong"),
            t.gettext("The crossed-out flag was wrong, so the chord hit a mine."),
            t.gettext("The crossed-out flags were wrong, so the chord hit a mine."),
        )
        if step.counts.get("unproved"):
            yield t.gettext("Flag a square only when the numbers prove that it is a mine.")
        elif step.counts.get("proved"):
            yield t.gettext("The next steps show how you could have known.")

    def _percent(self, figure: int) -> str:
        t = self.t
        if not figure:
            # Translators: This stands for %(chance)s in other sentences.
            text = t.gettext("less than %(figure)s%%")
        elif figure == 100:
            # Translators: This stands for %(chance)s in other sentences.
            text = t.gettext("more than %(figure)s%%")
        else:
            # Translators: This stands for %(chance)s in other sentences.
            text = t.gettext("%(figure)s%%")
        return text % {"figure": min(99, max(1, figure))}
