"""Set up .venv in the checkout, then show a demo, run the tests or lint. It needs only Python."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIPELINES = ("en_core_web_sm", "de_core_news_sm")
CONDA_CLIENTS = ("micromamba", "mamba", "conda")
LAYERS = "from importlinter.cli import lint_imports; raise SystemExit(lint_imports(no_cache=True))"
CHECKED = "dev,encoder,langchain,llama-index"
TORCH = "torch==2.13.0"
# For each task, the extras that it needs and the arguments of its Python commands.
TASKS = {
    "demo": ("train", [["scripts/demo.py"]]),
    "test": (f"{CHECKED},spark", [["-m", "pytest", "--numprocesses=2", "--dist=loadfile"]]),
    "lint": (
        CHECKED,
        [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"], ["-c", LAYERS]],
    ),
}


def succeeds(*command: object, quiet: bool = False) -> bool:
    try:
        return not subprocess.run(list(map(str, command)), cwd=ROOT, capture_output=quiet).returncode
    except OSError:
        return False


def ask(expression: str) -> str:
    """The value of an expression in the environment's Python."""
    code = f"import importlib.metadata, importlib.util, sysconfig; print({expression})"
    return subprocess.check_output([PYTHON, "-X", "utf8", "-c", code], encoding="utf-8").strip()


def say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)


def make_environment() -> None:
    if succeeds(PYTHON, "-m", "pip", "--version", quiet=True):
        return
    say(f"Making {VENV}")
    if not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit(f"Could not make {VENV}. Delete it, or on Debian and Ubuntu install python3-venv.")


def install_package(extras: str) -> None:
    """Install again only when the requirements have changed or the checkout has moved."""
    stamp = VENV / f"installed-{extras}"
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "setup.cfg").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == state:
        return
    say(f"Installing the package with [{extras}]")
    # Alone and first, so that pip can take a CPU build. A range takes the newest, with gigabytes of CUDA.
    first = [[TORCH]] if "encoder" in extras.split(",") else []
    for requirement in [*first, ["--editable", f".[{extras}]"]]:
        if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", *requirement):
            sys.exit(
                f"pip could not install {requirement[-1]}. Fix what it reports above and run this again."
            )
    stamp.write_text(state)


def install_pipeline(name: str) -> None:
    if ask(f"bool(importlib.util.find_spec({name!r}))") == "True":
        return
    say(f"Downloading {name}")
    if succeeds(PYTHON, "-m", "spacy", "download", name, quiet=True):
        return
    say("'spacy download' failed, so trying conda-forge")
    if not any(install_from_conda_forge(client, name) for client in filter(shutil.which, CONDA_CLIENTS)):
        sys.exit(
            f"Could not get {name}. Either let '{PYTHON} -m spacy download {name}' reach GitHub, "
            f"or put one of {', '.join(CONDA_CLIENTS)} on the PATH and let it reach conda-forge."
        )


def install_from_conda_forge(client: str, name: str) -> bool:
    major, minor = ask("importlib.metadata.version('spacy')").split(".")[:2]
    site_packages = Path(ask("sysconfig.get_path('purelib')"))
    with tempfile.TemporaryDirectory(dir=VENV) as folder:
        prefix = Path(folder) / "prefix"
        options = ["--yes", "--quiet", "--no-deps", "--override-channels", "--channel", "conda-forge"]
        package = f"spacy-model-{name}={major}.{minor}"
        if not succeeds(shutil.which(client), "create", "--prefix", prefix, *options, package):
            return False
        # Where the files land depends on the client, as the prefix has no Python.
        for metadata in prefix.rglob(f"{name}-*.dist-info"):
            shutil.rmtree(site_packages / metadata.name, ignore_errors=True)
            for part in (metadata, metadata.with_name(name)):
                part.rename(site_packages / part.name)
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for 'test', passed on to pytest")
    options = parser.parse_args()
    if options.arguments and options.task != "test":
        parser.error(f"'{options.task}' takes no arguments")
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("This needs Python 3.10 or later.")
    extras, commands = TASKS[options.task]
    make_environment()
    install_package(extras)
    if options.task != "lint":
        for name in PIPELINES:
            install_pipeline(name)
    if options.task == "test" and not (shutil.which("java") or os.environ.get("JAVA_HOME")):
        say("There is no Java here. The Spark tests need Java 17 or later")
    passed = [succeeds(PYTHON, *command, *options.arguments) for command in commands]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
