//go:build !js

package a11y

import (
	"image"
	"slices"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// phone is a window with one pointer handler beneath its nodes, as the game has.
type phone struct {
	router   input.Router
	talkBack talkBack
	touches  []pointer.Kind
	spoken   []string
}

// frame gives the nodes as Gio's Android driver would find them.
func (p *phone) frame(s *Screen) []input.SemanticNode {
	gtx := layout.Context{Ops: new(op.Ops), Source: p.router.Source(), Constraints: layout.Exact(image.Pt(400, 600))}
	for {
		e, ok := gtx.Event(pointer.Filter{Target: p, Kinds: pointer.Press | pointer.Drag | pointer.Release})
		if !ok {
			break
		}
		if kind := e.(pointer.Event).Kind; kind != pointer.Cancel {
			p.touches = append(p.touches, kind)
		}
	}
	window := clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops)
	event.Op(gtx.Ops, p)
	window.Pop()
	p.talkBack.update(gtx, s, func(message string) { p.spoken = append(p.spoken, message) })
	p.router.Frame(gtx.Ops)
	// The first is that handler's.
	return p.router.AppendSemantics(nil)[0].Children[1:]
}

func strip(n int) image.Rectangle { return image.Rect(0, n*50, 400, n*50+50) }

func middleOf(r image.Rectangle) f32.Point { return layout.FPt(r.Min.Add(r.Max).Div(2)) }

func everyKindOfNode() *Screen {
	return &Screen{Nodes: []Node{
		{ID: "title", Role: Heading, Name: "Settings", Bounds: strip(0)},
		{ID: "63", Role: Button, Name: "Level 63", Detail: "Best 41 seconds", Bounds: strip(1)},
		{ID: "next", Role: Button, Name: "Next", Disabled: true, Bounds: strip(2)},
		{ID: "guide", Role: Switch, Name: "Guide", On: true, Bounds: strip(3)},
		{ID: "dark", Role: Choice, Name: "Dark", Group: "Theme", Bounds: strip(4)},
		{ID: "board", Role: Picture, Name: "Level 3, score 41", Bounds: strip(5)},
		{ID: "cut", Role: Button, Name: "Half in view", Bounds: image.Rect(0, 590, 400, 690)},
		{ID: "below", Role: Text, Name: "Out of view", Bounds: strip(20)},
	}}
}

func TestTalkBackGetsEachNodeInOrder(t *testing.T) {
	const click = input.ClickGesture
	want := []input.SemanticDesc{
		{Label: "Settings", Bounds: strip(0)},
		{Label: "Level 63", Description: "Level 63. Best 41 seconds", Class: semantic.Button, Gestures: click, Bounds: strip(1)},
		{Label: "Next", Class: semantic.Button, Disabled: true, Bounds: strip(2)},
		{Label: "Guide", Class: semantic.Switch, Selected: true, Gestures: click, Bounds: strip(3)},
		{Label: "Theme: Dark", Class: semantic.RadioButton, Gestures: click, Bounds: strip(4)},
		{Label: "Level 3, score 41", Bounds: strip(5)},
		{Label: "Half in view", Class: semantic.Button, Gestures: click, Bounds: image.Rect(0, 590, 400, 600)},
		{Label: "Out of view", Bounds: strip(20)},
	}
	var p phone
	first, second := slices.Clone(p.frame(everyKindOfNode())), p.frame(everyKindOfNode())
	if len(first) != len(want) {
		t.Fatal(len(first), "nodes")
	}
	for i, node := range first {
		if node.Desc != want[i] {
			t.Errorf("got %+v, want %+v", node.Desc, want[i])
		}
		if second[i].ID != node.ID {
			t.Errorf("%s changed its ID, which loses TalkBack's place", node.Desc.Label)
		}
		if found, _ := p.router.SemanticAt(middleOf(node.Desc.Bounds)); found != node.ID {
			t.Errorf("%s is not found by touch", node.Desc.Label)
		}
	}
}

func TestTouchesPassThroughEveryNode(t *testing.T) {
	s := everyKindOfNode()
	for _, node := range s.Nodes[:6] {
		var p phone
		p.frame(s)
		for _, kind := range []pointer.Kind{pointer.Press, pointer.Move, pointer.Release} {
			p.router.Queue(pointer.Event{Kind: kind, Source: pointer.Touch, Position: middleOf(node.Bounds)})
		}
		p.frame(s)
		if !slices.Equal(p.touches, []pointer.Kind{pointer.Press, pointer.Drag, pointer.Release}) {
			t.Errorf("through %s came %v", node.Name, p.touches)
		}
	}
}

func TestASliderCanBeSetByTapsInTheMiddleOfNodes(t *testing.T) {
	nodes := new(phone).frame(&Screen{Nodes: []Node{{ID: "music", Role: Slider, Name: "Music", Value: 60, Bounds: strip(0)}}})
	var labels []string
	var taps []float32
	for _, node := range nodes {
		labels = append(labels, node.Desc.Label)
		if node.Desc.Gestures == input.ClickGesture {
			taps = append(taps, middleOf(node.Desc.Bounds).X)
		}
	}
	want := []string{"Music, 60%", "Music: lowest", "Music: low", "Music: middle", "Music: high", "Music: highest"}
	if !slices.Equal(labels, want) || !slices.Equal(taps, []float32{8, 88, 200, 312, 392}) {
		t.Fatalf("%q at %v", labels, taps)
	}
}

func TestAMessageIsAnnouncedEachTimeItIsGiven(t *testing.T) {
	var p phone
	for _, s := range []Screen{
		{}, {Message: "Splash", MessageCount: 1}, {Message: "Splash", MessageCount: 1},
		{Message: "Splash", MessageCount: 2}, {MessageCount: 3}, {Message: "Home", MessageCount: 4},
	} {
		p.frame(&s)
	}
	if !slices.Equal(p.spoken, []string{"Splash", "Splash", "Home"}) {
		t.Fatal(p.spoken)
	}
}
