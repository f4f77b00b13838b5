"""Registering the extensions, without taking a name from a package that is using it."""

from functools import partial
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from ..annotations.chains import get_doc_chains, get_token_chains
from ..annotations.fitting import fit_entries_to_tokens
from ..annotations.quotes import get_doc_quotes, quote_key, set_chains_under_quotes, set_doc_quotes
from ..annotations.storage import DEFAULT_PREFIX, mention_key
from ..errors import CorefError

_PACKAGE = __name__.partition(".")[0]
_UNUSED = (None, None, None, None)  # default, method, getter, setter


def check_ownership(nlp: Language, prefix: str) -> None:
    """coreferee reserves the name merely by being installed; that alone is no reason to refuse."""
    chains = f"{prefix}_chains"
    for pipe, component in nlp.pipeline:
        meta = nlp.get_pipe_meta(pipe)
        ours = type(component).__module__.startswith(_PACKAGE)
        if not ours and (
            f"doc._.{chains}" in meta.assigns or (meta.factory, chains) == ("coreferee", "coref_chains")
        ):
            raise _taken(chains, f"the component '{pipe}'")
    resolved, quotes = f"{prefix}_resolved", f"{prefix}_quotes"
    for holder, name in ((Doc, chains), (Token, chains), (Doc, resolved), (Span, resolved), (Doc, quotes)):
        if holder.has_extension(name):
            extension: Any = holder.get_extension(name)
            if tuple(extension) != _UNUSED and not _is_ours(extension[2]):
                raise _taken(name, "another package")
    name = f"{prefix}_pleonastic"
    if Token.has_extension(name) and Token.get_extension(name) not in (_UNUSED, (False, None, None, None)):
        raise _taken(name, "another package")


def _is_ours(getter: Any) -> bool:
    return isinstance(getter, partial) and str(getattr(getter.func, "__module__", "")).startswith(_PACKAGE)


def _taken(name: str, owner: str) -> CorefError:
    return CorefError(
        f"The extension '{name}' belongs to {owner}. Remove it, or use other names with "
        'config={"extension_prefix": "my_coref"}.'
    )


def register_extensions(prefix: str = DEFAULT_PREFIX) -> None:
    """Adding the component does this. Call it yourself to read stored Docs without a pipeline."""
    name = f"{prefix}_chains"
    Doc.set_extension(
        name,
        getter=partial(get_doc_chains, prefix),
        setter=partial(set_chains_under_quotes, prefix),
        force=True,
    )
    Token.set_extension(name, getter=partial(get_token_chains, prefix), force=True)
    Token.set_extension(f"{prefix}_pleonastic", default=False, force=True)
    Doc.set_extension(f"{prefix}_resolved", getter=partial(get_resolved, prefix), setter=_ignore, force=True)
    Span.set_extension(f"{prefix}_resolved", getter=partial(get_resolved, prefix), force=True)
    getter, setter = partial(get_doc_quotes, prefix), partial(set_doc_quotes, prefix)
    Doc.set_extension(f"{prefix}_quotes", getter=getter, setter=setter, force=True)
    # `Doc.to_json` carries only entries whose extension is registered.
    for stored in (mention_key(prefix), quote_key(prefix), "coref_markup_v1"):
        Span.set_extension(stored, default=None, force=True)
    for stored in (mention_key(prefix), quote_key(prefix)):
        Doc.set_extension(stored, getter=partial(fit_entries_to_tokens, prefix), setter=_ignore, force=True)


def get_resolved(prefix: str, source: Doc | Span) -> str:
    """The getter of `coref_resolved`."""
    from ..rewriting.edits import resolve_text

    return resolve_text(source, prefix=prefix).text


def _ignore(doc: Doc, value: Any) -> None:
    """`Doc.from_json` sets whatever `to_json` was asked for; this text follows from the chains."""
