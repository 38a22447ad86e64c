"""What lets the site be installed: its manifest, its worker, and the pages that it keeps."""
