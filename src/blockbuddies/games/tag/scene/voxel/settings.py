"""The outdoor settings of Quick Tag: what grows there, what stands behind, and what the ground is."""

from dataclasses import dataclass

from blockbuddies.core.color import WHITE, Color, rgb

INKS = {
    "L": rgb(0x6FDB4C),
    "G": rgb(0x33B043),
    "D": rgb(0x1E8440),
    "T": rgb(0x8A5A33),  # leaves and trunks
    "W": WHITE,
    "S": rgb(0x9AA6C8),
    "K": rgb(0x6F7CA8),
    "R": rgb(0xF0544F),
    "Y": rgb(0xFFE06B),
}

OAK = """
    ...LLLL...
    .LLLLLLGG.
    LLLGLLGGGG
    LLGGGGGGDG
    GGGGGGDGDD
    .GDGDDDDD.
    ..DDTTDD..
    ....TT....
    ....TT....
    ...TTTT...
"""
POPLAR = """
    ..LL..
    .LLLG.
    .LLGG.
    LLGGGD
    LGGGGD
    LGGGDD
    GGGGDD
    GGGDDD
    .GDDD.
    ..TT..
    ..TT..
"""
PALM = """
    ..LLL.LLL..
    .LGGLLLGGL.
    LG.LGGGL.GL
    G.LG.TT.G.G
    ..G..TT..G.
    .....TT....
    ....TT.....
    ....TT.....
    ....TT.....
    ...TT......
    ...TT......
"""
PINE = """
    ....W....
    ...WWW...
    ...GGD...
    ..WWGWW..
    ..GGGDD..
    .WWWGDWW.
    .GGGGDDD.
    WWWGGWWWW
    GGGGGDDDD
    ....T....
    ....T....
"""

WINDMILL = """
    WW.......WW
    WWW.....WWW
    .WWW.R.WWW.
    ...WRRRW...
    ...RRTRR...
    ...WYYYW...
    .WWWYYYWWW.
    WWWYYKYYWWW
    WW.YYYYY.WW
    ...YYYYY...
    ..YYYYYYY..
    ..YYYYYYY..
    ..YYYKYYY..
    ..YYYKYYY..
"""
CASTLE = """
    ........RR.......
    ........TRR......
    ........T........
    ......S.S.K......
    .R....SSSSK....R.
    RRR....SKK....RRR
    SSK....SSK....SSK
    SKK.S.SSSKS.S.SKK
    SSKSSSSSSSSSSSSSK
    SSKSKSSSSSSSKSSSK
    SSKSSSSKKKSSSSSSK
    SSKSSSSKKKSSSSSSK
    SSKSSSSKKKSSSSSSK
"""
LIGHTHOUSE = """
    ...R...
    ..RRR..
    ..YYY..
    .KKKKK.
    ..WWW..
    ..RRR..
    ..RRR..
    ..WWW..
    .WWWWW.
    .RRRRR.
    .RRRRR.
    .WWWWW.
    .WWKWW.
    SSSSSKK
"""
MOUNTAIN = """
    ..........WW.............
    .........WWWW............
    ........WWWWWW...........
    .......WWWWWWWK....W.....
    ......SWWSWWKWKK..WWW....
    .....SSWSSSWKKKKKWWWWK...
    ....SSSSSSSSKKKKSSWKKKK..
    ...SSSSSSSSSSKKSSSSSKKKK.
    ..SSSSSSSSSSSSSSSSSSKKKKK
    .SSSSSSSSSSSSSSSSSSSSKKKK
    SSSSSSSSSSSSSSSSSSSSSKKKK
    SSSSSSSSSSSSSSSSSSSSSSKKK
    SSSSSSSSSSSSSSSSSSSSSSKKK
"""


@dataclass(frozen=True)
class Setting:
    tree: str
    landmark: str
    distance: Color  # the land or sea at the horizon
    land: Color
    turf: Color  # the top of a platform
    soil: Color


SETTINGS = {
    "meadow": Setting(OAK, WINDMILL, rgb(0x8FDB7A), rgb(0x66C95A), rgb(0x58D12E), rgb(0x9C5F30)),
    "ruins": Setting(POPLAR, CASTLE, rgb(0xC3DB7A), rgb(0x8FC45A), rgb(0xC9CFE3), rgb(0x646C94)),
    "beach": Setting(PALM, LIGHTHOUSE, rgb(0x1FB6F0), rgb(0xFFE9AD), rgb(0xFFCF5C), rgb(0xC27A38)),
    "snow": Setting(PINE, MOUNTAIN, rgb(0xD5E6FA), rgb(0xE4F0FF), rgb(0xF4FAFF), rgb(0x3F86D6)),
}
