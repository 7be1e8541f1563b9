"""The world as MATLAB code finds it: without a keyboard or a screen, and with a few gaps filled."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Protocol

from grader.sandbox.octave.locating import DRIVER

_IDLE = """
    figure clf cla clc close gcf gca axes subplot tiledlayout nexttile hold grid box view drawnow
    shg pause beep sound waitbar waitfor waitforbuttonpress uiwait msgbox uicontrol uitable set get
    plot plot3 fplot ezplot line scatter scatter3 gscatter stem stairs bar barh bar3 area pie fill
    patch rectangle semilogx semilogy loglog errorbar histogram quiver contour contourf contour3
    mesh meshc surf surfc fsurf fimplicit image imagesc imshow pcolor heatmap polarplot comet spy
    title sgtitle subtitle xlabel ylabel zlabel legend text annotation xline yline yyaxis xticks
    yticks xticklabels yticklabels colorbar colormap shading caxis clim daspect pbaspect linkaxes
    rotate3d zoom animatedline addpoints getframe saveas savefig print exportgraphics
    plotpv plotpc plotv plotvec plotsom plotes plotep plotperf
    addpath rmpath savepath diary commandwindow home dbstop dbclear echo more pkg
"""
_ASKING = "input keyboard kbhit ginput menu inputdlg questdlg listdlg uigetfile uiputfile uigetdir"
SHOWING = frozenset({"disp", "display", "fprintf", "printf", "warning", *_IDLE.split()})
_OPTION = re.compile(r"""['"](all|omitnan|includenan|linear)['"] *[,)]|, *\[ *1[ ,]+2 *\] *[,)]""")
_REDUCING = ("sum", "prod", "mean", "median", "std", "var", "max", "min", "any", "all")


def raising(identifier: str) -> str:
    return f"labgrade_library('error', 'labgrade:{identifier}', '{identifier}');"


def _own(name: str, unless: str) -> str:
    call = f"[varargout{{1:nargout}}] = labgrade_library('{name}', varargin{{:}});"
    return f"if {unless}, varargout = cell(1, nargout); else, {call} end"


_BODIES = {
    **dict.fromkeys(_IDLE.split(), "varargout = cell(1, nargout);"),
    **dict.fromkeys(("xlim", "ylim", "zlim"), "varargout = {[0, 1]};"),
    **dict.fromkeys(_ASKING.split(), raising("input")),
    **dict.fromkeys(("exit", "quit"), raising("exit")),
    "axis": "varargout = {[0, 1, 0, 1]};",
    "hist": _own("hist", unless="nargout == 0"),
    "fclose": _own("fclose", unless="ischar(varargin{1})"),  # 'all' would close the grader's too
    "rng": _own("rng", unless="any(strcmp(varargin, 'shuffle'))"),  # marks must be repeatable
    "run": "evalin('caller', regexprep(varargin{1}, '^.*[/\\\\]|\\.m$', ''));",
}
_ROUND = """scale = 1;
  if nargin > 1, scale = 10 ^ varargin{2}; end
  if nargin > 2, scale = scale ./ 10 .^ ceil(log10(abs(varargin{1}) + realmin)); end
  varargout = {builtin('round', varargin{1} .* scale) ./ scale};"""


class Code(Protocol):
    @property
    def text(self) -> str: ...


def function(name: str, body: str) -> str:
    return f"function varargout = {name}(varargin)\n  {body}\nend"


@cache
def supplied() -> dict[str, str]:
    """By name, the body of each function that takes the place of MATLAB's."""
    bodies = dict(_BODIES)
    for shelf in ("labgrade_arrays", "labgrade_statistics", "labgrade_texts"):
        source = (DRIVER / f"{shelf}.m").read_text(encoding="utf-8")
        for name in re.findall(r"^function .*= matlab_(\w+)", source, re.MULTILINE):
            bodies[name] = (
                f"persistent work = {shelf}('{name}');\n"
                f"[varargout{{1:nargout}}] = labgrade_covered('{name}', work, varargin{{:}});"
            )
    return bodies


def stand_ins(code: Sequence[Code], defined: Collection[str]) -> dict[str, str]:
    """Functions to put in the place of those that the code uses and does not define."""
    used = {word for each in code for word in re.findall(r"\w+", each.text)}
    bodies = {name: body for name, body in supplied().items() if name in used}
    # These two are slower than Octave's own, so they serve only code that may need them.
    for line in (
        line for each in code for line in re.sub(r"\.\.\..*\n", "", each.text).split("\n")
    ):
        for name in _REDUCING if _OPTION.search(line) else ():
            if f"{name}(" in line.replace(" ", ""):
                bodies[name] = (
                    f"[varargout{{1:nargout}}] = labgrade_overall('{name}', varargin{{:}});"
                )
        if "," in line.partition("round")[2]:
            bodies["round"] = _ROUND
    return {name: function(name, body) for name, body in bodies.items() if name not in defined}
