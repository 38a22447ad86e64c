"""What is served of an image: upright, of a size for the web, and with no metadata."""

from io import BytesIO
from random import Random

import pytest
from django.core.management import call_command
from PIL import ExifTags, Image, ImageCms, ImageSequence, PngImagePlugin

from devlog import images, models, upgrade

from .test_admin import upload

pytestmark = pytest.mark.usefixtures("write")

PLACE = "Ada's house"


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def location(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: PLACE}
    return exif.tobytes()


def sideways(kind):
    """64 wide and 32 high as stored. Turned upright, its red half is at the top."""
    image = Image.new("RGB", (64, 32), "blue")
    image.paste("red", (0, 0, 32, 32))
    return saved(image, kind, exif=location(6))


def assert_upright_and_clean(content):
    image = Image.open(BytesIO(content))
    assert image.size == (32, 64)
    assert image.convert("RGB").getpixel((28, 8))[0] > 200
    assert image.convert("RGB").getpixel((4, 56))[2] > 200
    assert not image.getexif()
    assert PLACE.encode() not in content


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
def test_a_photo_is_served_upright_and_without_its_location(admin_client, client, write, kind):
    article = write(body=upload(admin_client, sideways(kind)).text)

    response = client.get(article.first_image)

    assert_upright_and_clean(response.content)
    assert response["Content-Type"] == f"image/{kind.replace('HEIF', 'JPEG').lower()}"
    assert 'width="32" height="64"' in article.html


def hiding_places():
    plain, other = Image.new("RGB", (8, 8), "red"), Image.new("RGB", (8, 8), "blue")
    text, private = PngImagePlugin.PngInfo(), PngImagePlugin.PngInfo()
    text.add_text("Where", PLACE)
    private.add(b"whRe", PLACE.encode())
    for kind in ("JPEG", "WEBP", "AVIF"):
        yield saved(plain, kind, xmp=PLACE.encode())
    for kind in ("JPEG", "GIF"):
        yield saved(plain, kind, comment=PLACE)
    for kind in ("JPEG", "PNG", "GIF", "WEBP", "AVIF"):
        yield saved(plain, kind) + PLACE.encode()
    for chunks in (text, private):
        yield saved(plain, "PNG", pnginfo=chunks)
    yield saved(plain, "MPO", save_all=True, append_images=[other], exif=location())


@pytest.mark.parametrize("content", list(hiding_places()), ids=lambda content: "")
@pytest.mark.parametrize("clean", [images.for_the_web, images.without_metadata])
def test_no_other_note_in_a_file_is_served(clean, content):
    assert PLACE.encode() in content
    assert PLACE.encode() not in clean(content).content


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG", "AVIF"])
def test_an_animation_loses_its_notes_and_keeps_its_frames(kind):
    first, *rest = (Image.new("RGB", (16, 16), colour) for colour in ("red", "blue", "white"))
    options = {"duration": [100, 200, 300], "loop": 0, "comment": PLACE, "exif": location()}

    clean = images.for_the_web(saved(first, kind, save_all=True, append_images=rest, **options))

    frames = ImageSequence.all_frames(Image.open(BytesIO(clean.content)))
    assert [frame.info["duration"] for frame in frames] == [100, 200, 300]
    assert PLACE.encode() not in clean.content


def test_a_12_mb_photo_is_taken_and_made_small(admin_client):
    noise = Image.frombytes("RGB", (3000, 2250), Random(1).randbytes(3000 * 2250 * 3))
    content = saved(noise, "JPEG", quality=100)
    assert len(content) > 12 * 2**20

    assert upload(admin_client, content, path="add/").status_code == 302

    image = models.Image.objects.get()
    assert (image.width, image.height) == (2000, 1500)
    assert len(image.content) < len(content) / 5


def test_colours_transparency_and_a_long_screenshots_width_survive():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    tall = Image.new("RGBA", (400, 3000), (9, 9, 9, 0))
    grey = Image.new("I;16", (4, 4), 128 * 256)

    tall, grey = (
        Image.open(BytesIO(images.for_the_web(content).content))
        for content in (
            saved(tall, "PNG", exif=location(), icc_profile=profile),
            saved(grey, "PNG", exif=location()),
        )
    )

    assert (tall.size, tall.getpixel((0, 0))[3]) == ((400, 3000), 0)
    assert tall.info["icc_profile"] == profile
    assert grey.getpixel((0, 0)) == (128, 128, 128)


def test_a_small_file_of_too_many_pixels_is_refused(admin_client):
    assert (
        "too many pixels" in upload(admin_client, saved(Image.new("1", (9000, 9000)), "PNG")).text
    )


@pytest.mark.parametrize(
    ("size", "shown"), [((16382, 3928), (2000, 479)), ((4000, 4000), (2000, 2000))]
)
def test_a_large_jpeg_is_served_small_however_light_its_file(size, shown):
    picture = images.for_the_web(saved(Image.new("L", size), "JPEG"))

    assert Image.open(BytesIO(picture.content)).size == (picture.width, picture.height) == shown


def test_a_sound_file_that_is_too_large_is_not_called_damaged():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Note", "a" * 2**21, zip=True)
    files = [
        saved(Image.new("RGB", (5100, 5100)), "WEBP", method=0),
        saved(Image.new("RGB", (8, 8)), "PNG", pnginfo=notes),
    ]

    for content in files:
        with pytest.raises(ValueError, match=r"too many pixels|too large"):
            images.for_the_web(content)


def stored_by_the_first_release(name, content):
    [image] = models.Image.objects.bulk_create([models.Image(name=name, content=content)])
    return image.get_absolute_url()


@pytest.mark.parametrize("extension", ["jpg", "png", "webp", "avif"])
def test_an_image_of_an_earlier_release_keeps_its_address_and_loses_its_location(client, extension):
    original = sideways(images.FORMATS[extension][1])
    address = stored_by_the_first_release(f"old.{extension}", original)

    served = client.get(address).content

    assert_upright_and_clean(served)
    assert images.name_for(served).endswith(extension)
    assert bytes(models.Image.objects.get().content) == original


@pytest.mark.parametrize("extension", ["jpg", "png", "webp", "avif"])
@pytest.mark.parametrize("left_by_the_second_release", [{}, {"width": 0, "clean_copy": b""}])
def test_a_stored_image_past_the_limits_of_an_upload_is_served(
    client, monkeypatch, extension, left_by_the_second_release
):
    monkeypatch.setattr(images, "MAX_SIDE", 1)
    monkeypatch.setattr(images, "MAX_JPEG_SAMPLES", -1)
    original = sideways(images.FORMATS[extension][1])
    with pytest.raises(ValueError, match="too many pixels"):
        images.for_the_web(original)
    address = stored_by_the_first_release(f"old.{extension}", original)
    models.Image.objects.update(**{"width": None} | left_by_the_second_release)

    upgrade.catch_up()

    assert_upright_and_clean(client.get(address).content)
    assert images.name_for(original).endswith(extension)  # as importing an export needs


def test_a_stored_animation_past_the_limits_of_an_upload_keeps_its_frames(client):
    first, second = (Image.new("RGB", (2100, 2000), colour) for colour in ("red", "blue"))
    original = saved(first, "PNG", save_all=True, append_images=[second], exif=location())
    with pytest.raises(ValueError, match="too many pixels"):
        images.for_the_web(original)

    served = client.get(stored_by_the_first_release("old.png", original)).content

    assert Image.open(BytesIO(served)).n_frames == 2
    assert PLACE.encode() not in served


def test_an_unreadable_stored_image_is_withheld_only_if_it_may_hold_a_location(client, png):
    assert (
        client.get(stored_by_the_first_release("a.jpg", sideways("JPEG")[:-40])).status_code == 404
    )
    assert client.get(stored_by_the_first_release("a.png", png[:-12])).content == png[:-12]


def test_an_upgrade_renders_stored_articles_again_without_calling_them_edited(write):
    address = stored_by_the_first_release("old.jpg", sideways("JPEG"))
    article = write(body=f"**注意：**左 ![a]({address})")
    models.Article.objects.update(html="<p>Old</p>", markup_version=1)

    call_command("migrate", "devlog", verbosity=0)

    upgraded = models.Article.objects.get(pk=article.pk)
    assert "<strong>注意：</strong>" in upgraded.html
    assert 'width="32" height="64"' in upgraded.html
    assert upgraded.updated_at == article.updated_at


@pytest.mark.parametrize("marker", [b"\xe0", b"\xe2", b"\xee"])
def test_a_makers_own_segment_in_a_jpeg_is_not_served(marker):
    plain = saved(Image.new("RGB", (60, 40)), "JPEG")
    noted = plain[:2] + b"\xff" + marker + b"\x00\x0851.5 N" + plain[2:]

    assert images.for_the_web(plain).content == plain
    assert b"51.5 N" not in images.for_the_web(noted).content
