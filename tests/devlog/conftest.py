import struct
import zlib
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.text import slugify

from clearfield.hooks import figures
from devlog.models import Article


@pytest.fixture
def write(db):
    """Makes articles, in a devlog emptied of the shipped one."""
    Article.objects.all().delete()

    def write(title="Hello", days_ago=1, **fields):
        defaults = {
            "slug": slugify(title),
            "summary": f"About {title}.",
            "body": "Some text.",
            "status": "published",
            "published_at": timezone.now() - timedelta(days=days_ago),
        }
        return Article.objects.create(title=title, **defaults | fields)

    return write


@pytest.fixture
def dial(monkeypatch):
    """A figure that shows the request's query."""
    figure = figures.Figure(
        render=lambda request: f"<p>Dial at {int(request.GET.get('turn', 0))}</p>",
        describe=lambda: '<p>A dial. <a href="/tips/">Turn it</a></p>',
        styles=("devlog/editor.css",),
    )
    monkeypatch.setitem(figures.registry, "dial", figure)


@pytest.fixture
def png():
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0\0")) + chunk(b"IEND", b"")
    )
