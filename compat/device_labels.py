from django.http import HttpRequest
from django.utils import translation

from accounts import device_names

__all__: list[str] = []


def label_of(request: HttpRequest) -> str:
    """Such as "Firefox on Android"."""
    with translation.override("en"):
        return device_names.worded(device_names.label(request))
