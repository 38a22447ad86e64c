"""Who is asking: sessions, visitors and players."""
