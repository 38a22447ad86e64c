"""The ways to an article: lists, tags, years and search."""
