import os
import stat

import pytest

import foredeck
from foredeck import ForedeckError, Record
from foredeck.catalog.files import decode, write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def first_modes(monkeypatch):
    """The permissions of each file at the moment when it is made."""
    modes, real = [], os.open

    def watched(*arguments, **more):
        descriptor = real(*arguments, **more)
        modes.append(stat.S_IMODE(os.fstat(descriptor).st_mode))
        return descriptor

    monkeypatch.setattr(os, "open", watched)
    return modes


@posix
@pytest.mark.parametrize("permissions", [0o600, 0o400, 0o640, 0o666, 0o755], ids=oct)
@pytest.mark.parametrize("name", ["game.json", "link.json"])
def test_a_rewritten_file_keeps_its_permissions_and_is_never_more_open(tmp_path, first_modes, permissions, name):
    path = tmp_path / "game.json"
    path.write_text("old")
    path.chmod(permissions)
    (tmp_path / "link.json").symlink_to(path)
    Record.of(foredeck.new_game("elements", seed=1)).save(tmp_path / name)
    assert (Record.load(path).seed, mode(path)) == (1, permissions)
    assert [first & ~permissions for first in first_modes] == [0]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give a file away")
def test_a_rewritten_file_keeps_its_owner_and_group(tmp_path):
    path = tmp_path / "game.json"
    path.touch(0o640)
    os.chown(path, 1234, 5678)
    write_atomically(path, "new")
    assert (path.stat().st_uid, path.stat().st_gid, mode(path)) == (1234, 5678, 0o640)


@posix
def test_a_new_record_is_private_from_its_first_byte_unless_the_game_is_over(tmp_path, first_modes):
    game = foredeck.new_game("elements", seed=1)
    Record.of(game).save(tmp_path / "under way")
    game.concede(0)
    Record.of(game).save(tmp_path / "over")
    assert first_modes == [mode(tmp_path / "under way"), mode(tmp_path / "over")] == [0o600, 0o644]


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    write_atomically(path, "old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(ForedeckError, match="No space left on device"):
        write_atomically(path, "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("game.json", "old")]


@pytest.mark.parametrize("words", ["£", "€5 ×", "½ ñ ♠♥♦♣", "🂡🃏😀😀", "ÀÉÎÕÜ →", "Größe ñ ç", "Zoë’s “rules”", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_even_a_short_text_is_read_as_it_was_typed(words, encoding):
    data = f"ante = 2\nX = '{words}'\n".encode(encoding, "ignore")
    assert decode(data, "It") == data.decode(encoding)


def test_what_is_no_text_is_refused():
    with pytest.raises(ForedeckError, match="It is not text"):
        decode(b"\x89PNG\r\n\x1a\n\x81\x8d", "It")
