"""A throwaway certificate for a server on loopback."""

import subprocess

_COMMAND = (
    "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 "
    "-subj /CN=riposte -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
)


def certify(folder):
    """Writes a self-signed certificate and its key there, and returns their paths."""
    subprocess.run(_COMMAND.split(), cwd=folder, check=True, capture_output=True)
    return folder / "server.crt", folder / "server.key"
