"""Turns an uploaded logo into a square tile, and that tile into each icon."""

from io import BytesIO
from typing import IO

from PIL import Image, ImageDraw, ImageOps, ImageStat, UnidentifiedImageError

__all__: list[str] = []

SIDE = 512
MOST_PIXELS = 25_000_000
# Each icon's side. The names are those of the site's own icons, and one for the header and tab.
ICONS = {"small": 96, "apple": 180, "192": 192, "512": 512, "maskable": 512}

_FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "ICO"]
_SMOOTH = Image.Resampling.LANCZOS


def tile(upload: IO[bytes]) -> bytes:
    """An opaque square PNG with no metadata. Raises ValueError with a sentence for the owner."""
    logo = _read(upload)
    opacity = logo.getchannel("A")
    if not (drawn := opacity.getbbox()):
        raise ValueError("This picture is wholly transparent.")
    if opacity.point(lambda value: 255 - value).getbbox():
        # It will stand on light and dark headers alike, so it needs a ground of its own.
        is_light = ImageStat.Stat(logo.convert("L"), opacity).mean[0] > 170
        return _png(_centred(logo.crop(drawn), 0.86, "#1a1a1a" if is_light else "white"))
    return _png(_centred(logo, 1, logo.getpixel((0, 0))))


def icon(tile: bytes, name: str) -> bytes:
    picture = Image.open(BytesIO(tile)).convert("RGBA")
    if name == "maskable":
        # A phone may cut away all but a circle four fifths as wide.
        picture = _centred(picture, 0.6, picture.getpixel((0, 0)))
    elif name != "apple":  # iOS rounds the corners itself
        corners = Image.new("L", picture.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, SIDE, SIDE), SIDE // 5, 255)
        picture.putalpha(corners)
    return _png(picture.resize((ICONS[name], ICONS[name]), _SMOOTH))


def _read(upload: IO[bytes]) -> Image.Image:
    try:
        picture: Image.Image = Image.open(upload, formats=_FORMATS)
        picture.draft(None, (SIDE, SIDE))
        if picture.width * picture.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        ImageOps.exif_transpose(picture, in_place=True)
        if picture.mode == "I;16":
            picture = picture.point(lambda grey: grey / 256)
        picture = picture.convert("RGBA")
        picture.thumbnail((2 * SIDE, 2 * SIDE), _SMOOTH)
    except UnidentifiedImageError:
        message = "This is not a PNG, JPEG, GIF, WebP, AVIF or ICO picture. Export it as a PNG."
        raise ValueError(message) from None
    except Image.DecompressionBombError:
        message = f"This picture has over {MOST_PIXELS // 10**6} million pixels. Scale it down."
        raise ValueError(message) from None
    except Exception as error:  # Pillow's decoders share no kind of error.
        raise ValueError("This picture is cut short or damaged. Save it again.") from error
    return picture


def _centred(
    logo: Image.Image, share: float, ground: str | float | tuple[int, ...] | None
) -> Image.Image:
    scale = SIDE * share / max(logo.size)
    width, height = (max(1, round(side * scale)) for side in logo.size)
    fitted, square = logo.resize((width, height), _SMOOTH), Image.new("RGB", (SIDE, SIDE), ground)
    square.paste(fitted, ((SIDE - width) // 2, (SIDE - height) // 2), fitted)
    return square


def _png(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()
