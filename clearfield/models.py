from django.db import models


class Usage(models.Model):
    """How often one visitor or address has done one limited thing in the current window."""

    key = models.CharField(primary_key=True, max_length=120)
    count = models.IntegerField()
    ends = models.BigIntegerField(db_index=True, help_text="Seconds since 1970.")

    def __str__(self) -> str:
        return self.key
