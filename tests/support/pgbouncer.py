"""A throwaway PgBouncer on loopback, which asks for a password and offers TLS as services do."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import make_url

from tests.support.certificates import certify

PROGRAM = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
MODES = ("session", "transaction", "statement")
PASSWORD = "open@sesame: 100%/?#&é"

_CONFIG = """
[databases]
* = host={server.host} port={server.port} user={server.username}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
pool_mode = {mode}
auth_type = scram-sha-256
auth_file = users.txt
client_tls_sslmode = prefer
client_tls_cert_file = server.crt
client_tls_key_file = server.key
ignore_startup_parameters = options
log_connections = 0
log_disconnections = 0
logfile = log
; A session is wiped after each transaction, so that whatever relies on one fails every time.
server_reset_query_always = 1
"""


@dataclass(frozen=True)
class PgBouncer:
    port: int
    certificate: Path

    def before(self, database_url):
        """Returns the URL that reaches that database through this PgBouncer."""
        url = make_url(database_url).set(port=self.port, password=PASSWORD)
        return url.render_as_string(hide_password=False)


@contextmanager
def pgbouncer(server_url, mode):
    with TemporaryDirectory() as name:
        folder, port = Path(name), _free_port()
        _configure(folder, make_url(server_url), port, mode)
        # PgBouncer refuses to run as root.
        user = "nobody" if os.getuid() == 0 else None
        for path in [folder, *folder.iterdir()] if user else []:
            shutil.chown(path, user)
        command = [PROGRAM, "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=folder, user=user, stderr=subprocess.DEVNULL) as process:
            try:
                _wait_until_up(process, port, folder / "log")
                yield PgBouncer(port, folder / "server.crt")
            finally:
                process.kill()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _configure(folder, server, port, mode):
    (folder / "pgbouncer.ini").write_text(_CONFIG.format(server=server, port=port, mode=mode))
    (folder / "users.txt").write_text(f'"{server.username}" "{PASSWORD}"\n', encoding="utf-8")
    (folder / "log").touch()
    certify(folder)


def _wait_until_up(process, port, log):
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.02)
            raise RuntimeError(f"PgBouncer did not start: {log.read_text()}")


def main(mode="", *command):
    server = os.environ.get("TEST_DATABASE_URL")
    if not (server and mode in MODES and command):
        sys.exit(f"Usage: scripts/with-postgres scripts/with-pgbouncer {'|'.join(MODES)} COMMAND")
    if not PROGRAM:
        sys.exit("This needs Debian's pgbouncer package.")
    with pgbouncer(server, mode) as pooler:
        return subprocess.call(
            command, env=os.environ | {"TEST_DATABASE_URL": pooler.before(server)}
        )


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
