"""A MATLAB submission as something that can be called."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from grader.sandbox.channel import Channel
from grader.sandbox.child import Sandbox
from grader.sandbox.octave import errors
from grader.sandbox.octave.channel import OctaveChannel
from grader.sandbox.octave.forms import Contract
from grader.sandbox.octave.layout import Layout
from grader.sandbox.octave.sources import File
from grader.sandbox.program import Program
from grader.sandbox.protocol import Failure


class OctaveProgram(Program):
    """Fill `contracts` before the first call."""

    def __init__(
        self,
        sandbox: Sandbox,
        octave: Path,
        files: list[File],
        functions: list[str],
        data: Mapping[str, bytes],
    ) -> None:
        # Only data goes into the working folder, where code would hide Octave's own functions.
        super().__init__(sandbox, {}, functions, {n: c for n, c in data.items() if _is_inert(n)})
        self._octave, self._code = octave, files
        self.entries = [file.name for file in files[:1]]
        self.contracts: dict[str, Contract] = {}

    def _connect(self) -> Channel:
        child = self._sandbox.spawn_octave(self._octave)
        return OctaveChannel(child, self._code, self._functions, self.contracts)

    def layout(self) -> Layout:
        return Layout(self._code, self.entries, self._functions)

    def doubts(self, function: str) -> list[Failure]:
        """Code behind the function that Octave may have run otherwise than MATLAB would."""
        layout = self.layout()
        units = layout.reached([layout.spelt.get(function, "")])
        whole = [PurePosixPath(file.name) for file in self._code if file.is_whole]
        classes = {part.lstrip("+@") for path in whole for part in (*path.parts, path.stem)}
        return list(errors.doubts(layout, [unit.piece for unit in units.values()], classes))


def _is_inert(name: str) -> bool:
    """Octave would run these unasked, or they would get in the way of the code's folders."""
    return "PKG_" not in name and not name.startswith("labgrade_")
