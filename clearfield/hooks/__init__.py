"""The registries where apps meet. Each app fills them in its `ready()`."""
