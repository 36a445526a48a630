"""QR codes for web pages."""

from functools import lru_cache

from markupsafe import Markup

_QUIET_ZONE = 4  # modules of margin, which the QR standard asks for


@lru_cache(8)
def qr_code(link: str) -> Markup:
    """Draws the link as an inline SVG that fills its box. It needs a light background."""
    import segno

    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, border=_QUIET_ZONE))
