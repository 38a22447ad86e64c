"""Numbers for files and the owner's pages. Visitors read those of `clearfield.words.formats`."""


def seconds(milliseconds: int) -> str:
    """Cut to hundredths, never rounded up, as a stopwatch does."""
    whole, hundredths = divmod(milliseconds // 10, 100)
    return f"{whole}.{hundredths:02}"
