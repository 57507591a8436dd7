package letters

import (
	"math"
	"strconv"
	"strings"

	"gioui.org/f32"

	"hedgerow/ui/internal/draw"
)

// A knot is a place on the pen's path, with y down, and the way it is going there.
type knot struct{ at, way f32.Point }

// A stroke is a run of the pen with no corner in it. A single knot is a dot.
type stroke []knot

// parse reads one entry of the alphabet.
func parse(drawing string) []stroke {
	var strokes []stroke
	for part := range strings.SplitSeq(drawing, "|") {
		var t tracer
		for word := range strings.FieldsSeq(part) {
			t.follow(word)
		}
		if len(t.strokes) == 0 {
			t.strokes = []stroke{{{t.at, f32.Pt(1, 0)}}}
		}
		strokes = append(strokes, t.strokes...)
	}
	return strokes
}

type tracer struct {
	strokes []stroke
	at      f32.Point
	down    bool
}

func (t *tracer) follow(word string) {
	word, curve := strings.CutPrefix(word, "~")
	var n []float32
	for number := range strings.SplitSeq(word, ",") {
		value, err := strconv.ParseFloat(number, 32)
		if err != nil {
			panic("letters: " + err.Error())
		}
		n = append(n, float32(value))
	}
	switch first := f32.Pt(n[0], -n[1]); {
	case curve:
		t.cubic(first, f32.Pt(n[2], -n[3]), f32.Pt(n[4], -n[5]))
	case len(n) == 2:
		t.line(first)
	default:
		t.ellipse(first, n[2], n[3], -n[4]*math.Pi/180, -n[5]*math.Pi/180)
	}
}

func (t *tracer) line(to f32.Point) {
	if way := to.Sub(t.at); t.down && draw.Length(way) > 0.3 {
		t.add(1, func(s float32) knot { return knot{to.Sub(way.Mul(1 - s)), way} })
	}
	t.at, t.down = to, true
}

func (t *tracer) ellipse(centre f32.Point, rx, ry, from, to float32) {
	sweep := to - from
	place := func(s float32) knot {
		h := draw.Heading(from + sweep*s)
		return knot{centre.Add(f32.Pt(h.X*rx, h.Y*ry)), f32.Pt(-h.Y*rx, h.X*ry).Mul(sweep)}
	}
	t.line(place(0).at)
	t.add(int(max(sweep, -sweep)/0.8)+1, place)
}

func (t *tracer) cubic(b, c, d f32.Point) {
	a := t.at
	t.add(5, func(s float32) knot {
		mix := func(p, q f32.Point) f32.Point { return p.Add(q.Sub(p).Mul(s)) }
		p, q := mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d))
		return knot{mix(p, q), q.Sub(p)}
	})
}

// add cuts a smooth path into pieces. It carries on the last stroke if there
// is no corner, as overlapping strokes look blotchy at small sizes.
func (t *tracer) add(pieces int, place func(s float32) knot) {
	for i := 0; i <= pieces; i++ {
		k := place(float32(i) / float32(pieces))
		k.way = k.way.Div(draw.Length(k.way))
		last := len(t.strokes) - 1
		switch {
		case i > 0:
			t.strokes[last] = append(t.strokes[last], k)
		case last < 0 || draw.Dot(t.strokes[last][len(t.strokes[last])-1].way, k.way) < 0.995:
			t.strokes = append(t.strokes, stroke{k})
		}
		t.at = k.at
	}
}

// outline traces round the stroke: up one side, round the end, and back.
func (s stroke) outline(pen *draw.Pen, width float32) {
	half := width / 2
	if len(s) == 1 {
		pen.Circle(s[0].at, half*1.3)
		return
	}
	first, last := s[0], s[len(s)-1]
	loop := draw.Length(first.at.Sub(last.at)) < 0.1 && draw.Dot(first.way, last.way) > 0.99
	turn := func(k knot) {
		if loop {
			pen.Line(k.reversed().side(half))
			return
		}
		pen.Arc(k.at, half, half, float32(math.Atan2(float64(-k.way.X), float64(k.way.Y))), math.Pi)
	}
	pen.Move(first.side(half))
	for i := 1; i < len(s); i++ {
		join(pen, s[i-1], s[i], half)
	}
	turn(last)
	for i := len(s) - 1; i > 0; i-- {
		join(pen, s[i].reversed(), s[i-1].reversed(), half)
	}
	turn(first.reversed())
	pen.Close()
}

func (k knot) reversed() knot { return knot{k.at, k.way.Mul(-1)} }

func (k knot) side(distance float32) f32.Point {
	return k.at.Add(f32.Pt(k.way.Y, -k.way.X).Mul(distance))
}

// join draws one side between two knots, bending where their tangents meet.
func join(pen *draw.Pen, a, b knot, half float32) {
	from, to := a.side(half), b.side(half)
	chord := to.Sub(from)
	reach := cross(chord, b.way) / cross(a.way, b.way)
	if reach > 0 && reach < draw.Length(chord) {
		pen.Quad(from.Add(a.way.Mul(reach)), to)
	} else {
		pen.Line(to)
	}
}

func cross(a, b f32.Point) float32 { return a.X*b.Y - a.Y*b.X }
