"""Every choice that an owner makes comes from the environment; docs/deploy.md lists them."""

from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ

from . import config

django_stubs_ext.monkeypatch()
env = environ.Env()

BASE_DIR = Path(__file__).resolve().parent.parent
IN_CHECKOUT = (BASE_DIR / "manage.py").exists()
DATA_DIR = Path(
    env.str("CLEARFIELD_DATA_DIR", "")
    or (BASE_DIR / "data" if IN_CHECKOUT else "~/.local/share/clearfield")
).expanduser()
DATA_DIR = DATA_DIR.resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SITE_NAME = env.str("CLEARFIELD_SITE_NAME", "Clearfield")
OWNER_NAME = env.str("CLEARFIELD_OWNER_NAME", SITE_NAME)
OWNER_EMAIL = env.str("CLEARFIELD_OWNER_EMAIL", "")
PUBLIC_URL = env.str("CLEARFIELD_PUBLIC_URL", "").rstrip("/")
TRUSTED_PROXIES = [
    ip_network(proxy.strip(), strict=False)
    for proxy in env.list("CLEARFIELD_TRUSTED_PROXIES", default=[])
]
THREADS = env.int("CLEARFIELD_THREADS", 2)
SITEMAP_PAGES = ["/", "/how-to-play/", "/tips/", "/daily/", "/scores/", "/import/", "/devlog/"]

DEBUG = env.bool("CLEARFIELD_DEBUG", False)
SECRET_KEY = env.str("CLEARFIELD_SECRET_KEY", "") or config.secret_key(DATA_DIR)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

INSTALLED_APPS = [
    "clearfield",
    "games",
    "devlog",
    "comments",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "clearfield.middleware.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "clearfield.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "clearfield.middleware.GuardMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
ROOT_URLCONF = "clearfield.urls"
WSGI_APPLICATION = "clearfield.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"] if IN_CHECKOUT else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["clearfield.templatetags.site"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {"default": config.database(env.str("DATABASE_URL", ""), DATA_DIR, THREADS)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The admin looks for Django's session middleware by class; ours stands in for it.
SILENCED_SYSTEM_CHECKS = ["admin.E410"]
SESSION_ENGINE = "clearfield.sessions"
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "clearfield.errors.csrf_failure"
CSRF_COOKIE_HTTPONLY = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
MAX_REQUEST_BYTES = 256 * 1024
MAX_ADMIN_REQUEST_BYTES = 10 * 1024 * 1024

if mail_url := env.str("CLEARFIELD_EMAIL_URL", ""):
    globals().update(env.email_url_config(mail_url))
SENDS_MAIL = bool(mail_url and OWNER_EMAIL)
DEFAULT_FROM_EMAIL = env.str("CLEARFIELD_EMAIL_FROM", OWNER_EMAIL)
EMAIL_TIMEOUT = 20

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
# `serve` prepares hashed files; every other way in reads them straight from the apps.
SERVING = env.bool("CLEARFIELD_SERVING", False)
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = not SERVING
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {
        "BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"
        if SERVING
        else "django.contrib.staticfiles.storage.StaticFilesStorage"
    },
}

LANGUAGE_CODE = "en"
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "plain",
        }
    },
    "root": {"handlers": ["stdout"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}},
}
