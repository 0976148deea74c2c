"""`--ray`. Every address is a port of the loopback interface that the test has opened."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from hantei import __version__, _extras
from hantei.tools.workers import ray_address
from tests.playtest.planted import write_game
from tests.playtest.processes import has_ended, posix_only, wait_until

# Even with usage reporting off, Ray asks the metadata services of three clouds where it is
# running, unless this file in the home folder tells it.
PROVIDER_FILE, PROVIDER = "ray_bootstrap_config.yaml", "provider: {type: local}\n"
LOCAL_ONLY = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Otherwise it binds to, and looks for, the address of the interface that leads outside.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}
# It would ask one about any TPUs that it found, too.
HEAD = """
import socket, sys, ray
context = ray.init(
    "local", num_cpus=2, num_gpus=0, include_dashboard=False, object_store_memory=100_000_000,
    _node_ip_address="127.0.0.1", _temp_dir=sys.argv[1], resources={"TPU": 0},
)
# `ray.init` has no option for the Ray Client server that `ray start` would add.
node = ray._private.worker._global_node
with socket.create_server(("127.0.0.1", 0)) as free:
    port = node._ray_params.ray_client_server_port = free.getsockname()[1]
node.start_ray_client_server()
print("addresses", context.address_info["gcs_address"], port, flush=True)
sys.stdin.read()
"""
# The command, with a folder put first on the path of the cluster's Pythons.
WITH_PATH = """
import os, sys, ray, hantei.cli
path = os.pathsep.join(filter(None, [sys.argv.pop(1), os.environ.get("PYTHONPATH")]))
init, more = ray.init, {"env_vars": {"PYTHONPATH": path}}
ray.init = lambda *args, runtime_env, **rest: init(*args, runtime_env=runtime_env | more, **rest)
hantei.cli.main()
"""
# The command, kept from finding any cluster among this machine's processes.
WITHOUT_SEARCH = """
import ray._private.services, hantei.cli
ray._private.services.find_gcs_addresses = set
hantei.cli.main()
"""
IMPATIENT = """
import hantei.cli, hantei.tools.workers.ray_cluster as ray_cluster
ray_cluster._LOST_SECONDS = 2
hantei.cli.main()
"""
SOLVE = "level", "solve", "level.txt"


@pytest.fixture
def installed(monkeypatch):
    """Ray is not imported until an address has answered."""
    monkeypatch.setattr(_extras, "find_spec", lambda name: True)


@pytest.mark.parametrize("scheme", ["", "ray://"])
@pytest.mark.parametrize("state", ["closed", "silent", "other"])
def test_an_address_that_does_not_answer_is_refused(hantei, installed, monkeypatch, scheme, state):
    monkeypatch.setattr(ray_address, "_ANSWER_SECONDS", 0.1 if state == "silent" else 20)

    def answer():
        with server.accept()[0] as connection:
            connection.recv(100)
            connection.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        address = f"{scheme}127.0.0.1:{server.getsockname()[1]}"
        if state != "closed":
            server.listen()
        if state == "other":
            threading.Thread(target=answer).start()
        status, _, err = hantei("playtest", "paddle", "--ray", address)
    assert (status, os.listdir()) == (2, [])
    assert f"No Ray cluster answers at {address}" in err


@pytest.mark.parametrize("address", ["", "local", "127.0.0.1", "127.0.0.1:x", "ftp://127.0.0.1:0"])
def test_what_is_not_an_address_is_refused(hantei, address):
    status, _, err = hantei("playtest", "paddle", "--ray", address)
    assert (status, "is not the address of a Ray cluster" in err) == (2, True)


def test_without_ray_the_install_command_is_given(hantei, monkeypatch):
    monkeypatch.setattr(_extras, "find_spec", lambda name: None)
    status, _, err = hantei("level", "solve", "a.txt", "--ray", "auto")
    assert (status, '-m pip install "ray[client]"' in err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["", "ray://"])
@pytest.mark.parametrize("cause", ["something else is listening", "nothing came in"])
def test_another_grpc_server_is_refused(hantei, installed, monkeypatch, scheme, cause):
    grpc = pytest.importorskip("grpc")
    is_silent, done = cause == "nothing came in", threading.Event()
    monkeypatch.setattr(ray_address, "_ANSWER_SECONDS", 0.5 if is_silent else 20)

    class Silent(grpc.GenericRpcHandler):
        def service(self, _):
            return grpc.unary_unary_rpc_method_handler(lambda *_: done.wait() and b"")

    server = grpc.server(ThreadPoolExecutor(1), [Silent()] * is_silent)
    address = f"{scheme}127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    try:
        status, _, err = hantei(*SOLVE, "--ray", address)
    finally:
        done.set()
        server.stop(0).wait()
    assert (status, f"No Ray cluster answers at {address}: {cause}" in err) == (2, True)


def local_environment(home):
    Path(home, PROVIDER_FILE).write_text(PROVIDER)
    environment = {name: value for name, value in os.environ.items() if name != "RAY_ADDRESS"}
    return environment | LOCAL_ONLY | dict.fromkeys(["HOME", "RAY_TMPDIR", "TMPDIR"], str(home))


@pytest.mark.slow
def test_auto_is_refused_with_no_cluster_or_one_that_was_killed(tmp_path):
    pytest.importorskip("ray")

    def message():
        command = [sys.executable, "-c", WITHOUT_SEARCH, *SOLVE, "--ray", "auto"]
        environment = local_environment(tmp_path) | {"RAY_ADDRESS": ""}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
        assert done.returncode == 2
        return done.stderr

    assert "No Ray cluster is running on this machine" in message()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        (tmp_path / "ray").mkdir(exist_ok=True)
        (tmp_path / "ray/ray_current_cluster").write_text(address)
        assert f"No Ray cluster answers at {address}" in message()


@dataclass
class Cluster:
    gcs: str
    client: str
    environment: dict

    def start(self, folder, *arguments, python=("-m", "hantei")):
        command = [sys.executable, *python, *map(str, arguments), "--json"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=folder, env=self.environment, text=True, **pipes)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def new_cluster():
    pytest.importorskip("ray")
    # A short path, as Ray's sockets go in it.
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as home:
        environment = local_environment(home)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        command = [sys.executable, "-c", HEAD, home]
        with subprocess.Popen(command, env=environment, text=True, **pipes) as head:
            _, gcs, port = next(
                each for each in head.stdout if each.startswith("addresses")
            ).split()
            assert gcs.startswith("127.0.0.1:")
            wait_until(lambda: is_listening(int(port)))
            yield Cluster(gcs, f"127.0.0.1:{port}", environment)
            head.communicate(timeout=120)


@pytest.fixture(scope="module")
def cluster():
    with new_cluster() as shared:
        yield shared


def results(process, folder):
    out, err = process.communicate(timeout=900)
    assert out and "Traceback" not in err, err
    files = {file.name: file.read_bytes() for file in folder.glob("playtest/game/*")}
    return process.returncode, json.loads(out), files


def game_that_waits(folder):
    """Seed 1 waits if there is a file `wait`, once it has written to the file `told`."""
    flag, told = folder / "wait", folder / "told"
    told.touch()
    waits = (
        f"if self.game.steps == 5 and os.path.exists({str(flag)!r}):\n"
        f"    os.remove({str(flag)!r})\n"
        f"    words = f'{{os.getpid()}} {{os.getppid()}} {{counter.__file__}}'\n"
        f"    open({str(told)!r}, 'w').write(words)\n"
        "    time.sleep(600)"
    )
    game = write_game(folder / "game", "exception", "waits", "crushed", waits=("update", waits))
    return ("playtest", game, "--runs", 3, "--steps", 200, "--timeout", 900), flag, told


@pytest.mark.slow
@posix_only
def test_a_cluster_that_loses_a_worker_gives_the_same_results(cluster, tmp_path):
    playtest, flag, told = game_that_waits(tmp_path)
    without = results(cluster.start(tmp_path, *playtest), tmp_path)
    assert (without[0], len(without[1]["failures"]), len(without[1]["notes"])) == (1, 1, 1)
    for address in (cluster.gcs, f"ray://{cluster.client}"):
        shutil.rmtree(tmp_path / "playtest")
        told.write_text("")
        flag.touch()
        process = cluster.start(tmp_path, *playtest, "--ray", address)
        worker, ray_worker, module = wait_until(told.read_text, process).split(" ", 2)
        os.kill(int(ray_worker), signal.SIGKILL)
        assert results(process, tmp_path) == without
        assert not Path(module).is_relative_to(tmp_path)  # It ran the copy that was sent.
        assert has_ended(worker)


@pytest.mark.slow
@posix_only
def test_levels_get_the_same_answers_and_leave_no_files(cluster, tmp_path):
    (tmp_path / "level.txt").write_text("P.o.G\n#####\n")
    there, here = (
        results(cluster.start(tmp_path, *SOLVE, "gone.txt", "--workers", 1, *more), tmp_path)
        for more in (["--ray", cluster.gcs], [])
    )
    assert there == here
    assert [each["solved"] for each in here[1]["levels"]] == [True, False]
    assert list(Path(cluster.environment["TMPDIR"]).glob("hantei-*")) == []


@pytest.mark.slow
@posix_only
def test_ctrl_c_keeps_what_was_found_and_ends_the_work(cluster, tmp_path):
    playtest, flag, told = game_that_waits(tmp_path)
    flag.touch()
    process = cluster.start(tmp_path, *playtest, "--workers", 1, "--ray", cluster.gcs)
    worker = wait_until(told.read_text, process).split()[0]
    process.send_signal(signal.SIGINT)
    status, report, _ = results(process, tmp_path)
    assert (status, report["interrupted"], len(report["failures"])) == (1, True, 1)
    wait_until(lambda: has_ended(worker))


@pytest.mark.slow
@posix_only
def test_what_was_found_is_kept_when_the_cluster_is_stopped(tmp_path):
    playtest, flag, told = game_that_waits(tmp_path)
    flag.touch()
    with new_cluster() as own:
        flags = "--workers", 1, "--ray", own.gcs
        process = own.start(tmp_path, *playtest, *flags, python=("-c", IMPATIENT))
        worker = wait_until(told.read_text, process).split()[0]
    status, report, files = results(process, tmp_path)
    assert (status, len(report["failures"]), "1-exception.replay" in files) == (2, 1, True)
    wait_until(lambda: has_ended(worker))


@pytest.mark.slow
@posix_only
def test_a_port_of_the_wrong_kind_is_named_with_the_right_address(cluster, tmp_path):
    for address, kind, advice in [
        (f"ray://{cluster.gcs}", "GCS port", f"--ray {cluster.gcs}"),
        (cluster.client, "Ray Client port", f"--ray ray://{cluster.client}"),
    ]:
        process = cluster.start(tmp_path, *SOLVE, "--ray", address)
        err = process.communicate(timeout=60)[1]
        assert process.returncode == 2
        assert f"is the cluster's {kind}" in err and advice in err


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    ("found", "code"),
    [("1.0.0", "__version__ = '1.0.0'"), ("none", "raise ModuleNotFoundError(name='hantei')")],
)
def test_a_cluster_needs_this_version_of_hantei(cluster, tmp_path, found, code):
    (tmp_path / "level.txt").write_text("P.G\n###\n")
    (tmp_path / "other").mkdir()
    (tmp_path / "other/hantei.py").write_text(code)
    python = "-c", WITH_PATH, tmp_path / "other"
    process = cluster.start(tmp_path, *SOLVE, "--ray", cluster.gcs, python=python)
    out, err = process.communicate(timeout=300)
    assert (process.returncode, out) == (2, "")
    assert f"needs hantei {__version__}, and one has {found}." in err
