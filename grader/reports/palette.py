"""Colours that colour-blind readers can tell apart, after Okabe and Ito."""

COLOURS = {
    "blue": "#0072b2",
    "orange": "#d55e00",
    "green": "#009e73",
    "purple": "#a8457f",
    "red": "#d7191c",
    "grey": "#8a8f98",
    "black": "#1d2330",
}
