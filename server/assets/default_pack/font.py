"""The default pack's font: ASCII in capitals of 3 x 5 pixels."""

import json

from pixels import CLEAR, Color, png, rgb

# Each glyph is a character and five octal digits, one for each row.
GLYPHS = (
    "!22202 \"55000 #57575 $36236 %51245 &25353 '22000 (12221 )42224 *52725 +02720 ,00024 -00700 .00002 /11244 "
    "075557 126227 261247 361616 455711 574616 634757 771222 875757 975716 :02020 ;02024 <12421 =07070 >42124 ?61202 "
    "@25743 A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 M57755 N65555 O25552 "
    "P65644 Q25573 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 Z71247 [32223 \\44211 ]62226 ^25000 _00007 "
    "`42000 {32623 |22222 }62326 ~03600"
)
ROWS = {glyph[0]: glyph[1:] for glyph in GLYPHS.split()}
CHARACTERS = [chr(code) if 32 < code < 127 else "\0" for code in range(32, 128)]


def sheet(x: int, y: int) -> Color:
    """Cells of 8 x 8, sixteen to a row."""
    rows = ROWS.get(CHARACTERS[y // 8 * 16 + x // 8].upper(), "00000")
    column, row = x % 8, y % 8 - 2
    return rgb(0xFFFFFF) if column < 3 and 0 <= row < 5 and int(rows[row]) & 4 >> column else CLEAR


def files() -> dict[str, bytes]:
    rows = ["".join(CHARACTERS[start:][:16]) for start in range(0, 96, 16)]
    providers = [
        {"type": "space", "advances": {" ": 4}},
        {"type": "bitmap", "file": "font/ascii.png", "ascent": 7, "chars": rows},
    ]
    return {
        "font/default.json": json.dumps({"providers": providers}).encode(),
        "textures/font/ascii.png": png(sheet, 128, 48),
    }
