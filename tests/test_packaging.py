import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_folder_of_source_is_a_listed_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    tops = [marker.parent for marker in ROOT.glob("*/__init__.py") if marker.parent.name != "tests"]
    folders = {source.parent for top in tops for source in top.rglob("*.py")}

    assert sorted(listed) == sorted(
        ".".join(["zhengyin", *folder.relative_to(ROOT).parts]) for folder in folders
    )
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []
