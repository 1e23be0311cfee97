"""The parts of Debian's Noto fonts that the game bundles, for the letters that Nunito lacks."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from game import assets_folder
from game.language.scripts.letters import GAP

CORE = Path("/usr/share/fonts/truetype/noto")
CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
SIMPLIFIED_CHINESE = 2  # its place in that collection
CJK_UNITS = 256  # to the em. A coarse grid fits most steps of an outline into one byte.

# Above and below the baseline, in ems. A line is given this much room, so nothing is clipped.
USUAL_REACH, TALL_REACH = (1.0, 0.35), (1.3, 0.6)
SHAPING = "20 a0 200c-200d 25cc"  # spaces, joiners, and the ring that holds a stray mark
ARABIC = f"{SHAPING} 600-6ff 750-77f"
ALPHABETS = {
    # With the Latin and Cyrillic of African and Central Asian names.
    "NotoSans-Bold": (f"{SHAPING} 41-5a 61-7a c0-3e1 400-52f 1e00-1eff", USUAL_REACH),
    "NotoSansArabic-Bold": (ARABIC, TALL_REACH),
    "NotoSansArabic-Regular": (ARABIC, TALL_REACH),
    "NotoSansHebrew-Bold": (f"{SHAPING} 5b0-5f4", TALL_REACH),
    "NotoSansDevanagari-Bold": (f"{SHAPING} 900-97f", TALL_REACH),
    "NotoSansThai-Bold": (f"{SHAPING} e01-e5b", TALL_REACH),
}
CJK_SIGNS_AND_KANA = "20 3000-3011 3014-301c 3041-30ff 3131-3163 ff01-ff5e"
# Rows of the national standards: all of GB 2312's Han, JIS X 0208's first level, and Hangul.
CJK_ROWS = {"gb2312": range(16, 88), "euc_jp": range(16, 48), "euc_kr": range(16, 41)}
# Letters of Chinese and Japanese names that those rows lack.
NAME_LETTERS = (
    "玥珺喆堃昇旻祎頔婳翀煊赟甯珮琤瑄璟芃淏燚犇垚骉彧昉暄晞锳镕嫚姮媖沄浛湉祾禛芊苡菀蕤"
    "凜凛颯翔遙遼煌昊惺晄暉栞柊椛楓櫂澪莉苺萊絆結翠逞邊邉齋齊澤濱﨑髙國廣惠眞條與壽"
    "陳黃張劉吳鄭謝許蘇葉呂蕭羅賴鍾盧顏趙孫馮鄧韓蔣龔嚴溫莊簡萬錢譚鄒歐賈閻龍"
    "偉傑瑩儀潔寶麗華靜輝榮鳳嬌豐德穎瑋綺維緯軒銘鈺鋒韻馨鴻權瀅瀚曉樂淵瑤蘭藝彥姍雯"
)


def files() -> dict[str, Any]:
    fonts = {}
    for name, (ranges, reach) in ALPHABETS.items():
        font = _subset(CORE / f"{name}.ttf", _codes(ranges))
        fonts[name] = _reaching(font, reach)
    letters = {*_standard_letters(), *NAME_LETTERS, *filter(_is_east_asian, _catalogue_letters())}
    cjk = _subset(CJK, _codes(CJK_SIGNS_AND_KANA) | set(map(ord, letters)), features=())
    return fonts | {"NotoSansCJK-Bold": _reaching(_with_truetype_outlines(cjk), USUAL_REACH)}


def copyrights(fonts: Iterable[Any]) -> list[str]:
    return sorted({font["name"].getDebugName(0) for font in fonts})


def _codes(ranges: str) -> set[int]:
    ends = ([int(end, 16) for end in each.split("-")] for each in ranges.split())
    return {code for each in ends for code in range(each[0], each[-1] + 1)}


def _standard_letters() -> set[str]:
    letters = set()
    for encoding, rows in CJK_ROWS.items():
        for row, cell in product(rows, range(1, 95)):
            with suppress(UnicodeDecodeError):  # the last row of a level is not full
                letters.add(bytes([0xA0 + row, 0xA0 + cell]).decode(encoding))
    return letters


def _catalogue_letters() -> set[str]:
    catalogues = (assets_folder() / "languages").rglob("*.po")
    return {letter for path in catalogues for letter in path.read_text(encoding="utf-8")}


def _is_east_asian(letter: str) -> bool:
    return letter >= "\u2e80"


def _subset(path: Path, codes: set[int], features: Iterable[str] | None = None) -> Any:
    if not path.exists():
        sys.exit(f"{path} is missing. Install Debian 12's fonts-noto-core and fonts-noto-cjk.")
    font = TTFont(path, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    options = Options(hinting=False, notdef_outline=True, name_IDs=[*range(7), 13, 14])
    if features is not None:
        options.layout_features = list(features)
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    return font


def _with_truetype_outlines(source: Any) -> Any:
    scale, outlines = CJK_UNITS / source["head"].unitsPerEm, source.getGlyphSet()
    glyphs = {}
    for name in source.getGlyphOrder():
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=0.7, reverse_direction=True)
        outlines[name].draw(TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
        glyphs[name] = pen.glyph(dropImpliedOnCurves=True)
    builder = FontBuilder(CJK_UNITS)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.setupGlyphOrder(source.getGlyphOrder())
    names = source.getBestCmap()
    builder.setupCharacterMap(names | {ord(GAP): names[ord("\N{IDEOGRAPHIC SPACE}")]})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (round(outlines[name].width * scale), glyph.xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader()
    builder.font["name"] = source["name"]
    builder.setupOS2(usWeightClass=700, fsType=0, sCapHeight=round(0.74 * CJK_UNITS))
    builder.setupPost(keepGlyphNames=False)
    return builder.font


def _reaching(font: Any, reach: tuple[float, float]) -> Any:
    above, below = (round(ems * font["head"].unitsPerEm) for ems in reach)
    lines, windows = font["hhea"], font["OS/2"]
    lines.ascent = windows.sTypoAscender = windows.usWinAscent = above
    lines.descent = windows.sTypoDescender = -below
    windows.usWinDescent = below
    lines.lineGap = windows.sTypoLineGap = 0
    return font
