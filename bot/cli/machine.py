"""Provides TLS certificates and checks the processor, before any library needs them."""

import os
import ssl
from pathlib import Path

import certifi

from rules.errors import Refusal

# These are Linux's names for the instructions that x86-64-v2 adds.
_X86_64_V2 = {"cx16", "lahf_lm", "pni", "popcnt", "sse4_1", "sse4_2", "ssse3"}


def provide_certificates() -> None:
    """Gives Mozilla's certificate authorities to a Python with none, such as python.org's on macOS.

    OpenSSL reads the variable, so this serves Discord, PostgreSQL and any other connection.
    """
    if not ssl.get_default_verify_paths().cafile:
        os.environ.setdefault("SSL_CERT_FILE", certifi.where())


def check_processor() -> None:
    """Refuses a processor on which importing NumPy or libvips would kill the process.

    Only Linux is asked, since such a processor is nearly always a virtual server's.
    """
    try:
        lines = Path("/proc/cpuinfo").read_text(errors="replace").splitlines()
    except OSError:
        return
    flags = next((set(line.split()) for line in lines if line.startswith("flags")), set())
    # The flag `lm` marks x86-64. Other processors list other instructions.
    if "lm" in flags and not flags >= _X86_64_V2:
        raise Refusal("processor-old")
