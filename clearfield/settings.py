"""Every choice that an owner makes comes from the environment; docs/deploy.md lists them."""

from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from django.urls import reverse_lazy

from . import config
from .words import catalogues

django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
IN_CHECKOUT = (BASE_DIR / "manage.py").exists()
DATA_DIR = config.data_dir(
    "CLEARFIELD_DATA_DIR", BASE_DIR / "data" if IN_CHECKOUT else Path("~/.local/share/clearfield")
)

SITE_NAME = config.text("CLEARFIELD_SITE_NAME", "Clearfield")
OWNER_NAME = config.text("CLEARFIELD_OWNER_NAME", SITE_NAME)
OWNER_EMAIL = config.mailboxes("CLEARFIELD_OWNER_EMAIL")
PUBLIC_URL = config.origin("CLEARFIELD_PUBLIC_URL")
TRUSTED_PROXIES = config.networks(
    "CLEARFIELD_TRUSTED_PROXIES", "127.0.0.1 ::1" if PUBLIC_URL else ""
)
# A second thread has work while the first waits for PostgreSQL. On SQLite the two only take turns.
THREADS = config.count("CLEARFIELD_THREADS", 1 if config.is_sqlite("DATABASE_URL") else 2)
SEND_AHEAD = config.flag("CLEARFIELD_SEND_AHEAD", default=True)
ABANDONED_DAYS = config.number("CLEARFIELD_ABANDONED_DAYS", 0)
SPEED_LIMIT = config.number("CLEARFIELD_SPEED_LIMIT", 20)
EMBED_ORIGINS = config.origins("CLEARFIELD_EMBED_HOSTS")
SITEMAP_PAGES = [
    reverse_lazy(name)
    for name in [
        "games:home",
        "games:how_to_play",
        "games:tips",
        "games:learn",
        "games:puzzles",
        "games:daily",
        "games:scores",
        "games:import",
        "devlog:index",
    ]
]
# Not an owner's setting: `serve` puts its --host here, for itself and its workers.
SERVING = config.text("CLEARFIELD_SERVING")

DEBUG = config.flag("CLEARFIELD_DEBUG")
SECRET_KEY = config.secret_key("CLEARFIELD_SECRET_KEY", DATA_DIR)
SECRET_KEY_FALLBACKS = config.old_secret_keys("CLEARFIELD_OLD_SECRET_KEY", DATA_DIR, SECRET_KEY)
ALLOWED_HOSTS = config.hosts(PUBLIC_URL, SERVING)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
SECURE_HSTS_INCLUDE_SUBDOMAINS = config.flag("CLEARFIELD_HSTS_SUBDOMAINS")
SECURE_HSTS_PRELOAD = config.flag("CLEARFIELD_HSTS_PRELOAD")

INSTALLED_APPS = [
    "clearfield",
    "games",
    "games.challenges",
    "games.puzzles",
    "games.races",
    "games.review",
    "games.together",
    "devlog",
    "comments",
    "accounts",
    "dashboard",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
    "axes",
]
MIDDLEWARE = [
    "clearfield.server.front.FrontMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "clearfield.web.middleware.StaticFilesMiddleware",
    "clearfield.web.middleware.CompressionMiddleware",
    "clearfield.web.middleware.PolicyMiddleware",
    "clearfield.words.choosing.LanguageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "clearfield.identity.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "clearfield.web.middleware.GuardMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "accounts.middleware.SignOutMiddleware",
    "axes.middleware.AxesMiddleware",
    "devlog.middleware.PagesMiddleware",
]
ROOT_URLCONF = "clearfield.urls"
WSGI_APPLICATION = "clearfield.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"] if IN_CHECKOUT else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "clearfield.templatetags.site",
                "clearfield.templatetags.words",
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "clearfield.templatetags.remembered",
                "template_partials.templatetags.partials",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {"default": config.database("DATABASE_URL", DATA_DIR, THREADS)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

SILENCED_SYSTEM_CHECKS = [
    "admin.E410",  # looks for Django's session middleware by class; ours stands in for it
    "security.W005",  # HSTS for subdomains and preloading are the owner's choice
    "security.W021",
]
SESSION_ENGINE = "clearfield.identity.sessions"
SESSION_SERIALIZER = "clearfield.identity.packing.PackedJSON"
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "clearfield.web.errors.csrf_failure"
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
FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES  # a larger upload waits on disk
MAX_ADMIN_REQUEST_BYTES = 10 * 1024 * 1024

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ["UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword"]
]
# By sender, never by user name, which would let anyone lock the owner out.
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_CLIENT_IP_CALLABLE = "clearfield.identity.lockout.sender"
AXES_LOCKOUT_CALLABLE = "clearfield.identity.lockout.refuse"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "user_agent"]  # masked in the log

globals().update(_mail := config.mail("CLEARFIELD_EMAIL_URL", OWNER_EMAIL))
SENDS_MAIL = bool(_mail)
DEFAULT_FROM_EMAIL = config.mailbox("CLEARFIELD_EMAIL_FROM", OWNER_EMAIL)
EMAIL_TIMEOUT = 20

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
# `serve` prepares hashed files; every other way in reads them straight from the apps.
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = DEBUG or not SERVING
WHITENOISE_ALLOW_ALL_ORIGINS = False
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {
        "BACKEND": "clearfield.server.assets.MinifyingStorage"
        if SERVING
        else "django.contrib.staticfiles.storage.StaticFilesStorage"
    },
}

LANGUAGE_CODE = "en"
# The owner's own catalogues come last, and so correct ours.
CATALOGUES = [
    (BASE_DIR if IN_CHECKOUT else BASE_DIR / "clearfield") / "locale",
    DATA_DIR / "locale",
]
CATALOGUE_VERSION = catalogues.version(CATALOGUES)
LANGUAGES = catalogues.languages(CATALOGUES)
LOCALE_PATHS = [DATA_DIR / "compiled" / CATALOGUE_VERSION]
LANGUAGE_COOKIE_NAME = "language"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if DEBUG else "clearfield.server.logs.DiscreetFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            # Other commands, such as dumpdata, keep standard output for their results.
            "stream": "ext://sys.stdout" if SERVING else "ext://sys.stderr",
            "formatter": "plain",
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}},
}
