"""A proof as a hint: first where to look, then a question, and only then the answer."""

from dataclasses import replace

from .steps import ReasonStep, make_step

__all__: list[str] = []

ANSWERS = ("safe", "mine", "wrong")


def lead_in(proof: tuple[ReasonStep, ...]) -> tuple[ReasonStep, ...]:
    """The steps before a proof. They settle no square."""
    first = proof[0]
    if first.kind == "unexplained":
        return ()
    numbers = tuple(sorted({at for step in proof for at in step.squares("number")}))
    counting = any(step.kind.startswith("counter") for step in proof)
    look = make_step("look", {"counter": int(counting)}, number=() if counting else numbers)
    if first.kind not in ("safe", "mines", "counter-safe", "counter-mines"):
        return (look,)
    kind = "counter-ask" if first.kind.startswith("counter") else "ask"
    marks = {mark: first.squares(mark) for mark in ("number", "doubt")}
    return look, make_step(kind, first.counts, **marks)


def with_answer(proof: tuple[ReasonStep, ...]) -> tuple[ReasonStep, ...]:
    """The proof, ending in a step that marks all that there is to do."""
    found = {m: tuple(sorted(at for step in proof for at in step.squares(m))) for m in ANSWERS}
    if any(proof[-1].squares(mark) != squares for mark, squares in found.items()):
        numbers = tuple(sorted({at for step in proof for at in step.squares("number")}))
        return *proof, make_step("answer", {"to-do": 1}, number=numbers, **found)
    return *proof[:-1], replace(proof[-1], counts={**proof[-1].counts, "to-do": 1})
