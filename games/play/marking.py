"""Marks a sentence for the catalogues, where there is no Django. The site translates it later."""

__all__: list[str] = []


def gettext_noop(message: str) -> str:
    return message
