import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
VENDOR = ROOT / "src" / "foredeck" / "web" / "static" / "vendor"


@pytest.mark.slow  # it needs the JavaScript tools
def test_each_typefaces_licence_has_the_notice_that_is_inside_the_font():
    fonts = sorted((VENDOR / "fonts").iterdir())
    program = "for (const path of process.argv.slice(1)) console.log(require('fontkit').openSync(path).copyright)"
    notices = subprocess.check_output(["node", "-e", program, *fonts], cwd=ROOT, encoding="utf-8").splitlines()
    assert fonts
    for font, notice in zip(fonts, notices, strict=True):
        licence = (VENDOR / "licences" / f"{font.stem.rpartition('-')[0]}.txt").read_text("utf-8")
        assert licence.startswith(f"{notice}\n\nThis Font Software is licensed under the SIL Open Font License")
