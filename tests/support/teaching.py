"""Gives the site, in this process, a few words of a language and no others."""

from babel.messages import Catalog, mofile

RUSSIAN = {"Accept-Language": "ru"}


def teach_russian(settings, folder, words):
    """`words` leads from English to Russian, with tuples for plurals."""
    catalogue = Catalog(locale="ru", fuzzy=False)
    for english, russian in words.items():
        catalogue.add(english, russian)
    (folder := folder / "locale").joinpath("ru/LC_MESSAGES").mkdir(parents=True)
    with (folder / "ru/LC_MESSAGES/django.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    settings.LANGUAGES = [("en", "English"), ("ru", "Русский")]
    settings.LOCALE_PATHS = [folder]
