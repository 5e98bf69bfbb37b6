"""What scripts/run.py asks of MkDocs."""

import pytest

import run


@pytest.mark.parametrize("command, is_strict", [("build", True), ("serve", False)])
def test_a_warning_fails_a_build_but_does_not_stop_the_preview(monkeypatch, command, is_strict):
    calls = []
    monkeypatch.setattr("sys.argv", ["run.py", command])
    monkeypatch.setattr(run, "set_up", lambda for_tests: None)
    monkeypatch.setattr(run, "python", lambda *arguments: calls.append(arguments))
    run.main()
    [arguments] = calls
    assert arguments[:2] == ("mkdocs", command) and ("--strict" in arguments) == is_strict
