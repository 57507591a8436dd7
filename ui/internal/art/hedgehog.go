package art

import (
	"gioui.org/f32"

	"hedgerow/ui/internal/draw"
)

// Mood is the look on the hedgehog's face.
type Mood uint8

const (
	Happy Mood = iota
	Asleep
	Dizzy
	// Alert is the everyday face, with its eyes open.
	Alert
)

// Sole is how far below its middle the hedgehog meets the ground. Every pose
// is centred on the origin, and about a cell across.
const Sole = 38

// HedgehogSide draws the hedgehog facing right. stride, from 0 to 1, stretches its legs for a hop.
func (b *Brush) HedgehogSide(mood Mood, stride float32) {
	feet := func() {
		b.Oval(-19-9*stride, 34, 8, 4.5)
		b.Oval(13+9*stride, 34-2*stride, 8, 4.5)
	}
	body := func() {
		b.Shape(Outline{{2, -14, 14}, {22, -16, 14}, {31, 2, 10}, {46, 3, 5}, {44, 17, 12}, {24, 33, 20}, {-34, 33, 14}, {-30, 10, 9}})
	}
	coat := crest{x: -7, y: 5, rx: 42, ry: 43, from: 0.405, to: 0.885, spines: 10, lean: -0.42}
	hem := Outline{{21, -13, 3}, {4, -8, 14}, {2, 22, 18}, {-22, 28, 9}}
	b.Swollen(lineWidth, func() { feet(); body(); b.crest(coat, hem) })
	b.Fill(b.Ink)
	feet()
	b.Fill(b.Paw)
	body()
	b.Fill(b.Fur)
	b.crest(coat, hem)
	b.Fill(b.Undercoat)
	b.crest(crest{x: -4, y: 4, rx: 33, ry: 33, from: 0.41, to: 0.87, spines: 8, lean: -0.42}, hem[:3])
	b.Fill(b.Coat)
	for _, q := range [...][3]float32{{2, -16, 0.62}, {-9, -11, 0.59}, {-18, -2, 0.55}, {-7, 3, 0.55}, {-18, 11, 0.5}, {-6, 15, 0.49}} {
		b.Leaf(q[0], q[1], q[2]*Turn, 11, 2.8)
	}
	b.Fill(b.Quill)
	b.Dot(7, -4, 6.5)
	b.Fill(b.Fur)
	b.Dot(6.5, -4, 3.4)
	b.Oval(17, 16, 5.5, 4)
	b.Fill(b.Blush)
	b.Oval(45, 6, 5.2, 4.8)
	b.Curve(28, 17, 32, 20.5, 37, 17, 1.9)
	b.eyes(mood, f32.Pt(22, 4))
}

// HedgehogFront draws the hedgehog facing down the meadow, towards the player.
func (b *Brush) HedgehogFront(mood Mood, stride float32) {
	feet := func() {
		b.Oval(-14-3*stride, 35+2*stride, 8.5, 5)
		b.Oval(14+3*stride, 35+2*stride, 8.5, 5)
	}
	coat := crest{y: 0, rx: 44, ry: 43, from: 0.37, to: 1.13, spines: 14}
	hem := Outline{{16, 35, 12}, {-16, 35, 12}}
	b.Swollen(lineWidth, func() { feet(); b.crest(coat, hem) })
	b.Fill(b.Ink)
	b.crest(coat, hem)
	b.Fill(b.Undercoat)
	b.crest(crest{y: 2, rx: 36, ry: 36, from: 0.397, to: 1.103, spines: 13}, hem)
	b.Fill(b.Coat)
	for i := range 5 {
		angle := (0.75 + 0.052*float32(i-2)) * Turn
		at := draw.Heading(angle).Mul(21)
		b.Leaf(at.X, at.Y+4, angle, 10, 2.6)
	}
	b.Fill(b.Quill)
	b.face(mood)
	b.Swollen(1.6, feet)
	b.Fill(b.Ink)
	feet()
	b.Fill(b.Paw)
}

// face is the face from the front, with its ears.
func (b *Brush) face(mood Mood) {
	b.Shape(Outline{{0, -5, 1.5}, {11, -17, 12}, {26, -3, 14}, {30, 22, 14}, {14, 35, 14}, {-14, 35, 14}, {-30, 22, 14}, {-26, -3, 14}, {-11, -17, 12}})
	b.Dot(-23, -9, 7)
	b.Dot(23, -9, 7)
	b.Fill(b.Fur)
	for _, side := range [...]float32{-1, 1} {
		b.Dot(side*23.5, -9.5, 3.7)
		b.Oval(side*18.5, 16, 5.5, 4)
	}
	b.Fill(b.Blush)
	b.Shape(Outline{{-7, 9.5, 6}, {7, 9.5, 6}, {0, 20, 6}})
	b.Curve(0, 18, -2.5, 24.5, -7, 21, 1.8)
	b.Curve(0, 18, 2.5, 24.5, 7, 21, 1.8)
	b.eyes(mood, f32.Pt(-11.5, 5), f32.Pt(11.5, 5))
}

// HedgehogBack draws the hedgehog heading up the meadow. It is seen from
// above, so that its face still shows in the pose that it holds the most.
func (b *Brush) HedgehogBack(stride float32) {
	feet := func() {
		for _, side := range [...]float32{-1, 1} {
			b.Oval(side*28, -16-8*stride, 5.5, 7)
			b.Oval(side*22, 35+8*stride, 5.5, 7)
		}
	}
	head := func() {
		b.Shape(Outline{{0, -49, 9}, {11, -35, 7}, {25, -25, 12}, {24, 2, 9}, {-24, 2, 9}, {-25, -25, 12}, {-11, -35, 7}})
	}
	coat := crest{y: 9, rx: 41, ry: 36, from: -0.085, to: 0.585, spines: 12, sweep: 0.55}
	hem := Outline{{-23, -14, 6}, {-11, -8, 6}, {0, -17, 1.5}, {11, -8, 6}, {23, -14, 6}}
	b.Swollen(lineWidth, func() { feet(); head(); b.crest(coat, hem); b.Dot(0, -44, 2.6) })
	b.Fill(b.Ink)
	feet()
	b.Fill(b.Paw)
	head()
	b.Fill(b.Fur)
	b.crest(coat, hem)
	b.Fill(b.Undercoat)
	b.crest(crest{y: 6, rx: 31, ry: 29, from: -0.06, to: 0.56, spines: 9, sweep: 0.55}, hem)
	b.Fill(b.Coat)
	for _, q := range [...][2]float32{{0, -4}, {-13, 0}, {13, 0}, {-6, 11}, {6, 11}, {-18, 10}, {18, 10}} {
		b.Leaf(q[0], q[1], Turn/4-q[0]/32, 11, 2.8)
	}
	b.Fill(b.Quill)
	b.Dot(-20, -12, 6)
	b.Dot(20, -12, 6)
	b.Fill(b.Fur)
	b.Dot(-20.5, -11.5, 3.2)
	b.Dot(20.5, -11.5, 3.2)
	b.Fill(b.Blush)
	b.Oval(0, -43, 5.4, 4.8)
	b.eyes(Alert, f32.Pt(-9.5, -24), f32.Pt(9.5, -24))
}

// HedgehogBall draws the hedgehog curled up.
func (b *Brush) HedgehogBall(mood Mood) {
	b.Inked(b.Undercoat, func() { b.crest(crest{rx: 42, ry: 42, to: 1, spines: 17, lean: 0.4}, nil) })
	b.crest(crest{rx: 34, ry: 34, from: 0.03, to: 1.03, spines: 15, lean: 0.4}, nil)
	b.Fill(b.Coat)
	b.Within(Place(0, -5, 0.74), func() { b.face(mood) })
	paws := func() {
		b.Oval(-9, 20, 5.5, 4.5)
		b.Oval(9, 20, 5.5, 4.5)
	}
	b.Swollen(1.4, paws)
	b.Fill(b.Ink)
	paws()
	b.Fill(b.Paw)
}

// eyes adds eyes to the nose and mouth already gathered, and paints them all.
func (b *Brush) eyes(mood Mood, eyes ...f32.Point) {
	for _, e := range eyes {
		switch mood {
		case Alert:
			b.Oval(e.X, e.Y, 4.3, 5)
		case Happy:
			b.Curve(e.X-4.5, e.Y+1.5, e.X, e.Y-5.5, e.X+4.5, e.Y+1.5, 2.6)
		case Asleep:
			b.Curve(e.X-4.5, e.Y, e.X, e.Y+5, e.X+4.5, e.Y, 2.4)
		case Dizzy:
			pen := b.dip()
			pen.Bow(e.Add(f32.Pt(0, -1)), 6, Turn/2, Turn/2, 1.9)
			pen.Bow(e.Add(f32.Pt(1.3, -1)), 4.7, 0, Turn/2, 1.9)
			pen.Bow(e.Add(f32.Pt(-0.6, -1)), 2.8, Turn/2, Turn*0.6, 1.9)
		}
	}
	b.Fill(b.Ink)
	if mood == Alert {
		for _, e := range eyes {
			b.Dot(e.X+1.2, e.Y-1.8, 1.6)
		}
		b.Fill(b.Cream)
	}
}

// crest is a row of spines round part of an ellipse, from and to in turns.
type crest struct {
	x, y, rx, ry float32
	from, to     float32
	spines       int
	// lean tips every spine clockwise, and sweep tips them all downwards, by parts of a spine.
	lean, sweep float32
}

// crest adds the spines, closed by the corners of a hem.
func (b *Brush) crest(c crest, hem Outline) {
	var room [48][3]float32
	corners := room[:0]
	step := (c.to - c.from) * Turn / float32(c.spines)
	add := func(angle, reach, round float32) {
		h := draw.Heading(angle).Mul(reach)
		corners = append(corners, [3]float32{c.x + h.X*c.rx, c.y + h.Y*c.ry, round})
	}
	for i := range c.spines {
		root := c.from*Turn + step*float32(i)
		add(root, 0.79, 0.6)
		add(root+step*(0.5+c.lean+c.sweep*draw.Heading(root+step/2).X), 1.03, 2.6)
	}
	if hem != nil {
		add(c.to*Turn, 0.79, 0.6)
	}
	b.Shape(append(corners, hem...))
}
