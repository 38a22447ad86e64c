"""Articles as a folder of Markdown files: our own export, or a Jekyll or Hugo site."""
