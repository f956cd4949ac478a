"""The cache never misses an edit, and survives failures, kills and races."""

import os
import signal
import subprocess
import sys
import time

import pytest

from spicule import cache
from spicule.errors import ToolError
from spicule.sources import ROOT

# Builds in a process of its own, announces that, and finishes when its standard input ends.
SLOW_BUILD = """
import sys
from spicule import cache

def build(out):
    (out / "first").touch()
    print("building", flush=True)
    sys.stdin.read()
    (out / "second").touch()

print("asking", flush=True)
print(cache.cached_build("slow", [], [], build))
"""


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SPICULE_CACHE", str(tmp_path / "a cache"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "sim"))


@pytest.fixture
def source(tmp_path):
    file = tmp_path / "sources" / "deep" / "file"
    file.parent.mkdir(parents=True)
    file.write_text("old")
    return file


class Copier:
    """A build that copies a file, with the file's whole tree as its input."""

    def __init__(self, source):
        self.source, self.builds = source, 0

    def build(self, out):
        self.builds += 1
        (out / "copy").write_text(self.source.read_text())

    def result(self, *settings):
        out = cache.cached_build("copy", [self.source.parents[1]], settings, self.build)
        return (out / "copy").read_text()


def start_slow_build():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = subprocess.Popen([sys.executable, "-c", SLOW_BUILD], **pipes)
    assert process.stdout.readline() == "asking\n"
    return process


def test_the_same_content_is_built_once(source):
    copier = Copier(source)
    assert copier.result() == "old"
    source.write_text("old")
    source.with_name(".file.swp").touch()
    assert (copier.result(), copier.builds) == ("old", 1)


def test_an_edit_that_keeps_size_and_time_is_seen(source):
    copier = Copier(source)
    copier.result()
    before = source.stat()
    source.write_text("new")
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert copier.result() == "new"


def test_added_and_renamed_files_are_seen(source):
    copier = Copier(source)
    copier.result()
    source.with_name("g").touch()
    copier.result()
    source.with_name("g").rename(source.with_name("h"))
    copier.result()
    assert copier.builds == 3


def test_settings_do_not_run_together(source):
    copier = Copier(source)
    for settings in [("ab",), ("a", "b"), ("a b",), ("a", "b")]:
        copier.result(*settings)
    assert copier.builds == 3


def test_an_edit_during_a_build_is_not_filed_under_the_old_text(source):
    class EditedMeanwhile(Copier):
        def build(self, out):
            if self.builds == 0:
                source.write_text("new")
            super().build(out)

    copier = EditedMeanwhile(source)
    assert copier.result() == "new"
    source.write_text("old")
    assert copier.result() == "old"


def test_a_build_that_edits_its_own_input_ends(source):
    with pytest.raises(ToolError, match="keep changing"):
        cache.cached_build("loop", [source], [], lambda out: source.write_text(str(out)))


def test_a_failed_build_leaves_nothing():
    def fail(out):
        (out / "half").touch()
        raise ToolError("broken")

    with pytest.raises(ToolError, match="broken"):
        cache.cached_build("failing", [], [], fail)
    assert not list(cache.folder().rglob("half"))
    assert not any(cache.cached_build("failing", [], [], lambda out: None).iterdir())


def test_a_killed_build_is_made_again():
    with start_slow_build() as process:
        assert process.stdout.readline() == "building\n"
        process.send_signal(signal.SIGKILL)
    out = cache.cached_build("slow", [], [], lambda out: (out / "whole").touch())
    assert [file.name for file in out.iterdir()] == ["whole"]
    assert not list(cache.folder().rglob("first"))


def test_two_processes_at_once_share_one_build():
    with start_slow_build() as first:
        assert first.stdout.readline() == "building\n"
        with start_slow_build() as second:
            with pytest.raises(subprocess.TimeoutExpired):
                second.communicate(timeout=0.5)
            product = first.communicate()[0]
            assert second.communicate()[0] == product
    assert sorted(os.listdir(product.strip())) == ["first", "second"]


def test_a_missing_input_is_named(tmp_path):
    with pytest.raises(ToolError, match=r"cannot read .*absent: No such file"):
        cache.cached_build("x", [tmp_path / "absent"], [], lambda out: None)


def test_an_unusable_cache_folder_is_named():
    cache.folder().touch()
    with pytest.raises(ToolError, match=r"a cache.*Not a directory"):
        cache.cached_build("x", [], [], lambda out: None)


def test_pruning_keeps_what_was_used_lately(spicule_on):
    def build(name):
        return cache.cached_build(name, [], [], lambda out: (out / "file").touch())

    used, unused = build("used"), build("unused")
    for product in used, unused:
        os.utime(product, (0, time.time() - 3 * 86400))
    assert spicule_on(None, "cache", "--prune", 4).status == 0
    assert unused.exists()
    build("used")
    assert spicule_on(None, "cache", "--prune", 2).status == 0
    assert (used.exists(), unused.exists()) == (True, False)


def test_a_file_with_two_names_counts_once_and_only_ours_are_cleared(spicule_on):
    ours = ["tools/tool-1/.ready", "downloads/packages/.cache.lock", f"python/{'0' * 16}/.ready"]
    theirs = ["builds/mine/file", "downloads/packages.zip", "python/mine.py", "tools/mine/file"]
    for name in ours + theirs:
        (cache.folder() / name).parent.mkdir(parents=True, exist_ok=True)
        (cache.folder() / name).touch()
    product = cache.cached_build("x", [], [], lambda out: None)
    (product / "large").write_bytes(os.urandom(3_000_000))
    (cache.folder() / "tools/tool-1/large").hardlink_to(product / "large")
    (cache.folder() / "python/for-run-1").symlink_to("0" * 16)
    assert spicule_on(None, "cache").lines[-1].split() == ["in", "all", "3"]

    assert spicule_on(None, "cache", "--clear").status == 0
    left = [path for path in cache.folder().rglob("*") if path.is_symlink() or path.is_file()]
    assert sorted(str(path.relative_to(cache.folder())) for path in left) == theirs
