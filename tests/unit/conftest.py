import pytest

from maze.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run the command in an empty folder, and give its status, its output and its notes."""
    monkeypatch.chdir(tmp_path)

    def run(words, *more):
        status = main([*words.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return run
