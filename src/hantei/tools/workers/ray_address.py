"""Checks a cluster's address in a few seconds. Ray itself would go on trying for minutes."""

import os
import socket
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from hantei._errors import HanteiError
from hantei._extras import require

FORMS = "Give ray://HOST:10001, or on one of the cluster's own machines HOST:6379 or auto."
_CLIENT_SCHEME = "ray://"
_START_ONE = "start one with: ray start --head"
_ANSWER_SECONDS = 4
# Ray speaks gRPC, so this opening of HTTP/2 gets an answer whose first frame holds settings.
_HTTP2_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\4\0\0\0\0\0"
_SETTINGS_FRAME = b"\4"
# The method and request with which Ray itself opens, on each of its two ports.
_CLIENT_PING = "/ray.rpc.RayletDriver/ClusterInfo", b"\x08\x06"
_GCS_PING = "/ray.rpc.NodeInfoGcsService/GetClusterId", b""
# A ping has no token, which a cluster may ask for. Ray sends the user's afterwards.
_METHOD_EXISTS = "OK", "UNAUTHENTICATED"
_TLS_FILES = "RAY_TLS_CA_CERT", "RAY_TLS_SERVER_KEY", "RAY_TLS_SERVER_CERT"


def checked_address(address: str) -> str:
    """The address for `ray.init`, once the right kind of Ray port has answered there."""
    if address == "auto":
        address = os.environ.get("RAY_ADDRESS") or "auto"
    endpoint = None if address == "auto" else _endpoint(address)
    for module in ("ray", "grpc"):
        require(module, '"ray[client]"', "--ray")
    if endpoint is None:
        found = _cluster_on_this_machine()
        return address if found is None else checked_address(found)
    if (cause := _why_no_grpc(endpoint)) is not None:
        raise _no_cluster(address, cause)
    _check_kind_of_port(address)
    return address


def answers(address: str) -> bool:
    return _why_no_grpc(_endpoint(address)) is None


def _endpoint(address: str) -> tuple[str, int]:
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if parts.hostname and parts.port and address.removeprefix(_CLIENT_SCHEME) == parts.netloc:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise HanteiError(f"{address!r} is not the address of a Ray cluster. {FORMS}")


def _cluster_on_this_machine() -> str | None:
    """What `auto` means to Ray, which may be the last address of a cluster that was killed."""
    try:
        from ray._private.services import get_ray_address_from_environment
    except ImportError:  # It is not public. Without it, `auto` only goes unchecked.
        return None
    try:
        return str(get_ray_address_from_environment("auto", None))
    except ConnectionError:
        raise HanteiError(
            f"No Ray cluster is running on this machine. Give ray://HOST:10001, or {_START_ONE}"
        ) from None


def _why_no_grpc(endpoint: tuple[str, int]) -> str | None:
    """A plain socket gives the cause in the system's own words, which gRPC does not."""
    try:
        with socket.create_connection(endpoint, _ANSWER_SECONDS) as connection:
            if _uses_tls():
                return None
            connection.sendall(_HTTP2_GREETING)
            with connection.makefile("rb") as answer:
                is_http2 = answer.read(4)[3:] == _SETTINGS_FRAME
            return None if is_http2 else "something else is listening there"
    except TimeoutError:
        return f"nothing came in {_ANSWER_SECONDS} seconds"
    except (OSError, UnicodeError) as error:
        return (getattr(error, "strerror", None) or str(error)).rstrip(".")


def _check_kind_of_port(address: str) -> None:
    target = address.removeprefix(_CLIENT_SCHEME)
    is_client = target != address
    wanted, other = (_CLIENT_PING, _GCS_PING) if is_client else (_GCS_PING, _CLIENT_PING)
    with _open_channel(target) as channel:
        status = _status_of(channel, *wanted)
        if status in _METHOD_EXISTS:
            return
        if status == "DEADLINE_EXCEEDED":
            raise _no_cluster(address, f"nothing came in {_ANSWER_SECONDS} seconds")
        if status == "UNAVAILABLE" and _uses_tls():
            raise _no_cluster(address, "RAY_USE_TLS is set, and no secure connection could be made")
        if _status_of(channel, *other) not in _METHOD_EXISTS:
            raise _no_cluster(address, "something else is listening there")
    if is_client:
        raise HanteiError(
            f"{target} is the cluster's GCS port, and ray:// needs its Ray Client port, which is "
            f"usually 10001. Or, on one of the cluster's own machines, give --ray {target}"
        )
    raise HanteiError(f"{target} is the cluster's Ray Client port. Give --ray ray://{target}")


def _open_channel(target: str) -> Any:
    import grpc

    options = [("grpc.enable_http_proxy", 0)]  # as Ray has it
    if not _uses_tls():
        return grpc.insecure_channel(target, options)
    try:
        files = [Path(os.environ[name]).read_bytes() for name in _TLS_FILES]
    except (KeyError, OSError):
        names = ", ".join(_TLS_FILES)
        raise HanteiError(f"With RAY_USE_TLS, each of these must name a file: {names}.") from None
    return grpc.secure_channel(target, grpc.ssl_channel_credentials(*files), options)


def _status_of(channel: Any, method: str, request: bytes) -> str:
    import grpc

    try:
        channel.unary_unary(method)(request, timeout=_ANSWER_SECONDS)
    except grpc.RpcError as error:
        return str(error.code().name)
    return "OK"


def _uses_tls() -> bool:
    return os.environ.get("RAY_USE_TLS", "0").lower() in ("1", "true")


def _no_cluster(address: str, cause: str) -> HanteiError:
    return HanteiError(
        f"No Ray cluster answers at {address}: {cause}. Check the address, or {_START_ONE}"
    )
