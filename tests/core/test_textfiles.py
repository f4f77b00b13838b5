import io

import pytest

from spacy_coref_rules.core.textfiles import byte_lines, decode, replacing
from spacy_coref_rules.errors import CorefError

TEXT = "Zoë’s café was „groß“.\r\nShe sold it…\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_are_recognised(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_lines_are_streamed_in_any_encoding(encoding):
    stream = io.BufferedReader(io.BytesIO("Zoë’s\r\ncafé…\rsold\n".encode(encoding)))
    assert [decode(line) for line in byte_lines(stream)] == ["Zoë’s\r\n", "café…\r", "sold\n"]


def test_a_control_character_does_not_garble_utf8():
    assert decode(f"{TEXT}It\x92s gone.".encode()) == f"{TEXT}It\x92s gone."


def test_unreadable_bytes_raise():
    with pytest.raises(CorefError, match="Save it as UTF-8"):
        decode(b"abc\x81\x8d")


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("out.txt", "old")]


def test_a_finished_write_keeps_links_and_permissions(tmp_path):
    path, link = tmp_path / "out.txt", tmp_path / "link.txt"
    path.write_text("old")
    path.chmod(0o600)
    link.symlink_to(path)
    with replacing(link) as draft:
        draft.write_text("new")
    assert link.is_symlink() and path.read_text() == "new" and path.stat().st_mode & 0o777 == 0o600
