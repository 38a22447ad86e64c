"""What a release offered and the site has stopped using. The site never imports this package.

Programs reach these names by their released paths, which clearfield/old_paths.py leads here.
"""
