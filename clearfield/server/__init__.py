"""Running the site: starting up, static files, logs, and sharing a worker between requests."""
