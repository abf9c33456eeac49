"""packaging/run.py, with the commands that it would run recorded instead."""

import importlib.util
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

from garou_desktop.ui.help.licences import PROJECT, libraries


class Linux:
    """`sys` as it is there."""

    platform = "linux"

    def __getattr__(self, name):
        return getattr(sys, name)


@pytest.fixture
def run(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "packaging" / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.ROOT, run.VENV, run.PYTHON = tmp_path, tmp_path / ".venv", tmp_path / ".venv" / "python"
    (tmp_path / "pyproject.toml").write_text("first")
    run.commands, run.handed, run.online = [], [], True

    def succeeds(*command):
        run.commands.append(command)
        if "venv" in command:
            run.VENV.mkdir()
            run.PYTHON.touch()
            return True
        return run.online

    run.succeeds, run.has_pip, run.loads = succeeds, run.PYTHON.exists, lambda library: True
    run.hand_over = lambda *arguments: run.handed.append(arguments) or 0
    run.sys = Linux()  # the one that needs system libraries
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.setenv("DISPLAY", ":0")
    return run


def installs(run):
    return [command[-1] for command in run.commands if "pip" in command]


def test_a_second_start_needs_no_network(run):
    assert run.main([]) == 0
    run.online = False
    assert run.main(["Runa.garou"]) == 0
    assert installs(run) == ["."]
    assert run.handed == [("-m", "garou_desktop"), ("-m", "garou_desktop", "Runa.garou")]


def test_the_tests_add_their_tools_once(run):
    for arguments in ([], ["test"], [], ["test", "-k", "moon"]):
        run.main(arguments)
    assert installs(run) == [".", ".[dev]"]
    assert run.handed[-1] == (*run.TASKS["test"], "-k", "moon")


def test_only_new_content_in_pyproject_installs_again(run):
    for content, count in (("first", 1), ("first", 1), ("second", 2)):
        (run.ROOT / "pyproject.toml").write_text(content)
        run.main([])
        assert len(installs(run)) == count


def test_a_failed_install_is_tried_again(run, capsys):
    run.online = False
    assert (run.main([]), run.handed) == (1, [])
    assert "install failed" in capsys.readouterr().err
    run.online = True
    assert (run.main([]), len(installs(run))) == (0, 2)


def test_an_old_python_is_told_so(run, capsys):
    run.OLDEST_PYTHON = (4, 0)
    assert (run.main([]), run.commands) == (1, [])
    assert "needs Python 4.0 or later" in capsys.readouterr().err


def test_a_python_without_ensurepip_is_told_what_to_install(run, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert (run.main([]), run.commands) == (1, [])
    assert f"install -y python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


@pytest.mark.parametrize(("arguments", "packages"), [([], "libegl1 libxcb-icccm4"), (["test"], "libegl1")])
def test_missing_libraries_are_named_with_the_command(run, capsys, arguments, packages):
    run.loads = lambda library: library not in ("libEGL.so.1", "libxcb-icccm.so.4")
    assert (run.main(arguments), run.commands) == (1, [])
    assert capsys.readouterr().err.endswith(f"sudo apt-get install -y {packages}\n")


def test_root_gets_missing_libraries_installed(run, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    run.loads = lambda library: library != "libGL.so.1"
    assert run.main([]) == 0
    assert run.commands[1] == ("apt-get", "install", "-y", "--no-install-recommends", "libgl1")


def test_the_printers_library_is_named_but_not_required(run, capsys):
    run.loads = lambda library: library != "libcups.so.2"
    assert (run.main([]), len(run.handed)) == (0, 1)
    assert "install -y libcups2" in capsys.readouterr().err


def test_only_libraries_that_build_for_every_system_and_python_hold_compiled_code():
    """Any other could need a compiler. Before adding one, see that it has wheels wherever PySide6 has."""
    needed = libraries(distribution(PROJECT)).values()
    compiled = {
        each.name.lower() for each in needed if "Root-Is-Purelib: true" not in each.read_text("WHEEL")
    }
    assert {"msgspec"} <= compiled <= {"msgspec", "numpy", "pyside6_essentials", "shiboken6"}


def test_root_can_install_the_libraries_alone(run, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    run.loads = lambda library: library != "libxcb-cursor.so.0"
    assert (run.main(["libraries"]), run.commands[-1][-1], installs(run)) == (0, "libxcb-cursor0", [])
