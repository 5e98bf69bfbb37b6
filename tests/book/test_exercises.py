"""The files that a project's page hands out."""

from support import ROOT, run_python

from geomsan.emitting.practice import project_files
from geomsan.portable.joining import join

PROJECTS = ROOT / "docs/projects"


def test_each_projects_checks_fail_its_starter_and_pass_its_answers(real_pages, tmp_path):
    projects = [checked for checked in real_pages if (ROOT / checked.path).parent == PROJECTS]
    assert len(projects) >= 2
    for checked in projects:
        files = project_files(checked.document, checked.runs)
        mine, checks = (tmp_path / address.rpartition("/")[2] for address in files)
        for file, content in zip((mine, checks), files.values()):
            file.write_bytes(content)
        steps = [run for run in checked.runs if run.starter]
        assert 5 <= len(steps) <= 8
        assert mine.read_text("utf-8").count("\n    raise NotImplementedError") == len(steps)
        places = [mine.read_text("utf-8").index(f"── {run.source.file}") for run in steps]
        assert places == sorted(places)
        assert "아직 쓰지 않았다" in run_python(tmp_path, checks).stdout
        mine.write_text(
            join([steps[-1].source], steps[-1].program.files.get, False).whole(), "utf-8"
        )
        done = run_python(tmp_path, checks)
        assert (done.returncode, done.stdout.count("맞다")) == (0, len(steps)), done.stdout
