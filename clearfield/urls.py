from django.conf import settings
from django.contrib import admin
from django.urls import include, path

from . import views
from .appearance import views as appearance
from .words import choosing

admin.site.site_header = admin.site.site_title = settings.SITE_NAME

urlpatterns = [
    path("", include("games.urls")),
    path("", include("devlog.urls")),
    path("comments/", include("comments.urls")),
    path("account/", include("accounts.urls")),
    path("privacy/", views.privacy, name="privacy"),
    path("language/", choosing.choose, name="language"),
    path("words/<slug:language>.js", choosing.script_words, name="script-words"),
    path("healthz", views.healthz, name="healthz"),
    path("favicon.ico", views.favicon, name="favicon"),
    path("appearance/<slug:name>.png", appearance.icon, name="own-icon"),
    path("appearance/<slug:name>.css", appearance.stylesheet, name="own-stylesheet"),
    path("admin/mail/", admin.site.admin_view(views.test_mail), name="test-mail"),
    path("admin/", include("dashboard.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "clearfield.web.errors.bad_request"
handler403 = "clearfield.web.errors.forbidden"
handler404 = "clearfield.web.errors.not_found"
handler500 = "clearfield.web.errors.server_error"
