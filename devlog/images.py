"""Tells an image's format from its bytes. None of these formats can carry script."""

import hashlib
import re

MAX_BYTES = 5 * 1024 * 1024

# The extension that we serve a format under -> its media type, and how its files begin.
FORMATS = {
    "png": ("image/png", rb"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    "jpg": ("image/jpeg", rb"\xff\xd8\xff"),
    "gif": ("image/gif", rb"GIF8[79]a"),
    "webp": ("image/webp", rb"RIFF....WEBPVP8[ LX]"),
    "avif": ("image/avif", rb"\0\0..ftypavi[fs]"),
}


def name_for(content: bytes) -> str:
    """A file name that changes with the content, so that browsers may keep it for good."""
    for extension, (_, start) in FORMATS.items():
        if re.match(start, content, re.DOTALL):
            if not _whole(extension, content):
                raise ValueError("This image is cut short or damaged. Save it again.")
            return f"{hashlib.sha256(content).hexdigest()[:24]}.{extension}"
    raise ValueError("This file is not a PNG, JPEG, GIF, WebP or AVIF image.")


def media_type(name: str) -> str:
    return FORMATS[name.rpartition(".")[2]][0]


def _whole(extension: str, content: bytes) -> bool:
    """Whether the format's closing part is there. Cameras append data of their own after it."""
    match extension:
        case "png":
            return b"IEND\xaeB`\x82" in content
        case "jpg":
            return b"\xff\xd9" in content
        case "gif":
            return b"\0;" in content[13:]
        case "webp":
            return int.from_bytes(content[4:8], "little") + 8 <= len(content)
    return b"mdat" in content
