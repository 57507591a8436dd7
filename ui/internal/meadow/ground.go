package meadow

import (
	"hedgerow/sim/burrow"
	"hedgerow/ui/internal/art"
)

// paintGround paints all that lies under the traffic.
func (s *setting) paintGround(b *art.Brush) {
	window := b.Span(s.window)
	luck := art.NewChance(s.decoration, 0)
	s.paintFields(b, window)

	b.Wash(-overrun, -40, width+overrun, height+30, b.Grass)
	s.eachRun(burrow.Grass, func(first, count int) { s.paintVerge(b, first, count, &luck) })
	for row, r := range s.rows {
		if r.ground != burrow.Stream {
			continue
		}
		b.Brook(window.Left, float32(row*cell), window.Right)
		var stones []art.Spot
		for col, stone := range r.stones {
			if stone {
				x, y := centre(burrow.Cell{Col: col, Row: row})
				stones = append(stones, art.Spot{X: x, Y: y, R: luck.Between(-5, 5)})
			}
		}
		b.Stones(stones)
		paintBanks(b, window, float32(row*cell), &luck)
	}
	s.eachRun(burrow.Road, func(first, count int) { s.paintRoad(b, first, count) })

	s.paintPastures(b, window)
	s.paintEndHedges(b, window)
}

// eachRun visits every run of neighbouring rows of one ground.
func (s *setting) eachRun(ground burrow.Ground, visit func(first, count int)) {
	count := 0
	for row := 0; row <= burrow.Rows; row++ {
		if row < burrow.Rows && s.rows[row].ground == ground {
			count++
		} else if count > 0 {
			visit(row-count, count)
			count = 0
		}
	}
}

// paintVerge mows rows of grass in squares, to count cells by. What grows
// there is small, flat and unlined, so that it never looks to be in the way.
func (s *setting) paintVerge(b *art.Brush, first, count int, luck *art.Chance) {
	var tufts, flowers []art.Spot
	for row := first; row < first+count; row++ {
		for col := range burrow.Cols {
			x, y := centre(burrow.Cell{Col: col, Row: row})
			if (row+col)%2 == 1 {
				b.Slab(x-50, y-50, x+50, y+50, 14)
			}
			side := float32(1)
			if luck.Between(0, 1) < 0.5 {
				side = -1
			}
			if luck.Between(0, 1) < 0.7 {
				tufts = append(tufts, art.Spot{X: x + side*luck.Between(10, 36), Y: y + luck.Between(-16, 36), R: luck.Between(6, 9)})
			}
			if luck.Between(0, 1) < 0.4 {
				x, y := x-side*luck.Between(14, 32), y+luck.Between(-28, 18)
				flowers = append(flowers, art.Spot{X: x, Y: y, R: luck.Between(5.5, 7)})
				if luck.Between(0, 1) < 0.6 {
					flowers = append(flowers, art.Spot{X: x + side*12, Y: y + 11, R: 4.5})
				}
			}
		}
	}
	b.Fill(b.Mown)
	b.Tufts(tufts, b.Blade)
	b.Flowers(flowers)
}

// paintRoad marks each cell with a worn chevron, which tells an empty lane's direction.
func (s *setting) paintRoad(b *art.Brush, first, count int) {
	b.Lanes(-overrun, float32(first*cell), width+overrun, count)
	for row := first; row < first+count; row++ {
		point := float32(6)
		if s.rows[row].leftwards {
			point = -point
		}
		for col := range burrow.Cols {
			x, y := centre(burrow.Cell{Col: col, Row: row})
			b.Line(x-point, y-10, x+point, y+2, 6)
			b.Line(x+point, y+2, x-point, y+14, 6)
		}
	}
	b.Fill(b.RoadWorn)
}
