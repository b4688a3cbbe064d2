"""Put what the chapters' Markdown holds into the wheel, so that using it needs no MyST."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent


class WithPages(build_py):
    def run(self) -> None:
        super().run()
        if self.editable_mode:
            return
        sys.path.insert(0, str(ROOT / "lib"))
        from dicebook._runtime.pages import CHAPTERS, shipped

        chapters = spec_from_file_location(CHAPTERS, ROOT / "chapters" / "__init__.py")
        assert chapters
        sys.modules[CHAPTERS] = module_from_spec(chapters)
        for name, code in shipped().items():
            path = Path(self.build_lib, *CHAPTERS.split("."), name)
            path.parent.mkdir(exist_ok=True)
            path.write_text(code, encoding="utf-8")


setup(cmdclass={"build_py": WithPages})
