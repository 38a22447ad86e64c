import subprocess

from .programs import need

COMMAND = (
    "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost "
    "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
)


def make_certificate(folder):
    """Write a self-signed fullchain.pem and privkey.pem for localhost."""
    need("openssl")
    subprocess.run(COMMAND.split(), cwd=folder, check=True, capture_output=True)
