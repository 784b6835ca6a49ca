"""A real JupyterHub with throwaway accounts, set up by the commands in docs/hub.md."""

import json
import os
import pwd
import re
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

import psutil

ROOT = Path(__file__).parents[2]
OPT_IN = "SEARCHLAB_TEST_HUB"


def obstacle():
    """Why no hub may be started here, or None."""
    if os.environ.get(OPT_IN) != "1":
        return f"this adds system accounts for a while: set {OPT_IN}=1 to allow it"
    if not hasattr(os, "geteuid") or os.geteuid() != 0:
        return "only root on Linux can add the accounts"
    return None


def free_ports(count):
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


class Classroom:
    def __init__(self, folder, cleanup):
        self.cleanup, self.folder = cleanup, folder
        self.prefix, self.state = folder / "env", folder / "state"
        self.group = f"sl{secrets.token_hex(4)}"
        self.port, self.hub_port = free_ports(2)
        self.address = f"http://hub.localhost:{self.port}"
        self.passwords = {}

    def commands(self, heading):
        """The last block of shell commands under a heading of the manual."""
        manual = (ROOT / "docs/hub.md").read_text()
        section = manual.split(f"\n## {heading}\n")[1].split("\n## ")[0]
        return (
            re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[-1]
            .replace("/opt/searchlab", str(self.prefix))
            .replace("/var/lib/searchlab", str(self.state))
            .replace("searchlab-students", self.group)
        )

    def follow(self, heading):
        command = ["bash", "-e", "-o", "pipefail", "-c", self.commands(heading)]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def install(self, settings):
        self.cleanup.callback(subprocess.run, ["groupdel", self.group])
        self.follow("Install")
        for_playwright = {"LabApp": {"expose_app_in_browser": True}}
        overrides = {f"@jupyterlab/{name.replace('/', ':')}": v for name, v in settings.items()}
        for name, content in [
            ("etc/jupyter/jupyter_server_config.json", for_playwright),
            ("share/jupyter/lab/settings/overrides.d/tests.json", overrides),
        ]:
            (self.prefix / name).write_text(json.dumps(content))
            (self.prefix / name).chmod(0o644)

    def new_name(self):
        """A name that no account has. An account made under it is removed at the end."""
        name = f"sl{secrets.token_hex(6)}"
        assert name not in {account.pw_name for account in pwd.getpwall()}
        self.cleanup.callback(remove_account, name)
        return name

    def older_account(self):
        """An account from before the class, with a home that anyone can read."""
        name = self.new_name()
        self.passwords[name] = secrets.token_urlsafe()
        subprocess.run(["useradd", "--create-home", "--key", "HOME_MODE=0755", name], check=True)
        subprocess.run(["chpasswd"], input=f"{name}:{self.passwords[name]}", text=True, check=True)
        return name

    def enroll(self, names):
        (self.state / "class.txt").write_text("\n".join(names))
        self.follow("Add a class")
        lines = (self.state / "passwords.txt").read_text().split()
        self.passwords |= dict(line.split(":") for line in lines)

    def start(self):
        options = (
            f" --JupyterHub.bind_url=http://127.0.0.1:{self.port}"
            f" --JupyterHub.hub_port={self.hub_port} --JupyterHub.subdomain_host={self.address}"
            f" --PAMAuthenticator.allowed_groups={self.group}"
        )
        with (self.state / "hub.log").open("w") as log:
            command = ["bash", "-e", "-c", self.commands("Start").strip() + options]
            self.hub = psutil.Popen(command, stdout=log, stderr=log)
        self.cleanup.callback(self.stop)
        for _ in range(600):
            assert self.hub.poll() is None, self.log()
            if "JupyterHub is now running" in self.log():
                return
            time.sleep(0.2)
        raise TimeoutError(self.log())

    def stop(self):
        if self.hub.poll() is None:
            family = [self.hub, *self.hub.children(recursive=True)]
            self.hub.terminate()
            with suppress(psutil.TimeoutExpired):
                self.hub.wait(30)
            end(family)

    def log(self):
        return (self.state / "hub.log").read_text()

    def log_in(self, page, name, password=None):
        page.set_default_timeout(120_000)
        page.goto(self.address)
        page.fill("#username_input", name)
        page.fill("#password_input", password or self.passwords[name])
        page.click("#login_submit")


def home_of(name):
    return Path(pwd.getpwnam(name).pw_dir)


def processes_of(name):
    uid = pwd.getpwnam(name).pw_uid
    return [p for p in psutil.process_iter(["uids"]) if p.info["uids"].real == uid]


def run_as(name, *command):
    command = ["runuser", "-u", name, "--", *command]
    return subprocess.run(command, cwd="/", capture_output=True, text=True)


def status_of(address):
    try:
        with build_opener(ProxyHandler({})).open(address) as answer:
            return answer.status
    except OSError as error:
        return error.code


def end(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    psutil.wait_procs(processes, timeout=3)


def remove_account(name):
    with suppress(KeyError):  # it was never made
        end(processes_of(name))
        subprocess.run(["userdel", "--force", "--remove", name], capture_output=True, check=True)


def chromium():
    names = "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "the hub's test needs Chromium on the PATH"
    return path


@contextmanager
def classroom(settings):
    """Yield an installed hub that has no students and is not yet started."""
    assert not obstacle(), obstacle()
    with TemporaryDirectory(prefix="hub", dir="/tmp") as folder, ExitStack() as cleanup:
        os.chmod(folder, 0o755)
        room = Classroom(Path(folder), cleanup)
        room.install(settings)
        yield room
