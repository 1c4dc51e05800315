"""Puts a binary in the wheel. internal/release/dist sets the variables; without them, the wheel has none."""

import os
import re
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

# The binary is static, so it suits every C library. The oldest macOS is Go's.
PLATFORMS = {
    "linux/amd64": "manylinux2014_x86_64.musllinux_1_1_x86_64",
    "linux/arm64": "manylinux2014_aarch64.musllinux_1_1_aarch64",
    "darwin/amd64": "macosx_12_0_x86_64",
    "darwin/arm64": "macosx_12_0_arm64",
    "windows/amd64": "win_amd64",
    "windows/arm64": "win_arm64",
}


class Version(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        """Spells a release's name as Python does: v1.2.3 is 1.2.3, and v1.2.3-4-gabc is 1.2.3+4.gabc."""
        name = os.environ.get("OTYS_WHEEL_VERSION", "devel")
        release, rest = re.fullmatch(r"(?:v(\d+(?:\.\d+)*(?:-(?:alpha|beta|rc)\.?\d+)?))?(.*)", name).groups()
        local = ".".join(re.findall(r"[0-9A-Za-z]+", rest))
        metadata["version"] = (release or "0") + (f"+{local}" if local else "")


class Binary(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if "OTYS_WHEEL_BINARY" not in os.environ:
            return
        binary = Path(os.environ["OTYS_WHEEL_BINARY"])
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + PLATFORMS[os.environ["OTYS_WHEEL_TARGET"]]
        build_data["force_include"][str(binary)] = "otys/bin/otys" + binary.suffix
        build_data["force_include"][os.environ["OTYS_WHEEL_LICENCES"]] = "otys/bin/licences"
