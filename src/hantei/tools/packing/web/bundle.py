"""Many files as one download. The page unpacks it, so the host need not compress anything.

A bundle is a line of JSON, a list of names with sizes, and then the files end to end. The browser
undoes gzip. Most of the runtime is in Zstandard, which is smaller, and which Python then undoes.
"""

import gzip
import json
from collections.abc import Mapping


def joined(files: Mapping[str, bytes]) -> bytes:
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return b"".join([index, b"\n", *(files[name] for name in names)])


def bundle(files: Mapping[str, bytes]) -> bytes:
    return gzip.compress(joined(files), mtime=0)
