package art

import (
	"image/color"

	"hedgerow/sim/rng"
	"hedgerow/ui/internal/theme"
)

// Chance scatters decoration. It is kept apart from the randomness of play.
type Chance struct{ rand rng.Rand }

// NewChance returns the scatter that the given numbers name.
func NewChance(seed, part uint64) Chance { return Chance{rng.New(seed, part)} }

// Between returns a number from low up to high.
func (c *Chance) Between(low, high float32) float32 {
	return low + (high-low)*float32(c.rand.Below(1024))/1024
}

// Spot is where something grows, and its radius.
type Spot struct{ X, Y, R float32 }

// Tufts paints a few blades of grass at each spot.
func (b *Brush) Tufts(spots []Spot, c color.NRGBA) {
	for _, s := range spots {
		b.Leaf(s.X-s.R*0.2, s.Y, 0.66*Turn, s.R*1.3, s.R*0.32)
		b.Leaf(s.X, s.Y, 0.755*Turn, s.R*1.8, s.R*0.36)
		b.Leaf(s.X+s.R*0.2, s.Y, 0.85*Turn, s.R*1.3, s.R*0.32)
	}
	b.Fill(c)
}

// Flowers paints a flower's head at each spot: two white for each pink.
func (b *Brush) Flowers(spots []Spot) {
	for pass, c := range [...]color.NRGBA{b.Blossom, b.Petal} {
		for i, s := range spots {
			if (i%3 == 2) == (pass == 1) {
				b.Puff(s.X, s.Y, s.R, s.R, 5, s.X, 0.5)
			}
		}
		b.Fill(c)
	}
	for _, s := range spots {
		b.Dot(s.X, s.Y, s.R*0.33)
	}
	b.Fill(b.Pollen)
}

// foliage paints bushes or the crowns of trees, which merge where they touch.
func (b *Brush) foliage(bushes []Spot, leaf, light color.NRGBA) {
	for _, s := range bushes {
		b.Puff(s.X, s.Y, s.R, s.R, 11, s.X+s.Y, 0.1)
	}
	b.Fill(b.HedgeShade)
	for _, s := range bushes {
		b.Puff(s.X-s.R*0.03, s.Y-s.R*0.15, s.R*0.88, s.R*0.83, 9, s.X-s.Y, 0.12)
	}
	b.Fill(leaf)
	for i, s := range bushes {
		b.Puff(s.X-s.R*0.2, s.Y-s.R*0.42, s.R*0.52, s.R*0.42, 7, s.Y+s.R, 0.16)
		for j := range 3 {
			x, y := s.X+s.R*[...]float32{0.42, 0.12, -0.5}[j], s.Y+s.R*[...]float32{-0.12, 0.26, 0.16}[j]
			b.Leaf(x, y, float32((i+j)%3)*0.5+0.3, s.R*0.24, s.R*0.1)
		}
	}
	b.Fill(light)
}

// Hedgerow paints bushes with blossom and berries on them. Every other bush
// stands in front of its neighbours, which gives the hedge its depth.
func (b *Brush) Hedgerow(bushes []Spot, luck *Chance) {
	var ranks [2][]Spot
	for i, s := range bushes {
		ranks[i%2] = append(ranks[i%2], s)
	}
	b.foliage(ranks[0], theme.Mix(b.Hedge, b.HedgeShade, 0.45), b.Hedge)
	b.foliage(ranks[1], b.Hedge, b.HedgeLight)
	var flowers []Spot
	for _, s := range bushes {
		x, y := s.X+s.R*luck.Between(-0.45, 0.45), s.Y+s.R*luck.Between(-0.5, 0.3)
		switch pick := luck.Between(0, 1); {
		case pick < 0.4:
			b.Dot(x, y, 3.8)
			b.Dot(x+8, y+2, 3.8)
			b.Dot(x+2.5, y+8, 3.8)
		case pick < 0.85:
			flowers = append(flowers, Spot{x, y, 7.5}, Spot{x + luck.Between(-16, 16), y + 14, 5.5})
		}
	}
	b.Fill(b.Berry)
	b.Flowers(flowers)
}

// Trees paints a tree standing at each spot. About half bear apples.
func (b *Brush) Trees(spots []Spot) {
	crowns := make([]Spot, len(spots))
	for i, s := range spots {
		b.Oval(s.X, s.Y, s.R*0.85, s.R*0.2)
		crowns[i] = Spot{s.X, s.Y - s.R*1.3, s.R}
	}
	b.Fill(theme.Fade(b.Shadow, 0.45))
	for _, s := range spots {
		w := s.R * 0.13
		b.Shape(Outline{{s.X - w, s.Y - s.R}, {s.X + w, s.Y - s.R}, {s.X + w*1.4, s.Y + 2, w}, {s.X - w*1.4, s.Y + 2, w}})
	}
	b.Fill(b.Wood)
	b.foliage(crowns, b.Hedge, b.HedgeLight)
	for _, s := range crowns {
		if int(s.R)%2 == 0 {
			for _, apple := range [...][2]float32{{-0.45, -0.1}, {0.1, -0.5}, {0.5, 0.05}, {-0.05, 0.3}} {
				b.Dot(s.X+apple[0]*s.R, s.Y+apple[1]*s.R, s.R*0.09)
			}
		}
	}
	b.Fill(b.Berry)
}

// toadstool paints one standing at x, y.
func (b *Brush) toadstool(x, y, scale float32) {
	b.Within(Place(x, y, scale), func() {
		b.Slab(-3.5, -12, 3.5, 0, 3)
		b.Fill(b.Cream)
		b.Shape(Outline{{-12, -8, 3}, {-10, -22, 12}, {10, -22, 12}, {12, -8, 3}})
		b.Fill(b.Berry)
		b.Dot(-4.5, -14, 2)
		b.Dot(2, -18, 1.7)
		b.Dot(5.5, -12.5, 1.6)
		b.Fill(b.Cream)
	})
}

// glow paints a pool of lamplight.
func (b *Brush) glow(x, y, rx, ry float32) {
	for _, size := range [...]float32{1, 0.92, 0.84, 0.76, 0.68, 0.6} {
		b.Oval(x, y, rx*size, ry*size)
		b.Fill(theme.Fade(b.Pollen, 0.014))
	}
}

// Fireflies paints one at each spot, if it is dusk.
func (b *Brush) Fireflies(spots []Spot) {
	if !b.Dusk {
		return
	}
	for _, pass := range [...]struct{ size, opacity float32 }{{3.2, 0.07}, {1.9, 0.16}, {0.8, 1}} {
		for _, s := range spots {
			b.Dot(s.X, s.Y, s.R*pass.size)
		}
		b.Fill(theme.Fade(b.Lamp, pass.opacity))
	}
}
