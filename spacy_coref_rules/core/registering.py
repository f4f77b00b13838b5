"""Registering the package's methods without importing them."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from spacy.util import registry


def register_lazily(registrar: str, package: str, names: dict[str, str]) -> None:
    """Register `coref_rules.NAME.v1` for each module NAME of a package, given its class or its function."""
    for name, member in names.items():
        make = _maker(f"{package}.{name}", member)
        make.__module__ = registrar
        registry.misc.register(f"coref_rules.{name}.v1", func=make)


def _maker(module: str, member: str) -> Callable[[], Any]:
    def make() -> Any:
        method = getattr(import_module(module), member)
        return method() if isinstance(method, type) else method

    return make
