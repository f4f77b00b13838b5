"""A saved component: meta.json, then KEY.bin or a folder KEY/ for each stage that has data."""

from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import srsly

from ..core.packing import FORMAT_VERSION, check_version
from ..core.stages import Stored, StoredInFolder
from ..errors import CorefError, ModelError

_STAGE_KEYS = ("mentions", "pleonastic", "constraints", "selector", "linker")
Reader = Callable[[str], bytes]  # gives a file's content by its relative path


def to_files(stages: Mapping[str, Any], lang: str, exclude: set[str]) -> dict[str, bytes]:
    """The content of each file, by its relative path."""
    files = {}
    for key in (key for key in stages if key not in exclude):
        if isinstance(stages[key], StoredInFolder):
            with TemporaryDirectory() as folder:
                stages[key].to_disk(Path(folder))
                for path in filter(Path.is_file, sorted(Path(folder).rglob("*"))):
                    files[f"{key}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
        elif isinstance(stages[key], Stored):
            files[f"{key}.bin"] = stages[key].to_bytes()
    meta = {"format": FORMAT_VERSION, "lang": lang, "files": sorted(files)}
    return {"meta.json": srsly.json_dumps(meta).encode(), **files}


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """Put the files in a folder, and nowhere else."""
    for name, data in files.items():
        if ".." in Path(name).parts or Path(name).anchor:
            raise ValueError(f"the file {name!r} lies outside its folder")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def load(component: str, stages: Mapping[str, Any], lang: str, read: Reader, exclude: set[str]) -> set[str]:
    """Give the stages their saved data, and return the keys of those that had some."""
    try:
        meta = srsly.json_loads(read("meta.json"))
        check_version(meta["format"])
        if meta["lang"] != lang:
            raise ModelError(
                f"The saved '{component}' is for '{meta['lang']}', but the pipeline is for '{lang}'. "
                "Load it into a pipeline of its own language."
            )
        key_of = {name: name.partition("/")[0].removesuffix(".bin") for name in meta["files"]}
        _check_names(component, meta["files"], key_of, {*_STAGE_KEYS, *stages})
        storing = {key for key, stage in stages.items() if isinstance(stage, Stored | StoredInFolder)}
        wanted = set(key_of.values()) & storing - exclude
        # Every file is read before any stage changes.
        files = {name: read(name) for name, key in key_of.items() if key not in exclude}
        for key in sorted(wanted):
            if isinstance(stages[key], StoredInFolder):
                with TemporaryDirectory() as folder:
                    write_files({name: files[name] for name in files if key_of[name] == key}, Path(folder))
                    stages[key].from_disk(Path(folder, key))
            else:
                stages[key].from_bytes(files[f"{key}.bin"])
        return wanted
    except CorefError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(
            f"The saved '{component}' is damaged ({error!r}). Save or install it again."
        ) from error


def _check_names(component: str, names: list[str], key_of: Mapping[str, str], stages: set[str]) -> None:
    """A stage that the list no longer names would get the bundled data in place of the user's."""
    for name, count in Counter(names).items():
        if count > 1 or key_of[name] not in stages:
            problem = "twice" if count > 1 else f"which is the file of no stage ({', '.join(sorted(stages))})"
            raise ModelError(
                f"The saved '{component}' is damaged: its meta.json lists {name!r}, {problem}. "
                "Correct the name, or save or install it again."
            )
