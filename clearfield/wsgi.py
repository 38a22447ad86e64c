import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clearfield.settings")
_django = get_wsgi_application()
_BOUNDARY = re.compile(r';\s*boundary=(?:"[^"]*"|[^;]*)', re.IGNORECASE)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Django trusts a request's charset before any middleware runs, and crashes on an odd one.
    # Everything here is UTF-8, so only a boundary matters.
    if ";" in (kind := environ.get("CONTENT_TYPE", "")):
        environ["CONTENT_TYPE"] = kind.partition(";")[0] + "".join(_BOUNDARY.findall(kind)[:1])
    return _django(environ, start_response)
