"""Figures as images, one for each theme."""

from html import escape

from geomsan.model.addresses import relative_url
from geomsan.model.fingerprints import bytes_digest
from geomsan.model.nodes import Block
from geomsan.model.page import Page
from geomsan.model.run import Figure


def _address(svg: bytes) -> str:
    return f"assets/figures/{bytes_digest(svg)[:16]}.svg"


def figure_files(figures: list[Figure]) -> dict[str, bytes]:
    return {_address(svg): svg for f in figures for svg in (f.light, f.dark)}


def figure_attributes(
    page: Page, block: Block, figures: list[Figure]
) -> list[list[dict[str, str]]]:
    """Of each figure's two images. A notebook's figure may have no alt text of its own."""
    alts = [p.alt.plain() for p in page.pictures_of(block, "fig")]
    if len(alts) < len(figures):
        alts += [f"셀 {page.snippets.index(block) + 1}의 그림"] * len(figures)
    return [
        [
            {
                "class": f"on-{theme}",
                "src": relative_url(page.path, _address(svg)),
                "alt": alt,
                "width": str(figure.width),
                "height": str(figure.height),
                "loading": "lazy",
            }
            for theme, svg in (("light", figure.light), ("dark", figure.dark))
        ]
        for figure, alt in zip(figures, alts)
    ]


def figures_html(page: Page, block: Block, figures: list[Figure]) -> list[str]:
    images = figure_attributes(page, block, figures)
    return ["".join(f"<img{attributes_html(image)}>" for image in themes) for themes in images]


def attributes_html(attributes: dict[str, str]) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
