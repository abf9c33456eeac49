"""What packaging/bundle.py gathers. Building takes minutes, so `run.py bundle` tries the result itself."""

import importlib
import json
import sys
from pathlib import Path

import pytest


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """With an empty folder as its Python's."""
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "packaging")
    bundle = importlib.import_module("bundle")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(bundle.sysconfig, "get_path", lambda name: str(tmp_path / "Lib"))
    bundle._conda_packages.cache_clear()
    return bundle


def test_condas_python_gives_its_own_licence_and_those_of_its_libraries(bundle, tmp_path):
    notices = tmp_path / "cache" / "info" / "licenses"
    package = {"name": "libffi", "files": ["bin/ffi.dll"], "extracted_package_dir": str(tmp_path / "cache")}
    for path in (tmp_path / "LICENSE_PYTHON.txt", notices / "LICENSE", tmp_path / "conda-meta" / "ffi.json"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(package))
    found = bundle.licences([("ffi.dll", str(tmp_path / "bin" / "ffi.dll"), "BINARY")])
    assert [Path(each[1]) for each in found] == [tmp_path / "LICENSE_PYTHON.txt", notices / "LICENSE"]


def test_a_python_with_no_licence_is_explained(bundle):
    with pytest.raises(SystemExit, match="must carry Python's licence"):
        bundle.licences([])


def test_pythons_own_library_is_preferred_to_the_systems(bundle, tmp_path):
    own = tmp_path / "lib" / "libexpat.so.1"
    own.parent.mkdir()
    own.touch()
    found = [(name, f"/lib/{name}", "BINARY") for name in ("libexpat.so.1", "libxcb-shm.so.0")]
    assert [each[1] for each in bundle.with_pythons_own(found)] == [str(own), "/lib/libxcb-shm.so.0"]


def test_the_c_runtime_is_put_where_wine_looks(bundle, tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "_internal" / "ucrtbase.dll").write_text("runtime")
    bundle.offer_runtime_to_wine(tmp_path)
    assert (tmp_path / "ucrtbase.dll").read_text() == "runtime"
