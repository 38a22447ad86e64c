"""The addresses of one page in each language, as search engines are told them."""

from django.conf import settings

__all__: list[str] = []


def versions(url: str) -> dict[str, str]:
    """By `hreflang`. The plain address serves whichever language its reader has."""
    return {"x-default": url} | {code: f"{url}?lang={code}" for code, _ in settings.LANGUAGES}
