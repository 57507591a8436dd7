package meadow

import (
	"image"

	"hedgerow/sim/burrow"
	"hedgerow/ui/internal/art"
)

// overrun is how far the roads run on past the grid. A window that shows more
// than that has a hedge there, which is solid by then.
const overrun = 24

// open is the part of the window where traffic is drawn.
func (s *setting) open() image.Rectangle { return s.grid.Inset(-s.grid.Dx() * overrun / width) }

// paintFields paints the land and sky outside the hedges.
func (s *setting) paintFields(b *art.Brush, window art.Span) {
	const horizon = -50
	b.Wash(window.Left, horizon, window.Right, window.Bottom, b.Field)
	if window.Top < horizon {
		b.Skyline(art.Span{Left: window.Left, Top: window.Top, Right: window.Right, Bottom: horizon}, 105)
	}
}

// paintBanks paints the stream's reeds and wavelets outside the hedges.
func paintBanks(b *art.Brush, window art.Span, top float32, luck *art.Chance) {
	var reeds []art.Spot
	for out := float32(170); out < max(-window.Left, window.Right-width); out += 150 {
		for _, x := range [...]float32{-out, width + out} {
			b.Wavelet(x+luck.Between(-40, 40), top+luck.Between(32, 66))
			if luck.Between(0, 1) < 0.6 {
				reeds = append(reeds, art.Spot{X: x + luck.Between(-50, 50), Y: top + cell + 6, R: luck.Between(15, 20)})
			}
		}
	}
	b.Fill(b.Shallows)
	b.Reeds(reeds)
}

// pasture is what stands in one field outside the hedges.
type pasture struct{ tufts, flowers, trees, sheep, flies []art.Spot }

// paintPastures paints the fields to each side and below. Each plot has its
// own luck, so nothing moves about as the window changes size.
func (s *setting) paintPastures(b *art.Brush, window art.Span) {
	const plot = 175
	var left, right, below pasture
	for row := range int(window.Bottom/plot) + 1 {
		for col := -int(-window.Left/plot) - 1; float32(col*plot) < window.Right; col++ {
			luck := art.NewChance(s.decoration, uint64(row<<16+col+1<<15))
			spot := func(margin, r float32) art.Spot {
				return art.Spot{X: float32(col*plot) + luck.Between(margin, plot-margin), Y: float32(row*plot) + luck.Between(margin, plot-margin), R: r}
			}
			field := &below
			switch {
			case col < 0:
				field = &left
			case col*plot >= width:
				field = &right
			case (row+1)*plot <= height:
				continue
			}
			// add leaves out whatever would stand in the meadow, or reach into the stream.
			add := func(to *[]art.Spot, at art.Spot, tall float32) {
				inside := at.X > -overrun && at.X < width+overrun && at.Y < height+cell
				if !inside && !s.wet(at.Y+14) && !s.wet(at.Y-tall/2) && !s.wet(at.Y-tall) {
					*to = append(*to, at)
				}
			}
			add(&field.tufts, spot(10, 9), 20)
			add(&field.tufts, spot(10, 7), 20)
			far := col < -1 || col*plot > width
			switch at, pick := spot(55, 6), luck.Between(0, 1); {
			case far && (row+col)%2 == 0 && pick < 0.75:
				add(&field.trees, art.Spot{X: at.X, Y: at.Y + 50, R: luck.Between(46, 62)}, 70)
			case far && pick < 0.3:
				add(&field.sheep, art.Spot{X: at.X, Y: at.Y, R: float32(row%2*60 - 30)}, 50)
			case pick < 0.8:
				add(&field.flowers, at, 20)
				add(&field.flowers, art.Spot{X: at.X + 13, Y: at.Y + 9, R: 4.5}, 20)
			}
			if luck.Between(0, 1) < 0.45 {
				add(&field.flies, spot(10, 2.6), 0)
			}
		}
	}
	for _, field := range [...]*pasture{&left, &right, &below} {
		b.Tufts(field.tufts, b.FieldBlade)
		b.Flowers(field.flowers)
		b.Sheep(field.sheep)
		b.Trees(field.trees)
		b.Fireflies(field.flies)
	}
}

// wet reports whether the stream runs at a height.
func (s *setting) wet(y float32) bool {
	row := int(y / cell)
	return row >= 0 && row < burrow.Rows && s.rows[row].ground == burrow.Stream
}

// paintEndHedges paints the tall hedge behind the burrow and the low one behind the start.
func (s *setting) paintEndHedges(b *art.Brush, window art.Span) {
	luck := art.NewChance(s.decoration, 4)
	var far, near []art.Spot
	for x := window.Left; x < window.Right+40; x += 48 {
		r := luck.Between(36, 46)
		far = append(far, art.Spot{X: x, Y: float32(len(far)%2)*10 - 5 - r, R: r})
	}
	b.Hedgerow(far, &luck)
	for x := float32(-overrun); x < width+overrun+20; x += 38 {
		r := luck.Between(25, 31)
		near = append(near, art.Spot{X: x, Y: height + 2 + r, R: r})
	}
	b.Hedgerow(near, &luck)
}

// paintCover paints the hedges that the roads run under, if the window has
// room for them, and then the burrow, which no hedge may hide.
func (s *setting) paintCover(b *art.Brush) {
	open := s.open()
	if s.window.Min.X < open.Min.X {
		s.paintSideHedge(b, 0, -1)
	}
	if s.window.Max.X > open.Max.X {
		s.paintSideHedge(b, width, 1)
	}
	x, y := centre(s.home)
	b.Within(art.Place(x, y, 0.94), b.Burrow)
}

// paintSideHedge paints one along x = edge, on the side that out points to.
// It swells into the crowns of trees beside the roads, deep enough to hide a van.
func (s *setting) paintSideHedge(b *art.Brush, edge, out float32) {
	luck := art.NewChance(s.decoration, 5+uint64(edge))
	var wood, hedge []art.Spot
	for y := float32(-16); y < height+60; y += 50 {
		r := luck.Between(44, 52) + float32(len(hedge)%2)*4
		hedge = append(hedge, art.Spot{X: edge + out*(r-luck.Between(5, 9)), Y: y, R: r})
		if s.rows[min(int(y/cell), burrow.Rows-1)].ground == burrow.Road {
			r := luck.Between(46, 64)
			wood = append(wood, art.Spot{X: edge + out*luck.Between(92, 128), Y: y + 10, R: r})
		}
	}
	bushes := append(wood, hedge...)
	for _, c := range bushes {
		b.Puff(c.X, c.Y+9, c.R+6, c.R+3, 11, c.Y, 0.1)
	}
	b.Fill(b.Shadow)
	b.Hedgerow(bushes, &luck)
}
