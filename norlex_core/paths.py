"""Where the app and the built-in data are: beside the package in a checkout, in it in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled" / "assets").is_dir() else _PACKAGE.parent

APP = _ROOT / "app.py"
ASSETS = _ROOT / "assets"
