package art

import (
	"image/color"

	"hedgerow/ui/internal/theme"
)

// Palette is the colours of the countryside by day or at dusk.
type Palette struct {
	Dusk bool

	Ink, Shadow, Cream             color.NRGBA
	Coat, Undercoat, Quill         color.NRGBA
	Fur, Blush, Paw                color.NRGBA
	Grass, Mown, Blade             color.NRGBA
	Field, FieldBlade              color.NRGBA
	Hedge, HedgeShade, HedgeLight  color.NRGBA
	Berry, Blossom, Petal, Pollen  color.NRGBA
	Road, RoadWorn, RoadLine, Kerb color.NRGBA
	Water, Shallows, Ripple, Bank  color.NRGBA
	Stone, StoneSide               color.NRGBA
	Earth, Wood, Hole, HoleDepth   color.NRGBA
	Glass, Lamp, Carrot            color.NRGBA
	Sky, SkyLow, Cloud             color.NRGBA
	FarHill, NearHill              color.NRGBA
	// Paints are for vehicles.
	Paints [5]color.NRGBA
}

var rgb = theme.RGB

var day = Palette{
	Ink: rgb(0x38241a), Shadow: theme.Fade(rgb(0x1d2a1c), 0.34), Cream: rgb(0xfffaec),
	Coat: rgb(0x96603a), Undercoat: rgb(0x70452a), Quill: rgb(0xe0b47c),
	Fur: rgb(0xfde6bf), Blush: rgb(0xf5a591), Paw: rgb(0xe9b48c),
	Grass: rgb(0xb3d674), Mown: rgb(0xbfde82), Blade: rgb(0x8fbe5c),
	Field: rgb(0x86b962), FieldBlade: rgb(0x73a857),
	Hedge: rgb(0x4f9150), HedgeShade: rgb(0x377245), HedgeLight: rgb(0x6cab58),
	Berry: rgb(0xe2483f), Blossom: rgb(0xfffaec), Petal: rgb(0xf7a8b8), Pollen: rgb(0xf9c440),
	Road: rgb(0x8e8c94), RoadWorn: rgb(0x9a989f), RoadLine: rgb(0xf6f0df), Kerb: rgb(0xe6dcc3),
	Water: rgb(0x48a9d8), Shallows: rgb(0x74c6e6), Ripple: rgb(0xd6f3fa), Bank: rgb(0xb98d5a),
	Stone: rgb(0xefe7d4), StoneSide: rgb(0xb9ac97),
	Earth: rgb(0xb57f4c), Wood: rgb(0x7d5535), Hole: rgb(0x4a2e1c), HoleDepth: rgb(0x24150e),
	Glass: rgb(0xd9f2f7), Lamp: rgb(0xffe27a), Carrot: rgb(0xf0742e),
	Sky: rgb(0xc4e5ee), SkyLow: rgb(0xfdf3d8), Cloud: rgb(0xfffdf6),
	FarHill: rgb(0xbfdcb4), NearHill: rgb(0xa5ce88),
	Paints: [...]color.NRGBA{rgb(0xe8543f), rgb(0xf8c33c), rgb(0x4a9be0), rgb(0x4cc3ae), rgb(0xf291b4)},
}

var dusk = Palette{
	Dusk: true,

	Ink: rgb(0x191424), Shadow: theme.Fade(rgb(0x0a0c1e), 0.45), Cream: rgb(0xfff1d4),
	Coat: rgb(0xc98d58), Undercoat: rgb(0x9c653f), Quill: rgb(0xfadca8),
	Fur: rgb(0xffe9c4), Blush: rgb(0xf5a091), Paw: rgb(0xf0bc94),
	Grass: rgb(0x336660), Mown: rgb(0x386d65), Blade: rgb(0x4f8a74),
	Field: rgb(0x22474d), FieldBlade: rgb(0x2c5757),
	Hedge: rgb(0x1f4a4c), HedgeShade: rgb(0x15313c), HedgeLight: rgb(0x2d6159),
	Berry: rgb(0xe0626a), Blossom: rgb(0xc5d3e6), Petal: rgb(0xb79ad8), Pollen: rgb(0xf5cf72),
	Road: rgb(0x33324f), RoadWorn: rgb(0x3c3b5a), RoadLine: rgb(0x9996b8), Kerb: rgb(0x6d7391),
	Water: rgb(0x224b8f), Shallows: rgb(0x3263aa), Ripple: rgb(0x9cc0f0), Bank: rgb(0x3d3648),
	Stone: rgb(0xc3c6dc), StoneSide: rgb(0x8588a8),
	Earth: rgb(0x84604e), Wood: rgb(0x4a3638), Hole: rgb(0xffc861), HoleDepth: rgb(0xffeaa6),
	Glass: rgb(0x4b5a8c), Lamp: rgb(0xffeea0), Carrot: rgb(0xff6a48),
	Sky: rgb(0x171c3c), SkyLow: rgb(0x6b4a78), Cloud: rgb(0x464272),
	FarHill: rgb(0x3d4270), NearHill: rgb(0x2c4560),
	Paints: [...]color.NRGBA{rgb(0xf4796a), rgb(0xf2c04e), rgb(0x72aef0), rgb(0x5cc9b6), rgb(0xec9ac2)},
}

// Colours returns the palette for dusk if dark, else for day.
func Colours(dark bool) *Palette {
	if dark {
		return &dusk
	}
	return &day
}
