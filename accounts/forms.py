from django import forms
from django.utils.translation import gettext_lazy

__all__ = ["CodeForm", "ConfirmForm", "NewCodeForm", "PasskeyForm"]


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=200,
        error_messages={
            "required": gettext_lazy("Type your recovery code, or paste a sign-in link."),
            "max_length": gettext_lazy("That is too long to be a recovery code or a sign-in link."),
        },
    )


class ConfirmForm(forms.Form):
    token = forms.CharField(max_length=40)
    decline = forms.BooleanField(required=False)
    switch = forms.BooleanField(required=False)


class NewCodeForm(forms.Form):
    # How many codes the page knew of. A reload must not replace the one just written down.
    seen = forms.IntegerField(required=False, min_value=0)
    ask = forms.BooleanField(required=False)


class PasskeyForm(forms.Form):
    credential = forms.CharField(
        max_length=20_000, error_messages={"required": gettext_lazy("Passkeys need JavaScript.")}
    )
