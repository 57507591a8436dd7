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
	s.plant(b, art.Span{Left: window.Left, Right: -110, Bottom: window.Bottom}, 1)
	s.plant(b, art.Span{Left: width + 110, Right: window.Right, Bottom: window.Bottom}, 2)
	s.plant(b, art.Span{Top: height + 60, Right: width, Bottom: window.Bottom}, 3)
}

// plant scatters a field with grass and flowers, and one beside the meadow with trees too.
func (s *setting) plant(b *art.Brush, field art.Span, part uint64) {
	luck := art.NewChance(s.decoration, part)
	var tufts, flowers, trees, flies []art.Spot
	const plot = 170
	for y := field.Top; y < field.Bottom; y += plot {
		for x := field.Left; x < field.Right; x += plot {
			spot := func(r float32) art.Spot {
				return art.Spot{X: x + luck.Between(10, plot-10), Y: y + luck.Between(10, plot-10), R: r}
			}
			tufts = append(tufts, spot(9), spot(7))
			switch at, pick := spot(6), luck.Between(0, 1); {
			case pick < 0.3 && field.Top == 0:
				tree := art.Spot{X: x + luck.Between(60, plot-60), Y: y + luck.Between(130, plot), R: luck.Between(44, 58)}
				if !s.wet(tree.Y) && !s.wet(tree.Y-60) && !s.wet(tree.Y-120) && tree.X < field.Right+40 {
					trees = append(trees, tree)
				}
			case pick < 0.6:
				flowers = append(flowers, at, art.Spot{X: at.X + 13, Y: at.Y + 9, R: 4.5})
			default:
				flies = append(flies, art.Spot{X: at.X, Y: at.Y, R: 2.8})
			}
		}
	}
	b.Tufts(tufts, b.FieldBlade)
	b.Flowers(flowers)
	b.Trees(trees)
	b.Fireflies(flies)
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
	for x := window.Left; x < window.Right+40; x += 52 {
		r := luck.Between(36, 46)
		far = append(far, art.Spot{X: x, Y: 4 - r, R: r})
	}
	b.Hedgerow(far, &luck)
	for x := float32(-overrun); x < width+overrun+20; x += 38 {
		r := luck.Between(25, 31)
		near = append(near, art.Spot{X: x, Y: height + 2 + r, R: r})
	}
	b.Hedgerow(near, &luck)
}

// paintSideHedges paints the hedges that the roads run under, if the window has room for them.
func (s *setting) paintSideHedges(b *art.Brush) {
	open := s.open()
	if s.window.Min.X < open.Min.X {
		s.paintSideHedge(b, 0, -1)
	}
	if s.window.Max.X > open.Max.X {
		s.paintSideHedge(b, width, 1)
	}
}

// paintSideHedge paints one along x = edge, on the side that out points to.
func (s *setting) paintSideHedge(b *art.Brush, edge, out float32) {
	luck := art.NewChance(s.decoration, 5+uint64(edge))
	var bushes, crowns []art.Spot
	for y := float32(-20); y < height+40; y += 48 {
		r := luck.Between(41, 49)
		bushes = append(bushes, art.Spot{X: edge + out*(r-7), Y: y, R: r})
	}
	s.eachRun(burrow.Road, func(first, count int) {
		for row := first; row < first+count; row++ {
			r := luck.Between(66, 80)
			crowns = append(crowns, art.Spot{X: edge + out*(r+luck.Between(22, 44)), Y: float32(row*cell + 46), R: r})
		}
	})
	for _, spots := range [...][]art.Spot{bushes, crowns} {
		for _, c := range spots {
			b.Dot(c.X, c.Y+12, c.R+3)
		}
	}
	b.Fill(b.Shadow)
	b.Foliage(crowns)
	b.Hedgerow(bushes, &luck)
}
